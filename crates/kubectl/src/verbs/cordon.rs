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
    run: |args, context| run(Schedule::Closed, args, context),
    ..Command::BLANK
};

pub const UNCORDON: Command = Command {
    name: "uncordon",
    about: "Let a node take new Pods again",
    examples: "uncordon worker-1",
    run: |args, context| run(Schedule::Open, args, context),
    ..CORDON
};

#[derive(Clone, Copy, PartialEq)]
pub enum Schedule {
    Open,
    Closed,
}

fn run(schedule: Schedule, args: &Args, context: &mut Context) -> Result<Outcome> {
    set_all(schedule, &Client::new(args, context)?, args, context).map(|_| Outcome::Done)
}

/// Cordons or uncordons the nodes that the command names, and gives them.
pub fn set_all(schedule: Schedule, client: &Client, args: &Args, context: &mut Context) -> Result<Vec<Object>> {
    let nodes = nodes(args, context)?;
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
    let mut words = vec!["nodes".to_owned()];
    for word in args.words() {
        let (kind, name) = word.split_once('/').unwrap_or(("node", word));
        if target::kind_named(kind)? != Kind::Node {
            fail!("cannot {} {word}: it is not a node", args.command().name);
        }
        words.push(name.into());
    }
    target::find(&words, args, context)?.all()
}
