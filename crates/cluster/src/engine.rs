//! Running the cluster: one step at a time, and from one tick to the next.

use std::collections::VecDeque;

use api::{Key, Kind, Time};

use crate::agenda::Timer;
use crate::{Actor, Change, Cluster, Step, TICK};

impl Cluster {
    /// Lets the next actor handle one key. `None` means that this tick's work is done.
    pub fn step(&mut self) -> Option<Step> {
        let (actor, key) = self.agenda.take()?;
        self.notes.begin();
        self.attempt(actor, &key);
        Some(self.finish_step(actor, key))
    }

    /// The next tick in which an actor has something to do.
    pub fn next_tick(&self) -> Option<Time> {
        if self.agenda.has_work() { Some(self.now + TICK) } else { self.agenda.first_timer() }
    }

    /// Moves the clock forward to a tick no later than [`Cluster::next_tick`].
    pub fn begin_tick(&mut self, time: Time) {
        self.pass_traffic(time);
        self.now = time;
        self.agenda.begin_tick(time);
        self.expire_events();
    }

    /// The first tick at or after `time` that has not begun.
    pub fn tick_from(&self, time: Time) -> Time {
        Time((time + (TICK - 1)).0 / TICK * TICK).max(self.now + TICK)
    }

    /// Runs every step up to and including the tick at `end`.
    pub fn run_until(&mut self, end: Time) {
        loop {
            while self.step().is_some() {}
            if self.now >= end {
                return;
            }
            self.begin_tick(self.next_tick().map_or(end, |tick| tick.min(end)));
        }
    }

    /// Whether only periodic timers remain.
    pub fn is_settled(&self) -> bool {
        !self.agenda.has_work() && !self.agenda.has_pending_timers()
    }

    pub fn queued(&self, actor: Actor) -> &VecDeque<Key> {
        self.agenda.queued(actor)
    }

    pub fn is_stopped(&self, actor: Actor) -> bool {
        self.agenda.is_stopped(actor)
    }

    /// A stopped actor's queue goes on filling.
    pub fn stop(&mut self, actor: Actor) {
        self.agenda.set_stopped(actor, true);
    }

    pub fn start(&mut self, actor: Actor) {
        self.agenda.set_stopped(actor, false);
    }

    pub fn enqueue(&mut self, actor: Actor, key: &Key) {
        self.agenda.enqueue(actor, key);
    }

    /// Queues `key` at `time`. Any reconcile of the key before then cancels this, and must ask again.
    pub(crate) fn wake_at(&mut self, actor: Actor, key: &Key, time: Time) {
        self.agenda.set_timer(actor, key, self.tick_from(time), Timer::Pending);
    }

    /// As [`Cluster::wake_at`], for routine that never ends, and so does not keep the cluster from settling.
    pub(crate) fn revisit_at(&mut self, actor: Actor, key: &Key, time: Time) {
        self.agenda.set_timer(actor, key, self.tick_from(time), Timer::Periodic);
    }

    /// Tells everything that watches the store of a write.
    pub(crate) fn publish(&mut self, change: Change) {
        self.watches.record(&change);
        self.totals.follow(&change);
        // No actor reads events.
        if change.kind() != Kind::Event {
            Actor::notify_all(self, &change);
        }
        self.notes.record(change);
    }
}
