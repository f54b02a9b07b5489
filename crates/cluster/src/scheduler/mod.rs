//! The scheduler: it binds each new Pod to the node that has fewest.

use api::{Key, Kind, conditions, messages, pod, value};

use crate::events::Report;
use crate::{Actor, Change, Cluster};

messages! {
    pub enum Reason in "scheduler" {
        Bound { pod: Key, node: Key },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if matches!(change, Change::Added(it) if it.kind() == Kind::Pod && pod::node(it).is_empty()) {
        cluster.enqueue(Actor::Scheduler, change.key());
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let store = &cluster.store;
    let node = store.all(Kind::Node).min_by_key(|node| store.pods_on(node.name()).count()).cloned();
    let (Some(pod), Some(node)) = (store.get(key).cloned(), node) else { return };
    let mut value = pod.to_value();
    value["spec"].set("nodeName", node.name());
    let scheduled = value!({"lastProbeTime": null, "lastTransitionTime": cluster.now, "observedGeneration": pod.generation(), "status": "True", "type": "PodScheduled"});
    conditions::set(&mut value["status"], scheduled);
    cluster.write(&pod, value);
    let message = format!("Successfully assigned {}/{} to {}", key.namespace, key.name, node.name());
    cluster.record(&pod, Report::normal("default-scheduler", "Scheduled", message));
    cluster.explain(Reason::Bound { pod: key.clone(), node: node.key().clone() });
}
