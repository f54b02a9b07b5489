//! Which Pods go when there are too many: those whose loss costs least.

use std::collections::BTreeMap;

use api::{Kind, Object, Order, Text, Time, pod};

use super::Reason;
use crate::Cluster;

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

/// The tests, in order. The first on which two Pods differ decides, and the lower score goes.
const TESTS: [Reason; 8] = [
    Reason::ChoseUnscheduled,
    Reason::ChosePending,
    Reason::ChoseUnready,
    Reason::ChoseCheapest,
    Reason::ChoseCrowded,
    Reason::ChoseYoungest,
    Reason::ChoseRestarted,
    Reason::ChoseYoungest,
];

type Scores = [i64; TESTS.len()];

/// Moves the `count` Pods to delete to the front, and names the test that told them from the rest.
pub(super) fn put_first(cluster: &Cluster, set: &Object, pods: &mut Vec<Object>, count: usize) -> Option<Reason> {
    if count >= pods.len() {
        return None;
    }
    let crowds = crowds(cluster, set);
    let rank = |pod: Object| ((scores(&pod, &crowds, cluster.now), pod.uid().clone()), pod);
    let mut ranked: Vec<_> = pods.drain(..).map(rank).collect();
    ranked.order_by(|(a, _), (b, _)| a.cmp(b));
    let [last_to_go, first_to_stay] = [count - 1, count].map(|at| ranked[at].0.0);
    pods.extend(ranked.into_iter().map(|(_, pod)| pod));
    let decisive = (0..TESTS.len()).find(|test| last_to_go[*test] != first_to_stay[*test]);
    Some(decisive.map_or(Reason::ChoseAny, |test| TESTS[test].clone()))
}

fn scores(pod: &Object, crowds: &BTreeMap<Text, i64>, now: Time) -> Scores {
    let phase = ["Pending", "Unknown", "Running"].iter().position(|phase| *phase == pod::phase(pod));
    let restarts = pod.status()["containerStatuses"].items().iter().map(|status| status["restartCount"].int());
    // Ages are compared by their power of two in nanoseconds, so Pods of about one age are as good as equal.
    let magnitude = |since: Time| (now - since).saturating_mul(1_000_000).checked_ilog2().map_or(-1, i64::from);
    [
        (!pod::node(pod).is_empty()).into(),
        phase.unwrap_or(0) as i64,
        pod::is_ready(pod).into(),
        pod.annotations()[DELETION_COST].str().parse().unwrap_or(0),
        -crowds.get(pod::node(pod)).unwrap_or(&0),
        pod::ready_since(pod).map_or(0, magnitude),
        -restarts.max().unwrap_or(0),
        magnitude(pod.created()),
    ]
}

/// How many Pods of the same Deployment each node has, whatever their revision.
fn crowds(cluster: &Cluster, set: &Object) -> BTreeMap<Text, i64> {
    let store = &cluster.store;
    let siblings = store.controller_of(set).into_iter().flat_map(|owner| store.controlled_by(owner, Kind::ReplicaSet));
    let mut crowds = BTreeMap::new();
    for pod in siblings.flat_map(|sibling| store.controlled_by(sibling, Kind::Pod)).filter(|it| pod::is_active(it)) {
        *crowds.entry(pod::node(pod).clone()).or_default() += 1;
    }
    crowds
}
