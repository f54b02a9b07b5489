//! Copies of the world to rewind to: close together in the recent past, sparser with age.

use api::Kind;

use crate::{Moment, World};

/// The effort between two checkpoints, which is what a Back may have to replay, is this and two for each Pod.
const SPACING: u64 = 20;

const MOST_CHECKPOINTS: usize = 48;

/// A checkpoint can come to hold its own version of every Pod, so a large cluster keeps fewer.
const MOST_PODS_HELD: usize = 50_000;

/// So many bytes of the containers' files and logs weigh as much as a Pod.
const POD_BYTES: usize = 4096;

/// In order of time. The first is the start of the lab, and stays.
#[derive(Clone)]
pub(crate) struct Checkpoints(Vec<World>);

impl Checkpoints {
    pub fn new(start: &World) -> Self {
        Self(vec![start.clone()])
    }

    pub fn start(&self) -> &World {
        &self.0[0]
    }

    /// The last checkpoint that is not after `moment`.
    pub fn before(&self, moment: Moment) -> &World {
        &self.0[self.count_until(moment) - 1]
    }

    pub fn drop_after(&mut self, moment: Moment) {
        self.0.truncate(self.count_until(moment));
    }

    fn count_until(&self, moment: Moment) -> usize {
        self.0.partition_point(|world| world.moment() <= moment).max(1)
    }

    /// Keeps a copy of `world` if the last one is far enough behind.
    pub fn offer(&mut self, world: &World) {
        let (pods, at) = (world.cluster().store().count(Kind::Pod), self.count_until(world.moment()));
        if world.effort < self.0[at - 1].effort + SPACING + 2 * pods as u64 {
            return;
        }
        self.0.insert(at, world.clone());
        let weight = pods + world.cluster().runtime_bytes() / POD_BYTES;
        while self.0.len() > (MOST_PODS_HELD / weight.max(1)).clamp(4, MOST_CHECKPOINTS) {
            self.thin(world.effort);
        }
    }

    /// Drops the checkpoint that leaves the smallest gap for its distance from the present.
    fn thin(&mut self, present: u64) {
        let loss = |at: &usize| {
            let gap = self.0[at + 1].effort - self.0[at - 1].effort;
            gap * 1024 / (present.abs_diff(self.0[*at].effort) + 1)
        };
        if let Some(at) = (1..self.0.len() - 1).min_by_key(loss) {
            self.0.remove(at);
        }
    }
}
