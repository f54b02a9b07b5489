//! `kubectl apply view-last-applied` and `set-last-applied`

use api::annotations::LAST_APPLIED;
use api::yaml;

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::print::narrow_json;
use crate::target::{self, read_manifests};
use crate::task::Outcome;
use crate::write::{Client, last_applied};

pub const VIEW: Command = Command {
    name: "view-last-applied",
    about: "Print what was last applied to an object",
    usage: "(TYPE NAME | -f FILE)",
    examples: "apply view-last-applied deployment/web",
    flags: &[
        flags::FILES,
        &[
            flags::ALL,
            flags::SELECTOR,
            Flag::text("output", "Print in this format").short('o').choices(&["json", "yaml"]).default("yaml"),
        ],
    ],
    operands: Operands::Objects,
    run: view,
    ..Command::BLANK
};

pub const SET: Command = Command {
    name: "set-last-applied",
    about: "Note a file as last applied, without changing the object itself",
    usage: "-f FILE",
    examples: "apply set-last-applied -f web.yaml",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[flags::DRY_RUN, Flag::switch("create-annotation", "Add the annotation if the object has none")],
    ],
    run: set,
    ..Command::BLANK
};

fn view(args: &Args, context: &mut Context) -> Result<Outcome> {
    for object in target::find(args.words(), args, context)?.all()? {
        let Some(applied) = last_applied::read(&object)? else { continue };
        context.io.out(&match args.text("output") {
            "yaml" => yaml::to_yaml(&applied),
            "json" => narrow_json(&applied),
            other => {
                let message = format!("Unexpected -o output mode: {other}, the flag 'output' must be one of yaml|json");
                return Err(args.usage_error(&message));
            }
        });
    }
    Ok(Outcome::Done)
}

fn set(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::new(args, context)?;
    let (manifests, errors) = read_manifests(args, context)?;
    Error::all(errors)?;
    for manifest in manifests {
        let mut live = target::get(context.cluster, &manifest.key())?.to_value();
        if last_applied::read(&live)?.is_none() && !args.is_on("create-annotation") {
            fail!(
                "no last-applied-configuration annotation found on resource: {}, to create the annotation, run the \
                 command with --create-annotation",
                manifest.key().name
            );
        }
        let (note, wanted) =
            (&mut live["metadata"]["annotations"][LAST_APPLIED], yaml::to_json(&manifest.value) + "\n");
        if *note == *wanted {
            context.say(&format!("set-last-applied {}: no changes required.", manifest.key().name));
            continue;
        }
        *note = wanted.into();
        let object = client.update(manifest.kind, live, context)?;
        client.report(&object, "configured", context)?;
    }
    Ok(Outcome::Done)
}
