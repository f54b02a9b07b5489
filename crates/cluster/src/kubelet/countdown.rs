//! What the kubelet is waiting for on a Pod's behalf, for the page to count down.

use api::{Object, Time};

use super::backoff::{RETRY, next_beat};
use super::probe::Check;
use super::pull::Fetch;
use super::running::Running;
use super::slot::{Slot, Stage};
use super::worker::Life;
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    pub awaited: Awaited,
    pub until: Time,
}

impl Slot {
    fn countdown(&self, now: Time) -> Option<Countdown> {
        let (awaited, until) = match &self.stage {
            Stage::Due | Stage::Over => return None,
            Stage::Launching { until, fetch: Fetch::Present(_), .. } => (Awaited::Start, *until),
            Stage::Launching { until, .. } => (Awaited::Pull, *until),
            Stage::Retrying { at } => match self.exit() {
                _ if self.pulls.length > 0 => {
                    (Awaited::PullBackOff, next_beat(*at, RETRY, self.pulls.end(self.pulls.last_attempt)))
                }
                Some(exit) if self.crashes.last_attempt < exit.at => {
                    (Awaited::CrashBackOff, next_beat(*at, RETRY, self.crashes.end(exit.at)))
                }
                _ => (Awaited::Retry, *at),
            },
            Stage::Running(running) => self.awaited_while(running, now)?,
        };
        Some(Countdown { awaited, until })
    }

    fn awaited_while(&self, running: &Running, now: Time) -> Option<(Awaited, Time)> {
        if let Some(stop) = &running.stop {
            return Some((if stop.hook.is_some() { Awaited::PreStop } else { Awaited::GracePeriod }, stop.deadline));
        }
        let prober = running.probers.iter().find(|prober| !prober.is_resting)?;
        let awaited = match prober.check {
            Check::Startup => Awaited::StartupProbe,
            Check::Readiness => Awaited::ReadinessProbe,
            Check::Liveness => Awaited::LivenessProbe,
        };
        Some((awaited, prober.next_turn(&self.spec, now)))
    }
}

impl Cluster {
    /// `None` for a Pod that waits for nothing, as when all its probes pass.
    pub fn countdown(&self, pod: &Object) -> Option<Countdown> {
        let worker = self.kubelets.worker(pod)?;
        let mount = worker.volumes.retry.filter(|_| worker.life == Life::Mounting);
        let mount = mount.map(|(_, until)| Countdown { awaited: Awaited::Retry, until });
        let containers = worker.slots.iter().filter_map(|slot| slot.countdown(self.now));
        containers.chain(mount).min_by_key(|countdown| countdown.awaited)
    }
}
