//! How many of a Job's Pods run at once: `parallelism`, or what is left to complete if that is less.

use std::iter;

use api::{Object, Order, Value, pod};

use super::indexes::Indexes;
use super::tally::TRACKING;
use super::{Reason, Run, SOURCE, indexes};
use crate::Actor;
use crate::controllers::pods;

/// After a failure the next Pod waits 10 s, and twice as long after each more, up to ten minutes.
const FIRST_DELAY: i64 = 10;
const LONGEST_DELAY: i64 = 600;

const BURST: i64 = 500;

impl Run<'_> {
    pub fn staff(&mut self) {
        let (spec, active) = (self.job.spec(), self.active().count() as i64);
        let (parallelism, succeeded) = (spec["parallelism"].int(), self.status["succeeded"].int());
        // With no `completions`, one success means that the work has run out, and the others only finish.
        let left = match spec["completions"].as_int() {
            Some(completions) => (completions - succeeded).max(0),
            None if succeeded > 0 => active,
            None => parallelism,
        };
        let wanted = if self.is_suspended() { 0 } else { parallelism.min(left) };
        let held = if self.waits_for_terminating() { self.terminating() as i64 } else { 0 };
        let beyond = self.active().filter(|it| indexes::is_beyond(&self.job, it)).count() as i64;
        if active > wanted || beyond > 0 {
            self.stop(wanted.min(active - beyond), active);
        } else if active + held < wanted && !self.is_backing_off() {
            let names =
                self.start((wanted - active - held).min(BURST)).iter().map(|it| it.key().clone()).collect::<Vec<_>>();
            if !names.is_empty() {
                self.cluster.explain(Reason::Started { parallelism, left, wanted, active, names });
            }
        }
        if self.is_suspended() {
            self.cluster.explain(Reason::Suspended);
        }
    }

    fn is_backing_off(&mut self) -> bool {
        let Some(&(failures, last)) = self.cluster.job_streaks.get(self.job.key()) else { return false };
        let seconds = (FIRST_DELAY << (failures - 1).min(10)).min(LONGEST_DELAY);
        let is_early = self.cluster.now < last.plus_seconds(seconds);
        if is_early {
            self.cluster.wake_at(Actor::Job, self.job.key(), last.plus_seconds(seconds));
            self.cluster.explain(Reason::BackingOff { failures, seconds });
        }
        is_early
    }

    fn start(&mut self, count: i64) -> Vec<Object> {
        let mut blank = pods::from_template(&self.job, &self.job.spec()["template"]);
        blank["metadata"]["finalizers"].push(TRACKING);
        let new: Vec<Value> = if indexes::is_indexed(&self.job) {
            let mut taken = Indexes::completed(&self.job, &self.status);
            let holders = self.pods.iter().filter(|it| pod::is_active(it) || self.waits_for_terminating());
            for index in holders.filter_map(indexes::of) {
                taken.insert(index);
            }
            let free = taken.gaps(self.job.spec()["completions"].int());
            free.take(count as usize).map(|index| indexes::assign(blank.clone(), &self.job, index)).collect()
        } else {
            iter::repeat_n(blank, count as usize).collect()
        };
        let batch = pods::create_slowly(self.cluster, SOURCE, &self.job, &mut new.into_iter());
        if let Some(error) = batch.refusal {
            self.cluster.explain(Reason::Refused { error: error.message });
            self.cluster.retry(Actor::Job, self.job.key());
        }
        self.pods.extend(batch.created.iter().cloned());
        batch.created
    }

    /// Those whose index is no longer wanted go, then those that have got least far. They lose the finalizer first, so
    /// they do not count as failures.
    fn stop(&mut self, wanted: i64, active: i64) {
        let mut victims: Vec<_> = self.active().cloned().collect();
        victims.order_by_key(|it| {
            let progress = [!indexes::is_beyond(&self.job, it), !pod::node(it).is_empty(), pod::is_ready(it)];
            (progress, std::cmp::Reverse(it.created()))
        });
        victims.truncate((active - wanted) as usize);
        for victim in &victims {
            self.cluster.remove_finalizer(victim, TRACKING);
            pods::delete(self.cluster, SOURCE, &self.job, victim);
        }
        self.refresh();
        self.cluster.explain(Reason::Stopped {
            wanted,
            active,
            names: victims.iter().map(|it| it.key().clone()).collect(),
        });
    }
}
