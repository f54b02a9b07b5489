//! `date`, always in UTC.

use jiff::Timestamp;
use jiff::fmt::strtime;

use crate::command::{Failure, Outcome, SUCCESS};
use crate::flags::Flags;
use crate::machine::Context;

const UNITS: [(&str, i64); 7] =
    [("second", 1), ("sec", 1), ("minute", 60), ("min", 60), ("hour", 3600), ("day", 86_400), ("week", 604_800)];

pub fn date(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "u,utc,universal d,date= I,iso-8601? R,rfc-email rfc-3339=")?;
    let wanted = flags.value("d").unwrap_or("now");
    let time = moment(cx.host.now(), wanted).ok_or_else(|| format!("invalid or unsupported date ‘{wanted}’"))?;
    let format = match (flags.operands.first(), flags.value("I"), flags.value("rfc-3339")) {
        (Some(operand), ..) => operand.strip_prefix('+').ok_or_else(|| Failure::not_simulated("setting the clock"))?,
        (_, Some("" | "date"), _) | (.., Some("date")) => "%F",
        (_, Some("m" | "minutes"), _) => "%FT%H:%M+00:00",
        (_, Some("s" | "seconds"), _) => "%FT%T+00:00",
        (.., Some("seconds")) => "%F %T+00:00",
        (_, Some(other), _) | (.., Some(other)) => {
            return Err(Failure::not_simulated(&format!("the precision '{other}'")));
        }
        _ if flags.has("R") => "%a, %d %b %Y %T +0000",
        _ => "%a %b %e %T %Z %Y",
    };
    let format = format.replace("%Z", "UTC").replace("%N", "%9N");
    cx.out_line(&strtime::format(format, time).map_err(|error| error.to_string())?);
    SUCCESS
}

/// `now`, `@1700000000`, `+5 minutes`, `2 hours ago`, or a date and time as Kubernetes writes them.
fn moment(now: i64, text: &str) -> Option<Timestamp> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let offset = |count: &str, unit: &str| {
        let (_, seconds) = UNITS.into_iter().find(|(name, _)| *name == unit.trim_end_matches('s'))?;
        count.parse::<i64>().ok()?.checked_mul(seconds * 1000)
    };
    let milliseconds = match words[..] {
        ["now"] | ["today"] => now,
        ["tomorrow"] => now + offset("1", "day")?,
        ["yesterday"] => now - offset("1", "day")?,
        [word] if let Some(seconds) = word.strip_prefix('@') => offset(seconds, "sec")?,
        [count, unit, "ago"] => now.checked_sub(offset(count, unit)?)?,
        [count, unit] if let Some(offset) = offset(count, unit) => now.checked_add(offset)?,
        _ => return ["", "Z", "T00:00Z"].into_iter().find_map(|ending| format!("{text}{ending}").parse().ok()),
    };
    Timestamp::from_millisecond(milliseconds).ok()
}
