//! `kubectl set selector`

use api::{Kind, Operator, Selector, Value};

use super::{SHARED, subjects};
use crate::Context;
use crate::cli::{Args, Command, Operands, flags};
use crate::error::{Result, fail};
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "selector",
    about: "Replace the selector of a Service",
    usage: "(service NAME | -f FILE) LABELS",
    examples: "set selector service web app=web,track=green",
    flags: &[flags::FILES, flags::OUTPUT, SHARED, &[flags::RECORD]],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::typed(args, context)?;
    let Some((text, words)) = args.words().split_last() else { fail!("one selector is required") };
    let selector =
        Selector::parse(text).map_err(|why| format!("couldn't parse the selector string {text:?}: {why}"))?;
    if selector.requirements.iter().any(|requirement| requirement.operator != Operator::Equals) {
        fail!("match expression {selector} not supported on this object");
    }
    let labels: Value = selector.required_labels().map(|(key, value)| (key.clone(), value.into())).collect();
    for object in subjects(words, args, context)? {
        if object.kind() != Kind::Service {
            fail!("setting a selector is only supported for Services");
        }
        let mut service = object.to_value();
        service["spec"].set_nonzero("selector", &labels);
        let updated = client.amend(Kind::Service, service, context)?;
        client.report(&updated, "selector updated", context)?;
    }
    Ok(Outcome::Done)
}
