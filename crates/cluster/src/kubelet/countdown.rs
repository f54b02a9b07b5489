//! What the kubelet is waiting for on a Pod's behalf, for the page to count down.

use api::{Object, Text, Time};

use super::backoff::{RETRY, next_beat};
use super::probe::Check;
use super::pull::Fetch;
use super::running::Running;
use super::slot::{Slot, Stage};
use crate::Cluster;

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaited {
    /// The end of the grace period, while the preStop hook runs.
    PreStop,
    GracePeriod,
    /// The restart after a crash.
    CrashBackOff,
    PullBackOff,
    /// The next try at a volume or at a container's configuration.
    Retry,
    Pull,
    Start,
    StartupProbe,
    ReadinessProbe,
    LivenessProbe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Countdown {
    pub awaited: Awaited,
    /// Empty for a volume.
    pub container: Text,
    pub since: Time,
    pub until: Time,
}

impl Slot {
    fn countdown(&self, now: Time) -> Option<Countdown> {
        let after = |retry: &Time, end: Time| next_beat(*retry, RETRY, end);
        let (awaited, since, until) = match &self.stage {
            Stage::Due | Stage::Over => return None,
            Stage::Launching { since, until, fetch: Fetch::Present(_) } => (Awaited::Start, *since, *until),
            Stage::Launching { since, until, .. } => (Awaited::Pull, *since, *until),
            Stage::Retrying { at } => match (self.pulls.last_attempt, self.exit()) {
                (failed, _) if self.pulls.length > 0 => {
                    (Awaited::PullBackOff, failed, after(at, self.pulls.end(failed)))
                }
                (_, Some(exit)) if self.crashes.last_attempt < exit.at => {
                    (Awaited::CrashBackOff, exit.at, after(at, self.crashes.end(exit.at)))
                }
                _ => (Awaited::Retry, *at + -RETRY, *at),
            },
            Stage::Running(running) => self.awaited_while(running, now)?,
        };
        Some(Countdown { awaited, container: self.name(), since, until })
    }

    fn awaited_while(&self, running: &Running, now: Time) -> Option<(Awaited, Time, Time)> {
        if let Some(stop) = &running.stop {
            return Some((
                if stop.hook.is_some() { Awaited::PreStop } else { Awaited::GracePeriod },
                stop.since,
                stop.deadline,
            ));
        }
        let prober = running.probers.iter().find(|prober| !prober.is_resting)?;
        let (since, until) = prober.next_turn(&self.spec, now);
        let awaited = match prober.check {
            Check::Startup => Awaited::StartupProbe,
            Check::Readiness => Awaited::ReadinessProbe,
            Check::Liveness => Awaited::LivenessProbe,
        };
        Some((awaited, since.clamp(running.since.min(now), now), until))
    }
}

impl Cluster {
    /// `None` for a Pod that waits for nothing, as when all its probes pass.
    pub fn countdown(&self, pod: &Object) -> Option<Countdown> {
        let worker = self.kubelets.worker(pod)?;
        let mount = worker.volumes.retry.filter(|_| worker.life == super::worker::Life::Mounting);
        let mount = mount.map(|(wait, until)| Countdown {
            awaited: Awaited::Retry,
            container: Text::default(),
            since: until + -wait,
            until,
        });
        let containers = worker.slots.iter().filter_map(|slot| slot.countdown(self.now));
        containers.chain(mount).min_by_key(|countdown| countdown.awaited)
    }
}
