//! The kubelet: it makes the containers of each Pod on its node match the Pod's spec, and reports how they are.
//!
//! One actor stands for the kubelets of all nodes. Each Pod has a [`Worker`], and each of its containers a slot.

mod admission;
mod backoff;
mod conditions;
mod countdown;
mod env;
mod fields;
mod handler;
mod images;
mod launch;
mod node;
mod pass;
mod probe;
mod pull;
mod reason;
mod registration;
mod running;
mod runtime;
mod slot;
mod status;
mod stop;
#[cfg(test)]
mod tests;
mod volumes;
mod worker;

use api::{Key, Kind, Object, Text, pod};

pub use countdown::{Awaited, Countdown};
pub use images::{Ending, Image, ImageFile, Route};
pub use reason::Reason;
pub(crate) use registration::HOSTNAME;
pub use registration::NodeSpec;
pub use runtime::{Address, Exec, Fault, Input, Log, LogLine, Response, Run, Unanswered, Usage};
use worker::Worker;

use crate::table::Table;
use crate::{Actor, Change, Cluster, Sorted};

#[derive(Clone)]
pub(crate) struct Kubelets {
    images: images::Catalogue,
    nodes: Sorted<Text, node::Node>,
    addresses: node::Addresses,
    /// A name has more than one worker while a Pod that was deleted by force is still stopping.
    workers: Table<Key, Vec<Worker>>,
    runtime: runtime::Runtime,
    shared: status::Shared,
    /// The Pod of the step under way, which its own changes need not queue again.
    syncing: Option<Key>,
    /// How many nodes have ever registered, and how many containers have ever started.
    registered: u32,
    starts: u64,
}

impl Kubelets {
    pub fn new(declared: &[Image]) -> Self {
        Self {
            images: images::Catalogue::new(declared),
            nodes: Sorted::default(),
            addresses: node::Addresses::default(),
            workers: Table::default(),
            runtime: runtime::Runtime::default(),
            shared: status::Shared::default(),
            syncing: None,
            registered: 0,
            starts: 0,
        }
    }

    fn worker(&self, pod: &Object) -> Option<&Worker> {
        self.workers.get(pod.key())?.iter().find(|worker| worker.pod.uid() == pod.uid())
    }
}

impl Cluster {
    pub fn container_starts(&self) -> u64 {
        self.kubelets.starts
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match (change.kind(), change) {
        (Kind::Pod, _) if pod::node(change.object()).is_empty() => {}
        (Kind::Pod, _) if cluster.kubelets.syncing.as_ref() == Some(change.key()) => {}
        (Kind::Pod, _) => cluster.enqueue(Actor::Kubelet, change.key()),
        (Kind::Node, _) => cluster.notice_cordon(change),
        (Kind::PersistentVolumeClaim, Change::Deleted(claim)) => volumes::erase(cluster, claim),
        (Kind::ConfigMap | Kind::Secret, _) => volumes::source_changed(cluster, change.key()),
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    cluster.kubelets.syncing = Some(key.clone());
    let mut workers = cluster.kubelets.workers.get_mut(key).map(std::mem::take).unwrap_or_default();
    if let Some(pod) = cluster.store.get(key).cloned()
        && !workers.iter().any(|worker| worker.pod.uid() == pod.uid())
        && let Some(worker) = admission::admit(cluster, &pod)
    {
        workers.reserve_exact(1);
        workers.push(worker);
    }
    workers.retain_mut(|worker| worker.sync(cluster).is_continue());
    match cluster.kubelets.workers.get_mut(key) {
        _ if workers.is_empty() => drop(cluster.kubelets.workers.remove(key)),
        Some(place) => *place = workers,
        None => cluster.kubelets.workers.insert(key.clone(), workers),
    }
    cluster.kubelets.syncing = None;
}
