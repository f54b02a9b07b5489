//! Revisions: a ReplicaSet for each new template, a new number for one that comes back, and an end for the oldest.

use api::annotations::LAST_APPLIED;
use api::rollout::{REVISION, TEMPLATE_HASH};
use api::{ApiError, Failure, Key, Kind, Order, Text, Value, value};

use super::rollout::{DESIRED, MOST, Rollout, Set};
use super::{Reason, SOURCE};
use crate::Actor;
use crate::events::Report;
use crate::names::template_hash;

const HISTORY: &str = "deployment.kubernetes.io/revision-history";
const LONGEST_HISTORY: usize = 2000;

/// Every other annotation of a Deployment is copied to its new ReplicaSet. That is how a change-cause gets there.
const NOT_COPIED: [&str; 5] = [LAST_APPLIED, REVISION, HISTORY, DESIRED, MOST];

const LONGEST_NAME: usize = 253;

impl Rollout<'_> {
    fn next_revision(&self) -> i64 {
        self.old_sets().map(Set::revision).max().unwrap_or(0).saturating_add(1)
    }

    /// Gives a ReplicaSet what it takes from the Deployment besides its template.
    fn inherit(&self, set: &mut Value) {
        set["spec"].set_nonzero("minReadySeconds", &self.deployment.spec()["minReadySeconds"]);
        for (key, value) in self.deployment.annotations().entries() {
            if !NOT_COPIED.contains(&key.as_str()) {
                set["metadata"]["annotations"].set(key, value);
            }
        }
    }

    /// Brings the ReplicaSet of the present template up to date. After an undo it is an old one, and takes the next
    /// revision number.
    pub fn refresh_revision(&mut self) {
        let Some(new) = self.new else { return };
        let (Set(set), was, revision) = (self.sets[new].clone(), self.sets[new].revision(), self.next_revision());
        let mut value = set.to_value();
        self.inherit(&mut value);
        if was < revision {
            renumber(&mut value["metadata"]["annotations"], revision);
        }
        if value != *set {
            self.sets[new] = Set(self.cluster.write(&set, value));
            let set = set.key().clone();
            let is_reused = 0 < was && was < revision;
            self.cluster.explain(if is_reused {
                Reason::Reused { set, was, revision }
            } else {
                Reason::Annotated { set }
            });
        }
        self.note_found_set();
    }

    /// Makes the ReplicaSet of the present template, already as large as the strategy allows.
    pub fn create_new_set(&mut self) -> Option<usize> {
        let hash = template_hash(&self.deployment.spec()["template"], self.status["collisionCount"].int());
        let name = self.deployment.name();
        let name = format!("{}-{hash}", &name[..name.floor_char_boundary(LONGEST_NAME - hash.len() - 1)]);
        let (set, revision) = (self.deployment.key().sibling(Kind::ReplicaSet, &name), self.next_revision());
        let (replicas, sizing) = match self.bounds.replicas {
            to if self.is_recreate() => (to, Reason::Refill { revision, from: 0, to }),
            _ => self.surge(revision, 0),
        };

        let mut value = self.replica_set(&name, &hash, revision);
        self.size(&mut value, replicas);
        let created =
            self.cluster.submit(Kind::ReplicaSet, value).map_err(|error| self.note_refusal(&set, &error)).ok()?;
        self.set_progress("True", "NewReplicaSetCreated", format!("Created new replica set \"{name}\""));
        if self.sets.is_empty() {
            self.cluster.explain(Reason::First { set, revision, replicas });
        } else {
            self.cluster.explain(Reason::NewRevision { set, revision, hash });
            if replicas > 0 {
                self.cluster.explain(sizing);
            }
        }
        self.new = Some(self.sets.len());
        self.sets.push(Set(created));
        self.announce_resize(self.sets.len() - 1, 0);
        self.new
    }

    /// The hash joins the labels and the selector, so that the ReplicaSets of one Deployment never share a Pod.
    fn replica_set(&self, name: &str, hash: &Text, revision: i64) -> Value {
        let [mut selector, mut template] = ["selector", "template"].map(|field| self.deployment.spec()[field].clone());
        selector["matchLabels"].set(TEMPLATE_HASH, hash);
        template["metadata"]["labels"].set(TEMPLATE_HASH, hash);
        let mut set = value!({
            "metadata": {
                "annotations": {REVISION: revision.to_string()},
                "labels": &template["metadata"]["labels"],
                "name": name,
                "namespace": self.deployment.namespace(),
                "ownerReferences": [self.deployment.as_controller()],
            },
            "spec": {"selector": selector, "template": template},
        });
        self.inherit(&mut set);
        set
    }

    fn note_refusal(&mut self, set: &Key, error: &ApiError) {
        if error.reason == Failure::AlreadyExists {
            // The name belongs to another template or another owner. The count goes into the next hash.
            let collisions = self.status["collisionCount"].int() + 1;
            self.status.set("collisionCount", collisions);
            self.cluster.explain(Reason::Collision { set: set.clone(), collisions });
            return self.cluster.enqueue(Actor::Deployment, self.deployment.key());
        }
        let message = format!("Failed to create new replica set \"{}\": {error}", set.name);
        self.cluster.record(&self.deployment, Report::warning(SOURCE, "ReplicaSetCreateError", &message));
        self.set_progress("False", "ReplicaSetCreateError", message);
        self.cluster.explain(Reason::Refused { set: set.clone(), error: error.to_string() });
        self.cluster.retry(Actor::Deployment, self.deployment.key());
    }

    /// Deletes the lowest revisions past `revisionHistoryLimit`, which does not count the present one.
    pub fn trim_history(&mut self) {
        let mut old: Vec<_> = self.old_sets().filter(|set| !set.0.is_terminating()).collect();
        old.order_by_key(|set| set.revision());
        let (kept, limit) = (old.len() as i64, self.deployment.spec()["revisionHistoryLimit"].int());
        let excess = (kept - limit).max(0);
        let is_empty = |set: &&Set| {
            set.wanted() + set.current() == 0 && set.0.status()["observedGeneration"].int() >= set.0.generation()
        };
        let sets: Vec<_> =
            old.into_iter().take(excess as usize).filter(is_empty).map(|set| set.0.key().clone()).collect();
        if !sets.is_empty() {
            sets.iter().for_each(|set| self.cluster.discard(set));
            self.cluster.explain(Reason::Trimmed { kept, limit, excess, sets });
        }
    }
}

fn renumber(annotations: &mut Value, revision: i64) {
    if let Some(was) = annotations[REVISION].as_str() {
        let earlier = annotations[HISTORY].as_str().map_or(String::new(), |earlier| format!("{earlier},"));
        let mut history = earlier + was;
        while let Some((_, later)) = history.split_once(',').filter(|_| history.len() > LONGEST_HISTORY) {
            history = later.to_owned();
        }
        annotations.set(HISTORY, history);
    }
    annotations.set(REVISION, revision.to_string());
}
