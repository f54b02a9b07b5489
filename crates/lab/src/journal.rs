//! The recent past of a run: who did what.

use std::collections::VecDeque;
use std::rc::Rc;

use api::Kind;
use cluster::{Actor, Change, Reasoning};

use crate::Moment;

const MOST_ENTRIES: usize = 500;

#[derive(Clone, Debug)]
pub enum Deed {
    Step(Rc<Reasoning>),
    /// A command began, or went on to write. This holds its text.
    Command(Rc<str>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Counts the entries that change something, from 1. One that changes nothing has the number before it.
    pub number: u64,
    pub before: Moment,
    pub after: Moment,
    pub deed: Deed,
    /// Events included.
    pub writes: Vec<Change>,
}

/// Which entries Step and Back stop at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stride {
    /// Commands, and steps that write more than an event.
    #[default]
    Change,
    Any,
    Actor(Actor),
}

impl Entry {
    pub fn is_in(&self, stride: Stride) -> bool {
        match (&self.deed, stride) {
            (_, Stride::Any) | (Deed::Command(_), Stride::Change) => true,
            (Deed::Step(_), Stride::Change) => self.writes.iter().any(|write| write.kind() != Kind::Event),
            (Deed::Step(reasoning), Stride::Actor(actor)) => reasoning.actor == actor,
            (Deed::Command(_), Stride::Actor(_)) => false,
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Journal {
    pub entries: VecDeque<Rc<Entry>>,
}

impl Journal {
    pub fn add(&mut self, before: Moment, after: Moment, deed: Deed, writes: Vec<Change>) {
        let number = self.entries.back().map_or(0, |last| last.number);
        let mut entry = Entry { number, before, after, deed, writes };
        entry.number += u64::from(entry.is_in(Stride::Change));
        if self.entries.len() == MOST_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(Rc::new(entry));
    }
}
