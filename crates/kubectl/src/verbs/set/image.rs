//! `kubectl set image`

use api::{Object, Value};

use super::{SHARED, Setting, containers, no_container};
use crate::Context;
use crate::cli::{Args, Command, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::{self, split_changes};
use crate::task::Outcome;

pub const COMMAND: Command = Command {
    name: "image",
    about: "Change the images of containers",
    usage: "(TYPE NAME | -f FILE) CONTAINER=IMAGE...",
    examples: "set image deployment/web web=nginx:1.26
        set image deployment/web '*=nginx:1.26'",
    flags: &[flags::FILES, flags::OUTPUT, SHARED, &[flags::RECORD]],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (words, changes) = split_changes(args.words(), "image")?;
    let mut images = Vec::new();
    for change in changes {
        images.push(change.split_once('=').ok_or_else(|| format!("invalid image format: {change}"))?);
    }
    if images.is_empty() {
        target::find(words, args, context)?.all()?;
        fail!("at least one image update is required");
    }
    if images.len() > 1 && images.iter().any(|(name, _)| *name == "*") {
        fail!("all containers are already specified by *, but saw more than one container_name=container_image pairs");
    }
    let change = &mut |_: &Object, spec: &mut Value, errors: &mut Vec<Error>| {
        for (name, image) in &images {
            let mut chosen = containers(spec, "*");
            chosen.retain(|container| *name == "*" || container["name"] == *name);
            if chosen.is_empty() {
                errors.push(no_container(&format!("{name:?}")));
            }
            chosen.into_iter().for_each(|container| container.set_nonzero("image", *image));
        }
        Ok(())
    };
    Setting { done: "image updated", failed: "failed to patch image update to pod template:", change }
        .apply(words, args, context)
}
