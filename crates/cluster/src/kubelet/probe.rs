//! Startup, readiness and liveness probes.
//!
//! A probe that passes goes on passing until something in the Pod changes, so it rests until then and takes up its
//! beat again where it would have been.

use api::{SECOND, Time, Value};

use super::Reason;
use super::backoff::next_beat;
use super::handler::{self, Attempt, Fault, Outcome};
use super::pass::Pass;
use super::running::Running;
use super::runtime::Address;
use super::slot::Slot;
use super::stop::Cause;
use crate::TICK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Check {
    Startup,
    Readiness,
    Liveness,
}

impl Check {
    pub const ONCE_STARTED: [Self; 2] = [Self::Readiness, Self::Liveness];

    /// Its name in an event, and its field in a container.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Startup => ("Startup", "startupProbe"),
            Self::Readiness => ("Readiness", "readinessProbe"),
            Self::Liveness => ("Liveness", "livenessProbe"),
        }
    }

    pub fn title(self) -> &'static str {
        self.names().0
    }

    pub fn field(self) -> &'static str {
        self.names().1
    }
}

#[derive(Clone)]
pub(super) struct Prober {
    pub check: Check,
    /// The verdict in force.
    pub is_passing: bool,
    /// Answers in a row: successes if positive, failures if negative.
    streak: i64,
    due: Time,
    attempt: Option<Box<Attempt>>,
    /// The version of the Pod's sandbox at the last answer, and whether the answer before saw another.
    seen: Option<u64>,
    is_restless: bool,
    pub is_resting: bool,
}

fn period(probe: &Value) -> i64 {
    probe["periodSeconds"].int().max(1).saturating_mul(SECOND)
}

impl Prober {
    /// Probes keep a beat from when the Pod arrived. Readiness is also tried as soon as the container has started,
    /// and keeps its beat from then. A beat inside `initialDelaySeconds` is skipped, so with a delay of 5 and a period
    /// of 10 the first readiness probe comes after 10 s.
    pub fn new(pass: &Pass, container: &Value, check: Check, started: Time) -> Option<Self> {
        let probe = container.get(check.field())?;
        let anchor = if check == Check::Readiness { pass.now + TICK } else { pass.admitted };
        let earliest = started.plus_seconds(probe["initialDelaySeconds"].int()).max(pass.now + TICK);
        let (due, is_passing) = (next_beat(anchor, period(probe), earliest), check == Check::Liveness);
        Some(Self {
            check,
            is_passing,
            streak: 0,
            due,
            attempt: None,
            seen: None,
            is_restless: false,
            is_resting: false,
        })
    }

    /// Its next turn, taken or not.
    pub fn next_turn(&self, container: &Value, now: Time) -> Time {
        next_beat(self.due, period(&container[self.check.field()]), now + 1)
    }

    /// Runs the probe if it is due, and gives its answer once it has one.
    fn run(&mut self, pass: &mut Pass, at: &Address, container: &Value) -> Option<Outcome> {
        let (probe, version) = (&container[self.check.field()], pass.cluster.kubelets.runtime.version(&at.sandbox));
        if self.is_resting && self.seen == Some(version) {
            return None;
        }
        if self.attempt.is_none() {
            let outlook = || handler::status(pass, container, probe).is_ok_and(handler::is_success);
            let would_pass = probe["exec"].is_null().then(outlook);
            self.due = next_beat(self.due, period(probe), pass.now);
            self.is_resting = self.is_passing && self.streak >= 0 && would_pass == Some(true);
            if self.is_resting {
                self.seen = Some(version);
                return None;
            }
            if pass.now < self.due {
                let may_differ =
                    would_pass.map_or(self.seen != Some(version) && !self.is_restless, |it| it != self.is_passing);
                self.await_turn(pass, may_differ);
                return None;
            }
            self.attempt = Some(Box::new(Attempt::probe(pass, at, container, probe)));
            self.is_restless = self.seen.replace(version).is_some_and(|seen| seen != version);
        }
        let outcome = self.attempt.as_mut()?.poll(pass, at)?;
        let is_fickle = self.attempt.take()?.is_fickle(probe);
        self.due = next_beat(self.due, period(probe), pass.now + 1);
        self.count(probe, outcome.is_ok());
        let is_unchanged = self.seen == Some(pass.cluster.kubelets.runtime.version(&at.sandbox));
        self.is_resting = self.is_passing && outcome.is_ok() && is_unchanged && !is_fickle;
        if !self.is_resting {
            self.await_turn(pass, false);
        }
        Some(outcome)
    }

    fn count(&mut self, probe: &Value, succeeded: bool) {
        self.streak = if succeeded { self.streak.max(0) + 1 } else { self.streak.min(0) - 1 };
        if self.streak.abs() >= probe[if succeeded { "successThreshold" } else { "failureThreshold" }].int() {
            self.is_passing = succeeded;
        }
    }

    /// The cluster has not settled while a probe is on its way to a new verdict.
    fn await_turn(&self, pass: &mut Pass, may_differ: bool) {
        let is_turning = self.streak != 0 && (self.streak > 0) != self.is_passing;
        if may_differ || is_turning || self.check == Check::Startup {
            pass.wake_at(self.due);
        } else {
            pass.revisit_at(self.due);
        }
    }
}

impl Slot {
    /// Once a container is being stopped, only its readiness is still probed.
    pub fn probe(&self, pass: &mut Pass, running: &mut Running) {
        let mut next = 0;
        while !running.is_in_post_start()
            && let Some(prober) = running.probers.get_mut(next)
        {
            next += 1;
            let (check, was_passing) = (prober.check, prober.is_passing);
            if (check != Check::Readiness && running.stop.is_some()) || self.is_broken(pass, prober) {
                continue;
            }
            match (prober.run(pass, &running.at, &self.spec), -prober.streak) {
                (Some(Err(fault)), failures) => {
                    self.note_failure(pass, running, check, (was_passing, failures), &fault)
                }
                (Some(Ok(())), _) if check == Check::Startup => {
                    let seconds = (pass.now - running.since) / SECOND;
                    pass.explain(Reason::StartupPassed { container: self.name(), seconds });
                    running.begin_probing(pass, &self.spec, &Check::ONCE_STARTED);
                    next = 0;
                }
                (Some(Ok(())), _) if prober.is_passing && !was_passing => {
                    pass.explain(Reason::Ready { container: self.name(), threshold: prober.streak });
                }
                _ => {}
            }
        }
    }

    /// A probe that names a port which the container lacks is never carried out, and so changes no verdict.
    fn is_broken(&self, pass: &mut Pass, prober: &mut Prober) -> bool {
        let probe = &self.spec[prober.check.field()];
        let Err(error) = handler::port(&self.spec, probe) else { return false };
        if prober.due <= pass.now {
            let message = format!("{} probe errored and resulted in unknown state: {error}", prober.check.title());
            pass.warn(self, "Unhealthy", message);
            pass.explain(Reason::ProbeBroken { container: self.name(), probe: prober.check.field(), error });
            prober.due = next_beat(prober.due, period(probe), pass.now + 1);
        }
        pass.revisit_at(prober.due);
        true
    }

    fn note_failure(&self, pass: &mut Pass, running: &mut Running, check: Check, record: (bool, i64), fault: &Fault) {
        let (container, probe, error, (was_passing, failures)) =
            (self.name(), check.field(), fault.to_string(), record);
        let (threshold, period) = (self.spec[probe]["failureThreshold"].int(), period(&self.spec[probe]) / SECOND);
        pass.warn(self, "Unhealthy", format!("{} probe failed: {}", check.title(), fault.text()));
        match check {
            Check::Readiness if !was_passing => pass.explain(Reason::StillUnready { container, error, period }),
            _ if failures < threshold => {
                pass.explain(Reason::ProbeFailed { container, probe, error, failures, threshold })
            }
            Check::Readiness => pass.explain(Reason::Unready { container, error, threshold, period }),
            Check::Startup | Check::Liveness => {
                let budget = threshold.saturating_mul(period);
                pass.explain(Reason::ProbeKills { container, probe, error, threshold, period, budget });
                self.begin_stop(pass, running, Cause::Probe(check));
            }
        }
    }
}
