//! Keeping a lab's time with the reader's, at the chosen speed.

use api::SECOND;
use cluster::Actor;
use lab::{Deed, Lab, Stride};
use leptos::prelude::*;

use super::{FRAME, SLICE, now};
use crate::lab::LiveLab;

/// A tick's steps take no virtual time. At 1× each actor is left in view this long, and the clock catches up after.
const DWELL: f64 = 200.0;

/// Past this speed nobody could follow the relay.
const FASTEST_DWELLING: f64 = 2.0;

/// A lab that is further behind than this, in real milliseconds, stops dwelling and gives the rest up.
const MOST_BEHIND: f64 = 2000.0;

impl LiveLab {
    pub(super) fn dwell(self) -> Option<f64> {
        let speed = self.clock.speed.get_untracked();
        let is_in_time =
            self.clock.works.with_value(|works| works.pursuit.is_none() && works.owed < MOST_BEHIND * speed);
        (speed <= FASTEST_DWELLING && is_in_time).then(|| DWELL / speed)
    }

    pub(super) fn keep_time(self) {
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

fn last_to_act(lab: &Lab) -> Option<Actor> {
    match &lab.latest(Stride::Change)?.deed {
        Deed::Step(reasoning) => Some(reasoning.actor),
        Deed::Command(_) => None,
    }
}
