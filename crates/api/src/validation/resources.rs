//! Requests and limits.

use super::field::Field;
use crate::{Quantity, Resources, syntax};

/// One that a device plugin or the like provides, such as `nvidia.com/gpu`.
pub fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/") && !name.starts_with("requests.")
}

/// The objects that a quota can count without the `count/` prefix.
pub fn is_object_count(name: &str) -> bool {
    let counts = "configmaps persistentvolumeclaims pods replicationcontrollers resourcequotas secrets services \
                  services.loadbalancers services.nodeports";
    counts.split(' ').any(|count| count == name)
}

fn is_for_containers(name: &str) -> bool {
    matches!(name, "cpu" | "ephemeral-storage" | "memory") || name.starts_with("hugepages-")
}

pub fn is_for_quotas(name: &str) -> bool {
    let compute = name.strip_prefix("requests.").or(name.strip_prefix("limits.")).unwrap_or(name);
    is_for_containers(compute) || is_object_count(name) || name == "requests.storage"
}

/// Checks one entry of a list of resources. A name without a domain must pass `suits`, or else is `unsuited`.
pub fn entry(amount: &Field, name: &str, suits: fn(&str) -> bool, unsuited: &str) {
    let text = name.into();
    let named = amount.holding(&text);
    named.obeys(syntax::qualified_name);
    if !name.contains('/') {
        if syntax::qualified_name(name).is_empty() && !is_for_quotas(name) && name != "storage" {
            named.invalid("must be a standard resource type or fully qualified");
        }
        if !suits(name) {
            named.invalid(unsuited);
        }
    }
    if Quantity::read(amount).is_negative() {
        amount.invalid("must be greater than or equal to 0");
    }
    if (is_extended(name) || is_object_count(name)) && !Quantity::read(amount).is_whole() {
        amount.invalid("must be an integer");
    }
}

pub fn requirements(resources: &Field) {
    let (limits, requests) = (resources.at("limits"), resources.at("requests"));
    let check = |list: &Field, name| {
        entry(&list.key(name), name, is_for_containers, "must be a standard resource for containers")
    };
    limits.entries().iter().for_each(|(name, _)| check(&limits, name));
    for (name, request) in requests.entries() {
        check(&requests, name);
        let (limit, asked) = (&limits[name.as_str()], requests.holding(request));
        let exclusive = is_extended(name) || name.starts_with("hugepages-");
        if limit.is_null() {
            if exclusive {
                limits.required("Limit must be set for non overcommitable resources");
            }
        } else if exclusive && Quantity::read(request) != Quantity::read(limit) {
            asked.invalid(&format!("must be equal to {name} limit of {}", limit.str()));
        } else if Quantity::read(request) > Quantity::read(limit) {
            asked.invalid(&format!("must be less than or equal to {name} limit of {}", limit.str()));
        }
    }
    let names = || limits.entries().iter().chain(requests.entries()).map(|(name, _)| name);
    if names().any(|name| name.starts_with("hugepages-")) && !names().any(|name| name == "cpu" || name == "memory") {
        resources.forbidden("HugePages require cpu or memory");
    }
}

/// Resources set on the Pod as a whole must cover those of its containers.
pub fn of_pod(spec: &Field) {
    let Some(resources) = spec.given("resources") else { return };
    requirements(&resources);
    let requests = resources.at("requests");
    for (name, needed) in Resources::of_containers(spec, "requests").iter() {
        let request = requests.key(name);
        if request.is_set() && Quantity::read(&request) < needed {
            request.invalid(&format!("must be greater than or equal to aggregate container requests of {needed}"));
        }
    }
    for container in resources.at("containers").holding(&spec["containers"]).each() {
        for (name, limit) in container["resources"]["limits"].entries() {
            let most = &resources["limits"][name.as_str()];
            if most.is_set() && Quantity::read(limit) > Quantity::read(most) {
                let detail = format!("must be less than or equal to pod limits of {}", most.str());
                container.key(name).at("limits").invalid_as(limit, &detail);
            }
        }
    }
}
