//! Recreate: every old Pod has stopped before the first new one is made.

use api::{Kind, Object, pod};

use super::Reason;
use super::rollout::Rollout;
use crate::{Actor, Cluster};

impl Rollout<'_> {
    pub fn recreate(&mut self) {
        let old = self.active_old();
        for &at in &old {
            let (revision, from) = (self.sets[at].revision(), self.sets[at].wanted());
            self.resize(at, 0);
            self.cluster.explain(Reason::Clear { revision, from });
        }
        if !old.is_empty() || self.waits_for_old_pods() {
            return;
        }
        let Some(new) = self.new else {
            self.create_new_set();
            return;
        };
        let (revision, from, to) = (self.sets[new].revision(), self.sets[new].wanted(), self.bounds.replicas);
        if from == to {
            return self.explain_arrival();
        }
        self.resize(new, to);
        self.cluster.explain(Reason::Refill { revision, from, to });
    }

    /// A ReplicaSet's status leaves terminating Pods out, so this looks at the Pods themselves.
    fn waits_for_old_pods(&mut self) -> bool {
        let pods = self.old_sets().flat_map(|set| self.cluster.store.controlled_by(&set.0, Kind::Pod));
        let running: Vec<_> = pods.filter(|it| !pod::is_finished(it)).cloned().collect();
        let reported = self.old_sets().find(|set| set.current() > 0).map(|set| set.0.clone());
        let Some(blocker) = running.first().or(reported.as_ref()) else { return false };
        self.cluster.explain(Reason::Draining { running: running.len() });
        self.cluster.waits_on(blocker.key());
        true
    }
}

/// The end of a terminating Pod changes no ReplicaSet, so a Recreate Deployment has to be told of it. It is
/// told only once it has no other Pods, so one that was switched to Recreate in mid-rollout waits for some other change.
pub(super) fn notice_end(cluster: &mut Cluster, pod: &Object) {
    let deployment = cluster.store.controller_of(pod).and_then(|set| cluster.store.controller_of(set));
    let waits = |it: &&Object| {
        it.kind() == Kind::Deployment
            && it.spec()["strategy"]["type"] == "Recreate"
            && it.status()["replicas"].is_zero()
    };
    if let Some(deployment) = deployment.filter(waits).cloned() {
        cluster.enqueue(Actor::Deployment, deployment.key());
    }
}
