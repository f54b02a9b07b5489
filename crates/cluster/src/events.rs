//! Events: what actors report about objects, counted when repeated and dropped after an hour.

use api::{Key, Kind, Object, SECOND, Text, Time, Value, text, value};

use crate::names::Uid;
use crate::table::Table;
use crate::{Cluster, Sorted};

const LIFETIME: i64 = 3600 * SECOND;

/// Past this many, the oldest events go early.
const MOST_EVENTS: usize = 5000;

/// A source may report on one object 25 times at once, then once in five minutes.
const BURST: i64 = 25;
const REFILL: i64 = 300 * SECOND;

/// The tenth different message for one reason, each within ten minutes of the last, is folded into one event.
const MOST_SIMILAR: usize = 10;
const SIMILAR_WITHIN: i64 = 600 * SECOND;

/// An event to record. `source` is the reporting component, such as `deployment-controller`.
pub(crate) struct Report {
    pub kind: &'static str,
    pub source: &'static str,
    pub reason: &'static str,
    pub message: String,
    /// `spec.containers{web}`, for an event about one container.
    pub field_path: Text,
    /// The node of a kubelet.
    pub host: Text,
    /// Set by a source that uses the `events.k8s.io` API, whose events are stamped and counted in other fields.
    pub action: &'static str,
}

impl Report {
    pub fn normal(source: &'static str, reason: &'static str, message: impl Into<String>) -> Self {
        Self {
            kind: "Normal",
            source,
            reason,
            message: message.into(),
            field_path: Text::default(),
            host: Text::default(),
            action: "",
        }
    }

    pub fn warning(source: &'static str, reason: &'static str, message: impl Into<String>) -> Self {
        Self { kind: "Warning", ..Self::normal(source, reason, message) }
    }
}

/// A source, and the type of its events.
type Voice = (&'static str, &'static str);

/// What one voice has said of one object.
#[derive(Clone, Default)]
struct History {
    /// When the allowance of reports will be whole again.
    rested: Time,
    said: Vec<Said>,
}

#[derive(Clone)]
struct Said {
    reason: &'static str,
    field_path: Text,
    /// `None` for the event that stands for many similar ones.
    message: Option<Text>,
    name: Text,
    count: i64,
    first: Time,
    last: Time,
}

#[derive(Clone, Default)]
pub(crate) struct Recorder {
    histories: Table<Text, Vec<(Voice, History)>>,
    /// The stored events, by when they were last written.
    by_age: Sorted<(Time, Key)>,
    last_stamp: i64,
}

impl History {
    fn count(&mut self, report: &Report, now: Time, new_name: impl FnOnce() -> Text) -> Said {
        self.said.retain(|said| now - said.last < LIFETIME);
        let similar = |said: &&Said| said.reason == report.reason && now - said.last < SIMILAR_WITHIN;
        let same = |said: &Said, message: Option<&str>| {
            said.reason == report.reason && said.field_path == report.field_path && said.message.as_deref() == message
        };
        let is_repeat = self.said.iter().any(|said| same(said, Some(&report.message)));
        let crowded = self.said.iter().filter(similar).count() + 1 >= MOST_SIMILAR;
        let message = (is_repeat || !crowded).then_some(report.message.as_str());
        let at = self.said.iter().position(|said| same(said, message)).unwrap_or_else(|| {
            let (reason, field_path, message) = (report.reason, report.field_path.clone(), message.map(Text::from));
            self.said.push(Said { reason, field_path, message, name: new_name(), count: 0, first: now, last: now });
            self.said.len() - 1
        });
        let said = &mut self.said[at];
        (said.count, said.last) = (said.count + 1, now);
        said.clone()
    }

    fn spend_allowance(&mut self, now: Time) -> bool {
        let rested = self.rested.max(now) + REFILL;
        let allowed = rested - now <= BURST * REFILL;
        if allowed {
            self.rested = rested;
        }
        allowed
    }
}

impl Cluster {
    pub(crate) fn record(&mut self, about: &Object, report: Report) {
        let (now, Recorder { histories, last_stamp, .. }) = (self.now, &mut self.events);
        let histories = histories.get_or_default(about.uid());
        let voice = (report.source, report.kind);
        let at = histories.iter().position(|(other, _)| *other == voice).unwrap_or_else(|| {
            histories.push((voice, History::default()));
            histories.len() - 1
        });
        let history = &mut histories[at].1;
        let said = history.count(&report, now, || {
            // Named by the nanosecond, so that one object's events are listed in the order they happened.
            *last_stamp = now.0.saturating_mul(1_000_000).max(*last_stamp + 1);
            format!("{}.{last_stamp:x}", about.name()).into()
        });
        if history.spend_allowance(now) {
            self.store_event(about.clone(), report, said);
        }
        if self.store.get(about.key()).is_none() {
            self.forget_reports(about);
        }
    }

    pub(crate) fn forget_reports(&mut self, about: &Object) {
        self.events.histories.remove(about.uid());
    }

    fn store_event(&mut self, about: Object, report: Report, said: Said) {
        let namespace = if about.namespace().is_empty() { text!("default") } else { about.namespace().clone() };
        let key = Key { kind: Kind::Event, namespace, name: said.name.clone() };
        if self.store.get(&key.sibling(Kind::Namespace, &key.namespace)).is_none_or(Object::is_terminating) {
            return;
        }
        let uid = match (said.count > 1).then(|| self.store.get(&key)).flatten() {
            Some(earlier) => {
                let written =
                    [&earlier["lastTimestamp"], &earlier["series"]["lastObservedTime"], &earlier["eventTime"]];
                let written = written.into_iter().find_map(Time::read).unwrap_or_default();
                self.events.by_age.remove(&(written, key.clone()));
                Uid::Drawn(earlier.uid().clone())
            }
            None => self.names.reserve_uid(),
        };
        self.events.by_age.insert((Time(self.now.0 / SECOND * SECOND), key.clone()), ());
        let change = self.store.put_event(key.clone(), move || {
            let (name, namespace, uid) = (&key.name, &key.namespace, uid.text(&key));
            let metadata = value!({"creationTimestamp": said.first, "name": name, "namespace": namespace, "uid": uid});
            event(metadata, &about, &report, &said)
        });
        self.publish(change);
        self.expire_events();
    }

    pub(crate) fn expire_events(&mut self) {
        let by_age = &mut self.events.by_age;
        while let Some(oldest) =
            by_age.first().filter(|(at, _)| self.now - *at >= LIFETIME || by_age.len() > MOST_EVENTS)
        {
            let oldest = oldest.clone();
            by_age.remove(&oldest);
            self.store.remove(&oldest.1).iter().for_each(|change| self.watches.record(change));
        }
    }
}

fn event(metadata: Value, about: &Object, report: &Report, said: &Said) -> Value {
    let (source, host) = (Text::from(report.source), &report.host);
    let combined = || format!("(combined from similar events): {}", report.message).into();
    let mut involved = about.as_reference();
    involved.set_nonzero("fieldPath", &report.field_path);
    let mut event = value!({
        "apiVersion": "v1",
        "count": said.count,
        "eventTime": null,
        "firstTimestamp": said.first,
        "involvedObject": involved,
        "kind": "Event",
        "lastTimestamp": said.last,
        "message": said.message.clone().unwrap_or_else(combined),
        "metadata": metadata,
        "reason": report.reason,
        "reportingComponent": &source,
        "reportingInstance": host,
        "source": {"component": source, "host": Some(host).filter(|host| !host.is_empty())},
        "type": report.kind,
    });
    if !report.action.is_empty() {
        restate(&mut event, report);
    }
    event
}

fn restate(event: &mut Value, report: &Report) {
    let mut take_stamp =
        |field: &str| format!("{}.000000Z", std::mem::take(&mut event[field]).str().trim_end_matches('Z'));
    let (first, last) = (take_stamp("firstTimestamp"), take_stamp("lastTimestamp"));
    let count = event.remove("count");
    event.set("series", (count.int() > 1).then(|| value!({"count": count, "lastObservedTime": last})));
    event.set("eventTime", first);
    event.set("action", report.action);
    event.set("reportingInstance", format!("{}-control-plane", report.source));
    event.set("source", Value::map());
}
