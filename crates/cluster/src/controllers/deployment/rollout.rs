//! A Deployment and its ReplicaSets, as one reconcile sees and changes them.

use api::rollout::{self, Bounds};
use api::{Object, Order, Value};

use super::SOURCE;
use crate::Cluster;
use crate::events::Report;

/// What the Deployment's `replicas` and ceiling were when a ReplicaSet was last sized.
pub(super) const DESIRED: &str = "deployment.kubernetes.io/desired-replicas";
pub(super) const MOST: &str = "deployment.kubernetes.io/max-replicas";

pub(super) struct Rollout<'a> {
    pub cluster: &'a mut Cluster,
    pub deployment: Object,
    pub bounds: Bounds,
    /// Oldest first.
    pub sets: Vec<Set>,
    /// Which of the sets has the Deployment's present template.
    pub new: Option<usize>,
    /// The status as this reconcile will leave it.
    pub status: Value,
}

/// One ReplicaSet.
#[derive(Clone)]
pub(super) struct Set(pub Object);

impl Set {
    pub fn revision(&self) -> i64 {
        rollout::revision(&self.0)
    }

    pub fn wanted(&self) -> i64 {
        self.0.spec()["replicas"].int()
    }

    /// Its Pods that are not terminating.
    pub fn current(&self) -> i64 {
        self.0.status()["replicas"].int()
    }

    pub fn ready(&self) -> i64 {
        self.0.status()["readyReplicas"].int()
    }

    pub fn available(&self) -> i64 {
        self.0.status()["availableReplicas"].int()
    }

    pub fn noted(&self, annotation: &str) -> Option<i64> {
        self.0.annotations()[annotation].str().parse().ok()
    }
}

impl<'a> Rollout<'a> {
    pub fn new(cluster: &'a mut Cluster, deployment: Object, sets: Vec<Object>) -> Self {
        let mut sets: Vec<_> = sets.into_iter().map(Set).collect();
        // Each is read again for its age, its template and its counts, and a rollout that never ends piles up thousands.
        cluster.store.note_reads(3 * sets.len());
        sets.order_by_key(|set| (set.0.created(), set.revision()));
        let new = sets.iter().position(|set| rollout::is_current(&set.0, &deployment));
        Self { cluster, bounds: Bounds::of(&deployment), status: deployment.status().clone(), deployment, sets, new }
    }

    pub fn is_paused(&self) -> bool {
        self.deployment.spec()["paused"].is_true()
    }

    pub fn is_recreate(&self) -> bool {
        self.deployment.spec()["strategy"]["type"] == "Recreate"
    }

    pub fn new_set(&self) -> Option<&Set> {
        self.new.map(|new| &self.sets[new])
    }

    pub fn old_sets(&self) -> impl Iterator<Item = &Set> {
        self.sets.iter().enumerate().filter(|(at, _)| Some(*at) != self.new).map(|(_, set)| set)
    }

    /// The sets that want any Pods, oldest first.
    pub fn active(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|at| self.sets[*at].wanted() > 0).collect()
    }

    pub fn active_old(&self) -> Vec<usize> {
        self.active().into_iter().filter(|at| Some(*at) != self.new).collect()
    }

    pub fn total(&self, count: fn(&Set) -> i64) -> i64 {
        self.sets.iter().map(count).sum()
    }

    /// Sets how many Pods a ReplicaSet wants.
    pub fn resize(&mut self, at: usize, to: i64) {
        let from = self.sets[at].wanted();
        let mut value = self.sets[at].0.to_value();
        self.size(&mut value, to);
        self.sets[at] = Set(self.cluster.write(&self.sets[at].0, value));
        self.announce_resize(at, from);
    }

    pub fn size(&self, set: &mut Value, replicas: i64) {
        set["spec"]["replicas"] = replicas.into();
        set["metadata"]["annotations"][DESIRED] = self.bounds.replicas.to_string().into();
        set["metadata"]["annotations"][MOST] = self.bounds.ceiling().to_string().into();
    }

    pub fn announce_resize(&mut self, at: usize, from: i64) {
        let (name, to) = (self.sets[at].0.name(), self.sets[at].wanted());
        if from != to {
            let message =
                format!("Scaled {} replica set {name} from {from} to {to}", if to > from { "up" } else { "down" });
            self.cluster.record(&self.deployment, Report::normal(SOURCE, "ScalingReplicaSet", message));
        }
    }

    /// Writes the Deployment's status and revision, if they have changed.
    pub fn save(self) {
        let mut value = self.deployment.to_value();
        if let Some(set) = self.new_set().filter(|set| set.revision() != rollout::revision(&self.deployment)) {
            value["metadata"]["annotations"][rollout::REVISION] = set.revision().to_string().into();
        }
        value["status"] = self.status;
        self.cluster.write(&self.deployment, value);
    }
}
