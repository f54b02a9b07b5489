//! Volumes: binding each claim to a PersistentVolume, making one for the default class, and keeping both while in use.

use api::annotations::DEFAULT_CLASS;
use api::{Key, Kind, Object, Quantity, Text, Value, messages, placement, pod, value};

use crate::events::Report;
use crate::kubelet::HOSTNAME;
use crate::scheduler::SELECTED_NODE;
use crate::{Actor, Change, Cluster, Store};

const SOURCE: &str = "persistentvolume-controller";

/// The one provisioner that the cluster has. It makes a directory on a node.
const PROVISIONER: &str = "example.com/local-path";

pub(crate) const CLAIM_PROTECTION: &str = "kubernetes.io/pvc-protection";
pub(crate) const VOLUME_PROTECTION: &str = "kubernetes.io/pv-protection";

messages! {
    pub enum Reason in "volumes" {
        AwaitsPod { claim: Key },
        Unbound { claim: Key, why: String },
        Provisioned { claim: Key, node: Text },
        Bound { claim: Key, volume: Key },
        InUse { claim: Key, pod: Key },
        Freed { name: Key },
        Phase { volume: Key, phase: &'static str },
    }
}

pub(crate) fn default_class() -> Value {
    value!({
        "metadata": {"annotations": {DEFAULT_CLASS: "true"}, "name": "standard"},
        "provisioner": PROVISIONER,
        "volumeBindingMode": "WaitForFirstConsumer",
    })
}

pub(crate) fn volume_key(claim: &Object) -> Key {
    Key::new(Kind::PersistentVolume, "", claim.spec()["volumeName"].str())
}

pub(crate) fn class_of<'a>(store: &'a Store, claim: &Object) -> Option<&'a Object> {
    store.get(&Key::new(Kind::StorageClass, "", claim.spec()["storageClassName"].str()))
}

/// Whether a claim gets its volume only once a Pod that uses it has a node.
pub(crate) fn waits_for_pod(store: &Store, claim: &Object) -> bool {
    claim.spec()["volumeName"].is_null()
        && class_of(store, claim).is_some_and(|class| class["volumeBindingMode"] == "WaitForFirstConsumer")
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let (object, store) = (change.object(), &cluster.store);
    let keys: Vec<Key> = match change.kind() {
        Kind::PersistentVolumeClaim if change.after().is_none() => vec![volume_key(object)],
        Kind::PersistentVolumeClaim => vec![change.key().clone()],
        Kind::PersistentVolume | Kind::StorageClass
            if change.alters(|it| (it.is_terminating(), &it.spec()["claimRef"])) =>
        {
            let is_open = object.spec()["claimRef"]["uid"].is_null();
            let pending =
                store.all(Kind::PersistentVolumeClaim).filter(|it| is_open && it.status()["phase"] == "Pending");
            [object].into_iter().chain(pending).map(|it| it.key().clone()).collect()
        }
        Kind::Pod if change.after().is_none() => {
            pod::claims(object).filter(|claim| store.get(claim).is_some_and(Object::is_terminating)).collect()
        }
        _ => return,
    };
    keys.iter().for_each(|key| cluster.enqueue(Actor::Volumes, key));
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(object) = cluster.store.get(key).cloned() else { return };
    match key.kind {
        Kind::PersistentVolume => follow_claim(cluster, &object),
        Kind::PersistentVolumeClaim if object.is_terminating() => free_if_unused(cluster, &object),
        Kind::PersistentVolumeClaim if object.status()["phase"] == "Pending" => find_volume(cluster, &object),
        _ => {}
    }
}

fn free_if_unused(cluster: &mut Cluster, claim: &Object) {
    let uses = |it: &&Object| !pod::node(it).is_empty() && pod::claims(it).any(|used| used == *claim.key());
    let user = cluster.store.list(Kind::Pod, claim.namespace()).find(uses).map(|pod| pod.key().clone());
    if let Some(pod) = user {
        cluster.waits_on(&pod);
        cluster.explain(Reason::InUse { claim: claim.key().clone(), pod });
    } else if claim.has_finalizer(CLAIM_PROTECTION) {
        cluster.remove_finalizer(claim, CLAIM_PROTECTION);
        cluster.explain(Reason::Freed { name: claim.key().clone() });
    }
}

fn find_volume(cluster: &mut Cluster, claim: &Object) {
    let (key, class_name) = (claim.key().clone(), claim.spec()["storageClassName"].str());
    let class = class_of(&cluster.store, claim).cloned();
    let node = cluster.store.get(&Key::new(Kind::Node, "", claim.annotations()[SELECTED_NODE].str())).cloned();
    if node.is_none() && waits_for_pod(&cluster.store, claim) {
        let message = "waiting for first consumer to be created before binding";
        cluster.record(claim, Report::normal(SOURCE, "WaitForFirstConsumer", message));
        return cluster.explain(Reason::AwaitsPod { claim: key });
    }
    if let Some(volume) = best_volume(&cluster.store, claim, node.as_ref()) {
        return bind(cluster, claim, &volume);
    }
    let claim = &class.as_ref().map_or(claim.clone(), |class| name_provisioner(cluster, claim, class));
    let report = match &class {
        Some(class) => Report::normal(SOURCE, "ExternalProvisioning", awaiting(class["provisioner"].str())),
        None if class_name.is_empty() => Report::normal(
            SOURCE,
            "FailedBinding",
            "no persistent volumes available for this claim and no storage class is set",
        ),
        None => Report::warning(
            SOURCE,
            "ProvisioningFailed",
            format!("storageclass.storage.k8s.io \"{class_name}\" not found"),
        ),
    };
    let why = report.message.clone();
    cluster.record(claim, report);
    let node = node.filter(|_| class.is_some_and(|class| class["provisioner"] == PROVISIONER));
    match node.and_then(|node| Some((cluster.submit(Kind::PersistentVolume, new_volume(claim, &node)).ok()?, node))) {
        Some((volume, node)) => {
            cluster.explain(Reason::Provisioned { claim: key, node: node.name().clone() });
            bind(cluster, claim, &volume);
        }
        None => cluster.explain(Reason::Unbound { claim: key, why }),
    }
}

/// This is how a provisioner learns that a claim is for it.
fn name_provisioner(cluster: &mut Cluster, claim: &Object, class: &Object) -> Object {
    let mut value = claim.to_value();
    for key in ["volume.beta.kubernetes.io/storage-provisioner", "volume.kubernetes.io/storage-provisioner"] {
        value["metadata"]["annotations"].set(key, &class["provisioner"]);
    }
    cluster.write(claim, value)
}

fn awaiting(provisioner: &str) -> String {
    format!(
        "Waiting for a volume to be created either by the external provisioner '{provisioner}' or manually by the system \
         administrator. If volume creation is delayed, please verify that the provisioner is running and correctly registered."
    )
}

/// The smallest free volume that meets the claim.
fn best_volume(store: &Store, claim: &Object, node: Option<&Object>) -> Option<Object> {
    let (wants, size) = (claim.spec(), |volume: &Object| Quantity::read(&volume.spec()["capacity"]["storage"]));
    let fits = |volume: &&Object| {
        let (has, holder) = (volume.spec(), &volume.spec()["claimRef"]);
        (holder.is_null() || (holder["uid"].is_null() && holder["name"] == claim.name().as_str()))
            && !volume.is_terminating()
            && wants["volumeName"].as_str().is_none_or(|name| name == volume.name())
            && (has["storageClassName"].str(), &has["volumeMode"])
                == (wants["storageClassName"].str(), &wants["volumeMode"])
            && wants["accessModes"].items().iter().all(|mode| has["accessModes"].items().contains(mode))
            && size(volume) >= Quantity::read(&wants["resources"]["requests"]["storage"])
            && api::Selector::from_label_selector(&wants["selector"]).matches(volume.labels())
            && node.is_none_or(|node| placement::matches_any_term(&has["nodeAffinity"]["required"], node))
    };
    store.all(Kind::PersistentVolume).filter(fits).min_by_key(|volume| size(volume)).cloned()
}

fn new_volume(claim: &Object, node: &Object) -> Value {
    let here = value!({"key": HOSTNAME, "operator": "In", "values": [node.name()]});
    value!({
        "metadata": {"name": format!("pvc-{}", claim.uid())},
        "spec": {
            "accessModes": &claim.spec()["accessModes"],
            "capacity": &claim.spec()["resources"]["requests"],
            "claimRef": claim.as_reference(),
            "hostPath": {"path": format!("/var/lib/volumes/{}", claim.uid()), "type": "DirectoryOrCreate"},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [here]}]}},
            "storageClassName": &claim.spec()["storageClassName"],
        },
    })
}

fn bind(cluster: &mut Cluster, claim: &Object, volume: &Object) {
    let mut value = volume.to_value();
    value["spec"].set("claimRef", claim.as_reference());
    value["status"] = value!({"lastPhaseTransitionTime": cluster.now, "phase": "Bound"});
    cluster.write(volume, value);

    let (mut value, has) = (claim.to_value(), volume.spec());
    value["metadata"]["annotations"].set("pv.kubernetes.io/bind-completed", "yes");
    value["metadata"]["annotations"].set("pv.kubernetes.io/bound-by-controller", "yes");
    value["spec"].set("volumeName", volume.name());
    value["status"] = value!({"accessModes": &has["accessModes"], "capacity": &has["capacity"], "phase": "Bound"});
    cluster.write(claim, value);
    cluster.explain(Reason::Bound { claim: claim.key().clone(), volume: volume.key().clone() });
}

fn follow_claim(cluster: &mut Cluster, volume: &Object) {
    let holder = &volume.spec()["claimRef"];
    let claim =
        cluster.store.get(&Key::new(Kind::PersistentVolumeClaim, holder["namespace"].str(), holder["name"].str()));
    let phase = match claim {
        _ if holder["uid"].is_null() => "Available",
        Some(claim) if holder["uid"] == claim.uid() => return,
        _ => "Released",
    };
    if volume.is_terminating() && volume.has_finalizer(VOLUME_PROTECTION) {
        cluster.remove_finalizer(volume, VOLUME_PROTECTION);
        cluster.explain(Reason::Freed { name: volume.key().clone() });
    } else if volume.status()["phase"] != phase {
        cluster.write_status(volume, value!({"lastPhaseTransitionTime": cluster.now, "phase": phase}));
        cluster.explain(Reason::Phase { volume: volume.key().clone(), phase });
    }
}
