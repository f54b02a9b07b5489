//! `kubectl scale`

use std::collections::VecDeque;

use api::{ApiError, Failure, Object, Time};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::{Found, Query};
use crate::task::{Outcome, Progress, TIMED_OUT, Task, Wait};
use crate::write::{Client, DryRun};

pub const COMMAND: Command = Command {
    name: "scale",
    about: "Set how many Pods a Deployment, ReplicaSet or StatefulSet wants",
    usage: "(TYPE NAME | -f FILE) --replicas=N",
    examples: "scale deployment web --replicas=5
        scale deployment web --current-replicas=5 --replicas=2",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[
            flags::ALL,
            flags::DRY_RUN,
            flags::RECORD,
            flags::SELECTOR,
            Flag::duration("timeout", "Wait this long for the Pods to exist"),
            Flag::number("replicas", "The new count"),
            Flag::number("current-replicas", "Scale only if this is the count now"),
            Flag::text("resource-version", "Scale only if this is the object's version now"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.require(&["replicas"])?;
    let replicas = args.number("replicas").unwrap_or_default();
    let mut client = Client::new(args, context)?;
    if replicas < 0 {
        fail!("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0");
    }
    let Found { objects, errors } = Query::new(args.words(), args, context)?.find(context.cluster);
    let missing = Error::all(errors);
    if objects.is_empty() && !(args.has("filename") && missing.is_err()) {
        fail!("no objects passed to scale{}", missing.err().map(|it| format!(" {}", it.message())).unwrap_or_default());
    }
    if objects.len() > 1 && args.get("resource-version").is_some() {
        fail!("cannot use --resource-version with multiple resources");
    }
    let waits = args.duration("timeout") > 0 && client.dry_run == DryRun::No;
    for object in &objects {
        let mut value = object.to_value();
        if client.dry_run != DryRun::Client {
            check(object, args)?;
            value["spec"].set("replicas", replicas);
        }
        client.amend(object.kind(), value, context)?;
        if !waits {
            client.report(object, "scaled", context)?;
        }
    }
    missing?;
    if !waits {
        return Ok(Outcome::Done);
    }
    let deadline = context.cluster.now() + args.duration("timeout");
    Ok(Outcome::pending(Scaling { objects: objects.into(), replicas, deadline, client }))
}

fn check(object: &Object, args: &Args) -> Result<()> {
    if !object.kind().is_scalable() {
        return Err(ApiError::new(Failure::NotFound, "the server could not find the requested resource").into());
    }
    let (replicas, version) = (object.spec()["replicas"].int(), object.metadata()["resourceVersion"].str());
    match (args.number("current-replicas"), args.get("resource-version")) {
        (Some(expected @ 0..), _) if expected != replicas => {
            fail!("Expected replicas to be {expected}, was {replicas}")
        }
        (_, Some(expected)) if expected != version => {
            fail!("Expected resource version to be {expected}, was {version}")
        }
        _ => Ok(()),
    }
}

/// With `--timeout`, an object is reported once it has as many Pods as it wants.
#[derive(Clone)]
struct Scaling {
    objects: VecDeque<Object>,
    replicas: i64,
    deadline: Time,
    client: Client,
}

impl Task for Scaling {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        while let Some(object) = self.objects.front() {
            let live = context.cluster.get(object.key())?;
            let wanted = live.spec()["replicas"].int();
            if wanted == self.replicas && live.status()["replicas"].int() != wanted {
                return Progress::until(Some(self.deadline), context, TIMED_OUT);
            }
            self.client.report(object, "scaled", context)?;
            self.objects.pop_front();
        }
        Ok(Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        let object = self.objects.front().map(|object| object.name().clone()).unwrap_or_default();
        Wait::Condition { object, condition: format!("status.replicas={}", self.replicas) }
    }
}
