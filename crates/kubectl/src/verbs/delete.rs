//! `kubectl delete`

use api::Key;

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::{Manifest, Query, Target, check_name, read_manifests};
use crate::task::{Outcome, Progress, Task, Wait};
use crate::write::{Departure, DryRun, REMOVAL_FLAGS, Removal};

pub const COMMAND: Command = Command {
    name: "delete",
    about: "Delete objects, and wait until they are gone",
    usage: "(TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE)",
    examples: "delete pod web-1
        delete pods -l app=web --wait=false
        delete deployment web --cascade=orphan
        delete -f web.yaml",
    flags: &[
        flags::FILES,
        REMOVAL_FLAGS,
        &[
            flags::ALL,
            flags::ALL_NAMESPACES,
            flags::DRY_RUN,
            flags::FIELD_SELECTOR,
            flags::SELECTOR,
            Flag::switch("force", "Remove the object at once, though its containers may still be running"),
            Flag::switch("ignore-not-found", "Count a missing object as deleted"),
            Flag::switch("now", "The same as --grace-period=1"),
            Flag::text("output", "Print only the names").short('o').choices(&["name"]),
            Flag::switch("wait", "Wait until the objects are gone").default("true"),
            Flag::not_simulated("interactive").short('i'),
            Flag::not_simulated("raw"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let dry_run = DryRun::new(args, context)?;
    let removal = Removal::new(args, dry_run, context)?;
    let removal = removal.with_grace_period(grace_period(args, removal.grace_period())?);
    if let Some(format) = args.get("output").filter(|format| *format != "name") {
        fail!("unexpected -o output mode: {format}. We only support '-o name'");
    }
    let (doomed, unread) = doomed(args, context)?;
    if removal.grace_period() == Some(0) {
        context.warn(
            "Immediate deletion does not wait for confirmation that the running resource has been terminated. The \
             resource may continue to run on the cluster indefinitely.",
        );
    }
    let in_namespace = args.has("namespace") && !args.is_on("all-namespaces");
    if in_namespace && doomed.iter().any(|(key, _)| !key.kind.is_namespaced()) {
        context.warn("deleting cluster-scoped resources, not scoped to the provided namespace");
    }
    let (mut terminating, mut errors) = (Vec::new(), Vec::new());
    for (key, manifest) in &doomed {
        match (removal.delete(key, context.cluster), manifest) {
            (Ok(remains), _) => {
                terminating.extend(remains);
                context.say(&if args.has("output") { key.to_string() } else { removal.describe(key) });
            }
            (Err(error), _) if error.is_not_found() && args.is_on("ignore-not-found") => {}
            (Err(error), Some(manifest)) => errors.push(manifest.blame("deleting", error, context.hints)),
            (Err(error), None) => errors.push(error),
        }
    }
    Error::all([errors, unread].concat())?;
    if doomed.is_empty() {
        context.say("No resources found");
    }
    Ok(if args.is_on("wait") { Outcome::pending(Deleting(removal.departure(terminating))) } else { Outcome::Done })
}

/// Only `--force` gets a grace period of 0.
fn grace_period(args: &Args, given: Option<i64>) -> Result<Option<i64>> {
    if args.is_on("now") && given.is_some() {
        fail!("--now and --grace-period cannot be specified together");
    }
    Ok(match (if args.is_on("now") { Some(1) } else { given }, args.is_on("force")) {
        (Some(1..), true) => fail!("--force and --grace-period greater than 0 cannot be specified together"),
        (_, true) => Some(0),
        (Some(0), false) => Some(1),
        (seconds, false) => seconds,
    })
}

type Doomed = (Key, Option<Manifest>);

/// A name is deleted without being looked up first.
fn doomed(args: &Args, context: &mut Context) -> Result<(Vec<Doomed>, Vec<Error>)> {
    if args.has("filename") && args.words().is_empty() {
        let (manifests, errors) = read_manifests(args, context)?;
        return Ok((manifests.into_iter().map(|manifest| (manifest.key(), Some(manifest))).collect(), errors));
    }
    if args.is_on("all") && args.get("selector").is_some() {
        fail!("setting 'all' parameter but found a non empty selector. ");
    }
    let mut doomed = Vec::new();
    for target in Query::new(args.words(), args, context)?.targets {
        match target {
            Target::Named(key) => {
                check_name(&key.name)?;
                doomed.push((key, None));
            }
            Target::Matching(filter) => {
                doomed.extend(filter.list(context.cluster).iter().map(|object| (object.key().clone(), None)));
            }
        }
    }
    Ok((doomed, Vec::new()))
}

#[derive(Clone)]
struct Deleting(Departure);

impl Task for Deleting {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        Ok(self.0.poll(context)?.unwrap_or(Progress::DONE))
    }

    fn waiting_for(&self) -> Wait {
        self.0.waiting_for()
    }
}
