//! The few changes that a Pod's spec allows.

use super::field::Field;
use super::go_struct;
use crate::Value;

const REFUSAL: &str = "pod updates may not change fields other than `spec.containers[*].image`,\
    `spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing \
    tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)";

pub fn check(spec: &Field, old: &Value) {
    let mut rest = Value::clone(spec);
    for list in ["containers", "initContainers"] {
        if spec[list].items().len() != old[list].items().len() {
            return spec.at(list).forbidden("pod updates may not add or remove containers");
        }
        for (at, before) in old[list].items().iter().enumerate() {
            rest[list].items_mut()[at].set("image", &before["image"]);
        }
    }
    let deadline = spec.at("activeDeadlineSeconds");
    match (old["activeDeadlineSeconds"].as_int(), deadline.as_int()) {
        (Some(before), Some(now)) if now > before => {
            return deadline.invalid("must be less than or equal to previous value");
        }
        (Some(_), None) => deadline.invalid_as(&"null", "must not update from a positive integer to nil value"),
        _ => {}
    }
    only_additions(&spec.at("tolerations"), &old["tolerations"]);
    for gate in spec.at("schedulingGates").each() {
        let name = gate["name"].str();
        if old["schedulingGates"].find("name", name).is_null() {
            gate.at("name").forbidden(&format!("only deletion is allowed, but found new scheduling gate '{name}'"));
        }
    }
    // While a Pod is gated, its placement may still be narrowed.
    let placement: &[&str] = if old["schedulingGates"].is_set() { &["affinity", "nodeSelector"] } else { &[] };
    for field in ["activeDeadlineSeconds", "schedulingGates", "tolerations"].iter().chain(placement) {
        rest.set(field, &old[*field]);
    }
    if rest != *old {
        spec.forbidden(&format!("{REFUSAL}\n{}", go_struct::difference("PodSpec", old, &rest)));
    }
}

fn only_additions(tolerations: &Field, old: &Value) {
    let timeless = |toleration: &Value| {
        let mut toleration = toleration.clone();
        toleration.remove("tolerationSeconds");
        toleration
    };
    let kept: Vec<_> = tolerations.items().iter().map(timeless).collect();
    if !old.items().iter().all(|before| kept.contains(&timeless(before))) {
        tolerations.forbidden("existing toleration can not be modified except its tolerationSeconds");
    }
}
