//! A change of `replicas`, which is dealt with before any rollout moves on, and even while it is paused.
//!
//! In the middle of a rollout the change is spread over the ReplicaSets in proportion. With 8 old and 5 new Pods under
//! a ceiling of 13, a new ceiling of 18 gives 8 × 18 ÷ 13 ≈ 11 and 5 × 18 ÷ 13 ≈ 7.

use std::cmp::Reverse;

use api::Order;

use super::Reason;
use super::rollout::{DESIRED, MOST, Rollout, Set};

impl Rollout<'_> {
    pub fn was_rescaled(&self) -> bool {
        let sized_for_another = |set: &Set| set.noted(DESIRED).is_some_and(|desired| desired != self.bounds.replicas);
        self.sets.iter().any(|set| set.wanted() > 0 && sized_for_another(set))
    }

    pub fn scale(&mut self) {
        match self.active()[..] {
            [] => self.new.or(self.sets.len().checked_sub(1)).into_iter().for_each(|latest| self.scale_one(latest)),
            [only] => self.scale_one(only),
            _ if self.new_set().is_some_and(|new| self.is_saturated(new)) => self.clear_old(),
            _ if !self.is_recreate() => self.scale_in_proportion(),
            _ => {}
        }
        if self.is_paused() {
            self.cluster.explain(Reason::Paused);
        }
    }

    /// Kubernetes skips the write if the count is already right. That leaves the annotations stale and the rollout
    /// stuck here for good, so this writes them.
    fn scale_one(&mut self, at: usize) {
        let (revision, from, to) = (self.sets[at].revision(), self.sets[at].wanted(), self.bounds.replicas);
        if from != to || self.was_rescaled() {
            self.resize(at, to);
            self.cluster.explain(Reason::Scaled { revision, from, to });
        }
    }

    fn is_saturated(&self, new: &Set) -> bool {
        [Some(new.wanted()), new.noted(DESIRED), Some(new.available())] == [Some(self.bounds.replicas); 3]
    }

    fn clear_old(&mut self) {
        for at in self.active_old() {
            let (revision, from) = (self.sets[at].revision(), self.sets[at].wanted());
            self.resize(at, 0);
            self.cluster.explain(Reason::Saturated { revision, from });
        }
    }

    fn scale_in_proportion(&mut self) {
        let ceiling = if self.bounds.replicas > 0 { self.bounds.ceiling() } else { 0 };
        let change = ceiling - self.total(Set::wanted);

        // Larger ReplicaSets go first. Among equals, growth favours the newer and shrinking the older.
        let mut order = self.active();
        if change > 0 {
            order.reverse();
        }
        order.order_by_key(|at| Reverse(self.sets[*at].wanted()));

        let mut left = change;
        let mut plan = Vec::new();
        for at in order {
            let from = self.sets[at].wanted();
            let before = self.sets[at].noted(MOST).filter(|most| *most > 0).unwrap_or(self.status["replicas"].int());
            let share = if before > 0 { (from * ceiling + before / 2) / before } else { from.min(ceiling) };
            let step = match left {
                0 => 0,
                _ if change > 0 => (share - from).min(left),
                _ => (share - from).max(left),
            };
            left -= step;
            plan.push((at, before, share, from + step));
        }

        for (at, before, share, to) in plan {
            // What rounding left over goes to the first.
            let to = (to + std::mem::take(&mut left)).max(0);
            let Set(earlier) = self.sets[at].clone();
            let (revision, from) = (self.sets[at].revision(), self.sets[at].wanted());
            self.resize(at, to);
            if self.sets[at].0 != earlier {
                self.cluster.explain(Reason::Proportional { revision, from, before, ceiling, share, to });
            }
        }
    }
}
