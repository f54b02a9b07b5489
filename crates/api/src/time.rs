//! Instants of virtual time, and the timestamps that objects hold.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Add, Sub};

use crate::Value;

/// Durations are plain milliseconds.
pub const SECOND: i64 = 1000;

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub i64);

thread_local! {
    /// Timestamps lately written, by the last digit of their second. A tick stamps many objects with one.
    static RECENT: RefCell<[Option<(Time, Value)>; 10]> = RefCell::default();
}

/// Of the seconds, in a timestamp.
const LAST_DIGIT: usize = 18;

impl Time {
    /// Reads an RFC 3339 timestamp.
    pub fn read(field: &Value) -> Option<Self> {
        let text = field.as_str()?;
        let digit = usize::from(text.as_bytes().get(LAST_DIGIT)?.wrapping_sub(b'0'));
        let known = RECENT.with_borrow(|recent| Some(recent.get(digit)?.as_ref().filter(|it| it.1 == *field)?.0));
        known.or_else(|| text.parse::<jiff::Timestamp>().ok().map(|stamp| Self(stamp.as_millisecond())))
    }

    /// Timestamps in objects are cut to the second, as in Kubernetes.
    pub fn timestamp(self) -> jiff::Timestamp {
        jiff::Timestamp::from_second(self.0.div_euclid(SECOND)).unwrap_or(jiff::Timestamp::MAX)
    }

    /// `Mon, 05 Jan 2026 09:00:00 +0000`, as `kubectl describe` prints a time.
    pub fn to_mail_date(self) -> String {
        self.timestamp().strftime("%a, %d %b %Y %H:%M:%S +0000").to_string()
    }

    pub fn plus_seconds(self, seconds: i64) -> Self {
        self + seconds.saturating_mul(SECOND)
    }
}

/// `2026-01-05T09:00:00Z`
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.timestamp().fmt(f)
    }
}

impl From<Time> for Value {
    fn from(time: Time) -> Self {
        let second = time.0.div_euclid(SECOND);
        RECENT.with_borrow_mut(|recent| {
            let (slot, time) = (&mut recent[second.rem_euclid(10) as usize], Time(second.saturating_mul(SECOND)));
            slot.take_if(|(other, _)| *other != time);
            slot.get_or_insert_with(|| (time, time.to_string().into())).1.clone()
        })
    }
}

impl Add<i64> for Time {
    type Output = Time;

    fn add(self, milliseconds: i64) -> Time {
        Self(self.0.saturating_add(milliseconds))
    }
}

impl Sub for Time {
    type Output = i64;

    fn sub(self, earlier: Time) -> i64 {
        self.0.saturating_sub(earlier.0)
    }
}
