//! Moves a lab along in real time. It works in slices, so that no amount of simulation freezes a frame, and sleeps
//! until something is due.

use api::SECOND;
use cluster::Actor;
use gloo_timers::callback::Timeout;
use lab::{Deed, Goal, Lab, Stride};
use leptos::prelude::*;

use super::{LiveLab, descriptions};

/// Real milliseconds: the simulation's share of a frame, and a frame.
const SLICE: f64 = 8.0;
const FRAME: f64 = 16.0;

/// On the way to a distant goal the lab is drawn this often. Drawing it after every slice would cost more than the slice.
const GLIMPSE: f64 = 250.0;

/// A tick's steps take no virtual time. At 1× each actor is left in view this long, and the clock catches up after.
const DWELL: f64 = 200.0;

/// Past this speed nobody could follow the relay.
const FASTEST_DWELLING: f64 = 2.0;

/// A lab that is further behind than this, in real milliseconds, stops dwelling and gives the rest up.
const MOST_BEHIND: f64 = 2000.0;

#[derive(Default)]
struct Works {
    timer: Option<Timeout>,
    goal: Option<Goal>,
    /// How many more times Step was pressed while it was on its way.
    steps_to_come: usize,
    /// A settled lab as it was before Step, to return to if looking ahead finds no step.
    before_step: Option<Lab>,
    /// When the lab was last drawn on the way to its goal.
    glimpsed: f64,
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
}

/// Real milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn run_slice(lab: &mut Lab, goal: Goal) -> bool {
    let end = now() + SLICE;
    lab.run(goal, &mut || now() < end)
}

fn last_to_act(lab: &Lab) -> Option<Actor> {
    match &lab.latest(Stride::Change)?.deed {
        Deed::Step(reasoning) => Some(reasoning.actor),
        Deed::Command(_) => None,
    }
}

impl LiveLab {
    pub fn play(self) {
        self.clock.works.update_value(|works| (works.last, works.owed) = (now(), 0.0));
        self.clock.is_playing.set(true);
        self.wake();
    }

    pub fn is_playing(self) -> bool {
        self.clock.is_playing.get_untracked()
    }

    pub fn pause(self) {
        self.clock.is_playing.set(false);
        self.note_act();
    }

    /// Goes to a goal as fast as it can. A near one is reached before this returns.
    pub fn pursue(self, goal: Goal) {
        let is_doubtful = |lab: &&Lab| matches!(goal, Goal::Next(..)) && lab.world().is_settled();
        let before_step = self.peek(|lab| Some(lab).filter(is_doubtful).cloned());
        self.clock.works.update_value(|works| (works.goal, works.before_step) = (Some(goal), before_step));
        self.work();
    }

    pub fn step(self) {
        self.pause();
        match self.clock.works.with_value(|works| works.goal) {
            Some(Goal::Next(..)) => self.clock.works.write_value().steps_to_come += 1,
            _ => self.pursue(self.next_step()),
        }
    }

    fn next_step(self) -> Goal {
        self.peek(|lab| lab.next(self.desk.stride.get_untracked()))
    }

    /// Whether it is on its way to a goal.
    pub fn is_pursuing(self) -> bool {
        self.clock.is_pursuing.get()
    }

    pub fn abandon(self) {
        self.clock.works.update_value(|works| {
            *works = Works { timer: works.timer.take(), last: now(), owed: works.owed, ..Works::default() }
        });
        self.clock.is_pursuing.set(false);
        self.redraw();
    }

    /// Readies the lab for an input, which must not land halfway through a replay, or in a pause made for the eye.
    pub fn catch_up(self) {
        match self.clock.works.with_value(|works| works.goal) {
            Some(goal @ Goal::At(_)) => self.change(|lab| lab.finish(goal)),
            None if self.clock.is_playing.get_untracked() => drop(self.change(|lab| run_slice(lab, lab.after(0)))),
            _ => {}
        }
        self.abandon();
    }

    pub(super) fn wake(self) {
        self.sleep(self.dwell().unwrap_or_default());
    }

    fn sleep(self, milliseconds: f64) {
        self.clock.works.write_value().timer = Some(Timeout::new(milliseconds as u32, move || self.work()));
    }

    fn dwell(self) -> Option<f64> {
        let speed = self.clock.speed.get_untracked();
        let is_in_time = self.clock.works.with_value(|works| works.goal.is_none() && works.owed < MOST_BEHIND * speed);
        (speed <= FASTEST_DWELLING && is_in_time).then(|| DWELL / speed)
    }

    fn work(self) {
        match self.clock.works.with_value(|works| works.goal) {
            Some(goal) => self.approach(goal),
            None if self.clock.is_playing.get_untracked() => self.keep_time(),
            None => {}
        }
    }

    fn approach(self, goal: Goal) {
        let must_wait = |lab: &Lab| lab.inputs().iter().any(|stamped| descriptions::are_missing_for(&stamped.input));
        if !(descriptions::are_on_their_way() && self.peek(must_wait)) && self.change_unseen(|lab| run_slice(lab, goal))
        {
            let before_step = self.clock.works.write_value().before_step.take();
            let steps_to_come = self.clock.works.read_value().steps_to_come;
            let is_fruitless = |lab: &Lab| match goal {
                Goal::Next(stride, from) => lab.latest(stride).is_none_or(|entry| entry.after <= from),
                _ => false,
            };
            if let Some(before) = before_step.filter(|_| self.peek(is_fruitless)) {
                self.change(|lab| *lab = before);
            }
            self.abandon();
            self.note_act();
            if let Some(left) = steps_to_come.checked_sub(1) {
                self.clock.works.write_value().steps_to_come = left;
                return self.pursue(self.next_step());
            }
        } else {
            self.clock.is_pursuing.set(true);
            let glimpsed = self.clock.works.read_value().glimpsed;
            if now() > glimpsed + GLIMPSE {
                self.clock.works.write_value().glimpsed = now();
                self.redraw();
            }
        }
        self.sleep(0.0);
    }

    fn keep_time(self) {
        let (speed, began) = (self.clock.speed.get_untracked(), now());
        let owed = self.clock.works.with_value(|works| works.owed + (began - works.last) * speed);
        let owed = owed.min(MOST_BEHIND * speed);
        self.clock.works.update_value(|works| (works.last, works.owed) = (began, owed));
        let dwell = self.dwell();
        let (passed, rest) = self.change(|lab| {
            let (from, goal, actor) = (lab.world().now(), lab.after(owed as i64), last_to_act(lab));
            let rest = loop {
                let mut one_move = true;
                if lab.run(goal, &mut || std::mem::take(&mut one_move)) {
                    break ((until_next_sight(lab) + (lab.world().now() - from)) as f64 - owed) / speed;
                }
                match dwell {
                    Some(dwell) if last_to_act(lab) != actor => break dwell,
                    _ if now() > began + SLICE => break 0.0,
                    _ => {}
                }
            };
            (lab.world().now() - from, rest)
        });
        self.clock.works.write_value().owed -= passed as f64;
        self.sleep(rest.max(FRAME - (now() - began)).ceil());
    }
}

/// Virtual milliseconds until there is something new to show, if only the clock's next second.
fn until_next_sight(lab: &Lab) -> i64 {
    let now = lab.world().now();
    let second = SECOND - (now - lab.start().now()) % SECOND;
    lab.world().next_tick().map_or(second, |tick| second.min(tick - now))
}
