//! When the costly views are drawn again. Drawing takes time in proportion to the cluster, so a large one that is
//! running is drawn less often than every frame.

use api::{Kind, SECOND};
use lab::Lab;

use super::clock::now;

/// A cluster of this many Pods can be drawn in every frame.
const FEW_PODS: usize = 160;

/// Past that, the real milliseconds between two drawings, for each Pod.
const REST_PER_POD: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub struct Pulse {
    /// The count of the reader's acts, and the store's version, which a new branch can come to again.
    pub stored: (usize, i64),
    /// On the lab's clock.
    pub second: i64,
    at: f64,
}

impl Pulse {
    /// What the reader does shows at once. The clock wakes every second, so a change that has had to wait is not lost.
    pub fn after(last: Option<&Self>, lab: &Lab, acts: usize) -> Self {
        let (store, at) = (lab.world().cluster().store(), now());
        let rest = store.count(Kind::Pod).saturating_sub(FEW_PODS) as f64 * REST_PER_POD;
        let resting = last.filter(|last| last.stored.0 == acts && at < last.at + rest);
        let second = (lab.world().now() - lab.start().now()) / SECOND;
        resting.copied().unwrap_or(Self { stored: (acts, store.version()), second, at })
    }
}
