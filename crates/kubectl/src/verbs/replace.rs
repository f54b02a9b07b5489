//! `kubectl replace`

use api::Time;
use cluster::TICK;

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::target::{Manifest, read_manifests};
use crate::task::{Outcome, Progress, Task, Wait};
use crate::write::{Client, Departure, REMOVAL_FLAGS, Removal, last_applied};

pub const COMMAND: Command = Command {
    name: "replace",
    about: "Overwrite whole objects with those in a file",
    usage: "-f FILE",
    examples: "replace -f web.yaml
        replace --force -f pod.yaml",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        REMOVAL_FLAGS,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::SAVE_CONFIG,
            flags::RECORD,
            flags::VALIDATE,
            Flag::switch("force", "Delete each object and create it anew"),
            Flag::switch("wait", "").moot(),
            Flag::not_simulated("raw"),
            Flag::not_simulated("subresource"),
        ],
    ],
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::new(args, context)?;
    if let Some(flag) = ["grace-period", "timeout"].into_iter().find(|flag| args.has(flag) && !args.is_on("force")) {
        fail!("--{flag} must have --force specified");
    }
    let (mut manifests, unread) = read_manifests(args, context)?;
    manifests.iter_mut().for_each(|it| it.value = last_applied::refreshed(it.value.clone()));
    if args.is_on("force") {
        Error::all(unread)?;
        return force(manifests, client, args, context);
    }
    let mut errors = Vec::new();
    for manifest in manifests {
        match client.update(manifest.kind, manifest.value.clone(), context) {
            Ok(object) => client.report(&object, "replaced", context)?,
            Err(error) => errors.push(manifest.blame("replacing", error, context.hints)),
        }
    }
    Error::all([errors, unread].concat()).map(|()| Outcome::Done)
}

fn force(manifests: Vec<Manifest>, client: Client, args: &Args, context: &mut Context) -> Result<Outcome> {
    if args.text("dry-run") != "none" {
        fail!("--dry-run can not be used when --force is set");
    }
    if manifests.is_empty() {
        fail!("no objects passed to replace");
    }
    let removal = Removal::new(args, client.dry_run, context)?;
    let removal = removal.with_grace_period(removal.grace_period().map(|seconds| seconds.max(1)));
    let mut terminating = Vec::new();
    for key in manifests.iter().map(Manifest::key) {
        if context.cluster.store().get(&key).is_some() {
            terminating.extend(removal.delete(&key, context.cluster)?);
            context.say(&if client.prints_names() { key.to_string() } else { removal.describe(&key) });
        }
    }
    let departure = removal.departure(terminating);
    // A real kubectl takes long enough to see each one go that the garbage collector gets to its dependents first.
    let earliest = context.cluster.now() + TICK;
    Ok(Outcome::pending(Recreating { departure, earliest, manifests, client, done: "replaced", errors: Vec::new() }))
}

/// Creates objects again once their old selves are gone.
#[derive(Clone)]
pub struct Recreating {
    pub departure: Departure,
    pub earliest: Time,
    pub manifests: Vec<Manifest>,
    pub client: Client,
    pub done: &'static str,
    /// About other objects, to be printed at the end.
    pub errors: Vec<Error>,
}

impl Task for Recreating {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        if let Some(waiting) = self.departure.poll(context)? {
            return Ok(waiting);
        }
        if context.cluster.now() < self.earliest {
            return Ok(Progress::Waiting { until: Some(self.earliest) });
        }
        for manifest in &self.manifests {
            let mut value = manifest.value.clone();
            value["metadata"].remove("resourceVersion");
            match self.client.create(manifest.kind, value, context) {
                Ok(object) => self.client.report(&object, self.done, context)?,
                Err(error) => {
                    manifest.locate(&error, context.hints);
                    self.errors.push(error);
                }
            }
        }
        Error::all(std::mem::take(&mut self.errors)).map(|()| Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        match (self.departure.waiting_for(), self.manifests.first()) {
            (Wait::Input, Some(first)) => Wait::Deletion { object: first.key() },
            (wait, _) => wait,
        }
    }
}
