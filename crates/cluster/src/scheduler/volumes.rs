//! A Pod's claims: a bound volume ties it to the nodes that can reach it, and an unbound one is made where it goes.

use api::{Key, Object, Text, placement, pod};

use super::Reason;
use super::census::Berth;
use super::filters::Refusal;
use crate::controllers::volumes::{volume_key, waits_for_pod};
use crate::{Cluster, Store};

/// The scheduler's word to the provisioner on where to make a claim's volume.
pub(crate) const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";

fn is_bound(claim: &Object) -> bool {
    claim.status()["phase"] == "Bound"
}

/// The Pod's claims, or the one that no node can help with, and why.
pub(super) fn claims(store: &Store, pod: &Object) -> Result<Vec<Object>, (Key, String)> {
    let usable = |key: Key| {
        let name = &key.name;
        let why = match store.get(&key) {
            None => format!("persistentvolumeclaim \"{name}\" not found"),
            Some(claim) if claim.is_terminating() => format!("persistentvolumeclaim \"{name}\" is being deleted"),
            Some(claim) if is_bound(claim) || waits_for_pod(store, claim) => return Ok(claim.clone()),
            Some(_) => "pod has unbound immediate PersistentVolumeClaims".into(),
        };
        Err((key, why))
    };
    pod::claims(pod).map(usable).collect()
}

pub(super) fn check(store: &Store, claims: &[Object], berth: &Berth) -> Result<(), Refusal> {
    let is_elsewhere = |claim: &&Object| match store.get(&volume_key(claim)) {
        Some(volume) => !placement::matches_any_term(&volume.spec()["nodeAffinity"]["required"], &berth.node),
        None => claim.annotations()[SELECTED_NODE].as_str().is_some_and(|node| node != berth.node.name()),
    };
    let elsewhere = claims.iter().find(is_elsewhere);
    elsewhere
        .map_or(Ok(()), |claim| Err(Reason::VolumeElsewhere { node: berth.name(), claim: claim.name().clone() }.into()))
}

/// Asks for the volumes that do not exist yet to be made on `node`, and gives a claim to wait for, if there is one.
pub(super) fn provision(cluster: &mut Cluster, claims: &[Object], node: &Text) -> Option<Key> {
    let unbound = || claims.iter().filter(|claim| !is_bound(claim)).map(Object::key);
    for key in unbound() {
        let claim = cluster.store.get(key)?.clone();
        let mut value = claim.to_value();
        value["metadata"]["annotations"].set(SELECTED_NODE, node);
        cluster.write(&claim, value);
    }
    unbound().next().cloned()
}
