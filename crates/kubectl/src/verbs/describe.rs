//! `kubectl describe`

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::describe::Describer;
use crate::error::{Error, Result, fail};
use crate::target::{Found, Query, Target};
use crate::task::Outcome;

pub const COMMAND: Command = Command {
    name: "describe",
    about: "Show objects in detail, with their events",
    usage: "(TYPE [NAME_PREFIX | NAME…] | TYPE/NAME… | -f FILE)",
    examples: "describe deployment web
        describe pods -l app=web
        describe node worker-1",
    flags: &[
        flags::FILES,
        &[
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::CHUNK_SIZE,
            Flag::switch("show-events", "End with the object's events").default("true"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    if args.words().is_empty() && !args.has("filename") {
        fail!("You must specify the type of resource to describe. {}", super::discovery::SEE_API_RESOURCES);
    }
    let query = Query::listing(args.words(), args, context)?;
    query.warn_of_types(args.words(), context);
    let Found { objects, errors } = query.find(context.cluster);
    let describer = Describer::new(context.cluster);
    let describer = if args.is_on("show-events") { describer } else { describer.without_events() };

    // `TYPE NAME` that names nothing is tried as the start of a name.
    if let ([], [Target::Named(start)], [_, _]) = (&objects[..], &query.targets[..], args.words()) {
        let text: String =
            context.cluster.store().starting_with(start).map(|it| describer.describe(it) + "\n").collect();
        if !text.is_empty() {
            context.io.out(&text);
            return Ok(Outcome::Done);
        }
    }
    context.io.out(&objects.iter().map(|object| describer.describe(object)).collect::<Vec<_>>().join("\n\n"));
    if objects.is_empty() && errors.is_empty() {
        context.note_nothing_found(args);
    }
    Error::all(errors).map(|()| Outcome::Done)
}
