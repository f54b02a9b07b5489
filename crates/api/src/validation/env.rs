//! A container's environment, and the references into the Pod that volumes share with it.

use super::field::Field;
use crate::syntax;

const POD_FIELDS: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];

const RESOURCE_FIELDS: &[&str] = &[
    "limits.cpu",
    "limits.ephemeral-storage",
    "limits.memory",
    "requests.cpu",
    "requests.ephemeral-storage",
    "requests.memory",
];

pub fn variable(variable: &Field) {
    variable.mandatory("name", syntax::env_name);
    let Some(source) = variable.given("valueFrom") else { return };
    source.check("fieldRef", &|reference| pod_field(reference, POD_FIELDS));
    source.check("resourceFieldRef", &resource_field);
    for keyed in ["configMapKeyRef", "secretKeyRef"] {
        source.check(keyed, &|reference| {
            reference.at("name").obeys(syntax::dns_subdomain);
            reference.mandatory("key", syntax::config_key);
        });
    }
    let detail = match source.entries().len() {
        0 => "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`",
        _ if variable["value"].is_set() => "may not be specified when `value` is not empty",
        1 => return,
        _ => "may not have more than one field specified at a time",
    };
    source.invalid_as(&"\"\"", detail);
}

/// One item of `list`, which is `envFrom`.
pub fn source(source: &Field, list: &Field) {
    source.optional("prefix", syntax::env_name);
    let given: Vec<_> = ["configMapRef", "secretRef"].iter().filter_map(|name| source.given(name)).collect();
    given.iter().for_each(|reference| reference.mandatory("name", syntax::dns_subdomain));
    match given.len() {
        0 => list.invalid_as(&"\"\"", "must specify one of: `configMapRef` or `secretRef`"),
        1 => {}
        _ => list.invalid_as(&"\"\"", "may not have more than one field specified at a time"),
    }
}

/// A single label or annotation, as in `metadata.labels['app']`, is allowed besides `allowed`.
pub fn pod_field(reference: &Field, allowed: &[&str]) {
    let Some(path) = reference.need("fieldPath") else { return };
    let unconvertible = |why: String| path.invalid(&format!("error converting fieldPath: {why}"));
    let known = |text| {
        POD_FIELDS.contains(&text)
            || ["metadata.annotations", "metadata.labels", "spec.restartPolicy", "spec.schedulerName", "status.phase"]
                .contains(&text)
    };
    match path.str().strip_suffix("']").and_then(|text| text.split_once("['")) {
        _ if reference["apiVersion"] != "v1" => {
            unconvertible(format!("unsupported pod version: {}", reference["apiVersion"].str()))
        }
        Some(("metadata.labels", key)) => reference.holding(&key.into()).obeys(syntax::qualified_name),
        Some(("metadata.annotations", key)) => {
            reference.holding(&key.to_lowercase().into()).obeys(syntax::qualified_name)
        }
        Some(_) => unconvertible(format!("field label does not support subscript: {}", path.str())),
        None if !known(path.str()) => unconvertible(format!("field label not supported: {}", path.str())),
        None => reference.one_of("fieldPath", allowed),
    }
}

pub fn resource_field(reference: &Field) {
    let Some(resource) = reference.need("resource") else { return };
    if !resource.str().contains(".hugepages-") {
        reference.one_of("resource", RESOURCE_FIELDS);
    }
    let (name, divisors) = match resource.str().split_once('.') {
        Some((_, "cpu")) => ("cpu", "1m and 1"),
        Some((_, "memory")) => ("memory", "1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei"),
        _ => return,
    };
    let divisor = reference["divisor"].as_str().unwrap_or("0");
    if divisor != "0" && !divisors.split([',', ' ']).any(|allowed| allowed == divisor) {
        let detail = format!("only divisor's values {divisors} are supported with the {name} resource");
        reference.at("divisor").holding(&resource).invalid(&detail);
    }
}
