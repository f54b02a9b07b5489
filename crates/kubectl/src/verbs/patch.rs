//! `kubectl patch`

use api::patch::{self, PatchType};
use api::{ApiError, Failure, Object, Value, yaml};

use super::generate;
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::target::{self, read_file};
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "patch",
    about: "Change some fields of an object",
    usage: "(TYPE NAME | -f FILE) (-p PATCH | --patch-file FILE)",
    examples: r#"patch deployment web -p '{"spec":{"minReadySeconds":10}}'
        patch deployment web --type=json -p '[{"op":"remove","path":"/spec/minReadySeconds"}]'"#,
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::LOCAL,
            flags::RECORD,
            Flag::text("patch", "The patch, as JSON or YAML").short('p'),
            Flag::text("patch-file", "A file that holds the patch"),
            Flag::text("type", "How to read the patch").choices(&["json", "merge", "strategic"]).default("strategic"),
            Flag::not_simulated("subresource"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::new(args, context)?;
    let text = text(args, context)?;
    let Some(how) = generate::patch_type(args.text("type")) else {
        fail!("--type must be one of [json merge strategic], not {:?}", args.text("type"));
    };
    let found = target::find(args.words(), args, context)?;
    if found.objects.is_empty() && found.errors.is_empty() {
        fail!("no objects passed to patch");
    }
    found.each(&mut |object| {
        let patched =
            patched(object, how, &read(&text)?, &client, context).inspect_err(|it| it.explain(context.hints))?;
        let done = if patched == *object { "patched (no change)" } else { "patched" };
        let recorded = client.recorded(patched.to_value());
        let patched = if recorded == *patched { patched } else { client.update(object.kind(), recorded, context)? };
        if args.has("output") {
            return client.report(&patched, done, context);
        }
        // Alone among the verbs, this one does not mention a dry run.
        context.say(&format!("{} {done}", patched.key()));
        Ok(())
    })
}

fn text(args: &Args, context: &mut Context) -> Result<String> {
    match (args.get("patch"), args.get("patch-file")) {
        (Some(_), Some(_)) => fail!("cannot specify --patch and --patch-file together"),
        (None, None) => fail!("must specify --patch or --patch-file containing the contents of the patch"),
        (Some(text), None) => Ok(text.into()),
        (None, Some(path)) => {
            let bytes = read_file(path, &mut context.io).map_err(|it| it.prefixed("unable to read patch file: "))?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        }
    }
}

/// What starts like JSON is sent as it is, so the server is the one to refuse it.
fn read(text: &str) -> Result<Value> {
    if text.trim_start().starts_with('{') {
        return Ok(yaml::parse_json(text).map_err(|why| ApiError::new(Failure::BadRequest, why))?);
    }
    Ok(yaml::parse(text).map_err(|error| format!("unable to parse {text:?}: {}", error.message))?.value)
}

fn patched(object: &Object, how: PatchType, patch: &Value, client: &Client, context: &mut Context) -> Result<Object> {
    if client.is_offline() {
        let patched = patch::apply(object.kind(), how, object, patch).map_err(|error| error.message)?;
        return Ok(Object::new(object.kind(), patched));
    }
    client.patch(object, how, patch, context)
}
