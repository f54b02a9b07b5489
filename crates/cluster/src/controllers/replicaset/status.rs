//! What a ReplicaSet reports of its Pods, and when it must look again.

use api::{ApiError, Object, Selector, Time, Value, conditions, pod, value};

use super::Reason;
use crate::{Actor, Cluster};

const FAILURE: &str = "ReplicaFailure";

/// Writes the status, and gives the reason for a step that did nothing else.
pub(super) fn report(cluster: &mut Cluster, set: &Object, pods: &[Object], refusal: Option<&ApiError>) -> Reason {
    let (now, seconds) = (cluster.now, set.spec()["minReadySeconds"].int());
    let template_labels = Selector::from_labels(&set.spec()["template"]["metadata"]["labels"]);
    let (mut ready, mut available, mut maturing, mut unready) = (0, 0, None::<Time>, None);
    for pod in pods {
        match pod::available_at(pod, seconds) {
            Some(time) if time <= now => (ready, available) = (ready + 1, available + 1),
            Some(time) => (ready, maturing) = (ready + 1, Some(maturing.map_or(time, |first| first.min(time)))),
            None => unready = unready.or(Some(pod)),
        }
    }

    let mut status = set.status().clone();
    status.set("replicas", pods.len());
    status.set_nonzero("fullyLabeledReplicas", pods.iter().filter(|pod| template_labels.matches(pod.labels())).count());
    status.set_nonzero("readyReplicas", ready);
    status.set_nonzero("availableReplicas", available);
    status.set("observedGeneration", set.generation());
    match refusal {
        Some(error) => note_refusal(cluster, set, &mut status, error),
        None => conditions::remove(&mut status, FAILURE),
    }

    if let Some(pod) = unready.filter(|_| refusal.is_none()) {
        cluster.waits_on(pod.key());
    }
    if let Some(time) = maturing {
        cluster.wake_at(Actor::ReplicaSet, set.key(), time);
    }
    let (wanted, is_news) = (set.spec()["replicas"].int() as usize, status != *set.status());
    cluster.write_status(set, status);
    match maturing {
        Some(_) => Reason::Maturing { ready, available, seconds },
        None if is_news => Reason::Counted { wanted, active: pods.len(), ready, available },
        None => Reason::Steady { wanted, ready },
    }
}

/// The condition keeps the first refusal.
fn note_refusal(cluster: &mut Cluster, set: &Object, status: &mut Value, error: &ApiError) {
    let now = cluster.now;
    if !conditions::is_true(status, FAILURE) {
        let (message, reason) = (error.to_string(), "FailedCreate");
        let condition = value!({"lastTransitionTime": now, "message": message, "reason": reason, "status": "True", "type": FAILURE});
        conditions::set(status, condition);
    }
    cluster.retry(Actor::ReplicaSet, set.key());
}
