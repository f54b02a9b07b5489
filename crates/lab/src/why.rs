//! Why an object is waiting: the chain of the actors' own reasoning.

use std::rc::Rc;

use api::Key;
use cluster::Reasoning;

use crate::{World, picture};

impl World {
    /// Whether an object has yet to reach what its spec asks for, so that "why?" has an answer.
    pub fn is_waiting(&self, key: &Key) -> bool {
        self.cluster().store().get(key).is_some_and(picture::is_waiting)
    }

    /// The last thought about `key`, then about what that waits on, and so on down to the cause.
    pub fn why(&self, key: &Key) -> Vec<Rc<Reasoning>> {
        let mut chain: Vec<Rc<Reasoning>> = Vec::new();
        let mut next = Some(key.clone());
        while let Some(key) = next.filter(|key| chain.iter().all(|link| link.key != *key)) {
            let Some(link) = self.cluster().last_reasoning(&key).last() else { break };
            next = link.waits_on.clone();
            chain.push(link.clone());
        }
        chain
    }
}
