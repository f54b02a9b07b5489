//! The Deployment controller. It never touches a Pod: it makes one ReplicaSet for each template, and moves the
//! replica counts between them.

mod history;
mod progress;
mod reason;
mod recreate;
mod rolling;
mod rollout;
mod scaling;

use api::{Key, Kind, pod};

pub use reason::Reason;
use rollout::Rollout;

use super::claim;
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "deployment-controller";

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::Deployment if claim::alters_intent(change) => cluster.enqueue(Actor::Deployment, change.key()),
        Kind::ReplicaSet if is_resizing(cluster, change) => {}
        Kind::ReplicaSet => claim::wake_owners(cluster, change, Actor::Deployment, Kind::Deployment),
        Kind::Pod if change.after().is_none_or(pod::is_finished) => recreate::notice_end(cluster, change.object()),
        _ => {}
    }
}

/// The ReplicaSet controller hears of a new count as soon as this one does, and acts before this one could put it back.
/// The status that it then writes wakes the Deployment.
fn is_resizing(cluster: &Cluster, change: &Change) -> bool {
    change.before().is_some()
        && change.after().is_some()
        && change.alters(|set| set.spec()["replicas"].int())
        && !cluster.is_stopped(Actor::ReplicaSet)
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(deployment) = cluster.store.get(key).cloned() else { return };
    let sets = claim::claim(cluster, &deployment, Kind::ReplicaSet);
    let mut rollout = Rollout::new(cluster, deployment, sets);
    if rollout.deployment.is_terminating() {
        rollout.count();
        rollout.cluster.explain(Reason::Terminating);
        return rollout.save();
    }
    rollout.note_pause();
    rollout.refresh_revision();
    if rollout.is_paused() || rollout.was_rescaled() {
        rollout.scale();
        rollout.count();
    } else {
        if rollout.is_recreate() {
            rollout.recreate()
        } else {
            rollout.roll()
        }
        rollout.count();
        rollout.judge_progress();
    }
    if rollout.is_paused() || rollout.is_complete() {
        rollout.trim_history();
    }
    rollout.save();
}
