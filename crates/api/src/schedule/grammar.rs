//! Cron as Kubernetes reads it, with its errors.

use super::{Rule, Set};
use crate::{SECOND, Value, parse_duration};

/// The least and the greatest number of a field, and the names of its numbers from the least up.
type Bounds = (i64, i64, &'static str);

const FIELDS: [Bounds; 5] = [
    (0, 59, ""),
    (0, 23, ""),
    (1, 31, ""),
    (1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    (0, 6, "sun mon tue wed thu fri sat"),
];

pub(super) fn rule(text: &str) -> Result<Rule, String> {
    // Validation refuses a zone that is written into the schedule, but only after reading the rest.
    let zoned = text.strip_prefix("CRON_TZ=").or(text.strip_prefix("TZ="));
    let text = match zoned.and_then(|text| text.split_once(' ')) {
        Some((name, _)) if super::zone(name).is_none() => {
            return Err(format!("provided bad location {name}: unknown time zone {name}"));
        }
        Some((_, rest)) => rest.trim(),
        None => text,
    };
    if let Some(period) = text.strip_prefix("@every ") {
        let period = parse_duration(period).map_err(|why| format!("failed to parse duration {text}: {why}"))?;
        return Ok(Rule::Every { seconds: (period / SECOND).max(1) });
    }
    let fields = match text {
        "@yearly" | "@annually" => "0 0 1 1 *",
        "@monthly" => "0 0 1 * *",
        "@weekly" => "0 0 * * 0",
        "@daily" | "@midnight" => "0 0 * * *",
        "@hourly" => "0 * * * *",
        _ if text.starts_with('@') => return Err(format!("unrecognized descriptor: {text}")),
        _ => text,
    };
    let fields: Vec<_> = fields.split_whitespace().collect();
    if fields.len() != FIELDS.len() {
        return Err(format!("expected exactly 5 fields, found {}: [{}]", fields.len(), fields.join(" ")));
    }
    let mut sets = [Set::default(); 5];
    for ((set, field), bounds) in sets.iter_mut().zip(fields).zip(FIELDS) {
        field.split(',').filter(|range| !range.is_empty()).try_for_each(|range| add_range(set, range, bounds))?;
    }
    let [minutes, hours, days, months, weekdays] = sets;
    Ok(Rule::Calendar { minutes, hours, days, months, weekdays })
}

/// `*`, `5` or `1-5`, each with an optional `/step`. `5/10` runs from 5 to the field's end.
fn add_range(set: &mut Set, text: &str, (least, most, names): Bounds) -> Result<(), String> {
    let named = |word: &str| match names.split_terminator(' ').position(|name| name.eq_ignore_ascii_case(word)) {
        Some(at) => Ok(least + at as i64),
        None => number(word),
    };
    let (range, step) = text.split_once('/').map_or((text, None), |(range, step)| (range, Some(step)));
    let ends: Vec<_> = range.split('-').collect();
    let is_wild = matches!(ends[0], "*" | "?");
    let start = if is_wild { least } else { named(ends[0])? };
    let end = match ends[1..] {
        _ if is_wild => most,
        [] if step.is_some() => most,
        [] => start,
        [end] => named(end)?,
        _ => return Err(format!("too many hyphens: {text}")),
    };
    let step = match step {
        Some(step) if step.contains('/') => return Err(format!("too many slashes: {text}")),
        Some(step) => number(step)?,
        None => 1,
    };
    let fault = if start < least {
        format!("beginning of range ({start}) below minimum ({least})")
    } else if end > most {
        format!("end of range ({end}) above maximum ({most})")
    } else if start > end {
        format!("beginning of range ({start}) beyond end of range ({end})")
    } else if step == 0 {
        "step of range should be a positive number".into()
    } else {
        (start..=end).filter(|number| (number - start) % step == 0).for_each(|number| set.bits |= 1 << number);
        set.is_wild |= is_wild && step == 1;
        return Ok(());
    };
    Err(format!("{fault}: {text}"))
}

fn number(word: &str) -> Result<i64, String> {
    match word.parse() {
        Ok(number @ 0..) => Ok(number),
        Ok(number) => Err(format!("negative number ({number}) not allowed: {word}")),
        Err(_) => {
            Err(format!("failed to parse int from {word}: strconv.Atoi: parsing {}: invalid syntax", Value::from(word)))
        }
    }
}
