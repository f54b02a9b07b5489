//! The node controller: it notices a kubelet's silence, and turns a node's state into taints.

use api::placement::{CORDON, ZONE};
use api::{Key, Kind, Object, SECOND, Time, Value, conditions, messages, placement, pod, value};

use crate::events::Report;
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "node-controller";

/// How long a kubelet may be silent, and how long a new node may be without one.
const GRACE: i64 = 50 * SECOND;
const STARTUP_GRACE: i64 = 60 * SECOND;

pub(crate) const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
pub(crate) const NOT_READY: &str = "node.kubernetes.io/not-ready";

messages! {
    pub enum Reason in "node" {
        Silent { node: Key, silent: i64, grace: i64, left: i64 },
        Lost { node: Key, silent: i64, pods: usize },
        Tainted { node: Key, taints: Vec<String> },
        Untainted { node: Key, taints: Vec<String> },
        Cautious { node: Key },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if change.kind() != Kind::Node {
        return;
    }
    let name = &change.key().name;
    let news = match change {
        Change::Added(_) => Some(("RegisteredNode", format!("Registered Node {name} in Controller"))),
        Change::Deleted(_) => Some(("RemovingNode", format!("Removing Node {name} from Controller"))),
        Change::Modified { .. } => None,
    };
    if let Some((reason, what)) = news {
        cluster.record(change.object(), Report::normal(SOURCE, reason, format!("Node {name} event: {what}")));
    }
    cluster.enqueue(Actor::Node, change.key());
    if change.alters(is_ready) {
        // Whether lost nodes are evicted depends on how many others are lost.
        let lost = cluster.store.all(Kind::Node).filter(|node| !is_ready(node));
        lost.for_each(|node| cluster.agenda.enqueue(Actor::Node, node.key()));
    }
}

fn is_ready(node: &Object) -> bool {
    conditions::is_true(node.status(), "Ready")
}

fn is_unknown(node: &Object) -> bool {
    conditions::get(node.status(), "Ready")["status"] == "Unknown"
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(mut node) = cluster.store.get(key).cloned() else { return };
    let silence = match cluster.silent_since(&key.name) {
        _ if is_unknown(&node) => None,
        Some(since) => Some((since, GRACE)),
        None => (!cluster.is_connected(&key.name)).then(|| (node.created(), STARTUP_GRACE)),
    };
    if let Some((since, grace)) = silence {
        let silent = (cluster.now - since) / SECOND;
        if cluster.now < since + grace {
            cluster.wake_at(Actor::Node, key, since + grace);
            let grace = grace / SECOND;
            cluster.explain(Reason::Silent { node: key.clone(), silent, grace, left: grace - silent });
        } else {
            node = mark_unknown(cluster, &node);
            let pods = mark_pods_unready(cluster, &node);
            cluster.explain(Reason::Lost { node: key.clone(), silent, pods });
        }
    }
    retaint(cluster, &node);
}

fn mark_unknown(cluster: &mut Cluster, node: &Object) -> Object {
    let mut status = node.status().clone();
    for kind in ["Ready", "MemoryPressure", "DiskPressure", "PIDPressure"] {
        let (heard, reason, message) = match conditions::get(&status, kind).get("lastHeartbeatTime") {
            Some(heard) => (heard.clone(), "NodeStatusUnknown", "Kubelet stopped posting node status."),
            None => (node.created().into(), "NodeStatusNeverUpdated", "Kubelet never posted node status."),
        };
        let condition = value!({
            "lastHeartbeatTime": heard,
            "lastTransitionTime": cluster.now,
            "message": message,
            "reason": reason,
            "status": "Unknown",
            "type": kind,
        });
        conditions::set(&mut status, condition);
    }
    if is_ready(node) {
        let message = format!("Node {} status is now: NodeNotReady", node.name());
        cluster.record(node, Report::normal(SOURCE, "NodeNotReady", message));
    }
    cluster.write_status(node, status)
}

/// Only the Ready condition changes. The containers' statuses stay as last reported, so kubectl still shows `1/1`.
fn mark_pods_unready(cluster: &mut Cluster, node: &Object) -> usize {
    let pods: Vec<_> = cluster.store.pods_on(node.name()).filter(|it| pod::is_ready(it)).cloned().collect();
    for pod in &pods {
        let (mut status, mut ready) = (pod.status().clone(), conditions::get(pod.status(), "Ready").clone());
        ready.set("status", "False");
        ready.set("lastTransitionTime", cluster.now);
        conditions::set(&mut status, ready);
        cluster.write_status(pod, status);
        cluster.record(pod, Report::warning(SOURCE, "NodeNotReady", "Node is not ready"));
    }
    pods.len()
}

fn retaint(cluster: &mut Cluster, node: &Object) {
    let evicts = is_unknown(node) && is_safe_to_evict(cluster, node);
    let rules = [
        (CORDON, "NoSchedule", node.spec()["unschedulable"].is_true()),
        (NOT_READY, "NoSchedule", conditions::get(node.status(), "Ready")["status"] == "False"),
        (UNREACHABLE, "NoSchedule", is_unknown(node)),
        (UNREACHABLE, "NoExecute", evicts),
    ];
    let (mut taints, mut added, mut removed) = (placement::taints(node).to_vec(), Vec::new(), Vec::new());
    for (key, effect, is_due) in rules {
        match taints.iter().position(|taint| taint["key"] == key && taint["effect"] == effect) {
            Some(at) if !is_due => removed.push(placement::taint_text(&taints.remove(at))),
            None if is_due => {
                taints.push(taint(key, effect, cluster.now));
                added.push(format!("{key}:{effect}"));
            }
            _ => {}
        }
    }
    let (mut value, key) = (node.to_value(), node.key());
    value["spec"].set_nonzero("taints", taints);
    cluster.write(node, value);
    if !added.is_empty() {
        cluster.explain(Reason::Tainted { node: key.clone(), taints: added });
    }
    if !removed.is_empty() {
        cluster.explain(Reason::Untainted { node: key.clone(), taints: removed });
    }
    if is_unknown(node) && !evicts {
        cluster.explain(Reason::Cautious { node: key.clone() });
    }
}

fn taint(key: &str, effect: &str, now: Time) -> Value {
    value!({"effect": effect, "key": key, "timeAdded": now})
}

/// When every node is lost, or most of a zone, the fault is more likely the network's, and evicting would only harm.
fn is_safe_to_evict(cluster: &Cluster, node: &Object) -> bool {
    let zone = cluster.store.all(Kind::Node).filter(|other| other.labels()[ZONE] == node.labels()[ZONE]);
    let (ready, lost): (Vec<_>, Vec<_>) = zone.partition(|other| is_ready(other));
    let is_mostly_lost = !ready.is_empty() && lost.len() > 2 && lost.len() * 100 >= (ready.len() + lost.len()) * 55;
    !is_mostly_lost && cluster.store.all(Kind::Node).any(is_ready)
}
