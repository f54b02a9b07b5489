//! What the API server warns of in a Pod or a Pod template.

use std::collections::BTreeMap;

use super::field::{Field, Seen};
use super::placement::{PREFERRED, REQUIRED};
use crate::{Kind, Quantity, Value, syntax};

/// Kubernetes warns of every pair of clashing ports, which for a thousand copies of one port is half a million.
const MOST_CLASHES: usize = 8;

pub fn host_name(kind: Kind, name: &Field) {
    let complaints = syntax::dns_label(name.str());
    let used_in = match kind {
        Kind::DaemonSet => return,
        Kind::Pod => "the Pod's hostname",
        _ => "Pod names and hostnames",
    };
    if !complaints.is_empty() {
        let advice = "which can result in surprising behavior; a DNS label is recommended";
        name.report(&format!("this is used in {used_in}, {advice}: [{}]", complaints.join(" ")));
    }
}

fn pod_annotations(annotations: &Field) {
    for (key, _) in annotations.entries() {
        annotations.key(key).report(match key.split('/').next().unwrap_or_default() {
            _ if key == "scheduler.alpha.kubernetes.io/critical-pod" => {
                "non-functional in v1.16+; use the \"priorityClassName\" field instead"
            }
            "seccomp.security.alpha.kubernetes.io" | "container.seccomp.security.alpha.kubernetes.io" => {
                "non-functional in v1.27+; use the \"seccompProfile\" field instead"
            }
            "container.apparmor.security.beta.kubernetes.io" => {
                "deprecated since v1.30; use the \"appArmorProfile\" field instead"
            }
            _ => continue,
        });
    }
}

fn node_label_advice(key: &str) -> Option<String> {
    let successor = match key {
        "node-role.kubernetes.io/master" => {
            return Some("use \"node-role.kubernetes.io/control-plane\" instead".into());
        }
        "beta.kubernetes.io/arch" => ("14", "kubernetes.io/arch"),
        "beta.kubernetes.io/os" => ("14", "kubernetes.io/os"),
        "beta.kubernetes.io/instance-type" => ("17", "node.kubernetes.io/instance-type"),
        "failure-domain.beta.kubernetes.io/region" => ("17", "topology.kubernetes.io/region"),
        "failure-domain.beta.kubernetes.io/zone" => ("17", "topology.kubernetes.io/zone"),
        _ => return None,
    };
    Some(format!("deprecated since v1.{}; use \"{}\" instead", successor.0, successor.1))
}

fn node_label(key: &Field) {
    if let Some(advice) = node_label_advice(key.str()) {
        key.report(&format!("{} is {advice}", key.str()));
    }
}

pub fn pod_template(annotations: &Field, spec: &Field) {
    let selector = spec.at("nodeSelector");
    for (key, _) in selector.entries() {
        if let Some(advice) = node_label_advice(key) {
            selector.key(key).report(&advice);
        }
    }
    spec.check("affinity.nodeAffinity", &|affinity| {
        let term = |term: &Field| term.check("matchExpressions", &|expression| node_label(&expression.at("key")));
        affinity.check(REQUIRED, &|it| it.check("nodeSelectorTerms", &term));
        affinity.check(PREFERRED, &|it| it.check("preference", &term));
    });
    spec.check("topologySpreadConstraints", &|constraint| {
        node_label(&constraint.at("topologyKey"));
        selects_pods(constraint);
    });
    pod_annotations(annotations);
    spec.check("volumes", &retired_source);
    spec.check("volumes", &overlapping_files);
    repeats(&spec.at("hostAliases"), "ip");
    repeats(&spec.at("imagePullSecrets"), "name");
    for secret in spec.at("imagePullSecrets").each().filter(|secret| secret["name"].is_zero()) {
        secret.at("name").report("invalid empty name \"\"");
    }
    ["initContainers", "containers"].iter().for_each(|list| spec.check(list, &container));
    ports(&spec.at("containers"));
    if spec["terminationGracePeriodSeconds"].int() < 0 {
        spec.at("terminationGracePeriodSeconds")
            .report("must be >= 0; negative values are invalid and will be treated as 1");
    }
    for affinity in ["affinity.podAffinity", "affinity.podAntiAffinity"].iter().filter_map(|path| spec.given(path)) {
        affinity.check(REQUIRED, &selects_pods);
        affinity.check(PREFERRED, &|it| it.check("podAffinityTerm", &selects_pods));
    }
}

fn selects_pods(term: &Field) {
    if term["labelSelector"].is_null() {
        term.at("labelSelector").report("a null labelSelector results in matching no pod");
    }
}

pub fn retired_source(volume: &Field) {
    let retired = [
        ("gitRepo", "deprecated in v1.11, and disabled by default in v1.33+"),
        ("glusterfs", "deprecated in v1.25, non-functional in v1.26+"),
        ("cephfs", "deprecated in v1.28, non-functional in v1.31+"),
        ("rbd", "deprecated in v1.28, non-functional in v1.31+"),
    ];
    retired.iter().for_each(|(source, warning)| volume.check(source, &|source| source.report(warning)));
}

fn overlapping_files(volume: &Field) {
    for (field, kind, name) in [("configMap", "ConfigMap", "name"), ("secret", "Secret", "secretName")] {
        let (source, mut seen) = (&volume[field], Seen::new());
        for path in source["items"].items().iter().map(|item| &item["path"]).filter(|path| !seen.insert(path.text())) {
            let warning =
                format!("volume {} ({kind} {}): overlapping paths: {path} with {path}", volume["name"], source[name]);
            volume.moved_to("").report(&warning);
        }
    }
}

fn repeats(list: &Field, field: &str) {
    let mut seen = Seen::new();
    for item in list.each().filter(|item| !seen.insert(item[field].text())) {
        item.at(field).report(&format!("duplicate {field} \"{}\"", item[field].str()));
    }
}

/// `memory: 100m` is a tenth of a byte, and was meant as `100Mi`.
pub fn whole_bytes(amount: &Field) {
    if !Quantity::read(amount).is_whole() {
        amount.report(&format!("fractional byte value {} is invalid, must be an integer", **amount));
    }
}

fn container(container: &Field) {
    for name in ["memory", "ephemeral-storage"] {
        ["resources.limits", "resources.requests"].iter().for_each(|side| whole_bytes(&container.at(side).key(name)));
    }
    let mut seen = Seen::new();
    for variable in container.at("env").each().filter(|variable| !seen.insert(variable["name"].text())) {
        // Adding to the earlier value, as in `PATH=$(PATH):/bin`, is taken to be meant.
        if !variable["value"].str().contains(&format!("$({})", variable["name"].str())) {
            variable.report(&format!(
                "hides previous definition of {}, which may be dropped when using apply",
                variable["name"]
            ));
        }
    }
}

fn ports(containers: &Field) {
    let (mut by_number, mut by_name) = (BTreeMap::<_, Vec<(String, Value)>>::new(), BTreeMap::new());
    for container in containers.each() {
        for port in container.at("ports").each() {
            let earlier = by_number.entry(format!("{}/{}", port["containerPort"], port["protocol"])).or_default();
            for (place, other) in earlier.iter().take(MOST_CLASHES) {
                if let Some(clash) = clash(&port, other) {
                    port.report(&format!("{clash} port definition with {place}"));
                }
            }
            earlier.push((port.to_string(), Value::clone(&port)));
            let Some(name) = port["name"].as_str() else { continue };
            let first = by_name.entry(name.to_owned()).or_insert_with(|| port.to_string());
            if *first != port.to_string() {
                port.report(&format!(
                    "duplicate port name \"{name}\" with {first}, services and probes that select ports by name \
                     will use {first}"
                ));
            }
        }
    }
}

/// How two definitions of one container port get in each other's way.
fn clash(port: &Value, other: &Value) -> Option<&'static str> {
    let one_lacks = |field: &str| port[field].is_null() != other[field].is_null();
    match (port["hostPort"] == other["hostPort"], port["hostIP"] == other["hostIP"]) {
        (true, true) => Some("duplicate"),
        (true, false) => one_lacks("hostIP").then_some("dangerously ambiguous"),
        (false, _) => one_lacks("hostPort").then_some("overlapping"),
    }
}
