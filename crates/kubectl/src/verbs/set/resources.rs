//! `kubectl set resources`

use api::{Object, Value};

use super::{CONTAINERS, SHARED, Setting, containers, no_container};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::task::Outcome;
use crate::verbs::generate;

pub const COMMAND: Command = Command {
    name: "resources",
    about: "Change the requests and limits of containers",
    usage: "(TYPE NAME | -f FILE) [--requests=LIST] [--limits=LIST]",
    examples: "set resources deployment/web --requests=cpu=100m,memory=64Mi --limits=memory=128Mi",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        SHARED,
        &[
            CONTAINERS,
            flags::RECORD,
            Flag::text("limits", "The most that a container may use, such as cpu=1,memory=128Mi"),
            Flag::text("requests", "What the scheduler sets aside for it, such as cpu=100m"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut amounts = Vec::new();
    for side in ["limits", "requests"].into_iter().filter(|side| args.get(side).is_some()) {
        amounts.push((side, generate::quantities(args.text(side))?));
    }
    if amounts.is_empty() {
        fail!("you must specify an update to requests or limits (in the form of --requests/--limits)");
    }
    let change = &mut |_: &Object, spec: &mut Value, errors: &mut Vec<Error>| {
        let chosen = containers(spec, args.text("containers"));
        if chosen.is_empty() {
            errors.push(no_container(args.text("containers")));
        }
        for container in chosen {
            for (side, quantities) in &amounts {
                quantities.entries().iter().for_each(|(name, amount)| container["resources"][*side].set(name, amount));
            }
        }
        Ok(())
    };
    Setting {
        done: "resource requirements updated",
        failed: "failed to patch resources update to pod template",
        change,
    }
    .apply(args.words(), args, context)
}
