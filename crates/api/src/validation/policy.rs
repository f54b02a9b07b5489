//! PodDisruptionBudgets and ResourceQuotas.

use super::field::Field;
use super::{go_struct, metadata, resources, workload};
use crate::Value;

const SCOPES: [&str; 7] = [
    "BestEffort",
    "CrossNamespacePodAffinity",
    "NotBestEffort",
    "NotTerminating",
    "PriorityClass",
    "Terminating",
    "VolumeAttributesClass",
];

pub fn disruption_budget(spec: &Field) {
    if spec["minAvailable"].is_set() && spec["maxUnavailable"].is_set() {
        spec.invalid_as(&go_struct::compact("BudgetSpec", spec), "minAvailable and maxUnavailable cannot be both set");
    }
    for amount in ["minAvailable", "maxUnavailable"].iter().filter_map(|name| spec.given(name)) {
        workload::count_or_percent(&amount);
        workload::at_most_all(&amount);
    }
    metadata::selector(&spec.at("selector"));
    spec.one_of("unhealthyPodEvictionPolicy", &["AlwaysAllow", "IfHealthyBudget"]);
}

pub fn quota(spec: &Field, old: &Value) {
    let hard = spec.at("hard");
    for (name, _) in hard.entries() {
        resources::entry(&hard.key(name), name, resources::is_for_quotas, "must be a standard resource for quota");
    }
    let scopes = spec.at("scopes");
    for scope in scopes.items() {
        if !SCOPES.contains(&scope.str()) {
            scopes.invalid("unsupported scope");
        }
        if hard.entries().iter().any(|(name, _)| !covers(scope.str(), name)) {
            scopes.invalid("unsupported scope applied to resource");
        }
    }
    let has = |scope: &str| scopes.items().iter().any(|given| given == scope);
    if (has("BestEffort") && has("NotBestEffort")) || (has("Terminating") && has("NotTerminating")) {
        scopes.invalid("conflicting scopes");
    }
    let expressions = spec.at("scopeSelector.matchExpressions");
    for expression in expressions.items().iter().map(|item| expressions.holding(item)) {
        if !SCOPES.contains(&expression["scopeName"].str()) {
            expression.at("scopeName").invalid("unsupported scope");
        }
        scope_operator(&expression);
    }
    spec.immutable(old, &["scopes"]);
}

fn scope_operator(expression: &Field) {
    let (operator, scope) = (expression.at("operator"), expression["scopeName"].str());
    if SCOPES.contains(&scope) && !scope.ends_with("Class") && *operator != "Exists" {
        operator.invalid(
            "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, \
             ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or \
             ResourceQuotaScopeCrossNamespacePodAffinity",
        );
    }
    match operator.str() {
        "In" | "NotIn" if expression["values"].is_zero() => {
            let detail = "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector";
            expression.at("values").required(detail);
        }
        "In" | "NotIn" | "Exists" | "DoesNotExist" => {}
        _ => operator.invalid("not a valid selector operator"),
    }
}

/// A scope picks Pods, so it can limit only their number and, unless they are best-effort, their CPU and memory.
fn covers(scope: &str, resource: &str) -> bool {
    let compute = matches!(resource.rsplit('.').next(), Some("cpu" | "memory"));
    match scope {
        _ if !resources::is_for_quotas(resource) => true,
        "BestEffort" => resource == "pods",
        "VolumeAttributesClass" => matches!(resource, "persistentvolumeclaims" | "requests.storage"),
        _ => resource == "pods" || compute || !SCOPES.contains(&scope),
    }
}
