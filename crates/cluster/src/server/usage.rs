//! What an object counts for against a ResourceQuota.

use api::{Kind, Object, Quantity, Requirement, Resources, Time, Value, pod, service, value};

/// Nothing, if the object is outside the quota's scopes.
pub(crate) fn usage(quota: &Object, object: &Object, now: Time) -> Resources {
    let mut usage = Resources::default();
    if object.kind() == Kind::Event || !is_in_scope(quota.spec(), object) {
        return usage;
    }
    let (kind, spec, one) = (object.kind(), object.spec(), Quantity::from_whole(1));
    usage.add_one(&format!("count/{}", kind.resource()), one);
    match kind {
        Kind::Pod if holds_resources(object, now) => add_compute(&mut usage, spec),
        Kind::Service => {
            let holds_one = |port: &&Value| service::has_node_ports(spec) && port["nodePort"].is_set();
            let node_ports = spec["ports"].items().iter().filter(holds_one).count();
            usage.add_one("services.nodeports", Quantity::from_whole(node_ports as i64));
            usage.add_one("services.loadbalancers", Quantity::from_whole((spec["type"] == "LoadBalancer").into()));
        }
        Kind::PersistentVolumeClaim => {
            let size = Quantity::read(spec.at("resources.requests.storage"));
            let class = format!("{}.storageclass.storage.k8s.io", spec["storageClassName"].str());
            usage.add_one("requests.storage", size);
            usage.add_one(&format!("{class}/requests.storage"), size);
            usage.add_one(&format!("{class}/persistentvolumeclaims"), one);
        }
        Kind::ConfigMap | Kind::ResourceQuota | Kind::Secret => {}
        _ => return usage,
    }
    usage.add_one(kind.plural(), one);
    usage
}

/// A terminating Pod counts until it is gone, unless it is long overdue, as on a lost node.
fn holds_resources(pod: &Object, now: Time) -> bool {
    let grace = pod.metadata()["deletionGracePeriodSeconds"].int();
    let overdue = Time::read(&pod.metadata()["deletionTimestamp"]).is_some_and(|due| now > due.plus_seconds(grace));
    !pod::is_finished(pod) && !overdue
}

/// A bare `cpu` is another name for `requests.cpu`.
fn add_compute(usage: &mut Resources, spec: &Value) {
    for (name, amount) in Resources::requests(spec).iter() {
        usage.add_one(&format!("requests.{name}"), amount);
        if !name.contains('/') {
            usage.add_one(name, amount);
        }
    }
    for (name, amount) in Resources::limits(spec).iter().filter(|(name, _)| !name.contains('/')) {
        usage.add_one(&format!("limits.{name}"), amount);
    }
}

/// Scopes pick among Pods, so a quota that has any counts nothing else.
pub(super) fn is_in_scope(quota: &Value, object: &Object) -> bool {
    let plain = quota["scopes"].items().iter().map(|name| value!({"operator": "Exists", "scopeName": name}));
    let mut scopes = plain.chain(quota["scopeSelector"]["matchExpressions"].items().iter().cloned());
    scopes.all(|scope| object.kind() == Kind::Pod && pod_is_in(scope, object))
}

fn pod_is_in(mut scope: Value, pod: &Object) -> bool {
    let (spec, is_best_effort) = (pod.spec(), pod.status()["qosClass"] == "BestEffort");
    match scope["scopeName"].str() {
        "BestEffort" => is_best_effort,
        "NotBestEffort" => !is_best_effort,
        "Terminating" => spec["activeDeadlineSeconds"].is_set(),
        "NotTerminating" => spec["activeDeadlineSeconds"].is_null(),
        "CrossNamespacePodAffinity" => names_other_namespaces(&spec["affinity"]),
        "PriorityClass" => {
            scope.set("key", "priorityClassName");
            Requirement::from_expression(&scope).matches(spec)
        }
        _ => false,
    }
}

fn names_other_namespaces(affinity: &Value) -> bool {
    let mut parts = affinity.items().iter().chain(affinity.entries().iter().map(|(_, part)| part));
    affinity["namespaces"].is_set() || affinity["namespaceSelector"].is_set() || parts.any(names_other_namespaces)
}
