//! Asking again for what the API server refused. The wait doubles with each refusal in a row, so ten tries come in the
//! first three seconds, and in the end only one in a quarter of an hour.

use api::{Key, SECOND, Time};

use crate::{Actor, Cluster, Sorted};

/// For each key whose last reconcile met a refusal: how many in a row have, and when it is tried again.
pub(crate) type Retries = Sorted<Key, (i64, Time)>;

impl Cluster {
    pub(crate) fn retry(&mut self, actor: Actor, key: &Key) {
        let (first, longest) = if actor == Actor::Job { (SECOND, 60 * SECOND) } else { (5, 1000 * SECOND) };
        let (refusals, planned) = self.retries.get(key).copied().unwrap_or_default();
        // A reconcile that something else brought on counts too, but does not put off the try that is planned.
        let due = if planned > self.now { planned } else { self.now + (first << refusals.min(20)).min(longest) };
        self.retries.insert(key.clone(), (refusals + 1, due));
        self.revisit_at(actor, key, due);
    }

    /// Reconciles a key, and forgets its refusals unless it meets another.
    pub(crate) fn attempt(&mut self, actor: Actor, key: &Key) {
        let before = self.retries.get(key).copied();
        actor.reconcile(self, key);
        if before.is_some() && self.retries.get(key).copied() == before {
            self.retries.remove(key);
        }
    }
}
