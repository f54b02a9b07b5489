//! `kubectl rollout undo`: kubectl itself copies an old template back. The controller sees an ordinary change.

use api::annotations::LAST_APPLIED;
use api::{Kind, Object, Value, rollout};

use super::revisions::{Revision, revisions};
use super::{SHARED, USAGE, workloads};
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::task::Outcome;
use crate::write::Client;
use crate::{Context, describe};

pub const COMMAND: Command = Command {
    name: "undo",
    about: "Go back to an earlier revision's template",
    usage: USAGE,
    examples: "rollout undo deployment/web
        rollout undo deployment/web --to-revision=1",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        SHARED,
        &[flags::DRY_RUN, Flag::number("to-revision", "This revision, and not the one before the present")],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::typed(args, context)?;
    let wanted = args.number("to-revision").unwrap_or(0);
    workloads(args, context)?.each(&mut |workload| {
        let done = undo(workload, wanted, &client, context)?;
        client.report(workload, &done, context)
    })
}

fn undo(workload: &Object, wanted: i64, client: &Client, context: &mut Context) -> Result<String> {
    let revision = choose(workload, revisions(workload, "rollbacker", context.cluster)?, wanted)?;
    let is_deployment = workload.kind() == Kind::Deployment;
    if client.is_offline() {
        let intent = if is_deployment { "" } else { "will roll back to " };
        return Ok(format!("{intent}{}", describe::pod_template(&revision.template)));
    }
    if workload.spec()["paused"].is_true() {
        fail!("you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again");
    }
    let template = rollout::template_without_hash(&revision.template);
    if template == workload.spec()["template"] {
        return Ok(format!("skipped rollback (current template already matches revision {wanted})"));
    }
    let mut value = workload.to_value();
    value["spec"]["template"] = template;
    if is_deployment {
        value["metadata"]["annotations"] = restored_annotations(workload, &revision.holder);
    }
    let failed = |error: Error| format!("failed restoring revision {wanted}: {}", error.message());
    client.amend(workload.kind(), value, context).map_err(failed)?;
    Ok("rolled back".into())
}

/// Revision 0 stands for the last but one.
fn choose(workload: &Object, revisions: Vec<Revision>, wanted: i64) -> Result<Revision> {
    let mut newest_first = revisions.into_iter().rev();
    let chosen = if wanted == 0 { newest_first.nth(1) } else { newest_first.find(|it| it.number == wanted) };
    match (chosen, wanted, workload.kind()) {
        (Some(revision), ..) => Ok(revision),
        (None, 0, Kind::Deployment) => fail!("no rollout history found for deployment {:?}", workload.name()),
        (None, 0, _) => fail!("no last revision to roll back to"),
        _ => fail!("unable to find specified revision {wanted} in history"),
    }
}

/// The ReplicaSet's annotations come back with its template, change-cause among them. Bookkeeping stays as it is.
fn restored_annotations(deployment: &Object, replica_set: &Object) -> Value {
    let is_bookkeeping = |key: &str| key == LAST_APPLIED || key.starts_with("deployment.kubernetes.io/");
    let kept = deployment.annotations().entries().iter().filter(|(key, _)| is_bookkeeping(key));
    let restored = replica_set.annotations().entries().iter().filter(|(key, _)| !is_bookkeeping(key));
    kept.chain(restored).cloned().collect()
}
