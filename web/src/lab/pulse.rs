//! When the costly views are drawn again. They follow the others in a task of their own, so that no frame has to wait
//! for both. Drawing takes time in proportion to the cluster, so a large one that is running is drawn less often.

use api::{Kind, SECOND};
use gloo_timers::callback::Timeout;
use lab::Lab;
use leptos::prelude::*;

use super::clock::now;
use super::ui::change_to;

/// A cluster of this many Pods can be drawn in every frame.
const FEW_PODS: usize = 160;

/// Past that, the real milliseconds between two drawings, for each Pod.
const REST_PER_POD: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Pulse {
    /// The count of the reader's acts, and the store's version, which a new branch can come to again.
    pub stored: RwSignal<(usize, i64)>,
    /// On the lab's clock.
    pub second: RwSignal<i64>,
    last_beat: StoredValue<f64>,
    next_beat: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Pulse {
    pub fn new() -> Self {
        let (stored, second, last_beat) = Default::default();
        Self { stored, second, last_beat, next_beat: StoredValue::new_local(None) }
    }

    /// The lab has moved. What the reader did never waits for the rest between two drawings.
    pub fn follow(self, lab: StoredValue<Lab, LocalStorage>, acts: usize) {
        let has_acted = self.stored.get_untracked().0 != acts;
        if !has_acted && self.next_beat.read_value().is_some() {
            return;
        }
        let pods = lab.read_value().world().cluster().store().count(Kind::Pod);
        let rested = self.last_beat.get_value() + pods.saturating_sub(FEW_PODS) as f64 * REST_PER_POD;
        let wait = if has_acted { 0.0 } else { rested - now() };
        self.next_beat.set_value(Some(Timeout::new(wait as u32, move || self.beat(&lab.read_value(), acts))));
    }

    fn beat(self, lab: &Lab, acts: usize) {
        self.next_beat.set_value(None);
        self.last_beat.set_value(now());
        change_to(self.stored, (acts, lab.world().cluster().store().version()));
        change_to(self.second, (lab.world().now() - lab.start().now()) / SECOND);
    }
}
