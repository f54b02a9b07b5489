//! The Pod garbage collector: it removes the Pods that no kubelet ever will. Its key is a node, which may not exist.

use api::{Key, Kind, Object, SECOND, Time, conditions, messages, placement, pod};

use crate::{Actor, Change, Cluster, DeleteOptions, Sorted};

/// Kubernetes looks every 20 s, then gives a missing node 40 s to come back. This is the mean.
const QUARANTINE: i64 = 50 * SECOND;

const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

messages! {
    pub enum Reason in "pod-gc" {
        Missing { node: Key, pods: usize, seconds: i64 },
        Orphans { node: Key, pods: usize },
        OutOfService { node: Key, pods: usize },
    }
}

/// When each node that has Pods was first missed.
pub(crate) type Missing = Sorted<Key, Time>;

/// An administrator's word that a lost node is really off, so that its Pods cannot still be running.
fn is_out_of_service(node: &Object) -> bool {
    placement::taints(node).iter().any(|taint| taint["key"] == OUT_OF_SERVICE)
        && !conditions::is_true(node.status(), "Ready")
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::Node if change.alters(is_out_of_service) => cluster.enqueue(Actor::PodGc, change.key()),
        Kind::Pod if change.after().is_some() && change.alters(|it| (pod::node(it), it.is_terminating())) => {
            let node = Key::new(Kind::Node, "", pod::node(change.object()));
            if !node.name.is_empty() && cluster.store.get(&node).is_none_or(is_out_of_service) {
                cluster.enqueue(Actor::PodGc, &node);
            }
        }
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let since = cluster.missing_nodes.remove(key).unwrap_or(cluster.now);
    let node = cluster.store.get(key).cloned();
    let is_abandoned = |pod: &&Object| {
        let is_held = pod.is_terminating() && pod.metadata()["deletionGracePeriodSeconds"].is_zero();
        !is_held && node.as_ref().is_none_or(|node| is_out_of_service(node) && pod.is_terminating())
    };
    let pods: Vec<_> = cluster.store.pods_on(&key.name).filter(is_abandoned).cloned().collect();
    if pods.is_empty() {
        return;
    }
    if node.is_none() && cluster.now < since + QUARANTINE {
        cluster.missing_nodes.insert(key.clone(), since);
        cluster.wake_at(Actor::PodGc, key, since + QUARANTINE);
        return cluster.explain(Reason::Missing { node: key.clone(), pods: pods.len(), seconds: QUARANTINE / SECOND });
    }
    for pod in &pods {
        let pod = match node {
            Some(_) => pod.clone(),
            None => cluster.mark_disrupted(pod, "DeletionByPodGC", "PodGC: node no longer exists"),
        };
        if !pod::is_finished(&pod) {
            let mut status = pod.status().clone();
            status.set("phase", "Failed");
            cluster.write_status(&pod, status);
        }
        cluster.delete(pod.key(), DeleteOptions { grace_period: Some(0), ..DeleteOptions::default() }).ok();
    }
    let (is_missing, node, pods) = (node.is_none(), key.clone(), pods.len());
    cluster.explain(if is_missing { Reason::Orphans { node, pods } } else { Reason::OutOfService { node, pods } });
}
