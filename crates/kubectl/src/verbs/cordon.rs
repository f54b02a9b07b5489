//! `kubectl cordon` and `kubectl uncordon`

use api::{Kind, Object};

use crate::Context;
use crate::cli::{Args, Command, Operands, flags};
use crate::error::{Result, fail};
use crate::target;
use crate::task::Outcome;
use crate::write::Client;

pub const CORDON: Command = Command {
    name: "cordon",
    about: "Keep new Pods off a node. Those that it has stay",
    usage: "NODE",
    examples: "cordon worker-1",
    flags: &[&[flags::DRY_RUN, flags::SELECTOR]],
    operands: Operands::Nodes,
    run: |args, context| set_all(args, context, Schedule::Closed).map(|_| Outcome::Done),
    ..Command::BLANK
};

pub const UNCORDON: Command = Command {
    name: "uncordon",
    about: "Let a node take new Pods again",
    examples: "uncordon worker-1",
    run: |args, context| set_all(args, context, Schedule::Open).map(|_| Outcome::Done),
    ..CORDON
};

#[derive(Clone, Copy, PartialEq)]
pub enum Schedule {
    Open,
    Closed,
}

/// Cordons or uncordons the nodes that the command names, and gives them.
pub fn set_all(args: &Args, context: &mut Context, schedule: Schedule) -> Result<Vec<Object>> {
    let (client, nodes) = (Client::new(args, context)?, nodes(args, context)?);
    let (cordons, done) = if schedule == Schedule::Closed { (true, "cordoned") } else { (false, "uncordoned") };
    for node in &nodes {
        if node.spec()["unschedulable"].is_true() == cordons {
            client.announce(node.key(), &format!("already {done}"), context);
            continue;
        }
        let mut value = node.to_value();
        value["spec"].set_nonzero("unschedulable", cordons);
        client.update(Kind::Node, value, context)?;
        client.announce(node.key(), done, context);
    }
    Ok(nodes)
}

fn nodes(args: &Args, context: &mut Context) -> Result<Vec<Object>> {
    match (args.words().is_empty(), args.has("selector")) {
        (true, false) => return Err(args.usage_error(&format!("USAGE: {} NODE [flags]", args.command().name))),
        (false, true) => return Err(args.usage_error("error: cannot specify both a node name and a --selector option")),
        _ => {}
    }
    let names = args.words().iter().map(|word| word.rsplit('/').next().unwrap_or(word).to_owned());
    if let Some(word) = args.words().iter().find(|word| word.contains('/') && !word.starts_with("no")) {
        fail!("cannot {} {word}: it is not a node", args.command().name);
    }
    target::find(&["nodes".to_owned()].into_iter().chain(names).collect::<Vec<_>>(), args, context)?.all()
}
