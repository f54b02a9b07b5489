//! Taking a Pod on, or refusing one that was bound to this node without the scheduler's checks.

use api::{Key, Kind, Object, Quantity, Resources, Text, conditions, placement, pod, value};

use super::pass::Pass;
use super::{Reason, Worker};
use crate::Cluster;
use crate::events::Report;

struct Refusal {
    reason: &'static str,
    message: String,
    why: Reason,
}

pub(super) fn admit(cluster: &mut Cluster, pod: &Object) -> Option<Worker> {
    let node = cluster.store.get(&Key::new(Kind::Node, "", pod::node(pod)))?.clone();
    if pod::is_finished(pod) {
        return None;
    }
    if !cluster.is_connected(node.name()) {
        cluster.explain(Reason::CutOff { node: node.name().clone() });
        cluster.waits_on(node.key());
        return None;
    }
    let is_checked = conditions::is_true(pod.status(), "PodScheduled") || pod.is_terminating();
    match if is_checked { None } else { refusal(cluster, pod, &node) } {
        Some(refusal) => reject(cluster, pod, refusal),
        None => return Some(Worker::new(pod, placement::node_ip(&node), cluster.now)),
    }
    None
}

fn refusal(cluster: &Cluster, pod: &Object, node: &Object) -> Option<Refusal> {
    let is_running = |other: &&Object| !pod::is_finished(other) && cluster.kubelets.worker(other).is_some();
    let neighbours: Vec<&Object> = cluster.store.pods_on(node.name()).filter(is_running).collect();
    let misplaced = |reason, why: &'static str| Refusal {
        reason,
        message: format!("Predicate {reason} failed: {why}"),
        why: Reason::Misplaced { node: node.name().clone(), why },
    };
    let is_wanted = |held| placement::host_ports(pod.spec()).any(|port| placement::host_ports_clash(port, held));
    if let Some(refusal) = shortage(pod, node, &neighbours) {
        Some(refusal)
    } else if !placement::selects(pod.spec(), node) {
        Some(misplaced("NodeAffinity", "node(s) didn't match Pod's node affinity/selector"))
    } else if neighbours.iter().flat_map(|other| placement::host_ports(other.spec())).any(is_wanted) {
        Some(misplaced("NodePorts", "node(s) didn't have free ports for the requested pod ports"))
    } else {
        None
    }
}

fn shortage(pod: &Object, node: &Object, neighbours: &[&Object]) -> Option<Refusal> {
    let needs = |pod: &Object| {
        let mut needs = Resources::requests(pod.spec());
        needs.add_one("pods", Quantity::from_whole(1));
        needs
    };
    let (asked, room, mut taken) = (needs(pod), Resources::read(&node.status()["allocatable"]), Resources::default());
    neighbours.iter().for_each(|other| taken.add(&needs(other)));
    [("pods", "OutOfpods"), ("cpu", "OutOfcpu"), ("memory", "OutOfmemory")].into_iter().find_map(|(name, reason)| {
        let amounts = [&asked, &taken, &room].map(|resources| resources.get(name));
        let [requested, used, capacity] = amounts.map(|it| if name == "cpu" { it.milli() } else { it.whole() });
        let figures = format!("requested: {requested}, used: {used}, capacity: {capacity}");
        (requested > 0 && requested.saturating_add(used) > capacity).then(|| {
            let [requested, used, capacity] = amounts.map(|amount| amount.to_string());
            let why =
                Reason::NoRoom { node: node.name().clone(), resource: Text::from(name), requested, used, capacity };
            Refusal { reason, message: format!("Node didn't have enough resource: {name}, {figures}"), why }
        })
    })
}

fn reject(cluster: &mut Cluster, pod: &Object, Refusal { reason, message, why }: Refusal) {
    let now = cluster.now;
    cluster.explain(why);
    let status = value!({
        "message": format!("Pod was rejected: {message}"),
        "observedGeneration": pod.generation(),
        "phase": "Failed",
        "qosClass": &pod.status()["qosClass"],
        "reason": reason,
        "startTime": now,
    });
    Pass::new(cluster, pod.clone(), now).record(Report::warning("kubelet", reason, message));
    cluster.write_status(pod, status);
}
