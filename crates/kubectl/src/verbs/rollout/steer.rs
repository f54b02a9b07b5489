//! `kubectl rollout pause`, `resume` and `restart`

use api::{Kind, Object, Time, Value};

use super::{SHARED, USAGE, note_if_none, workloads};
use crate::Context;
use crate::cli::{Args, Command, Operands, flags};
use crate::error::{Result, fail};
use crate::task::Outcome;
use crate::write::Client;

const BASE: Command = Command {
    usage: USAGE,
    flags: &[flags::FILES, flags::OUTPUT, SHARED, &[flags::FIELD_MANAGER]],
    operands: Operands::Objects,
    ..Command::BLANK
};

pub const PAUSE: Command = Command {
    name: "pause",
    about: "Hold a Deployment's rollout where it is",
    examples: "rollout pause deployment/web",
    run: |args, context| steer(pause, "paused", args, context),
    ..BASE
};

pub const RESUME: Command = Command {
    name: "resume",
    about: "Let a paused Deployment go on",
    examples: "rollout resume deployment/web",
    run: |args, context| steer(resume, "resumed", args, context),
    ..BASE
};

pub const RESTART: Command = Command {
    name: "restart",
    about: "Replace every Pod, by stamping the time on the template",
    examples: "rollout restart deployment/web",
    run: |args, context| steer(restart, "restarted", args, context),
    ..BASE
};

/// Changes an object's spec, or says why not.
type Change = fn(Kind, &mut Value, Time) -> std::result::Result<(), &'static str>;

fn steer(change: Change, done: &str, args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::typed(args, context)?;
    let found = workloads(args, context)?;
    note_if_none(&found, args, context);
    found.each(&mut |object: &Object| {
        let (kind, mut value) = (object.kind(), object.to_value());
        change(kind, &mut value["spec"], context.cluster.now())
            .map_err(|why| format!("error: {} {:?} {why}", kind.resource(), object.name()))?;
        if value == **object {
            fail!(
                "failed to create patch for {}: if restart has already been triggered within the past second, please \
                 wait before attempting to trigger another",
                object.name()
            );
        }
        let updated =
            client.amend(kind, value, context).map_err(|error| format!("failed to patch: {}", error.message()))?;
        client.report(&updated, done, context)
    })
}

fn pause(kind: Kind, spec: &mut Value, _: Time) -> std::result::Result<(), &'static str> {
    match kind {
        Kind::Deployment if spec["paused"].is_true() => return Err("is already paused"),
        Kind::Deployment => spec.set("paused", true),
        _ => return Err("pausing is not supported"),
    }
    Ok(())
}

fn resume(kind: Kind, spec: &mut Value, _: Time) -> std::result::Result<(), &'static str> {
    match kind {
        Kind::Deployment if spec.remove("paused").is_true() => Ok(()),
        Kind::Deployment => Err("is not paused"),
        _ => Err("resuming is not supported"),
    }
}

fn restart(kind: Kind, spec: &mut Value, now: Time) -> std::result::Result<(), &'static str> {
    if !matches!(kind, Kind::Deployment | Kind::DaemonSet | Kind::StatefulSet) {
        return Err("restarting is not supported");
    }
    if spec["paused"].is_true() {
        return Err("can't restart paused deployment (run rollout resume first)");
    }
    spec["template"]["metadata"]["annotations"].set("kubectl.kubernetes.io/restartedAt", now);
    Ok(())
}
