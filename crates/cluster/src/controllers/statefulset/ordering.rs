//! The order of a StatefulSet's work: up from the lowest ordinal to create, down from the highest to remove or update.
//!
//! With OrderedReady each part stops at the first Pod that is not healthy. That is why an undo does not mend a broken
//! rollout: the broken Pod stops the first part, so the part that would replace it is never reached.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use api::{Object, pod};

use super::{Member, Members, Reason};
use crate::controllers::revisions;

impl Members<'_> {
    fn is_ordered(&self) -> bool {
        self.set.spec()["podManagementPolicy"] != "Parallel"
    }

    /// Pods below this place keep the current revision.
    fn partition(&self) -> i64 {
        self.set.spec()["updateStrategy"]["rollingUpdate"]["partition"].int()
    }

    /// Whether a missing Pod is made from the current revision. A manifest that gives `type: RollingUpdate` and no
    /// more gets no partition by default, and the count of current Pods stands in for one.
    fn keeps_current(&self, ordinal: i64) -> bool {
        let strategy = &self.set.spec()["updateStrategy"];
        let is_bare = strategy["type"] == "RollingUpdate" && strategy["rollingUpdate"].is_null();
        let kept = if is_bare { self.set.status()["currentReplicas"].int() } else { self.partition() };
        ordinal - self.ordinals.start < kept
    }

    fn wait_for(&mut self, pod: &Object) -> ControlFlow<()> {
        let key = pod.key().clone();
        self.cluster.waits_on(&key);
        self.cluster.explain(if pod.is_terminating() {
            Reason::AwaitsGone { pod: key }
        } else {
            Reason::AwaitsReady { pod: key }
        });
        Break(())
    }

    /// The ordinals whose claims are looked at. With OrderedReady, a Pod that is not healthy hides its own and all later
    /// ones, unless it is Pending and so may be waiting for them.
    pub fn reached(&self) -> Range<i64> {
        let is_stop = |ordinal: &i64| self.is_ordered() && !self.pods.get(ordinal).is_some_and(Member::is_healthy);
        let Some(stop) = self.ordinals.clone().find(is_stop) else { return self.ordinals.clone() };
        let is_pending = self.pods.get(&stop).is_some_and(|member| pod::phase(&member.pod) == "Pending");
        self.ordinals.start..stop + i64::from(is_pending)
    }

    /// Gives every ordinal a Pod. A name is free only when its last Pod is gone, so an ordinal never has two.
    pub fn fill(&mut self) -> ControlFlow<()> {
        let (mut flow, is_ordered) = (Continue(()), self.is_ordered());
        for ordinal in self.ordinals.clone() {
            match self.pods.get(&ordinal) {
                None => {
                    let revision = if self.keeps_current(ordinal) { &self.current } else { &self.update };
                    self.create(ordinal, &revision.clone(), is_ordered)?;
                }
                Some(Member { pod, .. }) if pod::is_finished(pod) && !pod.is_terminating() => {
                    let pod = pod.key().clone();
                    self.delete(ordinal);
                    self.cluster.explain(Reason::Ended { pod });
                }
                Some(member) if is_ordered && !member.is_healthy() => return self.wait_for(&member.pod.clone()),
                Some(_) => continue,
            }
            flow = Break(());
            if is_ordered {
                break;
            }
        }
        flow
    }

    /// Deletes the Pods outside the range of ordinals.
    pub fn shrink(&mut self) -> ControlFlow<()> {
        let surplus = self.pods.iter().rev().filter(|(ordinal, _)| !self.ordinals.contains(ordinal));
        let surplus: Vec<_> = surplus.map(|(ordinal, member)| (*ordinal, member.clone())).collect();
        let lowest_unhealthy = surplus.iter().rfind(|(_, member)| !member.is_healthy());
        for (ordinal, member) in &surplus {
            let pod = &member.pod;
            let blocker = match lowest_unhealthy {
                _ if pod.is_terminating() => Some(pod),
                Some((lowest, blocker)) if lowest != ordinal && !member.is_healthy() => Some(&blocker.pod),
                _ => None,
            };
            if let Some(blocker) = blocker.filter(|_| self.is_ordered()) {
                return self.wait_for(blocker);
            }
            if !pod.is_terminating() {
                self.delete(*ordinal);
                let (replicas, last) = (self.ordinals.end - self.ordinals.start, self.ordinals.end - 1);
                self.cluster.explain(Reason::Shrunk { pod: pod.key().clone(), replicas, last });
            }
            if self.is_ordered() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Deletes the highest Pod that is out of date, once all above it are healthy. `fill` then makes it anew.
    pub fn roll(&mut self) {
        let (old, partition) = (self.pods.values().filter(|it| !it.is_of(&self.update)).count(), self.partition());
        if old == 0 {
            return;
        }
        if self.set.spec()["updateStrategy"]["type"] == "OnDelete" {
            return self.cluster.explain(Reason::LeftToDelete { old });
        }
        for ordinal in (self.ordinals.start + partition..self.ordinals.end).rev() {
            let Some(member) = self.pods.get(&ordinal) else { return };
            if !member.is_of(&self.update) && !member.pod.is_terminating() {
                let (pod, revision) = (member.pod.key().clone(), revisions::number(&self.update));
                self.delete(ordinal);
                return self.cluster.explain(Reason::Replaced { pod, revision, partition });
            }
            if !member.is_healthy() {
                self.cluster.waits_on(member.pod.key());
                return self.cluster.explain(Reason::AwaitsUpdated { pod: member.pod.key().clone() });
            }
        }
        if partition > 0 {
            self.cluster.explain(Reason::Partitioned { partition, old });
        }
    }
}
