//! `kubectl set serviceaccount`

use api::{Object, Value};

use super::{SHARED, Setting};
use crate::Context;
use crate::cli::{Args, Command, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::task::Outcome;

pub const COMMAND: Command = Command {
    name: "serviceaccount",
    aliases: &["sa"],
    about: "Change the ServiceAccount that Pods run as",
    usage: "(TYPE NAME | -f FILE) ACCOUNT",
    examples: "set serviceaccount deployment/web builder",
    flags: &[flags::FILES, flags::OUTPUT, SHARED, &[flags::RECORD]],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let Some((account, words)) = args.words().split_last() else { fail!("serviceaccount is required") };
    let change = &mut |_: &Object, spec: &mut Value, _: &mut Vec<Error>| {
        spec.set("serviceAccountName", account);
        // The old name of the field. The server fills it in again.
        spec.remove("serviceAccount");
        Ok(())
    };
    Setting { done: "serviceaccount updated", failed: "failed to patch ServiceAccountName", change }
        .apply(words, args, context)
}
