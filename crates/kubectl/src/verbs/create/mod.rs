//! `kubectl create`: from a file, or from flags through one of its generators.

mod data;
mod policies;
mod secret;
mod service;
mod workloads;

use api::{Kind, Value, schema, value};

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
    subcommands: &[
        &data::CONFIG_MAP,
        &workloads::CRON_JOB,
        &workloads::DEPLOYMENT,
        &workloads::JOB,
        &NAMESPACE,
        &policies::BUDGET,
        &policies::QUOTA,
        &secret::COMMAND,
        &service::COMMAND,
        &SERVICE_ACCOUNT,
        &Command::not_simulated("clusterrole"),
        &Command::not_simulated("clusterrolebinding"),
        &Command { aliases: &["ing"], ..Command::not_simulated("ingress") },
        &Command { aliases: &["pc"], ..Command::not_simulated("priorityclass") },
        &Command::not_simulated("role"),
        &Command::not_simulated("rolebinding"),
        &Command::not_simulated("token"),
    ],
    run,
    ..Command::BLANK
};

const NAMESPACE: Command = Command {
    name: "namespace",
    aliases: &["ns"],
    about: "Create a Namespace",
    usage: "NAME",
    examples: "create namespace shop",
    flags: &[flags::OUTPUT, CREATION],
    run: |args, context| generate_object(Kind::Namespace, |_, _, _| Ok(()), args, context),
    ..Command::BLANK
};

const SERVICE_ACCOUNT: Command = Command {
    name: "serviceaccount",
    aliases: &["sa"],
    about: "Create a ServiceAccount",
    examples: "create serviceaccount builder",
    run: |args, context| generate_object(Kind::ServiceAccount, |_, _, _| Ok(()), args, context),
    ..NAMESPACE
};

const CREATION: &[Flag] = &[flags::DRY_RUN, flags::FIELD_MANAGER, flags::SAVE_CONFIG, flags::VALIDATE];

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.expect_no_words()?;
    let mut client = Client::new(args, context)?;
    let (manifests, unread) = read_manifests(args, context)?;
    if manifests.is_empty() && unread.is_empty() {
        fail!("no objects passed to create");
    }
    let mut errors = Vec::new();
    for manifest in manifests {
        match client.create(manifest.kind, manifest.value.clone(), context) {
            Ok(object) => client.report(&object, "created", context)?,
            Err(error) => errors.push(manifest.blame("creating", error, context.hints)),
        }
    }
    Error::all([errors, unread].concat()).map(|()| Outcome::Done)
}

/// Fills in a [`blank`] object from the flags.
type Generator = fn(&mut Value, &Args, &mut Context) -> Result<()>;

fn generate_object(kind: Kind, fill: Generator, args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut object = match args.split_at_dashes().0 {
        [name] => blank(kind, name, args),
        names => return Err(args.usage_error(&format!("exactly one NAME is required, got {}", names.len()))),
    };
    let mut client = Client::typed(args, context)?;
    fill(&mut object, args, context)?;
    // Decoding adds the empty fields that Go always prints, such as `status: {}`.
    let object = schema::decode(kind, &object).map_err(|mistake| mistake.message)?.value;
    let type_of_service = object["spec"]["type"].text();
    let created = client.create(kind, object, context).map_err(|error| refusal(kind, &type_of_service, error))?;
    client.report(&created, "created", context)?;
    Ok(Outcome::Done)
}

/// Each generator words the server's refusal in its own way.
fn refusal(kind: Kind, type_of_service: &str, error: Error) -> Error {
    let lead = match kind {
        Kind::Namespace => return error,
        Kind::Secret => "secret".into(),
        Kind::Service => format!("{type_of_service} service:"),
        Kind::ResourceQuota => "quota:".into(),
        Kind::PodDisruptionBudget => "poddisruptionbudgets:".into(),
        _ => format!("{}:", kind.name().to_lowercase()),
    };
    Error::Client(format!("failed to create {lead} {}", error.message()))
}

/// The start of a generated object. It names a namespace only if `-n` does.
pub fn blank(kind: Kind, name: &str, args: &Args) -> Value {
    let namespace = args.get("namespace").filter(|_| kind.is_namespaced());
    value!({"apiVersion": kind.api_version(), "kind": kind.name(), "metadata": {"name": name, "namespace": namespace}})
}
