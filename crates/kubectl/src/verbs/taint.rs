//! `kubectl taint`

use api::{Kind, Object, Value, placement, syntax, value};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::target;
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "taint",
    about: "Mark a node so that only Pods which tolerate the mark go to it, or stay on it",
    usage: "node NAME (KEY[=VALUE]:EFFECT | KEY[:EFFECT]-)...",
    examples: "taint node worker-1 team=data:NoSchedule
        taint node worker-1 team-",
    flags: &[
        flags::OUTPUT,
        &[
            flags::ALL,
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::SELECTOR,
            flags::VALIDATE,
            Flag::switch("overwrite", "Replace a taint that has the same key and effect"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (names, changes) =
        target::split_before(args.words(), "taint", |word| word.contains(['=', ':']) || word.ends_with('-'))?;
    let Some(kind) = names.first() else { fail!("one or more resources must be specified as <resource> <name>") };
    if changes.is_empty() {
        fail!("at least one taint update is required");
    }
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for change in changes {
        let (list, text) = change.strip_suffix('-').map_or((&mut added, change.as_str()), |text| (&mut removed, text));
        list.push(parse(text).map_err(|why| args.usage_error(&why))?);
    }
    if let Some(taint) = added.iter().find(|taint| taint["effect"].is_null()) {
        return Err(args.usage_error(&format!("invalid taint spec: {}", taint["key"].str())));
    }
    if target::kind_named(kind)? != Kind::Node {
        fail!("invalid resource type {kind}, only node types are supported");
    }
    if names.len() == 1 && !args.is_on("all") && !args.has("selector") {
        fail!("at least one resource name must be specified since 'all' parameter is not set");
    }
    let mut client = Client::new(args, context)?;
    for node in target::find(names, args, context)?.all()? {
        let mut value = node.to_value();
        value["spec"].set_nonzero("taints", retaint(&node, &added, &removed, args)?);
        let done = match (added.is_empty(), removed.is_empty()) {
            _ if args.is_on("overwrite") => "modified",
            (true, _) => "untainted",
            (_, true) => "tainted",
            _ => "modified",
        };
        let node = client.update(Kind::Node, value, context)?;
        client.report(&node, done, context)?;
    }
    Ok(Outcome::Done)
}

fn parse(text: &str) -> std::result::Result<Value, String> {
    let (pair, effect) = text.split_once(':').map_or((text, None), |(pair, effect)| (pair, Some(effect)));
    if let Some(effect) = effect.filter(|it| !["NoSchedule", "PreferNoSchedule", "NoExecute"].contains(it)) {
        return Err(format!("invalid taint effect: {effect}, unsupported taint effect"));
    }
    let (key, value) = pair.split_once('=').filter(|_| effect.is_some()).unwrap_or((pair, ""));
    match [syntax::label_value(value), syntax::qualified_name(key)].iter().find(|faults| !faults.is_empty()) {
        Some(faults) => Err(format!("invalid taint spec: {text}, {}", faults.join("; "))),
        None => Ok(value!({"effect": effect, "key": key, "value": Some(value).filter(|value| !value.is_empty())})),
    }
}

/// The new taints come first.
fn retaint(node: &Object, added: &[Value], removed: &[Value], args: &Args) -> Result<Vec<Value>> {
    let covers = |change: &Value, taint: &Value| {
        change["key"] == taint["key"] && (change["effect"].is_null() || change["effect"] == taint["effect"])
    };
    let is_held = |change: &&Value| placement::taints(node).iter().any(|taint| covers(change, taint));
    let clashes: Vec<_> = added.iter().filter(is_held).map(|taint| taint["key"].str()).collect();
    if !clashes.is_empty() && !args.is_on("overwrite") {
        fail!(
            "node {} already has {} taint(s) with same effect(s) and --overwrite is false",
            node.name(),
            clashes.join(",")
        );
    }
    if let Some(absent) = removed.iter().find(|change| !is_held(change)) {
        fail!("taint {:?} not found", placement::taint_text(absent).trim_end_matches(':'));
    }
    let kept = placement::taints(node).iter().filter(|taint| !added.iter().chain(removed).any(|it| covers(it, taint)));
    Ok(added.iter().chain(kept).cloned().collect())
}
