//! How a controller finds what is its own: it keeps what it controls while the labels match, and adopts orphans.

use api::{Key, Kind, Object, Selector, Value, messages, pod};

use crate::{Actor, Change, Cluster};

messages! {
    pub enum Reason in "claim" {
        Adopted { kind: &'static str, names: Vec<Key>, selector: String },
        Released { kind: &'static str, names: Vec<Key>, selector: String },
    }
}

/// The objects of `kind` that are `owner`'s, after adopting and releasing.
pub(crate) fn claim(cluster: &mut Cluster, owner: &Object, kind: Kind) -> Vec<Object> {
    claim_where(cluster, owner, kind, &|_| true)
}

/// As [`claim`], leaving alone whatever is not `considered`.
pub(crate) fn claim_where(
    cluster: &mut Cluster,
    owner: &Object,
    kind: Kind,
    considered: &dyn Fn(&Object) -> bool,
) -> Vec<Object> {
    let controlled = cluster.store.controlled_by(owner, kind).filter(|object| considered(object)).cloned().collect();
    claim_among(cluster, owner, kind, controlled, considered)
}

/// As [`claim_where`], given those of the `considered` objects that `owner` controls.
pub(crate) fn claim_among(
    cluster: &mut Cluster,
    owner: &Object,
    kind: Kind,
    mut kept: Vec<Object>,
    considered: &dyn Fn(&Object) -> bool,
) -> Vec<Object> {
    let selector = Selector::from_label_selector(&owner.spec()["selector"]);
    let matches = |object: &Object| selector.matches(object.labels());
    let strays: Vec<_> = kept.extract_if(.., |object| !matches(object)).collect();
    if owner.is_terminating() {
        return kept;
    }
    let orphans = cluster.store.uncontrolled(kind, owner.namespace());
    let orphans: Vec<_> = orphans.filter(|it| matches(it) && considered(it) && !it.is_terminating()).cloned().collect();
    let keys = |objects: &[Object]| objects.iter().map(|object| object.key().clone()).collect();
    if !strays.is_empty() {
        strays.iter().for_each(|stray| disown(cluster, stray, &[owner.uid()]));
        let reason = Reason::Released { kind: kind.name(), names: keys(&strays), selector: selector.to_string() };
        cluster.explain(crate::Reason::Claim(reason));
    }
    if !orphans.is_empty() {
        kept.extend(orphans.iter().map(|orphan| adopt(cluster, orphan, owner)));
        let reason = Reason::Adopted { kind: kind.name(), names: keys(&orphans), selector: selector.to_string() };
        cluster.explain(crate::Reason::Claim(reason));
    }
    kept
}

fn adopt(cluster: &mut Cluster, orphan: &Object, owner: &Object) -> Object {
    let mut value = orphan.to_value();
    let references = value["metadata"]["ownerReferences"].items_mut();
    references.retain(|reference| reference["uid"] != owner.uid());
    references.push(owner.as_controller());
    cluster.write(orphan, value)
}

/// Takes the owners with these UIDs off an object.
pub(crate) fn disown(cluster: &mut Cluster, object: &Object, uids: &[&str]) {
    let others = object.owner_references().iter().filter(|reference| !uids.contains(&reference["uid"].str()));
    let mut value = object.to_value();
    value["metadata"].set_nonzero("ownerReferences", others.cloned().collect::<Value>());
    cluster.write(object, value);
}

/// Queues the controllers of kind `owner` that a change to a dependent concerns: the one that had it, the one that has
/// it, and for an orphan, each that could adopt it.
pub(crate) fn wake_owners(cluster: &mut Cluster, change: &Change, actor: Actor, owner: Kind) {
    let earlier = change.before().filter(|_| change.alters(Object::controller));
    for key in earlier.into_iter().chain(change.after()).filter_map(Object::controller_key) {
        if key.kind == owner {
            cluster.enqueue(actor, &key);
        }
    }
    let Some(orphan) = change.after().filter(|object| object.controller().is_none()) else { return };
    if change.alters(|object| (object.labels(), object.controller())) {
        let selects = |it: &&Object| Selector::from_label_selector(&it.spec()["selector"]).matches(orphan.labels());
        let suitors: Vec<_> = cluster.store.list(owner, orphan.namespace()).filter(selects).cloned().collect();
        suitors.iter().for_each(|suitor| cluster.enqueue(actor, suitor.key()));
    }
}

/// [`wake_owners`] for a controller that counts Pods, and so ignores most changes to them.
pub(crate) fn wake_counters(cluster: &mut Cluster, change: &Change, actor: Actor, owner: Kind) {
    if cluster.store.count(owner) > 0 && alters_count(change) {
        wake_owners(cluster, change, actor, owner);
    }
}

/// Whether a change to a Pod can matter to a controller that counts Pods.
pub(crate) fn alters_count(change: &Change) -> bool {
    change.alters(|it| (pod::is_active(it), pod::is_ready(it), it.labels(), it.owner_references()))
}

/// Whether a change to a controller's own object is more than the status that it wrote itself.
pub(crate) fn alters_intent(change: &Change) -> bool {
    change.alters(|it| (it.uid(), it.generation()))
}
