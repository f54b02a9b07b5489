//! `kubectl set env`

use api::{Key, Kind, Object, Value, value};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::{CONTAINERS, SHARED, Setting, containers, pod_spec, subjects};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::{self, split_changes};
use crate::task::Outcome;
use crate::verbs::generate;

pub const COMMAND: Command = Command {
    name: "env",
    about: "Change or list the environment variables of containers",
    usage: "(TYPE NAME | -f FILE) [NAME=VALUE | NAME-]...",
    examples: "set env deployment/web MODE=fast DEBUG-
        set env deployment/web --from=configmap/settings
        set env deployment/web --list",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        SHARED,
        &[
            CONTAINERS,
            Flag::text("env", "A variable, as NAME=VALUE").short('e'),
            Flag::text("from", "Add a variable for each key of this ConfigMap or Secret"),
            Flag::text("keys", "Only these keys of --from"),
            Flag::text("prefix", "Put this before each new name"),
            Flag::switch("overwrite", "Change a variable that already has a value").default("true"),
            Flag::switch("list", "Print the variables, and change nothing"),
            Flag::switch("resolve", "With --list, look up the values that come from elsewhere"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (words, changes) = split_changes(args.words(), "environment")?;
    if words.is_empty() && !args.has("filename") {
        fail!("one or more resources must be specified as <resource> <name> or <resource>/<name>");
    }
    if args.has("keys") && !args.has("from") {
        fail!("when specifying --keys, a configmap or secret must be provided with --from");
    }
    let (added, removed) = read_changes(changes, args, context)?;
    if args.is_on("list") {
        return list(words, &|container| update(container, &added, &removed, args), args, context);
    }
    let mut warnings = Vec::new();
    let change = &mut |object: &Object, spec: &mut Value, _: &mut Vec<Error>| {
        let (chosen, pattern) = (containers(spec, args.text("containers")), args.text("containers"));
        if chosen.is_empty() {
            warnings.push(format!(
                "{}/{} does not have any containers matching {pattern:?}",
                object.kind(),
                object.name()
            ));
        }
        chosen
            .into_iter()
            .try_for_each(|container| update(container, &added, &removed, args))
            .map_err(|error| error.prefixed(&format!("error: {}/{} ", object.kind().plural(), object.name())))
    };
    let setting = Setting { done: "env updated", failed: "failed to patch env update to pod template:", change };
    let outcome = setting.apply(words, args, context);
    warnings.iter().for_each(|warning| context.warn(warning));
    outcome
}

/// The variables to add, and the names to remove.
fn read_changes<'a>(
    changes: &'a [String],
    args: &'a Args,
    context: &mut Context,
) -> Result<(Vec<Value>, Vec<&'a str>)> {
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for change in args.all("env").into_iter().chain(changes.iter().map(String::as_str)) {
        match (change.split_once('='), change.strip_suffix('-')) {
            (Some((name, value)), _) => {
                added.push(value!({"name": name, "value": (!value.is_empty()).then_some(value)}))
            }
            (None, Some("")) => return Err(Error::not_simulated("reading variables from standard input")),
            (None, Some(name)) => removed.push(name),
            _ => fail!("unknown environment variable: {change}"),
        }
    }
    added.iter().try_for_each(|variable| generate::check_variable_name(variable["name"].str()))?;
    added.extend(imported(args, context)?);
    for variable in &mut added {
        variable["name"] = format!("{}{}", args.text("prefix"), variable["name"].str()).into();
    }
    Ok((added, removed))
}

fn update(container: &mut Value, added: &[Value], removed: &[&str], args: &Args) -> Result<()> {
    let mut env = container["env"].items().to_vec();
    for variable in added {
        match env.iter_mut().find(|old| old["name"] == variable["name"]) {
            Some(old) if old["value"] != variable["value"] && !args.is_on("overwrite") => {
                fail!("'{}' already has a value ({}), and --overwrite is false", old["name"].str(), old["value"].str())
            }
            Some(old) => *old = variable.clone(),
            None => env.push(variable.clone()),
        }
    }
    env.retain(|variable| !removed.contains(&variable["name"].str()));
    container.set_nonzero("env", env);
    Ok(())
}

/// A reference to each key of `--from`.
fn imported(args: &Args, context: &mut Context) -> Result<Vec<Value>> {
    let Some(from) = args.get("from") else { return Ok(Vec::new()) };
    let source = target::get(context.cluster, &target::parse_reference(from, &context.namespace(args))?)?;
    let reference = match source.kind() {
        Kind::ConfigMap => "configMapKeyRef",
        Kind::Secret => "secretKeyRef",
        _ => fail!("unsupported resource specified in --from"),
    };
    let (keys, mut variables) = (args.list("keys"), Vec::new());
    for (key, _) in source["data"].entries().iter().filter(|(key, _)| keys.is_empty() || keys.contains(&key.as_str())) {
        let name = key.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_uppercase();
        if name != *key {
            context.warn(&format!("key {key} transferred to {name}"));
        }
        variables.push(value!({"name": name, "valueFrom": {reference: {"key": key, "name": source.name()}}}));
    }
    Ok(variables)
}

fn list(
    words: &[String],
    change: &dyn Fn(&mut Value) -> Result<()>,
    args: &Args,
    context: &mut Context,
) -> Result<Outcome> {
    if args.has("output") {
        fail!("--list and --output may not be specified together");
    }
    for object in subjects(words, args, context)? {
        for container in containers(pod_spec(&object, &mut object.to_value())?, args.text("containers")) {
            change(container)?;
            context.say(&format!("# {} {}, container {}", object.kind(), object.name(), container["name"].str()));
            for variable in container["env"].items() {
                let (name, from) = (variable["name"].str(), &variable["valueFrom"]);
                let resolved = || resolve(from, object.key(), context).filter(|_| args.is_on("resolve"));
                let value = if from.is_null() { Some(variable["value"].str().to_owned()) } else { resolved() };
                context
                    .say(&value.map_or_else(|| format!("# {name} from {}", source(from)), |it| format!("{name}={it}")));
            }
        }
    }
    Ok(Outcome::Done)
}

fn source(from: &Value) -> String {
    let Some((how, it)) = from.entries().first() else { return "invalid valueFrom".into() };
    match how.as_str() {
        "configMapKeyRef" => format!("configmap {}, key {}", it["name"].str(), it["key"].str()),
        "secretKeyRef" => format!("secret {}, key {}", it["name"].str(), it["key"].str()),
        "fieldRef" => format!("field path {}", it["fieldPath"].str()),
        _ => format!("resource field {}", it["resource"].str()),
    }
}

fn resolve(from: &Value, user: &Key, context: &Context) -> Option<String> {
    let read = |kind, it: &Value| {
        let holder = context.cluster.store().get(&user.sibling(kind, it["name"].as_str()?))?;
        holder["data"][it["key"].str()].as_str().map(str::to_owned)
    };
    let secret = || BASE64_STANDARD.decode(read(Kind::Secret, &from["secretKeyRef"])?).ok();
    read(Kind::ConfigMap, &from["configMapKeyRef"]).or_else(|| Some(String::from_utf8_lossy(&secret()?).into_owned()))
}
