//! Looking after a running container: its postStart hook, its probes and its exit.

use api::{SECOND, Time, Value};

use super::Reason;
use super::handler::Attempt;
use super::pass::Pass;
use super::probe::{Check, Prober};
use super::runtime::{Address, Exit};
use super::slot::{Hold, Role, Slot, Stage};
use super::stop::{Cause, Stop};

/// For this long after its start, what a container does by itself counts as under way. Later it is routine.
pub(super) const YOUTH: i64 = 120 * SECOND;

#[derive(Clone)]
pub(super) struct Running {
    pub at: Address,
    pub since: Time,
    post_start: Option<Attempt>,
    /// The startup probe alone until it has passed, and then the other two.
    pub probers: Vec<Prober>,
    pub stop: Option<Box<Stop>>,
}

impl Running {
    pub fn new(pass: &Pass, spec: &Value, at: Address) -> Self {
        let hook = &spec["lifecycle"]["postStart"];
        let post_start = hook.is_set().then(|| Attempt::hook(pass, &at, spec, hook));
        let mut running = Self { at, since: pass.now, post_start, probers: Vec::new(), stop: None };
        let checks: &[_] = if spec["startupProbe"].is_set() { &[Check::Startup] } else { &Check::ONCE_STARTED };
        running.begin_probing(pass, spec, checks);
        running
    }

    pub fn begin_probing(&mut self, pass: &Pass, spec: &Value, checks: &[Check]) {
        self.probers = checks.iter().filter_map(|check| Prober::new(pass, spec, *check, self.since)).collect();
        self.probers.shrink_to_fit();
    }

    pub fn is_in_post_start(&self) -> bool {
        self.post_start.is_some()
    }

    pub fn has_started(&self) -> bool {
        !self.is_in_post_start() && self.probers.iter().all(|prober| prober.check != Check::Startup)
    }

    pub fn is_ready(&self) -> bool {
        self.has_started() && self.probers.iter().all(|prober| prober.check != Check::Readiness || prober.is_passing)
    }
}

impl Slot {
    /// Acts on whatever has happened to a running container.
    pub fn supervise(&mut self, pass: &mut Pass) {
        let mut running = match std::mem::take(&mut self.stage) {
            Stage::Running(running) => running,
            other => return self.stage = other,
        };
        let exit =
            |pass: &Pass, at: &Address| pass.cluster.kubelets.runtime.container(at).and_then(|it| it.exit.clone());
        if exit(pass, &running.at).is_none() {
            self.follow_post_start(pass, &mut running);
            self.follow_image(pass, &mut running);
            self.probe(pass, &mut running);
            self.follow_stop(pass, &mut running);
        }
        match exit(pass, &running.at) {
            Some(exit) => self.note_exit(pass, exit, running.stop.map(|stop| stop.cause)),
            None => {
                self.await_runtime(pass, &running);
                self.stage = Stage::Running(running);
            }
        }
    }

    fn follow_post_start(&self, pass: &mut Pass, running: &mut Running) {
        let Some(outcome) = running.post_start.as_mut().and_then(|hook| hook.poll(pass, &running.at)) else { return };
        running.post_start = None;
        let Err(error) = outcome else { return pass.explain(Reason::PostStartDone { container: self.name() }) };
        let message = self.hook_failure(pass, &self.spec["lifecycle"]["postStart"], &error);
        pass.warn(self, "FailedPostStartHook", "PostStartHook failed");
        pass.explain(Reason::HookFailed { container: self.name(), hook: "postStart", error: error.to_string() });
        // The container stays unstarted until it has been stopped.
        running.post_start = Some(Attempt::Endless);
        self.begin_stop(pass, running, Cause::PostStart(message.into()));
    }

    fn follow_image(&self, pass: &mut Pass, running: &mut Running) {
        let Some(old) = self.latest.as_ref().map(|latest| &latest.image) else { return };
        if self.spec["image"] != old.as_str() && running.stop.is_none() {
            let (container, old, new) = (self.name(), old.clone(), self.spec["image"].text());
            pass.explain(Reason::ImageChanged { container, old, new });
            self.begin_stop(pass, running, Cause::NewImage);
        }
    }

    fn await_runtime(&self, pass: &mut Pass, running: &Running) {
        let Some(container) = pass.cluster.kubelets.runtime.container(&running.at) else { return };
        let is_awaited = !running.is_ready() || self.role == Role::Init || pass.spec()["restartPolicy"] != "Always";
        for (time, matters) in [(container.next_milestone(), true), (container.next_poll(), is_awaited)] {
            match time {
                Some(time) if matters && time - running.since <= YOUTH => pass.wake_at(time),
                Some(time) => pass.revisit_at(time),
                None => {}
            }
        }
    }

    fn note_exit(&mut self, pass: &mut Pass, exit: Exit, cause: Option<Cause>) {
        let (container, code) = (self.name(), i64::from(exit.code));
        let policy = if self.role == Role::Sidecar { &self.spec } else { pass.spec() }["restartPolicy"].text();
        if exit.out_of_memory {
            let limit = super::launch::limit(pass, &self.spec, "memory").to_string().into();
            pass.explain(Reason::OutOfMemory { container: container.clone(), limit });
        }
        if let Some(latest) = &mut self.latest {
            latest.exit = Some(exit);
        }
        let has_failed = code != 0 || matches!(cause, Some(Cause::Probe(_)));
        let restarts = match policy.as_str() {
            _ if pass.is_ending => false,
            _ if cause == Some(Cause::NewImage) => true,
            "Always" => has_failed || self.role != Role::Init,
            "OnFailure" => has_failed,
            _ => false,
        };
        self.stage = if restarts { Stage::Due } else { Stage::Over };
        pass.explain(match cause {
            Some(_) => Reason::Stopped { container, code },
            None if restarts => Reason::Exited { container, code, policy },
            None if self.role == Role::Init && code == 0 => Reason::InitDone { container },
            None => Reason::Finished { container, code, policy },
        });
        match cause.filter(|_| restarts) {
            Some(Cause::PostStart(message)) => self.hold = Some(Hold { reason: "PostStartHookError", message }),
            Some(Cause::NewImage) => {
                self.crashes = Default::default();
                self.relaunch(pass);
            }
            Some(_) => self.relaunch(pass),
            None => {}
        }
    }
}
