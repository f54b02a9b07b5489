//! RollingUpdate: grow the new ReplicaSet up to a ceiling, and shrink the old ones down to a floor.
//!
//! With 10 replicas and 25% each way, the ceiling is 13 and the floor is 8. The first step wants 3 new Pods
//! (10 + 3 = 13) and lets 2 old ones go (10 − 2 = 8). That leaves room for 2 more new Pods, and there the rollout
//! waits. Each new Pod that becomes available then lets one old Pod go, which makes room for one more new Pod.
//!
//! The ceiling is checked against the Pods that are *wanted*, and the floor against those that are *available*.

use super::Reason;
use super::rollout::{Rollout, Set};

impl Rollout<'_> {
    pub fn roll(&mut self) {
        let Some(new) = self.new.or_else(|| self.create_new_set()) else { return };
        if self.resize_new(new) {
            return;
        }
        if self.active_old().is_empty() {
            return self.explain_arrival();
        }
        if let Err(held) = self.shrink_old(new) {
            self.cluster.explain(held);
            let new = self.sets[new].0.key().clone();
            self.cluster.waits_on(&new);
        }
    }

    /// How far the ceiling lets a new ReplicaSet of `from` Pods grow, and the reasoning.
    pub fn surge(&self, revision: i64, from: i64) -> (i64, Reason) {
        let (ceiling, wanted) = (self.bounds.ceiling(), self.total(Set::wanted));
        let (room, lacking) = (ceiling - wanted, self.bounds.replicas - from);
        let to = from + room.clamp(0, lacking);
        (to, Reason::Surge { revision, ceiling, wanted, room, lacking, from, to })
    }

    fn resize_new(&mut self, new: usize) -> bool {
        let (revision, from, replicas) = (self.sets[new].revision(), self.sets[new].wanted(), self.bounds.replicas);
        let (to, reason) = match from > replicas {
            true => (replicas, Reason::Overshot { revision, from, to: replicas }),
            false => self.surge(revision, from),
        };
        if to != from {
            self.resize(new, to);
            self.cluster.explain(reason);
        }
        to != from
    }

    /// Gives the reason why not, if no old Pod may go.
    fn shrink_old(&mut self, new: usize) -> Result<(), Reason> {
        let (wanted, floor) = (self.total(Set::wanted), self.bounds.floor());
        // New Pods that are not available yet may never be, so they earn the old ReplicaSets no leave to shrink.
        let starting = self.sets[new].wanted() - self.sets[new].available();
        let spare = wanted - floor - starting;
        if spare <= 0 {
            return Err(Reason::Held { wanted, ceiling: self.bounds.ceiling(), floor, starting, spare });
        }

        // Old Pods that are not available serve nobody, so they go first.
        let mut allowance = spare;
        for at in self.active_old() {
            let (revision, from) = (self.sets[at].revision(), self.sets[at].wanted());
            let broken = from - self.sets[at].available();
            if allowance > 0 && broken < 0 {
                return Err(Reason::Stale { revision });
            }
            if allowance > 0 && broken > 0 {
                let to = from - broken.min(allowance);
                self.resize(at, to);
                self.cluster.explain(Reason::DropUnavailable {
                    revision,
                    wanted,
                    floor,
                    starting,
                    spare,
                    broken,
                    from,
                    to,
                });
                allowance -= from - to;
            }
        }

        self.retire_available();
        match self.total(Set::wanted) < wanted {
            true => Ok(()),
            false => Err(Reason::AtFloor { available: self.total(Set::available), floor }),
        }
    }

    /// Gives up as many old Pods as there are available ones above the floor, from the oldest ReplicaSet on.
    fn retire_available(&mut self) {
        let (mut available, floor) = (self.total(Set::available), self.bounds.floor());
        for at in self.active_old() {
            let (revision, from, spare) = (self.sets[at].revision(), self.sets[at].wanted(), available - floor);
            if spare > 0 {
                let to = from - spare.min(from);
                self.resize(at, to);
                self.cluster.explain(Reason::Retire { revision, available, floor, spare, from, to });
                available -= from - to;
            }
        }
    }
}
