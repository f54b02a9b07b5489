//! `kubectl rollout status`

use api::{Key, Kind, Object, Time, conditions, rollout};
use cluster::{Change, Cluster, WatchId};

use super::{SHARED, USAGE, note_if_none, workloads};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::Found;
use crate::task::{Outcome, Progress, TIMED_OUT, Task, Wait};

pub const COMMAND: Command = Command {
    name: "status",
    about: "Follow a rollout until it is complete",
    usage: USAGE,
    examples: "rollout status deployment/web
        rollout status deployment/web --timeout=60s",
    flags: &[
        flags::FILES,
        SHARED,
        &[
            Flag::number("revision", "Fail if the rollout is not of this revision"),
            Flag::duration("timeout", "Fail after this long"),
            Flag::switch("watch", "Wait for the end").short('w').default("true"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let revision = args.number("revision").unwrap_or(0);
    if revision < 0 {
        fail!("revision must be a positive integer: {revision}");
    }
    let found = workloads(args, context)?;
    note_if_none(&found, args, context);
    if !args.is_on("watch") {
        return found.each(&mut |object| report(object, revision, context).map(drop));
    }
    let Found { objects, errors } = found;
    let remaining = objects.iter().rev().map(|object| object.key().clone()).collect();
    Ok(Outcome::pending(Following { remaining, watch: None, revision, timeout: args.duration("timeout"), errors }))
}

/// Follows one object after another, each with the whole of the timeout.
#[derive(Clone)]
struct Following {
    /// The present one is last.
    remaining: Vec<Key>,
    watch: Option<(WatchId, Option<Time>)>,
    revision: i64,
    timeout: i64,
    errors: Vec<Error>,
}

impl Task for Following {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        while let Some(key) = self.remaining.last().cloned() {
            match self.follow(&key, context) {
                Ok(waiting @ Progress::Waiting { .. }) => return Ok(waiting),
                ended => self.errors.extend(ended.err()),
            }
            self.close(context.cluster);
            self.remaining.pop();
        }
        Error::all(std::mem::take(&mut self.errors)).map(|()| Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        self.remaining.last().map_or(Wait::Input, |key| Wait::Rollout { object: key.clone() })
    }

    fn close(&mut self, cluster: &mut Cluster) {
        if let Some((watch, _)) = self.watch.take() {
            cluster.close_watch(watch);
        }
    }
}

impl Following {
    fn follow(&mut self, key: &Key, context: &mut Context) -> Result<Progress> {
        let (changes, deadline) = match self.watch {
            Some((watch, deadline)) => (context.cluster.read_watch(watch), deadline),
            None => {
                let deadline = (self.timeout > 0).then(|| context.cluster.now() + self.timeout);
                self.watch = Some((context.cluster.open_watch(key.kind), deadline));
                (vec![Change::Added(context.cluster.get(key)?.clone())], deadline)
            }
        };
        for change in changes.iter().filter(|change| change.key() == key) {
            if report(change.after().ok_or("object has been deleted")?, self.revision, context)? {
                return Ok(Progress::DONE);
            }
        }
        Progress::until(deadline, context, TIMED_OUT)
    }
}

enum Stage {
    Waiting(String),
    Complete(String),
}

/// Prints a line, and tells whether the rollout is complete.
fn report(object: &Object, revision: i64, context: &mut Context) -> Result<bool> {
    let stage = match object.kind() {
        Kind::Deployment => deployment(object, revision)?,
        Kind::DaemonSet => daemon_set(object)?,
        Kind::StatefulSet => stateful_set(object)?,
        kind => fail!("no status viewer has been implemented for {}", kind.in_group(kind.name())),
    };
    let (Stage::Waiting(line) | Stage::Complete(line)) = &stage;
    context.say(line);
    Ok(matches!(stage, Stage::Complete(_)))
}

fn unobserved(object: &Object, noun: &str) -> Option<Stage> {
    let is_behind = object.status()["observedGeneration"].int() < object.generation();
    is_behind.then(|| Stage::Waiting(format!("Waiting for {noun} spec update to be observed...")))
}

fn deployment(deployment: &Object, revision: i64) -> Result<Stage> {
    let (name, status, running) = (deployment.name(), deployment.status(), rollout::revision(deployment));
    if revision > 0 && revision != running {
        fail!("desired revision ({revision}) is different from the running revision ({running})");
    }
    if let Some(stage) = unobserved(deployment, "deployment") {
        return Ok(stage);
    }
    if conditions::get(status, "Progressing")["reason"] == "ProgressDeadlineExceeded" {
        fail!("deployment {name:?} exceeded its progress deadline");
    }
    let [total, updated, available] = ["replicas", "updatedReplicas", "availableReplicas"].map(|it| status[it].int());
    let wanted = deployment.spec()["replicas"].int();
    let lack = if updated < wanted {
        format!("{updated} out of {wanted} new replicas have been updated")
    } else if total > updated {
        format!("{} old replicas are pending termination", total - updated)
    } else if available < updated {
        format!("{available} of {updated} updated replicas are available")
    } else {
        return Ok(Stage::Complete(format!("deployment {name:?} successfully rolled out")));
    };
    Ok(Stage::Waiting(format!("Waiting for deployment {name:?} rollout to finish: {lack}...")))
}

fn expect_rolling_update(object: &Object) -> Result<()> {
    if object.spec()["updateStrategy"]["type"] != "RollingUpdate" {
        fail!("rollout status is only available for RollingUpdate strategy type");
    }
    Ok(())
}

fn daemon_set(set: &Object) -> Result<Stage> {
    expect_rolling_update(set)?;
    if let Some(stage) = unobserved(set, "daemon set") {
        return Ok(stage);
    }
    let [wanted, updated, available] =
        ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"].map(|it| set.status()[it].int());
    let lack = if updated < wanted {
        format!("{updated} out of {wanted} new pods have been updated")
    } else if available < wanted {
        format!("{available} of {wanted} updated pods are available")
    } else {
        return Ok(Stage::Complete(format!("daemon set {:?} successfully rolled out", set.name())));
    };
    Ok(Stage::Waiting(format!("Waiting for daemon set {:?} rollout to finish: {lack}...", set.name())))
}

fn stateful_set(set: &Object) -> Result<Stage> {
    expect_rolling_update(set)?;
    if let Some(stage) = unobserved(set, "statefulset") {
        return Ok(stage);
    }
    let (status, wanted) = (set.status(), set.spec()["replicas"].int());
    let [ready, updated, current] = ["readyReplicas", "updatedReplicas", "currentReplicas"].map(|it| status[it].int());
    let (rolling, revision) = (&set.spec()["updateStrategy"]["rollingUpdate"], status["updateRevision"].str());
    let due = wanted - rolling["partition"].int();
    Ok(if ready < wanted {
        Stage::Waiting(format!("Waiting for {} pods to be ready...", wanted - ready))
    } else if rolling.is_set() && updated < due {
        let lack = format!("{updated} out of {due} new pods have been updated");
        Stage::Waiting(format!("Waiting for partitioned roll out to finish: {lack}..."))
    } else if rolling.is_set() {
        Stage::Complete(format!("partitioned roll out complete: {updated} new pods have been updated..."))
    } else if status["currentRevision"] != revision {
        Stage::Waiting(format!(
            "waiting for statefulset rolling update to complete {updated} pods at revision {revision}..."
        ))
    } else {
        Stage::Complete(format!("statefulset rolling update complete {current} pods at revision {revision}..."))
    })
}
