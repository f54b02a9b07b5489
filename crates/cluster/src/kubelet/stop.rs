//! Stopping a container: its preStop hook, SIGTERM, and SIGKILL when the grace period is over.

use api::{SECOND, Text, Time};

use super::Reason;
use super::handler::{Attempt, Fault};
use super::pass::Pass;
use super::probe::Check;
use super::running::Running;
use super::slot::{Role, Slot, Stage};

/// Whatever the hook has used up, a container gets this long after SIGTERM.
const LEAST_GRACE: i64 = 2 * SECOND;

#[derive(Clone, PartialEq)]
pub(super) enum Cause {
    /// The whole Pod is stopping, with this grace period.
    Pod(i64),
    Probe(Check),
    NewImage,
    /// Its postStart hook failed with this message.
    PostStart(Text),
}

#[derive(Clone)]
pub(super) struct Stop {
    pub cause: Cause,
    pub since: Time,
    pub deadline: Time,
    pub hook: Option<Attempt>,
    /// A sidecar's SIGTERM waits for the containers that started after it.
    is_its_turn: bool,
    is_signalled: bool,
}

impl Slot {
    /// Winds a container up with its Pod. `is_last` is whether all that started after it have stopped.
    pub fn wind_up(&mut self, pass: &mut Pass, grace: i64, is_last: bool) {
        let Stage::Running(mut running) = std::mem::replace(&mut self.stage, Stage::Over) else {
            // The runtime keeps one dead container, so a finished Pod's status loses its `lastState`.
            return (self.hold, self.previous) = (None, None);
        };
        if running.stop.is_none() && pass.cluster.is_running(&running.at) {
            self.begin_stop(pass, &mut running, Cause::Pod(grace));
        }
        if let Some(stop) = &mut running.stop {
            stop.is_its_turn = is_last || self.role != Role::Sidecar;
            // A second delete can shorten the grace period.
            if matches!(stop.cause, Cause::Pod(earlier) if grace < earlier) {
                stop.cause = Cause::Pod(grace);
                stop.deadline = stop.deadline.min(pass.now.plus_seconds(grace).max(pass.now + LEAST_GRACE));
            }
        }
        self.stage = Stage::Running(running);
        self.supervise(pass);
    }

    pub fn begin_stop(&self, pass: &mut Pass, running: &mut Running, cause: Cause) {
        let (container, usual) = (self.name(), pass.spec()["terminationGracePeriodSeconds"].int());
        let stopping = format!("Stopping container {container}");
        let (grace, message) = match &cause {
            Cause::Pod(grace) => (*grace, stopping),
            Cause::Probe(check) => {
                let failure = format!("Container {container} failed {} probe", check.title().to_lowercase());
                let message = match (pass.spec()["restartPolicy"].str(), pass.spec()["containers"].items()) {
                    ("Never", [_]) if self.role == Role::Main => stopping,
                    ("Never", _) if self.role == Role::Main => failure,
                    _ => failure + ", will be restarted",
                };
                (self.spec[check.field()]["terminationGracePeriodSeconds"].as_int().unwrap_or(usual), message)
            }
            Cause::NewImage => (usual, format!("Container {container} definition changed, will be restarted")),
            Cause::PostStart(_) => (usual, "FailedPostStartHook".into()),
        };
        pass.normal(self, "Killing", message);
        let hook = self.spec["lifecycle"].get("preStop").filter(|_| grace > 0).map(|hook| {
            pass.explain(Reason::PreStop { container, grace });
            Attempt::hook(pass, &running.at, &self.spec, hook)
        });
        let (since, deadline) = (pass.now, pass.now.plus_seconds(grace));
        running.stop = Some(Box::new(Stop { cause, since, deadline, hook, is_its_turn: true, is_signalled: false }));
    }

    pub fn follow_stop(&self, pass: &mut Pass, running: &mut Running) {
        let Some(stop) = &mut running.stop else { return };
        let overrun = (stop.deadline <= pass.now).then(|| Err(Fault::Other("the grace period ran out".into())));
        if let Some(outcome) = stop.hook.as_mut().and_then(|hook| hook.poll(pass, &running.at).or(overrun)) {
            stop.hook = None;
            if let Err(fault) = outcome {
                pass.warn(self, "FailedPreStopHook", "PreStopHook failed");
                pass.explain(Reason::HookFailed { container: self.name(), hook: "preStop", error: fault.to_string() });
            }
        }
        let (container, grace) = (self.name(), (stop.deadline - stop.since) / SECOND);
        if !stop.is_signalled && (stop.deadline <= pass.now || (stop.hook.is_none() && stop.is_its_turn)) {
            (stop.is_signalled, stop.deadline) = (true, stop.deadline.max(pass.now + LEAST_GRACE));
            let (used, left) = ((pass.now - stop.since) / SECOND, (stop.deadline - pass.now) / SECOND);
            pass.explain(Reason::Sigterm { container, grace, used, left });
            pass.cluster.terminate_container(&running.at);
        } else if stop.deadline <= pass.now {
            pass.explain(Reason::Sigkill { container, grace });
            pass.cluster.kill_container(&running.at);
        }
        if pass.cluster.is_running(&running.at) {
            pass.wake_at(stop.deadline);
        }
    }
}
