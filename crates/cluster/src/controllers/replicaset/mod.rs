//! The ReplicaSet controller: it counts Pods, and creates or deletes the difference.

mod status;
mod surplus;

use std::iter;

use api::{ApiError, Key, Kind, Object, Text, messages, pod};

use super::{claim, pods};
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "replicaset-controller";

/// The most Pods that one reconcile creates or deletes.
const BURST: usize = 500;

/// A ReplicaSet whose Pods all fail replaces them for ever. Kubernetes collects them past 12,500; the simulator stops.
const MOST_FINISHED: usize = 500;

/// A reason names this many Pods at most.
const NAMED: usize = 5;

messages! {
    pub enum Reason in "replicaset" {
        Created { wanted: usize, active: usize, missing: usize, created: usize, names: Vec<Text> },
        Refused { missing: usize, error: String },
        Deleted { wanted: usize, active: usize, surplus: usize, deleted: usize, names: Vec<Text> },
        ChoseUnscheduled,
        ChosePending,
        ChoseUnready,
        ChoseCheapest,
        ChoseCrowded,
        ChoseYoungest,
        ChoseRestarted,
        ChoseAny,
        Counted { wanted: usize, active: usize, ready: i64, available: i64 },
        Maturing { ready: i64, available: i64, seconds: i64 },
        Steady { wanted: usize, ready: i64 },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::ReplicaSet if claim::alters_intent(change) => cluster.enqueue(Actor::ReplicaSet, change.key()),
        Kind::Pod => claim::wake_counters(cluster, change, Actor::ReplicaSet, Kind::ReplicaSet),
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(set) = cluster.store.get(key).cloned() else { return };
    let mut pods = claim::claim_where(cluster, &set, Kind::Pod, &pod::is_active);
    let (wanted, active) = (set.spec()["replicas"].int() as usize, pods.len());
    let mut refusal = None;
    if active < wanted && !set.is_terminating() {
        refusal = create_missing(cluster, &set, &mut pods, wanted);
    } else if active > wanted && !set.is_terminating() {
        delete_surplus(cluster, &set, &mut pods, wanted);
    }
    // A loss is reported before its replacement is, and a Deployment takes the recovery for progress.
    if (active as i64) < set.status()["replicas"].int() {
        pods.truncate(active);
    }
    let counted = status::report(cluster, &set, &pods, refusal.as_ref());
    if active == wanted || set.is_terminating() {
        cluster.explain(counted);
    }
}

fn create_missing(cluster: &mut Cluster, set: &Object, pods: &mut Vec<Object>, wanted: usize) -> Option<ApiError> {
    let (active, missing) = (pods.len(), wanted - pods.len());
    let pod = pods::from_template(set, &set.spec()["template"]);
    let finished = || cluster.store.controlled_by(set, Kind::Pod).filter(|it| pod::is_finished(it)).count();
    let batch = if cluster.store.count_dependents(set.uid()) < active + MOST_FINISHED || finished() < MOST_FINISHED {
        pods::create_slowly(cluster, SOURCE, set, &mut iter::repeat_n(pod, missing.min(BURST)))
    } else {
        let key = set.key().sibling(Kind::Pod, pod["metadata"]["generateName"].str());
        let refusal = ApiError::past_limit(&key, "finished Pods for one ReplicaSet", MOST_FINISHED);
        pods::Batch { created: Vec::new(), refusal: Some(refusal) }
    };
    let created = batch.created.len();
    if created > 0 {
        cluster.explain(Reason::Created { wanted, active, missing, created, names: names(&batch.created) });
    }
    if let Some(error) = &batch.refusal {
        cluster.explain(Reason::Refused { missing: missing - created, error: error.to_string() });
    }
    pods.extend(batch.created);
    batch.refusal
}

fn delete_surplus(cluster: &mut Cluster, set: &Object, pods: &mut Vec<Object>, wanted: usize) {
    let (active, surplus) = (pods.len(), pods.len() - wanted);
    let deleted = surplus.min(BURST);
    let choice = surplus::put_first(cluster, set, pods, deleted);
    let victims: Vec<_> = pods.drain(..deleted).collect();
    victims.iter().for_each(|victim| pods::delete(cluster, SOURCE, set, victim));
    cluster.explain(Reason::Deleted { wanted, active, surplus, deleted, names: names(&victims) });
    choice.into_iter().for_each(|choice| cluster.explain(choice));
}

fn names(pods: &[Object]) -> Vec<Text> {
    let more = (pods.len() > NAMED).then(|| "…".into());
    pods.iter().take(NAMED).map(|pod| pod.name().clone()).chain(more).collect()
}
