//! What an exercise adds to a lab: a referee who sees every write, and a limit on `sim`.

use std::any::Any;
use std::rc::Rc;

use cluster::{Change, Cluster};

use crate::World;

/// It is part of the world, so a rewind takes it back too.
pub trait Referee: Any {
    /// What the referee becomes after one move's writes, or nothing if they do not concern it.
    fn follow(&self, cluster: &Cluster, writes: &[Change]) -> Option<Rc<dyn Referee>>;
}

/// The `sim` commands that can be used, each by its first words. With no list, all can.
#[derive(Clone, Default)]
pub(crate) struct Permitted(pub Option<Rc<[String]>>);

impl Permitted {
    pub fn includes(&self, words: &[String]) -> bool {
        let begins = |start: &str| {
            start.split_whitespace().skip(1).enumerate().all(|(at, word)| words.get(at).is_some_and(|it| it == word))
        };
        let only_reads =
            words.is_empty() || ["sim help", "sim controller list", "sim traffic status"].into_iter().any(begins);
        only_reads || self.0.as_ref().is_none_or(|list| list.iter().any(|start| begins(start)))
    }
}

impl World {
    pub fn referee<R: Referee>(&self) -> Option<&R> {
        let referee: &dyn Any = self.referee.as_deref()?;
        referee.downcast_ref()
    }
}
