//! A Pod template, and the parts of a Pod's spec that a template shows too.

use api::{Order, Value};

use super::container::{self, Setting};
use super::{Sheet, volume};
use crate::print::cell;

pub fn pod_template(sheet: &mut Sheet, template: &Value) {
    let (metadata, spec) = (&template["metadata"], &template["spec"]);
    sheet.heading(0, "Pod Template");
    sheet.labels(1, "Labels", &metadata["labels"]);
    if !metadata["annotations"].is_zero() {
        sheet.annotations(1, &metadata["annotations"]);
    }
    sheet.optional(1, "Service Account", &spec["serviceAccountName"]);
    container::all(sheet, spec, Setting::Template);
    volume::all(sheet, &spec["volumes"], Setting::Template);
    spread_constraints(sheet, 1, spec);
    sheet.optional(1, "Priority Class Name", &spec["priorityClassName"]);
    placement(sheet, 1, spec);
}

pub fn placement(sheet: &mut Sheet, level: usize, spec: &Value) {
    sheet.labels(level, "Node-Selectors", &spec["nodeSelector"]);
    sheet.stack(level, "Tolerations", &sorted_lines(&spec["tolerations"], "key", toleration));
}

pub fn spread_constraints(sheet: &mut Sheet, level: usize, spec: &Value) {
    let lines = sorted_lines(&spec["topologySpreadConstraints"], "topologyKey", spread_constraint);
    if !lines.is_empty() {
        sheet.stack(level, "Topology Spread Constraints", &lines);
    }
}

/// A line for each item of a list, in order of one field.
pub fn sorted_lines(list: &Value, field: &str, line: fn(&Value) -> String) -> Vec<String> {
    let mut items = list.items().to_vec();
    sort_by_field(&mut items, field);
    items.iter().map(line).collect()
}

pub fn sort_by_field(items: &mut [Value], field: &str) {
    items.order_by(|a, b| a[field].str().cmp(b[field].str()));
}

/// `key=value:NoSchedule`, as much of it as a taint or a toleration has.
pub fn taint(taint: &Value) -> String {
    let part = |before: &str, field: &str| {
        if taint[field].is_zero() { String::new() } else { [before, taint[field].str()].concat() }
    };
    [part("", "key"), part("=", "value"), part(":", "effect")].concat()
}

fn toleration(toleration: &Value) -> String {
    let mut line = taint(toleration);
    if toleration["operator"] == "Exists" {
        line.push_str(if line.is_empty() { "op=Exists" } else { " op=Exists" });
    }
    if let Some(seconds) = toleration["tolerationSeconds"].as_int() {
        line += &format!(" for {seconds}s");
    }
    line
}

fn spread_constraint(constraint: &Value) -> String {
    let (key, action) = (constraint["topologyKey"].str(), constraint["whenUnsatisfiable"].str());
    let line = format!("{key}:{action} when max skew {} is exceeded", constraint["maxSkew"].int());
    match &constraint["labelSelector"] {
        Value::Null => line,
        selector => format!("{line} for selector {}", cell::selector(selector)),
    }
}
