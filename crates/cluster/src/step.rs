//! What one step thought and wrote.

use std::rc::Rc;

use api::{Key, Time};

use crate::table::Table;
use crate::{Actor, Change, Cluster, Reason};

/// Why an actor did, or did not do, something about one object.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    pub time: Time,
    pub actor: Actor,
    pub key: Key,
    pub reasons: Vec<Reason>,
    /// The object whose state holds this one back. Following these answers "why is it waiting?".
    pub waits_on: Option<Key>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub reasoning: Rc<Reasoning>,
    /// Events included.
    pub writes: Vec<Change>,
}

#[derive(Clone, Default)]
pub(crate) struct Notes {
    reasons: Vec<Reason>,
    waits_on: Option<Key>,
    writes: Vec<Change>,
    latest: Table<Key, Vec<Rc<Reasoning>>>,
}

impl Notes {
    pub fn begin(&mut self) {
        self.writes.clear();
    }

    pub fn record(&mut self, change: Change) {
        if change.after().is_none() {
            self.latest.remove(change.key());
        }
        self.writes.push(change);
    }

    fn remember(&mut self, reasoning: &Rc<Reasoning>) {
        let latest = self.latest.get_or_default(&reasoning.key);
        latest.retain(|earlier| earlier.actor != reasoning.actor);
        latest.push(reasoning.clone());
    }
}

impl Cluster {
    /// Adds to the reasoning of the step under way. A step that writes gives at least one reason.
    pub(crate) fn explain(&mut self, reason: impl Into<Reason>) {
        self.notes.reasons.push(reason.into());
    }

    pub(crate) fn has_explained(&self) -> bool {
        !self.notes.reasons.is_empty()
    }

    /// Gives this reason if the step has given none.
    pub(crate) fn explain_otherwise(&mut self, reason: impl Into<Reason>) {
        if self.notes.reasons.is_empty() {
            self.explain(reason);
        }
    }

    pub(crate) fn waits_on(&mut self, key: &Key) {
        self.notes.waits_on = Some(key.clone());
    }

    pub(crate) fn finish_step(&mut self, actor: Actor, key: Key) -> Step {
        let (reasons, waits_on) = (std::mem::take(&mut self.notes.reasons), self.notes.waits_on.take());
        let reasoning = Rc::new(Reasoning { time: self.now, actor, key, reasons, waits_on });
        if !reasoning.reasons.is_empty() && self.store.get(&reasoning.key).is_some() {
            self.notes.remember(&reasoning);
        }
        Step { reasoning, writes: self.take_writes() }
    }

    /// What has been written since the last step, by kubectl or another client.
    pub fn take_writes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.notes.writes)
    }

    /// What each actor last thought about an object, the most recent last.
    pub fn last_reasoning(&self, key: &Key) -> &[Rc<Reasoning>] {
        self.notes.latest.get(key).map_or(&[], Vec::as_slice)
    }
}
