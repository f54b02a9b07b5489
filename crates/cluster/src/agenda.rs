//! What each actor has to do: its work queue now, and its timers later.

use std::collections::{HashSet, VecDeque};

use api::{Key, Time};
use rustc_hash::FxBuildHasher;

use crate::table::Table;
use crate::{Actor, Sorted};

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
    members: HashSet<Key, FxBuildHasher>,
}

/// A set of actors, a bit for each.
#[derive(Clone, Copy, Default)]
struct Actors(u32);

impl Actors {
    fn has(self, actor: Actor) -> bool {
        self.0 >> actor as u32 & 1 == 1
    }

    fn set(&mut self, actor: Actor, is_member: bool) {
        self.0 = self.0 & !(1 << actor as u32) | u32::from(is_member) << actor as u32;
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
    /// Those whose queues are not empty.
    busy: Actors,
    stopped: Actors,
    turn: Turn,
    by_time: Sorted<(Time, Actor, Key)>,
    by_key: Table<(Actor, Key), (Time, Timer)>,
    pending: usize,
}

impl Default for Agenda {
    fn default() -> Self {
        Self {
            queues: vec![Queue::default(); Actor::ALL.len()],
            busy: Actors::default(),
            stopped: Actors::default(),
            turn: Turn::default(),
            by_time: Sorted::default(),
            by_key: Table::default(),
            pending: 0,
        }
    }
}

impl Agenda {
    pub fn enqueue(&mut self, actor: Actor, key: &Key) {
        let queue = &mut self.queues[actor as usize];
        if queue.members.insert(key.clone()) {
            queue.order.push_back(key.clone());
            self.busy.set(actor, true);
        }
    }

    pub fn queued(&self, actor: Actor) -> &VecDeque<Key> {
        &self.queues[actor as usize].order
    }

    pub fn is_stopped(&self, actor: Actor) -> bool {
        self.stopped.has(actor)
    }

    pub fn set_stopped(&mut self, actor: Actor, stopped: bool) {
        self.stopped.set(actor, stopped);
    }

    /// The next key of this tick. Taking it cancels its timer: a reconcile asks anew for the one that it needs.
    pub fn take(&mut self) -> Option<(Actor, Key)> {
        let actor = self.has_work().then(|| self.next_turn())??;
        let queue = &mut self.queues[actor as usize];
        let key = queue.order.pop_front()?;
        queue.members.remove(&key);
        self.busy.set(actor, !queue.order.is_empty());
        self.turn.left -= 1;
        self.cancel(actor, &key);
        Some((actor, key))
    }

    fn next_turn(&mut self) -> Option<Actor> {
        let (count, working) = (Actor::ALL.len(), self.working());
        let actor_of = |turn: usize| Actor::ALL[turn % count];
        if self.turn.left > 0 && working.has(actor_of(self.turn.taken - 1)) {
            return Some(actor_of(self.turn.taken - 1));
        }
        let limit = (self.turn.taken + count).min(count * ROUNDS_PER_TICK);
        let turn = (self.turn.taken..limit).find(|turn| working.has(actor_of(*turn)))?;
        self.turn = Turn { taken: turn + 1, left: self.queues[turn % count].order.len() };
        Some(actor_of(turn))
    }

    fn working(&self) -> Actors {
        Actors(self.busy.0 & !self.stopped.0)
    }

    /// A key has one timer for each actor. Of two, the earlier stays.
    pub fn set_timer(&mut self, actor: Actor, key: &Key, time: Time, timer: Timer) {
        let (time, timer) = match self.cancel(actor, key) {
            Some((other, Timer::Pending)) => (time.min(other), Timer::Pending),
            Some((other, Timer::Periodic)) => (time.min(other), timer),
            None => (time, timer),
        };
        self.pending += usize::from(timer == Timer::Pending);
        self.by_time.insert((time, actor, key.clone()), ());
        self.by_key.insert((actor, key.clone()), (time, timer));
    }

    fn cancel(&mut self, actor: Actor, key: &Key) -> Option<(Time, Timer)> {
        let id = (actor, key.clone());
        let (time, timer) = *self.by_key.remove(&id)?;
        self.by_time.remove(&(time, actor, id.1));
        self.pending -= usize::from(timer == Timer::Pending);
        Some((time, timer))
    }

    pub fn has_work(&self) -> bool {
        self.working().0 != 0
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
