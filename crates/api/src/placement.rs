//! Which nodes a Pod's spec allows: selectors, node affinity, taints and host ports.

use crate::{Object, Requirement, Text, Value, value};

/// The label that names a node's zone.
pub const ZONE: &str = "topology.kubernetes.io/zone";

/// The key of the taint on a cordoned node.
pub const CORDON: &str = "node.kubernetes.io/unschedulable";

/// `dedicated=gpu:NoSchedule`
pub fn taint_text(taint: &Value) -> String {
    let value = taint["value"].as_str().map(|value| format!("={value}")).unwrap_or_default();
    format!("{}{value}:{}", taint["key"].str(), taint["effect"].str())
}

pub fn node_ip(node: &Object) -> Text {
    node.status()["addresses"].find("type", "InternalIP")["address"].text()
}

pub fn taints(node: &Object) -> &[Value] {
    node.spec()["taints"].items()
}

/// The first of a Pod spec's tolerations that covers a taint.
pub fn toleration<'a>(spec: &'a Value, taint: &Value) -> Option<&'a Value> {
    spec["tolerations"].items().iter().find(|toleration| {
        let covers = |field: &str| toleration[field].is_null() || toleration[field] == taint[field];
        covers("key")
            && covers("effect")
            && (toleration["operator"] == "Exists" || toleration["value"] == taint["value"])
    })
}

/// The first taint that keeps a new Pod with this spec off the node.
pub fn repelling_taint<'a>(spec: &Value, node: &'a Object) -> Option<&'a Value> {
    taints(node).iter().find(|taint| taint["effect"] != "PreferNoSchedule" && toleration(spec, taint).is_none())
}

pub fn required_node_terms(spec: &Value) -> &Value {
    &spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]
}

/// Whether a Pod spec has anything for [`selects`] to check.
pub fn is_choosy(spec: &Value) -> bool {
    spec["nodeSelector"].is_set() || required_node_terms(spec).is_set()
}

/// Whether the node passes a Pod spec's `nodeSelector` and required node affinity.
pub fn selects(spec: &Value, node: &Object) -> bool {
    spec["nodeSelector"].entries().iter().all(|(key, value)| node.labels()[key.as_str()] == *value)
        && matches_any_term(required_node_terms(spec), node)
}

/// Whether the node matches one of the `nodeSelectorTerms`. An absent selector allows every node.
pub fn matches_any_term(selector: &Value, node: &Object) -> bool {
    selector.is_null() || selector["nodeSelectorTerms"].items().iter().any(|term| matches_term(term, node))
}

/// An empty term matches no node.
pub fn matches_term(term: &Value, node: &Object) -> bool {
    let holds = |expression: &Value, labels: &Value| Requirement::from_expression(expression).matches(labels);
    !term.is_zero()
        && term["matchExpressions"].items().iter().all(|it| holds(it, node.labels()))
        && term["matchFields"].items().iter().all(|it| holds(it, &value!({"metadata.name": node.name()})))
}

/// The container ports that also take a port of the node.
pub fn host_ports(spec: &Value) -> impl Iterator<Item = &Value> {
    let ports = spec["containers"].items().iter().flat_map(|container| container["ports"].items());
    ports.filter(|port| port["hostPort"].is_set())
}

pub fn host_ports_clash(a: &Value, b: &Value) -> bool {
    let is_everywhere = |port: &Value| matches!(port["hostIP"].str(), "" | "0.0.0.0");
    (&a["hostPort"], &a["protocol"]) == (&b["hostPort"], &b["protocol"])
        && (is_everywhere(a) || is_everywhere(b) || a["hostIP"] == b["hostIP"])
}
