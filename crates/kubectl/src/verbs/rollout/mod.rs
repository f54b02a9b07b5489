//! `kubectl rollout`

mod history;
mod revisions;
mod status;
mod steer;
mod undo;

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::target::{Found, Query};

pub const COMMAND: Command = Command {
    name: "rollout",
    about: "Follow, pause, restart or undo the rollout of a Deployment, StatefulSet or DaemonSet",
    subcommands: &[&history::COMMAND, &steer::PAUSE, &steer::RESTART, &steer::RESUME, &status::COMMAND, &undo::COMMAND],
    ..Command::BLANK
};

const USAGE: &str = "(TYPE NAME | TYPE/NAME | -f FILE)";

const SHARED: &[Flag] = &[flags::SELECTOR];

/// A type alone stands for all of its objects.
fn workloads(args: &Args, context: &mut Context) -> Result<Found> {
    if args.words().is_empty() && !args.has("filename") {
        fail!("required resource not specified");
    }
    Ok(Query::listing(args.words(), args, context)?.find(context.cluster))
}

fn note_if_none(found: &Found, args: &Args, context: &mut Context) {
    if found.objects.is_empty() && found.errors.is_empty() {
        context.note_nothing_found(args);
    }
}
