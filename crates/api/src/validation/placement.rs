//! Affinity, topology spread and tolerations.

use super::field::Field;
use super::metadata;
use crate::syntax::{self, Rule};

pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

pub const EFFECTS: &[&str] = &["NoSchedule", "PreferNoSchedule", "NoExecute"];

pub fn affinity(affinity: &Field) {
    affinity.check("nodeAffinity", &|nodes| {
        nodes.check(REQUIRED, &node_selector);
        nodes.check(PREFERRED, &|preferred| {
            weight(preferred);
            node_term(&preferred.at("preference"), |_| Vec::new());
        });
    });
    for pods in ["podAffinity", "podAntiAffinity"].iter().filter_map(|name| affinity.given(name)) {
        pods.check(REQUIRED, &pod_term);
        pods.check(PREFERRED, &|preferred| {
            weight(preferred);
            pod_term(&preferred.at("podAffinityTerm"));
        });
    }
}

fn weight(preferred: &Field) {
    let weight = preferred["weight"].int();
    if !(1..=100).contains(&weight) {
        preferred.at("weight").invalid_as(&weight, "must be in the range 1-100");
    }
}

pub fn node_selector(selector: &Field) {
    if selector["nodeSelectorTerms"].is_zero() {
        selector.at("nodeSelectorTerms").required("must have at least one node selector term");
    }
    selector.check("nodeSelectorTerms", &|term| node_term(term, syntax::label_value));
}

/// A preference may name values that no label could have.
fn node_term(term: &Field, value_rule: Rule) {
    term.check("matchExpressions", &|expression| {
        let (operator, values) = (expression.at("operator"), expression.at("values"));
        match operator.str() {
            "Gt" | "Lt" if values.items().len() == 1 => {}
            "Gt" | "Lt" => values.required("must be specified single value when `operator` is 'Lt' or 'Gt'"),
            _ if metadata::values_suit_operator(expression) => {}
            _ => operator.invalid("not a valid selector operator"),
        }
        expression.at("key").obeys(syntax::qualified_name);
        expression.optional("values", value_rule);
    });
    term.check("matchFields", &|expression| {
        let (operator, values) = (expression.at("operator"), expression.at("values"));
        match operator.str() {
            "In" | "NotIn" if values.items().len() == 1 => {}
            "In" | "NotIn" => {
                values.required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
            }
            _ => operator.invalid("not a valid selector operator"),
        }
        if expression["key"] != "metadata.name" {
            expression.at("key").invalid("not a valid field selector key");
        }
    });
}

fn pod_term(term: &Field) {
    ["labelSelector", "namespaceSelector"].iter().for_each(|name| metadata::selector(&term.at(name)));
    term["namespaces"].items().iter().for_each(|name| term.at("namespace").holding(name).obeys(syntax::dns_label));
    ["matchLabelKeys", "mismatchLabelKeys"].iter().for_each(|name| label_keys(term, name));
    let topology = term.at("topologyKey");
    if topology.is_zero() {
        topology.required("can not be empty");
    }
    topology.obeys(syntax::qualified_name);
}

fn label_keys(term: &Field, name: &str) {
    match term["labelSelector"].is_set() {
        true => term.optional(name, syntax::qualified_name),
        false => term.forbid(name, "must not be specified when labelSelector is not set"),
    }
}

pub fn spread(constraints: &Field) {
    for (at, constraint) in constraints.each().enumerate() {
        let (topology, action) = (constraint.at("topologyKey"), constraint.at("whenUnsatisfiable"));
        constraint.at("maxSkew").positive("must be greater than zero");
        if topology.is_zero() {
            topology.required("can not be empty");
        }
        if !matches!(action.str(), "DoNotSchedule" | "ScheduleAnyway") {
            action.unsupported(&["DoNotSchedule", "ScheduleAnyway"]);
        }
        let later = &constraints.items()[at + 1..];
        if later.iter().any(|other| other["topologyKey"] == *topology && other["whenUnsatisfiable"] == *action) {
            let pair = format!("{{{}, {}}}", topology.str(), action.str());
            constraint.at("{topologyKey, whenUnsatisfiable}").holding(&pair.into()).duplicate();
        }
        constraint.check("minDomains", &|domains| {
            domains.positive("must be greater than zero");
            if *action != "DoNotSchedule" {
                domains.invalid(&format!(
                    "can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {}",
                    action.str()
                ));
            }
        });
        ["nodeAffinityPolicy", "nodeTaintsPolicy"].iter().for_each(|it| constraint.one_of(it, &["Honor", "Ignore"]));
        label_keys(&constraint, "matchLabelKeys");
        metadata::selector(&constraint.at("labelSelector"));
    }
}

pub fn toleration(toleration: &Field) {
    let operator = toleration.at("operator");
    toleration.optional("key", syntax::qualified_name);
    if toleration["key"].is_null() && *operator != "Exists" {
        operator.invalid("operator must be Exists when `key` is empty, which means \"match all values and all keys\"");
    }
    if toleration["tolerationSeconds"].is_set() && toleration["effect"] != "NoExecute" {
        toleration.at("effect").invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    let value = &toleration["value"];
    match operator.str() {
        "" | "Equal" => {
            let complaints = syntax::label_value(value.str());
            if !complaints.is_empty() {
                operator.invalid_as(value, &complaints.join(";"));
            }
        }
        "Exists" if value.is_null() => {}
        "Exists" => operator.invalid_as(value, "value must be empty when `operator` is 'Exists'"),
        _ => operator.unsupported(&["Equal", "Exists"]),
    }
    toleration.one_of("effect", EFFECTS);
}
