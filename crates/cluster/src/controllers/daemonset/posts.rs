//! Which nodes should run a DaemonSet's Pod, and which do.

use std::collections::BTreeMap;

use api::{Kind, Object, Order, Text, Value, placement, pod, value};

use crate::Store;
use crate::controllers::{pods, revisions};
use crate::server::TEMPLATE_GENERATION;

pub(super) const GENERATION: &str = "pod-template-generation";

/// Every daemon gets these tolerations, so that it stays on a node in trouble and goes to one that is cordoned.
const TOLERATED: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Eligible,
    /// A NoSchedule taint keeps a new Pod off, and lets one that is there stay.
    Closed,
    Barred,
}

/// One node, and the DaemonSet's Pods for it, oldest first.
pub(super) struct Post {
    pub node: Text,
    pub standing: Standing,
    pub pods: Vec<Object>,
}

impl Post {
    pub fn live(&self) -> impl Iterator<Item = &Object> {
        self.pods.iter().filter(|pod| !pod.is_terminating())
    }
}

pub(super) fn blank_pod(set: &Object, revision: &Object) -> Value {
    let mut pod = pods::from_template(set, &set.spec()["template"]);
    let labels = &mut pod["metadata"]["labels"];
    labels.set(revisions::POD_LABEL, &revision.labels()[revisions::POD_LABEL]);
    labels.set(GENERATION, &set.annotations()[TEMPLATE_GENERATION]);
    pod["spec"] = tolerant_spec(set);
    pod
}

fn tolerant_spec(set: &Object) -> Value {
    let mut spec = set.spec()["template"]["spec"].clone();
    let on_host_network = spec["hostNetwork"].is_true().then_some(("network-unavailable", "NoSchedule"));
    let tolerations = spec["tolerations"].items_mut();
    for (trouble, effect) in TOLERATED.into_iter().chain(on_host_network) {
        let toleration =
            value!({"effect": effect, "key": format!("node.kubernetes.io/{trouble}"), "operator": "Exists"});
        let is_same =
            |own: &&mut Value| ["effect", "key", "operator"].iter().all(|field| own[*field] == toleration[*field]);
        match tolerations.iter_mut().find(is_same) {
            Some(own) => *own = toleration,
            None => tolerations.push(toleration),
        }
    }
    spec
}

/// Whether a node lacks a Pod that it should have, or has one that must go or may be counted as misplaced. No other
/// change to a node wakes the controller, so after a NoSchedule taint its counts stay as they were.
pub(super) fn needs_work(store: &Store, set: &Object, node: &Object) -> bool {
    let has_pod = store.pods_on(node.name()).any(|it| it.controller().is_some_and(|owner| owner["uid"] == set.uid()));
    match standing(&tolerant_spec(set), node) {
        standing if has_pod => standing == Standing::Barred || set.status()["numberMisscheduled"].int() > 0,
        standing => standing == Standing::Eligible,
    }
}

/// The controller does not bind the Pod. It leaves the scheduler one node to choose from.
pub(super) fn pinned(blank: &Value, node: &Text) -> Value {
    let mut pod = blank.clone();
    pod["spec"]["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"] = value!({"nodeSelectorTerms": [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]}]});
    pod
}

fn target(pod: &Object) -> Text {
    let pin = || &placement::required_node_terms(pod.spec())["nodeSelectorTerms"][0]["matchFields"][0]["values"][0];
    Some(pod::node(pod).clone()).filter(|node| !node.is_empty()).unwrap_or_else(|| pin().text())
}

pub(super) fn survey(store: &Store, blank: &Value, pods: &[Object]) -> Vec<Post> {
    let mut by_node = BTreeMap::<Text, Vec<Object>>::new();
    for pod in pods.iter().filter(|it| !(it.is_terminating() && pod::is_finished(it))) {
        by_node.entry(target(pod)).or_default().push(pod.clone());
    }
    let post = |node: &Object| {
        let mut pods = by_node.remove(node.name()).unwrap_or_default();
        pods.order_by_key(Object::created);
        Post { node: node.name().clone(), standing: standing(&blank["spec"], node), pods }
    };
    let mut posts: Vec<_> = store.all(Kind::Node).map(post).collect();
    // A Pod that was running on a node that has gone is left to the Pod garbage collector.
    for (node, mut pods) in by_node {
        pods.retain(|it| pod::node(it).is_empty());
        posts.push(Post { node, standing: Standing::Barred, pods });
    }
    posts
}

fn standing(spec: &Value, node: &Object) -> Standing {
    let evicts = |taint: &Value| taint["effect"] == "NoExecute" && placement::toleration(spec, taint).is_none();
    let is_named_elsewhere = spec["nodeName"].as_str().is_some_and(|name| name != node.name());
    if is_named_elsewhere || !placement::selects(spec, node) || placement::taints(node).iter().any(evicts) {
        Standing::Barred
    } else if placement::repelling_taint(spec, node).is_some() {
        Standing::Closed
    } else {
        Standing::Eligible
    }
}
