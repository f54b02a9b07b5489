//! Which nodes should run a DaemonSet's Pod, and which do.

use std::collections::HashMap;

use api::{Kind, Object, Order, Text, Time, Value, placement, pod, value};
use rustc_hash::FxBuildHasher;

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

/// One of the DaemonSet's Pods.
pub(super) struct Daemon {
    pub pod: Object,
    /// Whether it has the present template.
    pub is_new: bool,
    pub is_available: bool,
}

/// One node, and the DaemonSet's Pods for it, oldest first.
pub(super) struct Post {
    pub node: Text,
    pub standing: Standing,
    pub daemons: Vec<Daemon>,
}

impl Post {
    pub fn live(&self) -> impl Iterator<Item = &Daemon> {
        self.daemons.iter().filter(|daemon| !daemon.pod.is_terminating())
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
    match standing(&tolerant_spec(set))(node) {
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

pub(super) fn survey(store: &Store, set: &Object, blank: &Value, pods: &[Object], now: Time) -> Vec<Post> {
    let standing = standing(&blank["spec"]);
    let post = |node: &Object| Post { node: node.name().clone(), standing: standing(node), daemons: Vec::new() };
    let mut posts: Vec<_> = store.all(Kind::Node).map(post).collect();
    let places: HashMap<_, usize, FxBuildHasher> = posts.iter().map(|post| post.node.clone()).zip(0..).collect();

    // Either label will do, so a DaemonSet that is made anew never replaces orphans of generation 1.
    let marks = [revisions::POD_LABEL, GENERATION].map(|label| (label, &blank["metadata"]["labels"][label]));
    let seconds = set.spec()["minReadySeconds"].int();
    let daemon = |pod: &Object| Daemon {
        pod: pod.clone(),
        is_new: marks.iter().any(|(label, mark)| pod.labels()[*label] == **mark),
        is_available: pod::is_available(pod, seconds, now),
    };
    let mut homeless = Vec::new();
    for pod in pods.iter().filter(|it| !(it.is_terminating() && pod::is_finished(it))) {
        match places.get(&target(pod)) {
            Some(&at) => posts[at].daemons.push(daemon(pod)),
            None if pod::node(pod).is_empty() => homeless.push(pod),
            // It was running on a node that has gone, and is left to the Pod garbage collector.
            None => {}
        }
    }
    posts.iter_mut().for_each(|post| post.daemons.order_by_key(|daemon| daemon.pod.created()));
    homeless.order_by_key(|pod| target(pod));
    for pods in homeless.chunk_by(|a, b| target(a) == target(b)) {
        let daemons = pods.iter().map(|pod| daemon(pod)).collect();
        posts.push(Post { node: target(pods[0]), standing: Standing::Barred, daemons });
    }
    posts
}

/// How each node stands for a Pod of this spec.
fn standing(spec: &Value) -> impl Fn(&Object) -> Standing {
    let (named, is_choosy) = (spec["nodeName"].as_str(), placement::is_choosy(spec));
    move |node| {
        let evicts = |taint: &Value| taint["effect"] == "NoExecute" && placement::toleration(spec, taint).is_none();
        if named.is_some_and(|name| name != node.name()) || (is_choosy && !placement::selects(spec, node)) {
            Standing::Barred
        } else if placement::repelling_taint(spec, node).is_none() {
            Standing::Eligible
        } else if placement::taints(node).iter().any(evicts) {
            Standing::Barred
        } else {
            Standing::Closed
        }
    }
}
