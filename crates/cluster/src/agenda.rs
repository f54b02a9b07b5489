//! What each actor has to do: its work queue now, and its timers later.

use std::collections::{BTreeSet, VecDeque};

use api::{Key, Time};
use rpds::{RedBlackTreeMap, RedBlackTreeSet};

use crate::Actor;

/// The smallest step of virtual time, in milliseconds.
pub const TICK: i64 = 100;

/// Actors that keep waking each other get this many rounds in one tick. The rest waits for the next.
const ROUNDS_PER_TICK: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timer {
    /// Something is under way, so the cluster has not settled.
    Pending,
    /// Routine, and would come round for ever.
    Periodic,
}

#[derive(Clone, Default)]
struct Queue {
    order: VecDeque<Key>,
    members: BTreeSet<Key>,
    stopped: bool,
}

impl Queue {
    fn has_work(&self) -> bool {
        !self.stopped && !self.order.is_empty()
    }
}

#[derive(Clone, Copy, Default)]
struct Turn {
    /// Turns begun in this tick.
    taken: usize,
    /// Keys left in the present turn. One queued meanwhile waits for the next round.
    left: usize,
}

#[derive(Clone)]
pub(crate) struct Agenda {
    queues: Vec<Queue>,
    turn: Turn,
    by_time: RedBlackTreeSet<(Time, Actor, Key)>,
    by_key: RedBlackTreeMap<(Actor, Key), (Time, Timer)>,
    pending: usize,
}

impl Default for Agenda {
    fn default() -> Self {
        Self {
            queues: vec![Queue::default(); Actor::ALL.len()],
            turn: Turn::default(),
            by_time: RedBlackTreeSet::new(),
            by_key: RedBlackTreeMap::new(),
            pending: 0,
        }
    }
}

impl Agenda {
    pub fn enqueue(&mut self, actor: Actor, key: &Key) {
        let queue = &mut self.queues[actor as usize];
        if queue.members.insert(key.clone()) {
            queue.order.push_back(key.clone());
        }
    }

    pub fn queued(&self, actor: Actor) -> &VecDeque<Key> {
        &self.queues[actor as usize].order
    }

    pub fn is_stopped(&self, actor: Actor) -> bool {
        self.queues[actor as usize].stopped
    }

    pub fn set_stopped(&mut self, actor: Actor, stopped: bool) {
        self.queues[actor as usize].stopped = stopped;
    }

    /// The next key of this tick. Taking it cancels its timer: a reconcile asks anew for the one that it needs.
    pub fn take(&mut self) -> Option<(Actor, Key)> {
        let actor = self.next_turn()?;
        let queue = &mut self.queues[actor as usize];
        let key = queue.order.pop_front()?;
        queue.members.remove(&key);
        self.turn.left -= 1;
        self.cancel(actor, &key);
        Some((actor, key))
    }

    fn next_turn(&mut self) -> Option<Actor> {
        let count = Actor::ALL.len();
        if self.turn.left > 0 && self.queues[(self.turn.taken - 1) % count].has_work() {
            return Some(Actor::ALL[(self.turn.taken - 1) % count]);
        }
        let limit = (self.turn.taken + count).min(count * ROUNDS_PER_TICK);
        let turn = (self.turn.taken..limit).find(|turn| self.queues[turn % count].has_work())?;
        self.turn = Turn { taken: turn + 1, left: self.queues[turn % count].order.len() };
        Some(Actor::ALL[turn % count])
    }

    /// A key has one timer for each actor. Of two, the earlier stays.
    pub fn set_timer(&mut self, actor: Actor, key: &Key, time: Time, timer: Timer) {
        let (time, timer) = match self.cancel(actor, key) {
            Some((other, Timer::Pending)) => (time.min(other), Timer::Pending),
            Some((other, Timer::Periodic)) => (time.min(other), timer),
            None => (time, timer),
        };
        self.pending += usize::from(timer == Timer::Pending);
        self.by_time.insert_mut((time, actor, key.clone()));
        self.by_key.insert_mut((actor, key.clone()), (time, timer));
    }

    pub fn timer(&self, actor: Actor, key: &Key) -> Option<Time> {
        self.by_key.get(&(actor, key.clone())).map(|(time, _)| *time)
    }

    fn cancel(&mut self, actor: Actor, key: &Key) -> Option<(Time, Timer)> {
        let id = (actor, key.clone());
        let (time, timer) = *self.by_key.get(&id)?;
        self.by_key.remove_mut(&id);
        self.by_time.remove_mut(&(time, actor, id.1));
        self.pending -= usize::from(timer == Timer::Pending);
        Some((time, timer))
    }

    pub fn has_work(&self) -> bool {
        self.queues.iter().any(Queue::has_work)
    }

    pub fn has_pending_timers(&self) -> bool {
        self.pending > 0
    }

    pub fn first_timer(&self) -> Option<Time> {
        self.by_time.first().map(|(time, ..)| *time)
    }

    /// Starts a tick: the timers that are due queue their keys.
    pub fn begin_tick(&mut self, now: Time) {
        self.turn = Turn::default();
        while let Some((_, actor, key)) = self.by_time.first().filter(|(time, ..)| *time <= now).cloned() {
            self.cancel(actor, &key);
            self.enqueue(actor, &key);
        }
    }
}
