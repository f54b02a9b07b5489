//! The spec of a Pod or of a Pod template.

use std::net::IpAddr;

use super::field::{Field, Seen};
use super::{container, metadata, placement, pod_update, resources, security, volume};
use crate::{Value, syntax};

pub fn pod(spec: &Field, old: &Value) {
    shared_spec(spec);
    beyond_template(spec);
    if old.is_set() {
        return pod_update::check(spec, old);
    }
    spec.forbid("ephemeralContainers", "cannot be set on create");
    if spec["schedulingGates"].is_set() {
        spec.forbid("nodeName", "cannot be set until all schedulingGates have been cleared");
    }
}

/// A template may hold an image with a stray space. Its Pods are then refused.
pub fn beyond_template(spec: &Field) {
    for list in ["containers", "initContainers"] {
        spec.check(list, &|container| {
            let image = container.at("image");
            if image.str().trim().len() != image.str().len() {
                image.invalid("must not have leading or trailing whitespace");
            }
        });
    }
}

pub fn template(template: &Field) {
    let marks = template.holding(&template["metadata"]);
    metadata::labels(&marks.at("labels"));
    metadata::annotations(&marks.at("annotations"));
    let spec = template.at("spec");
    shared_spec(&spec);
    spec.forbid("ephemeralContainers", "ephemeral containers not allowed in pod template");
}

fn shared_spec(spec: &Field) {
    let volumes = volume::all(&spec.at("volumes"));
    container::all(spec, &volumes);
    resources::of_pod(spec);
    if spec["hostNetwork"].is_true() {
        spec.check("containers", &|container| container.check("ports", &on_host_network));
    }
    spec.one_of("restartPolicy", &["Always", "OnFailure", "Never"]);
    spec.one_of("dnsPolicy", &["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]);
    metadata::labels(&spec.at("nodeSelector"));
    security::of_pod(spec);
    spec.check("affinity", &placement::affinity);
    dns_config(spec);
    spec.check("readinessGates", &|gate| gate.at("conditionType").obeys(syntax::qualified_name));
    let mut gates = Seen::new();
    for gate in spec.at("schedulingGates").each() {
        gate.holding(&gate["name"]).obeys(syntax::qualified_name);
        gate.holding(&gate["name"]).unique(&mut gates);
    }
    placement::spread(&spec.at("topologySpreadConstraints"));
    ["serviceAccountName", "nodeName"].iter().for_each(|name| spec.optional(name, syntax::dns_subdomain));
    spec.check("activeDeadlineSeconds", &|deadline| deadline.between(1, i32::MAX.into()));
    host_names(spec);
    spec.check("tolerations", &placement::toleration);
    spec.check("hostAliases", &|alias| {
        alias.at("ip").obeys(ip_address);
        alias.optional("hostnames", syntax::dns_subdomain);
    });
    ["priorityClassName", "runtimeClassName"].iter().for_each(|name| spec.optional(name, syntax::dns_subdomain));
    spec.one_of("preemptionPolicy", &["PreemptLowerPriority", "Never"]);
    spec.check("os", &|os| match os["name"].str() {
        "" => os.at("name").required(""),
        "linux" | "windows" => {}
        _ => os.holding(&os["name"]).unsupported(&["linux", "windows"]),
    });
}

pub fn host_names(spec: &Field) {
    ["hostname", "subdomain"].iter().for_each(|name| spec.optional(name, syntax::dns_label));
}

pub fn ip_address(text: &str) -> Vec<String> {
    let complaint = || "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)".to_owned();
    text.parse::<IpAddr>().err().map(|_| complaint()).into_iter().collect()
}

fn on_host_network(port: &Field) {
    if port["hostPort"].is_set() && port["hostPort"] != port["containerPort"] {
        port.at("hostPort").invalid("must match `containerPort` when `hostNetwork` is true");
    }
}

fn dns_config(spec: &Field) {
    let config = spec.at("dnsConfig");
    let servers = config.at("nameservers");
    if spec["dnsPolicy"] == "None" && config.is_null() {
        return config.required("must provide `dnsConfig` when `dnsPolicy` is None");
    }
    if spec["dnsPolicy"] == "None" && servers.is_null() {
        return servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None");
    }
    if servers.items().len() > 3 {
        servers.invalid("must not have more than 3 nameservers");
    }
    config.optional("nameservers", ip_address);
    config.optional("searches", syntax::search_domain);
    config.check("options", &|option| {
        if option["name"].is_null() {
            option.required("must not be empty");
        }
    });
}
