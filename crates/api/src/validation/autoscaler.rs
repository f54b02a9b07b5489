//! HorizontalPodAutoscalers.

use super::field::Field;
use crate::{Quantity, Value, syntax};

/// Each type of metric, and the field that describes it.
const SOURCES: [(&str, &str); 5] = [
    ("Object", "object"),
    ("External", "external"),
    ("Pods", "pods"),
    ("Resource", "resource"),
    ("ContainerResource", "containerResource"),
];

pub fn check(spec: &Field) {
    let (least, most) = (spec.at("minReplicas"), spec.at("maxReplicas"));
    if least.int() < 1 {
        least.invalid("must be greater than or equal to 1");
    }
    most.positive("must be greater than 0");
    if most.int() < least.int() {
        most.invalid_as(&most.int(), "must be greater than or equal to `minReplicas`");
    }
    let target = spec.at("scaleTargetRef");
    ["kind", "name"].iter().for_each(|field| target.mandatory(field, syntax::path_segment));
    if !target["apiVersion"].str().contains('/') && target["kind"] != "ReplicationController" {
        target.at("apiVersion").invalid("apiVersion must specify API group");
    }
    spec.check("metrics", &metric);
    let from_outside = |metric: &Value| matches!(metric["type"].str(), "External" | "Object");
    if least.int() == 0 && !spec["metrics"].items().iter().any(from_outside) {
        spec.at("metrics")
            .forbidden("must specify at least one Object or External metric to support scaling to zero replicas");
    }
    ["behavior.scaleUp", "behavior.scaleDown"].iter().for_each(|direction| spec.check(direction, &rules));
}

fn metric(metric: &Field) {
    let kind = metric.at("type");
    if kind.is_zero() {
        kind.required("must specify a metric source type");
    }
    let given: Vec<_> = SOURCES.iter().filter_map(|(_, field)| Some((*field, metric.given(field)?))).collect();
    let Some((_, expected)) = SOURCES.iter().find(|(name, _)| *kind == *name) else {
        return kind.unsupported(&["ContainerResource", "External", "Object", "Pods", "Resource"]);
    };
    if let Some((field, first)) = given.first() {
        source(field, first);
    }
    if metric[*expected].is_null() {
        metric.at(expected).required("must populate information for the given metric source");
    }
    for (_, other) in given.iter().filter(|(field, _)| given.len() > 1 && field != expected) {
        other.forbidden("must populate the given metric source only");
    }
}

fn source(field: &str, source: &Field) {
    if field == "object" {
        source.require(&["describedObject.kind", "describedObject.name"]);
    }
    let is_resource = matches!(field, "containerResource" | "resource");
    let (name, what) = if is_resource { ("name", "resource") } else { ("metric.name", "metric") };
    if source.at(name).is_zero() {
        source.at(name).required(&format!("must specify a {what} name"));
    }
    if field == "containerResource" && source["container"].is_zero() {
        source.at("container").required("must specify a container");
    }
    let target = source.at("target");
    amounts(&target);
    let (average, utilization) = (target.at("averageValue"), target.at("averageUtilization"));
    match (field, average.is_set()) {
        (_, true) if is_resource && utilization.is_set() => {
            average.forbidden("may not set both a target raw value and a target utilization");
        }
        (_, false) if is_resource && utilization.is_null() => {
            utilization.required("must set either a target raw value or a target utilization");
        }
        ("pods", false) => average.required("must specify a positive target averageValue"),
        ("object", false) if target["value"].is_null() => {
            average.required("must set either a target value or averageValue")
        }
        ("external", false) if target["value"].is_null() => {
            average.required("must set either a target value for metric or a per-pod target");
        }
        _ => {}
    }
}

fn amounts(target: &Field) {
    let kind = target.at("type");
    if kind.is_zero() {
        kind.required("must specify a metric target type");
    }
    if !matches!(kind.str(), "AverageValue" | "Utilization" | "Value") {
        kind.invalid("must be either Utilization, Value, or AverageValue");
    }
    for amount in ["value", "averageValue"].iter().filter_map(|name| target.given(name)) {
        if Quantity::read(&amount) <= Quantity::default() {
            amount.invalid("must be positive");
        }
    }
    target.check("averageUtilization", &|percent| percent.positive("must be greater than 0"));
}

fn rules(rules: &Field) {
    let window = rules.at("stabilizationWindowSeconds");
    match window.int() {
        ..0 => window.invalid("must be greater than or equal to zero"),
        3601.. => window.invalid("must be less than or equal to 3600"),
        _ => {}
    }
    rules.one_of("selectPolicy", &["Disabled", "Max", "Min"]);
    rules.check("policies", &|policy| {
        if !matches!(policy["type"].str(), "Percent" | "Pods") {
            policy.at("type").unsupported(&["Percent", "Pods"]);
        }
        ["value", "periodSeconds"].iter().for_each(|number| policy.at(number).positive("must be greater than zero"));
        if policy["periodSeconds"].int() > 1800 {
            policy.at("periodSeconds").invalid("must be less than or equal to 1800");
        }
    });
}
