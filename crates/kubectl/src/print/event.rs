//! An Event's times, count and source. Each has two homes: the older fields, and those of an event series.

use api::{Object, Order, Text, Time, Value};

use super::cell;

pub fn first_seen(event: &Object) -> &Value {
    either(&event["firstTimestamp"], &event["eventTime"])
}

pub fn last_seen(event: &Object) -> &Value {
    either(&event["series"]["lastObservedTime"], either(&event["lastTimestamp"], first_seen(event)))
}

pub fn count(event: &Object) -> i64 {
    either(&event["series"]["count"], &event["count"]).int().max(1)
}

pub fn source(event: &Object) -> &str {
    either(&event["source"]["component"], &event["reportingComponent"]).str()
}

/// `kubelet, worker-1`
pub fn source_and_host(event: &Object) -> String {
    match either(&event["source"]["host"], &event["reportingInstance"]).str() {
        "" => source(event).into(),
        host => format!("{}, {host}", source(event)),
    }
}

/// `5s`, or `5s (x3 over 40s)`.
pub fn interval(event: &Object, now: Time) -> String {
    let first = cell::age(first_seen(event), now);
    match count(event) {
        1 => first,
        count => format!("{} (x{count} over {first})", cell::age(last_seen(event), now)),
    }
}

fn either<'a>(preferred: &'a Value, other: &'a Value) -> &'a Value {
    if preferred.is_zero() { other } else { preferred }
}

/// By one of their timestamps. Within a second, by the nanosecond that ends each name.
pub fn sort(events: &mut [Object], timestamp: fn(&Object) -> &Value) {
    events.order_by_key(|event| (Time::read(timestamp(event)), event.name().rsplit('.').next().map(Text::from)));
}
