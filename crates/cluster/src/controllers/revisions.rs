//! ControllerRevisions: how a StatefulSet or a DaemonSet remembers its templates.

use api::{Failure, Key, Kind, Object, Order, Value, messages, value};

use super::claim;
use crate::Cluster;
use crate::names::template_hash;

/// The label that says which revision a Pod was made from.
pub(crate) const POD_LABEL: &str = "controller-revision-hash";

messages! {
    pub enum Reason in "revisions" {
        Recorded { name: Key, revision: i64 },
        Reused { name: Key, was: i64, revision: i64 },
        Trimmed { limit: usize, names: Vec<Key> },
    }
}

pub(crate) struct History {
    /// Oldest first, so the last has the owner's present template.
    pub revisions: Vec<Object>,
    pub collisions: i64,
}

pub(crate) fn template(revision: &Object) -> Value {
    let mut template = revision["data"]["spec"]["template"].clone();
    template.remove("$patch");
    template
}

pub(crate) fn number(revision: &Object) -> i64 {
    revision["revision"].int()
}

impl History {
    /// Reads an owner's revisions, and makes or renumbers the one of its present template. `hash_label` is where
    /// that keeps its hash. `None` if the API server refuses it.
    pub fn update(cluster: &mut Cluster, owner: &Object, hash_label: &str) -> Option<Self> {
        let mut revisions = claim::claim(cluster, owner, Kind::ControllerRevision);
        revisions.order_by_key(number);
        let mut history = Self { collisions: owner.status()["collisionCount"].int(), revisions };
        let revision = history.revisions.last().map_or(0, number).saturating_add(1);
        let (latest, reason) = match history.revisions.iter().rposition(|it| template(it) == owner.spec()["template"]) {
            Some(at) if at + 1 == history.revisions.len() => return Some(history),
            Some(at) => {
                let old = history.revisions.remove(at);
                let mut value = old.to_value();
                value.set("revision", revision);
                (cluster.write(&old, value), Reason::Reused { name: old.key().clone(), was: number(&old), revision })
            }
            None => {
                let new = history.record(cluster, owner, hash_label, revision)?;
                (new.clone(), Reason::Recorded { name: new.key().clone(), revision })
            }
        };
        history.revisions.push(latest);
        cluster.explain(crate::Reason::Revisions(reason));
        Some(history)
    }

    fn record(&mut self, cluster: &mut Cluster, owner: &Object, hash_label: &str, revision: i64) -> Option<Object> {
        let mut patch = owner.spec()["template"].clone();
        patch.set("$patch", "replace");
        loop {
            let hash = template_hash(&owner.spec()["template"], self.collisions);
            let mut labels = patch["metadata"]["labels"].clone();
            labels.set(hash_label, &hash);
            let value = value!({
                "data": {"spec": {"template": &patch}},
                "metadata": {
                    "annotations": owner.annotations(),
                    "labels": labels,
                    "name": format!("{}-{hash}", &owner.name()[..owner.name().floor_char_boundary(223)]),
                    "namespace": owner.namespace(),
                    "ownerReferences": [owner.as_controller()],
                },
                "revision": revision,
            });
            match cluster.submit(Kind::ControllerRevision, value) {
                Err(error) if error.reason == Failure::AlreadyExists => self.collisions += 1,
                result => return result.ok(),
            }
        }
    }

    pub fn latest(&self) -> &Object {
        &self.revisions[self.revisions.len() - 1]
    }

    /// Deletes the oldest unused revisions past the owner's `revisionHistoryLimit`. Only a DaemonSet counts those in
    /// use towards it.
    pub fn trim(&self, cluster: &mut Cluster, owner: &Object, is_used: &dyn Fn(&Object) -> bool) {
        let limit = owner.spec()["revisionHistoryLimit"].int().max(0) as usize;
        let past = &self.revisions[..self.revisions.len() - 1];
        if past.len() <= limit {
            return;
        }
        let unused = past.iter().rev().filter(|revision| !is_used(revision));
        let counted = if owner.kind() == Kind::DaemonSet { past.iter().filter(|it| is_used(it)).count() } else { 0 };
        let names: Vec<_> = unused.skip(limit.saturating_sub(counted)).map(|revision| revision.key().clone()).collect();
        if !names.is_empty() {
            names.iter().for_each(|name| cluster.discard(name));
            cluster.explain(crate::Reason::Revisions(Reason::Trimmed { limit, names }));
        }
    }
}
