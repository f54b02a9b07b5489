//! A Pod.

use api::{Object, Time, Value, conditions, pod};

use super::container::{self, Setting};
use super::{Sheet, sheet, template, volume};
use crate::print::cell::{self, NONE};

pub fn pod(sheet: &mut Sheet, pod: &Object, now: Time) {
    let (spec, status) = (pod.spec(), pod.status());
    sheet.optional(0, "Priority", &spec["priority"]);
    sheet.optional(0, "Priority Class Name", &spec["priorityClassName"]);
    sheet.optional(0, "Runtime Class Name", &spec["runtimeClassName"]);
    sheet.optional(0, "Service Account", &spec["serviceAccountName"]);
    match pod::node(pod).as_str() {
        "" => sheet.text(0, "Node", NONE),
        node => sheet.text(0, "Node", &[node, status["hostIP"].str()].join("/")),
    }
    sheet.optional_time("Start Time", &status["startTime"]);
    sheet.marks(pod.metadata());
    phase(sheet, pod, now);
    container::seccomp(sheet, 0, spec);
    addresses(sheet, status);
    sheet.controller(pod);
    sheet.optional(0, "NominatedNodeName", &status["nominatedNodeName"]);
    if spec["resources"].is_set() {
        sheet.heading(0, "Resources");
        container::resources(sheet, 1, &spec["resources"]);
    }
    container::all(sheet, spec, Setting::Pod(pod));
    statuses(sheet, "Readiness Gates", status, spec["readinessGates"].items(), "conditionType");
    statuses(sheet, "Conditions", status, status["conditions"].items(), "type");
    volume::all(sheet, &spec["volumes"], Setting::Pod(pod));
    sheet.field(0, "QoS Class", &status["qosClass"]);
    template::placement(sheet, 0, spec);
    template::spread_constraints(sheet, 0, spec);
}

fn phase(sheet: &mut Sheet, pod: &Object, now: Time) {
    if pod.is_terminating() && !pod::is_finished(pod) {
        sheet.text(0, "Status", &sheet::terminating(pod, now));
        sheet.optional_seconds("Termination Grace Period", &pod.metadata()["deletionGracePeriodSeconds"]);
    } else {
        sheet.text(0, "Status", pod::phase(pod));
    }
    sheet.optional(0, "Reason", &pod.status()["reason"]);
    sheet.optional(0, "Message", &pod.status()["message"]);
}

fn addresses(sheet: &mut Sheet, status: &Value) {
    sheet.field(0, "IP", &status["podIP"]);
    if status["podIPs"].is_zero() {
        return sheet.text(0, "IPs", NONE);
    }
    sheet.heading(0, "IPs");
    status["podIPs"].items().iter().for_each(|address| sheet.field(1, "IP", &address["ip"]));
}

/// The status of the condition that each item names in its `field`.
fn statuses(sheet: &mut Sheet, title: &str, status: &Value, items: &[Value], field: &str) {
    if !items.is_empty() {
        sheet.heading(0, title);
        sheet.line(1, "Type\tStatus");
    }
    for name in items.iter().map(|item| item[field].str()) {
        sheet.line(1, &format!("{name} \t{} ", cell::text_or(&conditions::get(status, name)["status"], NONE)));
    }
}
