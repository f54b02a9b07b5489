//! Waiting longer after each failure: 10 s, doubling up to 300 s.

use api::{SECOND, Time};

const FIRST: i64 = 10 * SECOND;
const LONGEST: i64 = 300 * SECOND;

/// A failure this long after the last attempt starts afresh.
const FORGIVEN_AFTER: i64 = 600 * SECOND;

/// After an error the kubelet looks at a Pod again, and only then notices that a back-off has run out. A real one
/// draws each wait from 10 to 15 s.
pub(super) const RETRY: i64 = 12 * SECOND;

#[derive(Clone, Copy, Default)]
pub(super) struct Backoff {
    /// Zero until the first attempt.
    pub length: i64,
    pub last_attempt: Time,
}

impl Backoff {
    fn is_forgiven(self, failed: Time) -> bool {
        self.length == 0 || failed - self.last_attempt > FORGIVEN_AFTER
    }

    /// When the wait after a failure ends.
    pub fn end(self, failed: Time) -> Time {
        if self.is_forgiven(failed) { failed } else { failed + self.length }
    }

    pub fn attempt(&mut self, failed: Time, now: Time) {
        let length = if self.is_forgiven(failed) { FIRST } else { (self.length * 2).min(LONGEST) };
        *self = Self { length, last_attempt: now };
    }
}

/// The first of `anchor`, `anchor + period` and so on that is not before `earliest`.
pub(super) fn next_beat(anchor: Time, period: i64, earliest: Time) -> Time {
    let (behind, period) = ((earliest - anchor).max(0), period.max(1));
    anchor + (behind.saturating_add(period - 1) / period).saturating_mul(period)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waits(runs_for: &[i64]) -> Vec<i64> {
        let (mut backoff, mut now) = (Backoff::default(), Time(0));
        let wait = |seconds: &i64| {
            let failed = now.plus_seconds(*seconds);
            now = backoff.end(failed);
            backoff.attempt(failed, now);
            (now - failed) / SECOND
        };
        runs_for.iter().map(wait).collect()
    }

    #[test]
    fn the_first_restart_is_at_once_and_then_the_wait_doubles_to_five_minutes() {
        assert_eq!(waits(&[1; 8]), [0, 10, 20, 40, 80, 160, 300, 300]);
    }

    #[test]
    fn ten_healthy_minutes_start_it_afresh() {
        assert_eq!(waits(&[1, 1, 599, 601, 1]), [0, 10, 20, 0, 10]);
    }
}
