//! The life of one Pod on its node: volumes and sandbox, containers in order, and then the way out.

use std::ops::ControlFlow;

use api::{Object, SECOND, Text, Time, pod};

use super::pass::Pass;
use super::runtime::Sandbox;
use super::slot::{self, Role, Slot, Stage};
use super::volumes::Volumes;
use super::{Reason, status};
use crate::events::Report;
use crate::{Cluster, DeleteOptions, TICK};

/// From the exit of a Pod's last container until its sandbox is gone and its final phase is reported.
const TEARDOWN: i64 = SECOND;

pub(super) const DEADLINE_MESSAGE: &str = "Pod was active on the node longer than the specified deadline";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Life {
    Mounting,
    Running,
    Stopping,
    TearingDown { until: Time },
    Over,
}

#[derive(Clone)]
pub(super) struct Worker {
    /// As the kubelet last saw it.
    pub pod: Object,
    /// Whether the API server no longer has the Pod.
    is_gone: bool,
    pub admitted: Time,
    pub life: Life,
    pub slots: Vec<Slot>,
    pub volumes: Volumes,
    pub host_ip: Text,
    pub ip: Text,
    pub is_overdue: bool,
    is_cut_off: bool,
}

impl Worker {
    pub fn new(pod: &Object, host_ip: Text, now: Time) -> Self {
        let mut slots: Vec<_> = slot::containers(pod.spec()).map(|(role, spec)| Slot::new(role, spec)).collect();
        slots.shrink_to_fit();
        Self {
            pod: pod.clone(),
            is_gone: false,
            admitted: now,
            life: Life::Mounting,
            slots,
            volumes: Volumes::default(),
            host_ip,
            ip: Text::default(),
            is_overdue: false,
            is_cut_off: false,
        }
    }

    /// Breaks when there is nothing left of the Pod.
    pub fn sync(&mut self, cluster: &mut Cluster) -> ControlFlow<()> {
        let version = cluster.kubelets.runtime.version(self.pod.uid());
        let mut pass = Pass::new(cluster, self.pod.clone(), self.admitted);
        self.read_pod(&mut pass);
        self.slots.iter().filter_map(Slot::running).for_each(|running| pass.cluster.advance_container(&running.at));
        self.check_for_end(&mut pass);
        if self.life == Life::Mounting && self.volumes.mount(&mut pass) {
            self.open_sandbox(&mut pass);
        }
        if self.life == Life::Running {
            self.volumes.refresh_if_due(&mut pass);
            self.run(&mut pass);
        }
        if self.life == Life::Stopping {
            self.stop(&mut pass);
        }
        self.tear_down(&mut pass);
        self.report(&mut pass);
        if self.life == Life::Over && self.is_gone {
            pass.cluster.kubelets.runtime.remove_sandbox(self.pod.uid());
            return ControlFlow::Break(());
        }
        // What one container did in this pass may be news to another, or to a probe that has had its turn.
        if self.slots.iter().any(|slot| slot.running().is_some())
            && version != pass.cluster.kubelets.runtime.version(self.pod.uid())
        {
            pass.revisit_at(pass.now + TICK);
        }
        pass.set_timer();
        ControlFlow::Continue(())
    }

    fn read_pod(&mut self, pass: &mut Pass) {
        let was_cut_off = std::mem::replace(&mut self.is_cut_off, !pass.is_connected);
        if self.is_cut_off {
            return;
        }
        let stored = pass.cluster.store.get(self.pod.key()).filter(|stored| stored.uid() == self.pod.uid());
        let Some(stored) = stored.cloned() else { return self.is_gone = true };
        pass.has_news = was_cut_off || stored != self.pod;
        if stored.spec() != self.pod.spec() {
            for (slot, (_, spec)) in self.slots.iter_mut().zip(slot::containers(stored.spec())) {
                slot.follow_spec(spec);
            }
        }
        if stored.labels() != self.pod.labels() || stored.annotations() != self.pod.annotations() {
            self.volumes.refresh_at = Some(pass.now);
        }
        (self.pod, pass.pod) = (stored.clone(), stored);
    }

    /// A Pod that was deleted by force still gets its own grace period, unseen.
    fn grace(&self) -> i64 {
        let given = self.pod.metadata()["deletionGracePeriodSeconds"].as_int().filter(|seconds| *seconds > 0);
        given.unwrap_or(self.pod.spec()["terminationGracePeriodSeconds"].int())
    }

    fn check_for_end(&mut self, pass: &mut Pass) {
        pass.is_ending = !matches!(self.life, Life::Mounting | Life::Running);
        let deadline = self.pod.spec()["activeDeadlineSeconds"].as_int();
        let reason = match deadline.map(|seconds| (seconds, self.admitted.plus_seconds(seconds))) {
            _ if pass.is_ending => return,
            _ if self.is_gone || pod::is_finished(&self.pod) => Reason::Vanished { grace: self.grace() },
            _ if self.pod.is_terminating() => Reason::Deleted { grace: self.grace() },
            Some((_, deadline)) if pass.now < deadline => return pass.wake_at(deadline),
            Some((seconds, _)) => {
                self.is_overdue = true;
                pass.record(Report::normal("kubelet", "DeadlineExceeded", DEADLINE_MESSAGE));
                Reason::DeadlineExceeded { seconds }
            }
            None => return,
        };
        pass.explain(reason);
        (self.life, pass.is_ending) = (Life::Stopping, true);
    }

    fn open_sandbox(&mut self, pass: &mut Pass) {
        let (pod, spec) = (&self.pod, self.pod.spec());
        let shares_host = spec["hostNetwork"].is_true();
        self.ip = if shares_host { self.host_ip.clone() } else { pass.cluster.assign_address(pod, &self.host_ip) };
        let hostname = spec["hostname"].as_str().unwrap_or(pod.name());
        let hostname = hostname[..hostname.floor_char_boundary(63)].trim_end_matches(['-', '.']).into();
        let sandbox = Sandbox::new(pod.key().clone(), hostname, self.ip.clone());
        pass.cluster.kubelets.runtime.add_sandbox(pod.uid().clone(), sandbox);
        self.life = Life::Running;
    }

    fn run(&mut self, pass: &mut Pass) {
        let mut way_is_clear = true;
        for slot in &mut self.slots {
            pass.is_looping = slot.is_looping(pass.now);
            slot.supervise(pass);
            while (way_is_clear || slot.latest.is_some()) && slot.bring_up(pass) {
                slot.supervise(pass);
            }
            way_is_clear &= slot.makes_way();
        }
        self.await_launches(pass);
        pass.is_looping = false;
        if status::outcome(self).is_some() {
            (self.life, pass.is_ending) = (Life::Stopping, true);
        }
    }

    /// Containers that set out together are seen running together, when the last of their pulls is done.
    fn await_launches(&mut self, pass: &mut Pass) {
        let now = pass.now;
        let end = |slot: &Slot| match slot.stage {
            Stage::Launching { since, until, .. } if since == now => Some(until),
            _ => None,
        };
        let last = self.slots.iter().filter_map(end).max();
        for slot in &mut self.slots {
            pass.is_looping = slot.is_looping(now);
            match &mut slot.stage {
                Stage::Launching { since, until, .. } => {
                    *until = last.filter(|_| *since == now).unwrap_or(*until);
                    if *until > now {
                        pass.wake_at(*until);
                    }
                }
                Stage::Retrying { at } if *at > now => pass.wake_at(*at),
                _ => {}
            }
        }
    }

    fn stop(&mut self, pass: &mut Pass) {
        let (grace, mut all_stopped) = (self.grace(), true);
        for slot in self.slots.iter_mut().rev() {
            slot.wind_up(pass, grace, all_stopped);
            all_stopped &= slot.is_over();
        }
        if all_stopped {
            self.life = Life::TearingDown { until: pass.now + TEARDOWN };
        }
    }

    fn tear_down(&mut self, pass: &mut Pass) {
        match self.life {
            Life::TearingDown { until } if pass.now < until => pass.wake_at(until),
            Life::TearingDown { .. } => {
                self.life = Life::Over;
                self.volumes.unmount(pass);
                pass.cluster.kubelets.addresses.release(&self.ip);
                pass.explain(Reason::Concluded { phase: status::phase(self) });
            }
            _ => {}
        }
    }

    fn report(&mut self, pass: &mut Pass) {
        if !pass.is_connected {
            let node = pass.node();
            pass.cluster.waits_on(&self.pod.key().sibling(api::Kind::Node, &node));
            let is_behind = pass.cluster.store.get(self.pod.key()).is_some_and(|stored| *stored != self.pod);
            if pass.has_news || is_behind {
                pass.explain(Reason::CutOff { node });
            }
            return;
        }
        if self.is_gone || !pass.has_news {
            return;
        }
        let status = status::of(self, pass.now, &mut pass.cluster.kubelets.shared);
        let written = pass.cluster.write_status(&self.pod, status);
        if let Some(gate) = super::conditions::closed_gate(&written) {
            pass.explain(Reason::GateClosed { gate });
        } else if written != self.pod && !pass.cluster.has_explained() {
            pass.explain(Reason::Reported);
        }
        self.pod = written;
        if self.life == Life::Over && self.pod.is_terminating() {
            self.release(pass);
        }
    }

    /// The kubelet's own delete, with no grace period, is what takes a Pod out of the store.
    fn release(&mut self, pass: &mut Pass) {
        let finalizers = self.pod.metadata()["finalizers"].clone();
        pass.explain(if finalizers.is_zero() { Reason::Removed } else { Reason::HeldByFinalizers { finalizers } });
        let options = DeleteOptions { grace_period: Some(0), ..Default::default() };
        // It was just read, so it is there to delete.
        pass.cluster.delete(self.pod.key(), options).ok();
        self.is_gone = pass.cluster.store.get(self.pod.key()).is_none();
    }

    /// While it stops a Pod, the kubelet reports no container's exit until it can report them all.
    pub fn is_withholding(&self) -> bool {
        self.life != Life::Over && (self.pod.is_terminating() || self.is_overdue)
    }

    pub fn slots_of(&self, role: Role) -> impl Iterator<Item = &Slot> + Clone {
        self.slots.iter().filter(move |slot| slot.role == role)
    }

    /// Whether the main containers have had their turn to start.
    pub fn is_initialized(&self) -> bool {
        self.slots.iter().all(|slot| slot.role == Role::Main || slot.has_made_way)
    }
}
