//! Going to a goal as fast as the page allows: Step, Back, a scrub, a skip, or the replay of saved work.

use lab::{Goal, Lab};
use leptos::prelude::*;

use super::{now, run_for};
use crate::lab::ui::change_to;
use crate::lab::{LiveLab, descriptions};

/// Real milliseconds. The first slice shares its frame with the drawing of the result, so it is a short one.
const FIRST_SLICE: f64 = 2.0;

/// On the way to a distant goal the lab is drawn this often. Drawing it after every slice would cost more than the slice.
const GLIMPSE: f64 = 250.0;

pub struct Pursuit {
    pub goal: Goal,
    /// How many more times Step was pressed on the way.
    steps_to_come: usize,
    /// A settled lab as it was before Step, to return to if looking ahead finds no step.
    before_step: Option<Lab>,
    /// When the lab was last drawn.
    glimpsed: f64,
}

impl LiveLab {
    pub fn pursue(self, goal: Goal) {
        self.set_out(goal, 0);
    }

    pub fn step(self) {
        self.pause();
        if let Some(Pursuit { goal: Goal::Next(..), steps_to_come, .. }) = &mut self.clock.works.write_value().pursuit {
            return *steps_to_come += 1;
        }
        self.pursue(self.next_step());
    }

    pub fn back(self) {
        self.catch_up();
        if let Some(goal) = self.peek(|lab| lab.previous(self.desk.stride.get_untracked())) {
            self.seek(goal);
        }
    }

    pub fn seek(self, goal: Goal) {
        self.pause();
        self.pursue(goal);
    }

    /// Whether it is on its way to a goal.
    pub fn is_pursuing(self) -> bool {
        self.clock.is_pursuing.get()
    }

    /// Stays where it has got to.
    pub fn abandon(self) {
        self.end_pursuit();
    }

    fn end_pursuit(self) -> Option<Pursuit> {
        self.clock.works.write_value().last = now();
        let pursuit = self.clock.works.write_value().pursuit.take()?;
        change_to(self.clock.is_pursuing, false);
        self.note_act();
        Some(pursuit)
    }

    fn next_step(self) -> Goal {
        self.peek(|lab| lab.next(self.desk.stride.get_untracked()))
    }

    fn set_out(self, goal: Goal, steps_to_come: usize) {
        let is_doubtful = |lab: &&Lab| matches!(goal, Goal::Next(..)) && lab.world().is_settled();
        let before_step = self.peek(|lab| Some(lab).filter(is_doubtful).cloned());
        self.clock.works.update_value(|works| {
            // A drag along the chart replaces its goal again and again, and is still glimpsed.
            let glimpsed = works.pursuit.as_ref().map_or_else(now, |pursuit| pursuit.glimpsed);
            works.pursuit = Some(Pursuit { goal, steps_to_come, before_step, glimpsed });
        });
        self.approach(goal, FIRST_SLICE);
    }

    pub(super) fn approach(self, goal: Goal, slice: f64) {
        let must_wait = |lab: &Lab| lab.inputs().iter().any(|stamped| descriptions::are_missing_for(&stamped.input));
        let is_held = descriptions::are_on_their_way() && self.peek(must_wait);
        self.sleep(0.0);
        if !is_held && self.change_unseen(|lab| run_for(slice, lab, goal)) {
            return self.arrive();
        }
        change_to(self.clock.is_pursuing, true);
        let is_due = |pursuit: &&mut Pursuit| now() > pursuit.glimpsed + GLIMPSE;
        if let Some(pursuit) = self.clock.works.write_value().pursuit.as_mut().filter(is_due) {
            pursuit.glimpsed = now();
            self.redraw();
        }
    }

    fn arrive(self) {
        let Some(Pursuit { goal, before_step, steps_to_come, .. }) = self.end_pursuit() else { return };
        let is_fruitless = |lab: &Lab| match goal {
            Goal::Next(stride, from) => lab.latest(stride).is_none_or(|entry| entry.after <= from),
            _ => false,
        };
        if let Some(before) = before_step.filter(|_| self.peek(is_fruitless)) {
            self.change(|lab| *lab = before);
        }
        if let Some(left) = steps_to_come.checked_sub(1) {
            self.set_out(self.next_step(), left);
        }
    }
}
