//! A CronJob's schedule: the five fields of cron, read in a time zone.

mod grammar;

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::{SECOND, Time, Value};

/// From the IANA time zone database, 2025b. A line holds a POSIX `TZ` rule, then the zones that now follow it.
const ZONES: &str = include_str!("zones.txt");

const MINUTE: i64 = 60 * SECOND;

/// As in Kubernetes, a schedule that does not come round in five years never does.
const HORIZON: i64 = 5 * 366 * 24 * 60 * MINUTE;

#[derive(Clone, Debug)]
pub struct Schedule {
    rule: Rule,
    zone: TimeZone,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Calendar { minutes: Set, hours: Set, days: Set, months: Set, weekdays: Set },
    Every { seconds: i64 },
}

/// The numbers that one field allows.
#[derive(Clone, Copy, Debug, Default)]
struct Set {
    bits: u64,
    /// Written as `*` or `?`, without a step.
    is_wild: bool,
}

impl Set {
    fn has(self, number: i8) -> bool {
        self.bits >> number & 1 == 1
    }
}

impl Schedule {
    /// A schedule in UTC. The error is Kubernetes' message.
    pub fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { rule: grammar::rule(text)?, zone: TimeZone::UTC })
    }

    /// The `schedule` and `timeZone` of a CronJob's spec.
    pub fn of(spec: &Value) -> Option<Self> {
        let zone = spec["timeZone"].as_str().map_or(Some(TimeZone::UTC), zone)?;
        Some(Self { zone, ..Self::parse(spec["schedule"].str()).ok()? })
    }

    pub(crate) fn knows_zone(name: &str) -> bool {
        zone(name).is_some()
    }

    /// The first scheduled time that is later than `after`. `0 0 30 2 *` has none.
    pub fn next(&self, after: Time) -> Option<Time> {
        if let Rule::Every { seconds } = self.rule {
            return Some(Time(after.0 - after.0.rem_euclid(SECOND)).plus_seconds(seconds));
        }
        let mut time = Time(after.0 - after.0.rem_euclid(MINUTE)) + MINUTE;
        while time < after + HORIZON {
            match self.rule.minutes_to_skip(self.zone.to_datetime(time.timestamp())) {
                0 => return Some(time),
                minutes => time = time + minutes * MINUTE,
            }
        }
        None
    }
}

impl Rule {
    /// How far off the next match is at the least. 0 means that `local` matches.
    fn minutes_to_skip(self, local: DateTime) -> i64 {
        let Self::Calendar { minutes, hours, days, months, weekdays } = self else { return 0 };
        let (by_date, by_weekday) = (days.has(local.day()), weekdays.has(local.weekday().to_sunday_zero_offset()));
        // With both restricted, either will do: `0 0 13 * 5` is every 13th and every Friday.
        let is_day = if days.is_wild || weekdays.is_wild { by_date && by_weekday } else { by_date || by_weekday };
        let to_next_hour = 60 - i64::from(local.minute());
        if !is_day || !months.has(local.month()) {
            // To 23:00 first, as a day on which the clocks go forward is an hour short.
            to_next_hour + 60 * (22 - i64::from(local.hour())).max(0)
        } else if !hours.has(local.hour()) {
            to_next_hour
        } else {
            to_next_hour.min((minutes.bits >> local.minute()).trailing_zeros().into())
        }
    }
}

fn zone(name: &str) -> Option<TimeZone> {
    let mut lines = ZONES.lines().filter_map(|line| line.split_once(' '));
    let (rule, _) = lines.find(|(_, names)| names.split(' ').any(|known| known == name))?;
    TimeZone::posix(rule).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value;

    fn next_three(schedule: &str, zone: Option<&str>, after: &str) -> String {
        let schedule = Schedule::of(&value!({"schedule": schedule, "timeZone": zone})).unwrap();
        let times = std::iter::successors(Time::read(&after.into()), |time| schedule.next(*time));
        times.skip(1).take(3).map(|time| time.to_string()[5..16].to_owned()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn steps_ranges_and_names_pick_their_times() {
        let from_monday = |schedule| next_three(schedule, None, "2026-01-05T09:00:00Z");
        assert_eq!(from_monday("*/25 * * * *"), "01-05T09:25 01-05T09:50 01-05T10:00");
        assert_eq!(from_monday("0 8,20 * feb SAT-sat"), "02-07T08:00 02-07T20:00 02-14T08:00");
        assert_eq!(from_monday("@weekly"), "01-11T00:00 01-18T00:00 01-25T00:00");
        assert_eq!(from_monday("@every 1h30m"), "01-05T10:30 01-05T12:00 01-05T13:30");
        assert_eq!(from_monday("0 0 30 2 *"), "");
    }

    #[test]
    fn a_date_and_a_weekday_are_alternatives() {
        assert_eq!(next_three("0 0 13 * 5", None, "2026-01-05T09:00:00Z"), "01-09T00:00 01-13T00:00 01-16T00:00");
    }

    #[test]
    fn an_hour_that_the_clocks_skip_is_missed() {
        let times = next_three("30 2 * * *", Some("America/New_York"), "2026-03-07T00:00:00Z");
        assert_eq!(times, "03-07T07:30 03-09T06:30 03-10T06:30");
    }

    #[test]
    fn every_zone_has_a_rule_that_can_be_read() {
        let names = ZONES.lines().flat_map(|line| line.split(' ').skip(1));
        assert_eq!(names.filter(|name| zone(name).is_none()).collect::<Vec<_>>(), [""; 0]);
    }
}
