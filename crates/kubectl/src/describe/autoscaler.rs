//! A HorizontalPodAutoscaler.

use api::{Object, Value};

use super::Sheet;
use crate::print::{cell, metric};

pub fn autoscaler(sheet: &mut Sheet, autoscaler: &Object) {
    let (spec, status) = (autoscaler.spec(), autoscaler.status());
    sheet.marks(autoscaler.metadata());
    sheet.time(0, "CreationTimestamp", &autoscaler.metadata()["creationTimestamp"]);
    sheet.text(0, "Reference", &cell::reference(&spec["scaleTargetRef"]));
    sheet.text(0, "Metrics", "( current / target )");
    metric::described(autoscaler).for_each(|line| sheet.line(1, &line));
    sheet.field_or(0, "Min replicas", &spec["minReplicas"], cell::UNSET);
    sheet.field(0, "Max replicas", &spec["maxReplicas"]);
    if spec["behavior"].is_set() {
        sheet.heading(0, "Behavior");
        rules(sheet, "Scale Up", &spec["behavior"]["scaleUp"]);
        rules(sheet, "Scale Down", &spec["behavior"]["scaleDown"]);
    }
    let counts = format!("{} current / {} desired", status["currentReplicas"].int(), status["desiredReplicas"].int());
    sheet.text(0, &format!("{} pods", spec["scaleTargetRef"]["kind"].str()), &counts);
    sheet.conditions(status, "Type\tStatus\tReason\tMessage", |condition| {
        ["type", "status", "reason", "message"].map(|field| condition[field].str()).join("\t")
    });
}

fn rules(sheet: &mut Sheet, direction: &str, rules: &Value) {
    sheet.heading(1, direction);
    if let Some(seconds) = rules["stabilizationWindowSeconds"].as_int() {
        sheet.line(2, &format!("Stabilization Window: {seconds} seconds"));
    }
    sheet.line(2, &format!("Select Policy: {}", cell::text_or(&rules["selectPolicy"], "Max")));
    sheet.heading(2, "Policies");
    for policy in rules["policies"].items() {
        let (kind, value, period) = (policy["type"].str(), policy["value"].int(), policy["periodSeconds"].int());
        sheet.line(3, &format!("- Type: {kind}\tValue: {value}\tPeriod: {period} seconds"));
    }
}
