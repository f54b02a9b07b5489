//! `kubectl scale`

use api::{ApiError, Failure, Kind, Object};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::report::{DryRun, Report};
use crate::target::{Found, Query};
use crate::task::Outcome;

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
            flags::SELECTOR,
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
    let Some(replicas) = args.number("replicas") else { fail!("required flag(s) \"replicas\" not set") };
    let report = Report::new(args, context)?;
    if replicas < 0 {
        fail!("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0");
    }
    let Found { objects, errors } = Query::new(args.words(), args, context)?.find(context.cluster);
    let missing = Error::all(errors);
    if objects.is_empty() {
        fail!("no objects passed to scale{}", missing.err().map(|it| format!(" {}", it.message())).unwrap_or_default());
    }
    for object in &objects {
        if report.dry_run != DryRun::Client {
            check(object, args)?;
            let mut value = object.to_value();
            value["spec"].set("replicas", replicas);
            context.cluster.update(object.kind(), value, report.write_options())?;
        }
        report.print(object, "scaled", context)?;
    }
    missing.map(|()| Outcome::Done)
}

fn check(object: &Object, args: &Args) -> Result<()> {
    if !matches!(object.kind(), Kind::Deployment | Kind::ReplicaSet | Kind::StatefulSet) {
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
