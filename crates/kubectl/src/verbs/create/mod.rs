//! `kubectl create`: from a file, or from flags through one of its generators.

use api::{Kind, Value, value};

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::target::read_manifests;
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "create",
    about: "Create objects from a file, or a simple one from flags",
    usage: "(-f FILE | COMMAND)",
    examples: "create -f web.yaml
        create deployment web --image=nginx --dry-run=client -o yaml",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        CREATION,
        &[
            flags::RECORD,
            flags::SELECTOR,
            Flag::not_simulated("edit"),
            Flag::not_simulated("raw"),
            Flag::not_simulated("windows-line-endings"),
        ],
    ],
    subcommands: &[],
    run,
    ..Command::BLANK
};

pub const CREATION: &[Flag] = &[flags::DRY_RUN, flags::FIELD_MANAGER, flags::SAVE_CONFIG, flags::VALIDATE];

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.expect_no_words()?;
    if !args.has("filename") {
        fail!("must specify one of -f and -k");
    }
    let mut client = Client::new(args, context)?;
    let (manifests, mut errors) = read_manifests(args, context)?;
    if manifests.is_empty() && errors.is_empty() {
        fail!("no objects passed to create");
    }
    for manifest in manifests {
        match client.create(manifest.kind, manifest.value.clone(), context) {
            Ok(object) => client.report(&object, "created", context)?,
            Err(error) => errors.push(manifest.blame("creating", error, context.hints)),
        }
    }
    Error::all(errors).map(|()| Outcome::Done)
}

/// The start of a generated object. It names a namespace only if `-n` does.
pub fn blank(kind: Kind, name: &str, args: &Args) -> Value {
    let namespace = args.get("namespace").filter(|_| kind.is_namespaced());
    value!({"apiVersion": kind.api_version(), "kind": kind.name(), "metadata": {"name": name, "namespace": namespace}})
}
