//! The lines of a description, with a tab between a label and its value.

use api::annotations::LAST_APPLIED;
use api::{Object, Time, Value};

use crate::print::cell::{self, NONE};

const WIDEST_ANNOTATION: usize = 140;

/// Each method takes the level of indentation, in twos of spaces.
#[derive(Default)]
pub struct Sheet(String);

impl Sheet {
    pub fn into_text(self) -> String {
        self.0
    }

    pub fn line(&mut self, level: usize, text: &str) {
        self.0.extend(std::iter::repeat_n("  ", level).chain([text, "\n"]));
    }

    pub fn heading(&mut self, level: usize, label: &str) {
        self.line(level, &[label, ":"].concat());
    }

    pub fn text(&mut self, level: usize, label: &str, text: &str) {
        self.line(level, &[label, ":\t", text].concat());
    }

    pub fn field(&mut self, level: usize, label: &str, field: &Value) {
        self.field_or(level, label, field, "");
    }

    pub fn field_or(&mut self, level: usize, label: &str, field: &Value, fallback: &str) {
        self.text(level, label, &cell::text_or(field, fallback));
    }

    /// No line at all for a field that is absent.
    pub fn optional(&mut self, level: usize, label: &str, field: &Value) {
        if field.is_set() && field != "" {
            self.field(level, label, field);
        }
    }

    /// `30s`, from a field that counts seconds.
    pub fn optional_seconds(&mut self, label: &str, field: &Value) {
        if let Some(seconds) = field.as_int() {
            self.text(0, label, &format!("{seconds}s"));
        }
    }

    pub fn optional_time(&mut self, label: &str, timestamp: &Value) {
        if timestamp.is_set() {
            self.time(0, label, timestamp);
        }
    }

    pub fn time(&mut self, level: usize, label: &str, timestamp: &Value) {
        self.text(level, label, &date(timestamp));
    }

    /// The first item beside the label, and the others under it.
    pub fn stack(&mut self, level: usize, label: &str, items: &[String]) {
        self.text(level, label, &if items.is_empty() { NONE.into() } else { items.join("\n\t") });
    }

    pub fn labels(&mut self, level: usize, label: &str, map: &Value) {
        self.stack(level, label, &cell::pairs(map));
    }

    pub fn annotations(&mut self, level: usize, map: &Value) {
        let shown = map.entries().iter().filter(|(key, _)| key != LAST_APPLIED);
        let items: Vec<_> = shown.flat_map(|(key, value)| annotation_lines(key, value.str())).collect();
        self.stack(level, "Annotations", &items);
    }

    /// The name, and the namespace if its kind has one.
    pub fn identity(&mut self, object: &Object) {
        self.text(0, "Name", object.name());
        self.optional(0, "Namespace", &object.metadata()["namespace"]);
    }

    pub fn marks(&mut self, metadata: &Value) {
        self.labels(0, "Labels", &metadata["labels"]);
        self.annotations(0, &metadata["annotations"]);
    }

    pub fn controller(&mut self, object: &Object) {
        if let Some(owner) = object.controller() {
            self.text(0, "Controlled By", &cell::reference(owner));
        }
    }

    pub fn conditions(&mut self, status: &Value, headings: &str, row: fn(&Value) -> String) {
        if !status["conditions"].is_zero() {
            self.heading(0, "Conditions");
            self.columns(1, headings);
            status["conditions"].items().iter().for_each(|condition| self.line(1, &row(condition)));
        }
    }

    /// The headings of a table, which are separated by tabs, and dashes under them.
    pub fn columns(&mut self, level: usize, headings: &str) {
        self.line(level, headings);
        self.line(level, &headings.replace(|c| c != '\t', "-"));
    }
}

/// `Mon, 05 Jan 2026 09:00:00 +0000`. An absent time is Go's zero.
pub fn date(timestamp: &Value) -> String {
    Time::read(timestamp).map_or("Mon, 01 Jan 0001 00:00:00 +0000".into(), Time::to_mail_date)
}

/// `Terminating (lasts 5s)`, counted from the end of the grace period.
pub fn terminating(object: &Object, now: Time) -> String {
    format!("Terminating (lasts {})", cell::age(&object.metadata()["deletionTimestamp"], now))
}

fn annotation_lines(key: &str, value: &str) -> Vec<String> {
    let value = value.strip_suffix('\n').unwrap_or(value);
    if key.len() + 2 + value.len() <= WIDEST_ANNOTATION && !value.contains('\n') {
        return vec![format!("{key}: {value}")];
    }
    let shortened = |line: &str| match line.len() > WIDEST_ANNOTATION - 2 {
        true => format!("  {}...", String::from_utf8_lossy(&line.as_bytes()[..WIDEST_ANNOTATION - 2])),
        false => format!("  {line}"),
    };
    std::iter::once(format!("{key}:")).chain(value.split('\n').map(shortened)).collect()
}
