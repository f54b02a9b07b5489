//! The StatefulSet controller: one Pod for each ordinal, with a name and claims that outlive it.

mod identity;
mod ordering;

use std::collections::BTreeMap;
use std::ops::Range;

use api::{Key, Kind, Object, Text, Time, messages, pod};

use super::claim;
use super::revisions::{self, History};
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "statefulset-controller";

messages! {
    pub enum Reason in "statefulset" {
        Created { name: Text, revision: i64, ordered: bool },
        Refused { name: Text, error: String },
        Ended { pod: Key },
        AwaitsReady { pod: Key },
        AwaitsGone { pod: Key },
        Shrunk { pod: Key, replicas: i64, last: i64 },
        Replaced { pod: Key, revision: i64, partition: i64 },
        AwaitsUpdated { pod: Key },
        Partitioned { partition: i64, old: usize },
        LeftToDelete { old: usize },
        Reowned { claims: Vec<Key> },
        Steady { replicas: i64, ready: usize },
    }
}

/// One of a StatefulSet's Pods.
#[derive(Clone)]
struct Member {
    pod: Object,
    /// The name of the revision that it was made from.
    revision: Text,
    is_available: bool,
}

impl Member {
    fn new(pod: Object, min_ready_seconds: i64, now: Time) -> Self {
        let revision = pod.labels()[revisions::POD_LABEL].text();
        Self { is_available: pod::is_available(&pod, min_ready_seconds, now), pod, revision }
    }

    fn is_of(&self, revision: &Object) -> bool {
        self.revision == *revision.name()
    }

    fn is_healthy(&self) -> bool {
        self.is_available && !self.pod.is_terminating()
    }
}

/// A StatefulSet and its Pods, as one reconcile sees and changes them.
struct Members<'a> {
    cluster: &'a mut Cluster,
    set: Object,
    ordinals: Range<i64>,
    pods: BTreeMap<i64, Member>,
    /// The revision that the last finished rollout reached, and the one of the present template.
    current: Object,
    update: Object,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::StatefulSet if claim::alters_intent(change) => cluster.enqueue(Actor::StatefulSet, change.key()),
        Kind::Pod => claim::wake_counters(cluster, change, Actor::StatefulSet, Kind::StatefulSet),
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(set) = cluster.store.get(key).filter(|set| !set.is_terminating()).cloned() else { return };
    let pods = claim::claim_where(cluster, &set, Kind::Pod, &|pod| identity::ordinal(&set, pod).is_some());
    let (seconds, now) = (set.spec()["minReadySeconds"].int(), cluster.now);
    let member = |pod| Some((identity::ordinal(&set, &pod)?, Member::new(pod, seconds, now)));
    let pods = pods.into_iter().filter_map(member).collect();
    let Some(history) = History::update(cluster, &set, "controller.kubernetes.io/hash") else { return };
    let update = history.latest().clone();
    let current = history.revisions.iter().find(|it| set.status()["currentRevision"] == it.name().as_str());
    let (current, start) = (current.unwrap_or(&update).clone(), set.spec()["ordinals"]["start"].int());
    let ordinals = start..start + set.spec()["replicas"].int();
    let mut members = Members { cluster, set, ordinals, pods, current, update };

    let (ordinals, reached) = (members.ordinals.clone(), members.reached());
    members.settle_claims(&|ordinal| reached.contains(ordinal));
    if members.fill().is_continue() {
        // A surplus Pod takes over its claims only when its turn to go has come.
        members.settle_claims(&|ordinal| !ordinals.contains(ordinal));
        if members.shrink().is_continue() {
            members.roll();
        }
    }
    members.report(history.collisions);
    let Members { cluster, set, pods, current, .. } = members;
    history.trim(cluster, &set, &|it| it == &current || pods.values().any(|member| member.is_of(it)));
}

impl Members<'_> {
    fn enrol(&mut self, ordinal: i64, pod: Object) {
        self.pods.insert(ordinal, Member::new(pod, self.set.spec()["minReadySeconds"].int(), self.cluster.now));
    }

    fn report(&mut self, collisions: i64) {
        let spec = self.set.spec();
        let count = |holds: &dyn Fn(&Member) -> bool| self.pods.values().filter(|member| holds(member)).count();
        let made_from = |revision: &Object| count(&|it| !it.pod.is_terminating() && it.is_of(revision));
        let (ready, updated) = (count(&|it| pod::is_ready(&it.pod)), made_from(&self.update));
        let is_rolled_out =
            spec["updateStrategy"]["type"] == "RollingUpdate" && ready.min(updated) as i64 >= spec["replicas"].int();
        if is_rolled_out {
            self.current = self.update.clone();
        }

        let mut status = self.set.status().clone();
        status.set("observedGeneration", self.set.generation());
        status.set("replicas", self.pods.len());
        status.set_nonzero("readyReplicas", ready);
        status.set("availableReplicas", count(&|it| it.is_available));
        status.set_nonzero("currentReplicas", made_from(&self.current));
        status.set_nonzero("updatedReplicas", updated);
        status.set("currentRevision", self.current.name());
        status.set("updateRevision", self.update.name());
        status.set("collisionCount", collisions);
        self.cluster.write_status(&self.set, status);
        let mut pods = self.pods.values().map(|member| &member.pod);
        super::pods::wake_when_available(self.cluster, Actor::StatefulSet, &self.set, &mut pods);
        self.cluster.explain_otherwise(Reason::Steady { replicas: spec["replicas"].int(), ready });
    }
}
