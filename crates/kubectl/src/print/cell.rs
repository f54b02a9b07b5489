//! Fields as the short texts that tables and descriptions share.

use api::{SECOND, Selector, Time, Value, conditions};

use super::go;

pub const NONE: &str = "<none>";
pub const UNKNOWN: &str = "<unknown>";
pub const UNSET: &str = "<unset>";

/// A field as text, and an absent one as nothing.
pub fn text(field: &Value) -> String {
    if field.is_null() { String::new() } else { go::plain(field) }
}

/// A field as text, and an absent one as `fallback`.
pub fn text_or(field: &Value, fallback: &str) -> String {
    or(text(field), fallback)
}

pub fn or(text: String, fallback: &str) -> String {
    if text.is_empty() { fallback.into() } else { text }
}

pub fn or_none(text: String) -> String {
    or(text, NONE)
}

pub fn join(items: &[Value], separator: &str, word: fn(&Value) -> String) -> String {
    items.iter().map(word).collect::<Vec<_>>().join(separator)
}

/// `a,b,c + 2 more...`
pub fn first_few(items: &[String], most: usize, separator: &str) -> String {
    match items.split_at_checked(most) {
        Some((named, rest)) if !rest.is_empty() => format!("{} + {} more...", named.join(separator), rest.len()),
        _ => items.join(separator),
    }
}

/// `True`, `False` or `<unset>`.
pub fn switch(field: &Value) -> String {
    field.as_bool().map_or(UNSET, conditions::word).into()
}

/// `Deployment/web`
pub fn reference(reference: &Value) -> String {
    [reference["kind"].str(), reference["name"].str()].join("/")
}

/// Each entry of a map as `key=value`.
pub fn pairs(map: &Value) -> Vec<String> {
    map.entries().iter().map(|(key, value)| format!("{key}={}", text(value))).collect()
}

/// `app=web,tier=front`
pub fn labels(map: &Value) -> String {
    or_none(pairs(map).join(","))
}

pub fn selector(selector: &Value) -> String {
    or_none(Selector::from_label_selector(selector).to_string())
}

/// The time since a timestamp.
pub fn age(timestamp: &Value, now: Time) -> String {
    Time::read(timestamp).map_or(UNKNOWN.into(), |then| duration(now - then))
}

/// Two units while the larger is small, then one: `119s`, `2m30s`, `10m`, `3h5m`, `8h`, `2d1h`.
pub fn duration(milliseconds: i64) -> String {
    const MINUTE: i64 = 60;
    const HOUR: i64 = 60 * MINUTE;
    const DAY: i64 = 24 * HOUR;
    const YEAR: i64 = 365 * DAY;
    let seconds = milliseconds / SECOND;
    let (large, small) = match seconds {
        ..-1 => return "<invalid>".into(),
        _ if seconds < 2 * MINUTE => ((1, 's'), None),
        _ if seconds < 10 * MINUTE => ((MINUTE, 'm'), Some((1, 's'))),
        _ if seconds < 3 * HOUR => ((MINUTE, 'm'), None),
        _ if seconds < 8 * HOUR => ((HOUR, 'h'), Some((MINUTE, 'm'))),
        _ if seconds < 2 * DAY => ((HOUR, 'h'), None),
        _ if seconds < 8 * DAY => ((DAY, 'd'), Some((HOUR, 'h'))),
        _ if seconds < 2 * YEAR => ((DAY, 'd'), None),
        _ if seconds < 8 * YEAR => ((YEAR, 'y'), Some((DAY, 'd'))),
        _ => ((YEAR, 'y'), None),
    };
    let rest = small.map(|(size, unit)| (seconds % large.0 / size, unit)).filter(|(count, _)| *count > 0);
    let rest = rest.map(|(count, unit)| format!("{count}{unit}")).unwrap_or_default();
    format!("{}{}{rest}", seconds.max(0) / large.0, large.1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_age_loses_precision_as_it_grows() {
        let seconds = [-2, -1, 119, 120, 150, 601, 10_799, 11_100, 30_000, 176_400, 700_000, 63_200_000];
        let ages = seconds.map(|seconds| super::duration(seconds * 1000)).join(" ");
        assert_eq!(ages, "<invalid> 0s 119s 2m 2m30s 10m 179m 3h5m 8h 2d1h 8d 2y1d");
    }
}
