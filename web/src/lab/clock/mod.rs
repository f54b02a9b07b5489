//! Moves a lab along, in real time or towards a goal. It works in slices, so that no amount of simulation freezes a
//! frame, and sleeps until something is due.

mod playing;
mod pursuit;

use gloo_timers::callback::Timeout;
use lab::{Goal, Lab};
use leptos::prelude::*;

use super::LiveLab;
use super::ui::change_to;
use pursuit::Pursuit;

/// Real milliseconds: a frame, and the simulation's share of one.
pub const FRAME: f64 = 16.0;
const SLICE: f64 = 6.0;

#[derive(Default)]
struct Works {
    timer: Option<Timeout>,
    pursuit: Option<Pursuit>,
    /// When the last slice began, and how many virtual milliseconds are due.
    last: f64,
    owed: f64,
}

#[derive(Clone, Copy)]
pub struct Clock {
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<f64>,
    is_pursuing: RwSignal<bool>,
    works: StoredValue<Works, LocalStorage>,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            is_playing: RwSignal::new(false),
            speed: RwSignal::new(1.0),
            is_pursuing: RwSignal::new(false),
            works: StoredValue::new_local(Works::default()),
        }
    }

    fn goal(self) -> Option<Goal> {
        self.works.read_value().pursuit.as_ref().map(|pursuit| pursuit.goal)
    }
}

/// Real milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn run_for(milliseconds: f64, lab: &mut Lab, goal: Goal) -> bool {
    let end = now() + milliseconds;
    lab.run(goal, &mut || now() < end)
}

impl LiveLab {
    pub fn play(self) {
        self.clock.works.update_value(|works| (works.last, works.owed) = (now(), 0.0));
        change_to(self.clock.is_playing, true);
        self.wake();
    }

    pub fn is_playing(self) -> bool {
        self.clock.is_playing.get_untracked()
    }

    /// It counts as an act, so that the moment at which the clock stopped is saved.
    pub fn pause(self) {
        if change_to(self.clock.is_playing, false) {
            self.note_act();
        }
    }

    /// Readies the lab for an input, which must not land halfway through a replay, or in a pause made for the eye.
    pub fn catch_up(self) {
        match self.clock.goal() {
            Some(goal @ Goal::At(_)) => self.change_unseen(|lab| lab.finish(goal)),
            None if self.is_playing() => drop(self.change(|lab| run_for(SLICE, lab, lab.after(0)))),
            _ => {}
        }
        self.abandon();
    }

    pub(super) fn wake(self) {
        self.sleep(self.dwell().unwrap_or_default());
    }

    fn sleep(self, milliseconds: f64) {
        let work = move || match self.clock.goal() {
            Some(goal) => self.approach(goal, SLICE),
            None if self.is_playing() => self.keep_time(),
            None => {}
        };
        self.clock.works.write_value().timer = Some(Timeout::new(milliseconds as u32, work));
    }
}
