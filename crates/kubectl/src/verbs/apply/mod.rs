//! `kubectl apply`

mod annotation;
mod prune;

use api::annotations::LAST_APPLIED;
use api::patch::{self, PatchType};
use api::{Failure, Object, Value, Version, yaml};

use super::replace::Recreating;
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::target::{Manifest, check_name, read_manifests};
use crate::task::Outcome;
use crate::write::{Client, DryRun, REMOVAL_FLAGS, Removal, last_applied};

pub const COMMAND: Command = Command {
    name: "apply",
    about: "Create the objects in a file, or bring them into line with it",
    usage: "-f FILE",
    examples: "apply -f web.yaml
        apply -f k8s/ --recursive
        apply -f web.yaml --dry-run=server -o yaml",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        REMOVAL_FLAGS,
        SERVER_SIDE,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::RECORD,
            flags::SELECTOR,
            flags::VALIDATE,
            Flag::switch("force", "If the change is refused, delete the object and create it anew"),
            Flag::switch("prune", "Delete objects that were applied before and are no longer in the files"),
            Flag::switch("all", "Let --prune consider every object, in place of -l"),
            Flag::text("prune-allowlist", "Let --prune consider only this type, such as core/v1/ConfigMap"),
            Flag::switch("overwrite", "Overwrite a field that was changed since the last apply").default("true"),
            Flag::switch("openapi-patch", "").moot(),
            Flag::switch("wait", "").moot(),
            Flag::not_simulated("subresource"),
        ],
    ],
    subcommands: &[&Command::not_simulated("edit-last-applied"), &annotation::SET, &annotation::VIEW],
    run,
    ..Command::BLANK
};

pub const SERVER_SIDE: &[Flag] = &[Flag::not_simulated("server-side"), Flag::not_simulated("force-conflicts")];

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.expect_no_words()?;
    let mut client = Client::new(args, context)?;
    let removal = Removal::new(args, client.dry_run, context)?;
    check_flags(args, &client)?;
    let (manifests, mut errors) = read_manifests(args, context)?;
    if manifests.is_empty() && errors.is_empty() {
        fail!("no objects passed to apply");
    }
    let (mut applied, mut refused, mut terminating) = (Vec::new(), Vec::new(), Vec::new());
    for manifest in &manifests {
        let existed = context.cluster.store().get(&manifest.key()).is_some();
        match apply(manifest, &client, context) {
            Ok((object, _)) if client.prints_objects() => applied.push(object),
            Ok((object, done)) => client.announce(object.key(), done, context),
            Err(error) if existed && args.is_on("force") && can_be_forced(&error) => {
                terminating.extend(removal.delete(&manifest.key(), context.cluster)?);
                refused.push(manifest.with(last_applied::noted(manifest.value.clone())));
            }
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() {
        client.print_together(&applied, context)?;
        if args.is_on("prune") {
            prune::prune(&manifests, args, &client, removal, context)?;
        }
    }
    let departure = removal.departure(terminating);
    Ok(Outcome::pending(Recreating {
        departure,
        earliest: context.cluster.now(),
        manifests: refused,
        client,
        done: "configured",
        errors,
    }))
}

fn check_flags(args: &Args, client: &Client) -> Result<()> {
    if client.dry_run == DryRun::Server && args.is_on("force") {
        fail!("--dry-run=server cannot be used with --force");
    }
    if !args.is_on("overwrite") {
        return Err(Error::not_simulated("the flag --overwrite=false"));
    }
    if args.is_on("prune") && !args.is_on("all") && !args.has("selector") {
        fail!(
            "all resources selected for prune without explicitly passing --all. To prune all resources, pass the \
             --all flag. If you did not mean to prune all resources, specify a label selector"
        );
    }
    args.expect_one_way_of_selecting()
}

fn can_be_forced(error: &Error) -> bool {
    matches!(error, Error::Server(error) if matches!(error.reason, Failure::Invalid | Failure::Conflict))
}

/// The object, and the word for what became of it.
fn apply(manifest: &Manifest, client: &Client, context: &mut Context) -> Result<(Object, &'static str)> {
    let (key, source) = (manifest.key(), manifest.source());
    if let Err(fault) = check_name(&key.name) {
        context.hints.push(manifest.point_at("metadata.name"));
        if let Some(prefix) = manifest.value["metadata"]["generateName"].as_str() {
            fail!("from {prefix}: cannot use generate name with apply");
        }
        let place = format!("{}\nfrom server for: {source:?}: ", manifest.identity());
        return Err(fault.prefixed(&format!("error when retrieving current configuration of:\n{place}")));
    }
    let wanted = last_applied::noted(client.recorded(manifest.value.clone()));
    let Some(live) = live_object(manifest, context) else {
        let created = client.create(manifest.kind, without_nulls(&wanted), context);
        return Ok((created.map_err(|error| manifest.blame("creating", error, context.hints))?, "created"));
    };
    if client.is_offline() {
        return Ok((live, "configured"));
    }
    if live.annotations()[LAST_APPLIED].is_null() {
        context.warn(&format!(
            "resource {}/{} is missing the {} annotation which is required by kubectl apply. kubectl apply should \
             only be used on resources created declaratively by either kubectl create --save-config or kubectl apply. \
             The missing annotation will be patched automatically.",
            key.kind.plural(),
            key.name,
            LAST_APPLIED,
        ));
    }
    let refuse = |patch: &str, error: Error| {
        let place = format!("to:\n{}\nfor: {source:?}: ", manifest.identity());
        error.prefixed(&format!("error when applying patch:\n{patch}\n{place}"))
    };
    let patch = patch_for(&live, &wanted).map_err(|error| refuse("", error))?;
    let outcome = if patch.is_zero() {
        (live, "unchanged")
    } else {
        let patched = client.patch(&live, PatchType::Strategic, &patch, context);
        let blame = |error| refuse(&yaml::to_json(&patch), manifest.blame("patching", error, context.hints));
        (patched.map_err(blame)?, "configured")
    };
    if outcome.0.is_terminating() {
        context.warn(&format!("Detected changes to resource {} which is currently being deleted.", key.name));
    }
    Ok(outcome)
}

/// In the manifest's API version.
pub fn live_object(manifest: &Manifest, context: &Context) -> Option<Object> {
    let stored = context.cluster.store().get(&manifest.key())?;
    Some(Object::new(manifest.kind, Version::named(manifest.value["apiVersion"].str()).present(stored)))
}

pub fn patch_for(live: &Object, wanted: &Value) -> Result<Value> {
    Ok(patch::three_way(live.kind(), &last_applied::read(live)?.unwrap_or_default(), wanted, live)?)
}

/// A null removes its field in an update, so it leaves the field out of a new object too.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::List(items) => items.iter().map(without_nulls).collect(),
        Value::Map(entries) => {
            let kept = entries.iter().filter(|(_, field)| field.is_set());
            kept.map(|(key, field)| (key.clone(), without_nulls(field))).collect()
        }
        scalar => scalar.clone(),
    }
}
