//! The garbage collector: it deletes what has lost its owners, and carries out foreground and orphan deletion.

use api::{Key, Object, Value, messages};

use super::claim;
use crate::{Actor, Cascade, Change, Cluster, DeleteOptions};

messages! {
    pub enum Reason in "garbage-collector" {
        OwnerGone { kind: &'static str, name: Key, owner: String },
        OwnerLeaving { kind: &'static str, name: Key, owner: String },
        StillOwned { name: Key, owner: String },
        Orphaned { name: Key, dependents: usize },
        Blocked { name: Key, dependent: Key },
        Unblocked { name: Key },
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Present,
    /// In foreground deletion, and so waiting for its dependents to go.
    Leaving,
    Gone,
}

fn is_deleting(object: &Object, cascade: Cascade) -> bool {
    object.is_terminating() && cascade.finalizer().is_some_and(|finalizer| object.has_finalizer(finalizer))
}

/// An owner of a kind that is not simulated cannot be looked up, and is taken to exist.
fn owner(cluster: &Cluster, dependent: &Object, reference: &Value) -> Owner {
    let Some(key) = dependent.owner_key(reference) else { return Owner::Present };
    match cluster.store.get(&key).filter(|owner| reference["uid"] == owner.uid()) {
        Some(owner) if is_deleting(owner, Cascade::Foreground) => Owner::Leaving,
        Some(_) => Owner::Present,
        None => Owner::Gone,
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let holds = |it: &Object| [Cascade::Foreground, Cascade::Orphan].map(|cascade| is_deleting(it, cascade));
    if !change.alters(|it| (it.owner_references(), holds(it))) {
        return;
    }
    let object = change.object();
    let mut keys = Vec::new();
    if change.after().is_none() || is_deleting(object, Cascade::Foreground) {
        keys.extend(cluster.store.dependents(object.uid()).map(|dependent| dependent.key().clone()));
    }
    let is_unowned = object.owner_references().iter().any(|it| owner(cluster, object, it) != Owner::Present);
    if change.after().is_some() && (is_unowned || holds(object).contains(&true)) {
        keys.push(object.key().clone());
    }
    let earlier = change.before().map_or(&[][..], Object::owner_references).iter();
    keys.extend(
        earlier.filter(|it| owner(cluster, object, it) == Owner::Leaving).filter_map(|it| object.owner_key(it)),
    );
    keys.iter().for_each(|key| cluster.enqueue(Actor::GarbageCollector, key));
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(object) = cluster.store.get(key).cloned() else { return };
    if is_deleting(&object, Cascade::Orphan) {
        orphan_dependents(cluster, &object);
    } else if is_deleting(&object, Cascade::Foreground) {
        await_dependents(cluster, &object);
    } else if !object.is_terminating() {
        collect(cluster, &object);
    }
}

fn collect(cluster: &mut Cluster, object: &Object) {
    let owners: Vec<_> = object.owner_references().iter().map(|it| (it, owner(cluster, object, it))).collect();
    let lost: Vec<_> = owners.iter().filter(|(_, state)| *state != Owner::Present).collect();
    let Some((reference, _)) = lost.first() else { return };
    let (kind, name) = (object.kind().name(), object.key().clone());
    let owner = format!("{}/{}", reference["kind"].str(), reference["name"].str());
    if lost.len() < owners.len() {
        claim::disown(cluster, object, &lost.iter().map(|(it, _)| it["uid"].str()).collect::<Vec<_>>());
        return cluster.explain(Reason::StillOwned { name, owner });
    }
    let is_awaited = lost.iter().any(|(_, state)| *state == Owner::Leaving);
    let has_dependents = cluster.store.dependents(object.uid()).next().is_some();
    let cascade = if is_awaited && has_dependents { Cascade::Foreground } else { Cascade::Background };
    if cluster.delete(&name, DeleteOptions { cascade, ..DeleteOptions::default() }).is_ok() {
        cluster.explain(if is_awaited {
            Reason::OwnerLeaving { kind, name, owner }
        } else {
            Reason::OwnerGone { kind, name, owner }
        });
    }
}

fn orphan_dependents(cluster: &mut Cluster, owner: &Object) {
    let dependents: Vec<_> = cluster.store.dependents(owner.uid()).cloned().collect();
    dependents.iter().for_each(|dependent| claim::disown(cluster, dependent, &[owner.uid()]));
    let_go(cluster, owner.key(), Cascade::Orphan);
    cluster.explain(Reason::Orphaned { name: owner.key().clone(), dependents: dependents.len() });
}

fn await_dependents(cluster: &mut Cluster, owner: &Object) {
    let blocks = |dependent: &&Object| {
        let reference = dependent.metadata()["ownerReferences"].find("uid", owner.uid());
        reference["blockOwnerDeletion"].is_true() && dependent.key() != owner.key()
    };
    let name = owner.key().clone();
    let blocker = cluster.store.dependents(owner.uid()).find(blocks).map(|dependent| dependent.key().clone());
    match blocker {
        Some(dependent) => {
            cluster.waits_on(&dependent);
            cluster.explain(Reason::Blocked { name, dependent });
        }
        None => {
            let_go(cluster, &name, Cascade::Foreground);
            cluster.explain(Reason::Unblocked { name });
        }
    }
}

fn let_go(cluster: &mut Cluster, key: &Key, cascade: Cascade) {
    if let (Some(object), Some(finalizer)) = (cluster.store.get(key).cloned(), cascade.finalizer()) {
        cluster.remove_finalizer(&object, finalizer);
    }
}
