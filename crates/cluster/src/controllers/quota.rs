//! The ResourceQuota controller: it counts what a namespace uses, and so gives back what admission has charged.

use api::{Key, Kind, Object, Quantity, Resources, messages, pod, value};

use crate::server::usage;
use crate::{Actor, Change, Cluster};

messages! {
    pub enum Reason in "quota" {
        /// `amounts` are each `pods 2/3`: used, then allowed.
        Enforcing { name: Key, amounts: Vec<String> },
        Recounted { name: Key, amounts: Vec<String> },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if cluster.store.count(Kind::ResourceQuota) == 0 {
        return;
    }
    let may_free = match (change, change.kind()) {
        (_, Kind::Event) => false,
        (Change::Deleted(_), _) => true,
        (_, Kind::ResourceQuota) => change.alters(Object::spec),
        // Admission has charged for it.
        (Change::Added(_), _) => false,
        (_, Kind::Pod) => change.alters(pod::is_finished),
        (_, kind) => matches!(kind, Kind::PersistentVolumeClaim | Kind::Service) && change.alters(Object::spec),
    };
    if may_free {
        let quotas = cluster.store.list(Kind::ResourceQuota, &change.key().namespace);
        let keys: Vec<_> = quotas.map(|quota| quota.key().clone()).collect();
        keys.iter().for_each(|key| cluster.enqueue(Actor::Quota, key));
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(quota) = cluster.store.get(key).cloned() else { return };
    let (hard, used) = (Resources::read(&quota.spec()["hard"]), count(cluster, &quota));
    let is_new = quota.status()["hard"] != quota.spec()["hard"];
    if !is_new && used == Resources::read(&quota.status()["used"]) {
        return;
    }
    let name = key.clone();
    let amounts = hard.iter().map(|(name, most)| format!("{name} {}/{most}", used.get(name))).collect();
    cluster.explain(if is_new { Reason::Enforcing { name, amounts } } else { Reason::Recounted { name, amounts } });
    let mut status = value!({"hard": &quota.spec()["hard"]});
    status.set_nonzero("used", &used);
    cluster.write_status(&quota, status);
}

/// Has an amount for each resource that the quota limits and that anything could use.
fn count(cluster: &Cluster, quota: &Object) -> Resources {
    let mut used = Resources::default();
    let kinds = Kind::ALL.iter().filter(|kind| kind.is_namespaced() && **kind != Kind::Event);
    for object in kinds.flat_map(|kind| cluster.store.list(*kind, quota.namespace())) {
        used.add(&usage(quota, object, cluster.now));
    }
    let hard = &quota.spec()["hard"];
    for (name, _) in hard.entries().iter().filter(|(name, _)| is_countable(name)) {
        used.add_one(name, Quantity::default());
    }
    used.retain(|name, _| hard.get(name).is_some());
    used
}

/// An extended resource is counted only as `requests.example.com/gpu`.
fn is_countable(name: &str) -> bool {
    let prefix = name.split_once('/').map(|(prefix, _)| prefix);
    prefix.is_none_or(|it| it == "count" || it.starts_with("requests.") || it.ends_with(".storageclass.storage.k8s.io"))
}
