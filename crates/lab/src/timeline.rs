//! The chart's axis. A rollout takes seconds and a reader minutes, so quiet stretches are squeezed.

use api::{Order, SECOND, Time};

/// A stretch this short keeps its length. A longer one grows only with its logarithm.
const BRIEF: f64 = (3 * SECOND) as f64;

/// The axis is never shorter than this, so that the first seconds of a run do not fill it.
const LEAST_LENGTH: f64 = (15 * SECOND) as f64;

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// Times in order, each with its distance along the axis.
    knots: Vec<(Time, f64)>,
    length: f64,
}

impl Timeline {
    /// From `start` to `end`, with room around each of the `happenings` between them.
    pub fn new(start: Time, end: Time, mut happenings: Vec<Time>) -> Self {
        happenings.retain(|time| (start..end).contains(time));
        happenings.push(end);
        happenings.order();
        let (mut last, mut distance) = (start, 0.0);
        let mut knots = vec![(start, 0.0)];
        for time in happenings {
            let gap = (time - last) as f64;
            if gap > 0.0 {
                distance += if gap <= BRIEF { gap } else { BRIEF * (1.0 + (gap / BRIEF).ln() / 2.0) };
                knots.push((time, distance));
                last = time;
            }
        }
        // A little is left after the end, to show how things stand there.
        Self { knots, length: (distance * 1.04).max(LEAST_LENGTH) }
    }

    /// How far along `time` is, from 0 to 1.
    pub fn place(&self, time: Time) -> f64 {
        let [(from, near), (to, far)] = self.stretch(self.knots.partition_point(|knot| knot.0 <= time));
        let share = (time - from) as f64 / (to - from).max(1) as f64;
        (near + (far - near) * share) / self.length
    }

    pub fn time_at(&self, place: f64) -> Time {
        let distance = place * self.length;
        let [(from, near), (to, far)] = self.stretch(self.knots.partition_point(|knot| knot.1 <= distance));
        from + ((to - from) as f64 * (distance - near) / (far - near).max(1.0)).round() as i64
    }

    /// The knot before the one at `next`, and that one. Off either end they are the same.
    fn stretch(&self, next: usize) -> [(Time, f64); 2] {
        [self.knots[next.saturating_sub(1)], self.knots[next.min(self.knots.len() - 1)]]
    }
}
