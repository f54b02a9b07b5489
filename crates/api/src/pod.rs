//! What a Pod's fields say about it.

use crate::{Key, Kind, Object, Text, Time, Value, conditions, value};

/// What most actors ask of every version of every Pod. An object works it out once.
pub(crate) struct Standing {
    node: Text,
    is_finished: bool,
    is_ready: bool,
}

impl Standing {
    pub fn of(pod: &Object) -> Self {
        let is_finished = matches!(phase(pod), "Succeeded" | "Failed");
        Self { node: pod.spec()["nodeName"].text(), is_finished, is_ready: conditions::is_true(pod.status(), "Ready") }
    }
}

/// The node that it is bound to, or `""`.
pub fn node(pod: &Object) -> &Text {
    &pod.standing().node
}

pub fn phase(pod: &Object) -> &str {
    pod.status()["phase"].str()
}

/// Succeeded or Failed: it will never run again.
pub fn is_finished(pod: &Object) -> bool {
    pod.standing().is_finished
}

/// Whether it counts as a replica: neither finished nor terminating.
pub fn is_active(pod: &Object) -> bool {
    !pod.is_terminating() && !is_finished(pod)
}

/// Of its init containers, then of the others.
pub fn container_statuses(pod: &Object) -> impl Iterator<Item = &Value> {
    ["initContainerStatuses", "containerStatuses"].into_iter().flat_map(|list| pod.status()[list].items())
}

/// The PersistentVolumeClaims that it mounts.
pub fn claims(pod: &Object) -> impl Iterator<Item = Key> {
    let names = pod.spec()["volumes"].items().iter().filter_map(|it| it["persistentVolumeClaim"]["claimName"].as_str());
    names.map(|name| pod.key().sibling(Kind::PersistentVolumeClaim, name))
}

/// A condition as a Pod's status holds it. `why` is its reason and its message, where it has them.
pub fn condition(kind: &str, holds: bool, since: Value, generation: i64, why: [Option<&str>; 2]) -> Value {
    value!({
        "lastProbeTime": null,
        "lastTransitionTime": since,
        "message": why[1],
        "observedGeneration": Some(generation).filter(|generation| *generation > 0),
        "reason": why[0],
        "status": conditions::word(holds),
        "type": kind,
    })
}

pub fn is_ready(pod: &Object) -> bool {
    pod.standing().is_ready
}

pub fn ready_since(pod: &Object) -> Option<Time> {
    let ready = conditions::get(pod.status(), "Ready");
    if ready["status"] == "True" { Time::read(&ready["lastTransitionTime"]) } else { None }
}

/// When a ready Pod becomes, or became, available.
pub fn available_at(pod: &Object, min_ready_seconds: i64) -> Option<Time> {
    match min_ready_seconds {
        0 => is_ready(pod).then(Time::default),
        seconds => Some(ready_since(pod)?.plus_seconds(seconds)),
    }
}

pub fn is_available(pod: &Object, min_ready_seconds: i64, now: Time) -> bool {
    available_at(pod, min_ready_seconds).is_some_and(|time| time <= now)
}
