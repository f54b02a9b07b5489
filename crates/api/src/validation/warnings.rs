//! What the API server accepts with a warning.

use std::collections::BTreeMap;

use super::config::decoded;
use super::field::{self, Field, Seen};
use crate::{FieldError, Kind, Quantity, Value, service, syntax};

const NULL_SELECTOR: &str = "a null labelSelector results in matching no pod";

pub fn warnings(kind: Kind, object: &Value, old: &Value) -> Vec<String> {
    let found = field::collect(object, &|object| {
        let spec = object.at("spec");
        match kind {
            Kind::Endpoints => {
                object.report("v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice")
            }
            Kind::PersistentVolume if spec["persistentVolumeReclaimPolicy"] == "Recycle" => {
                spec.at("persistentVolumeReclaimPolicy").report(
                    "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning.",
                );
            }
            Kind::PersistentVolumeClaim => claim(object),
            Kind::ResourceQuota if old.is_null() => quota(object),
            Kind::Secret if object["type"] == "kubernetes.io/tls" => key_pair(object),
            Kind::Service => service(&spec),
            _ => {}
        }
        let is_news =
            old.is_null() || (kind != Kind::Pod && object["metadata"]["generation"] != old["metadata"]["generation"]);
        if let Some(path) = kind.pod_spec_path().filter(|_| is_news) {
            if old.is_null() {
                host_name(kind, &object.at("metadata.name"));
            }
            pod_annotations(&object.at(&[path.trim_end_matches("spec"), "metadata.annotations"].concat()));
            pod_spec(&object.at(path));
        }
    });
    let text = |warning: FieldError| if warning.path.is_empty() { warning.detail } else { warning.to_string() };
    found.into_iter().map(text).collect()
}

fn host_name(kind: Kind, name: &Field) {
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

fn pod_spec(spec: &Field) {
    let selector = spec.at("nodeSelector");
    for (key, _) in selector.entries() {
        if let Some(advice) = node_label_advice(key) {
            selector.key(key).report(&advice);
        }
    }
    spec.check("affinity.nodeAffinity", &|affinity| {
        let term = |term: &Field| term.check("matchExpressions", &|expression| node_label(&expression.at("key")));
        affinity.check("requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms", &term);
        affinity.check("preferredDuringSchedulingIgnoredDuringExecution", &|it| it.check("preference", &term));
    });
    spec.check("topologySpreadConstraints", &|constraint| {
        node_label(&constraint.at("topologyKey"));
        selects_pods(constraint);
    });
    spec.check("volumes", &volume);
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
        affinity.check("requiredDuringSchedulingIgnoredDuringExecution", &selects_pods);
        affinity
            .check("preferredDuringSchedulingIgnoredDuringExecution", &|it| it.check("podAffinityTerm", &selects_pods));
    }
}

fn selects_pods(term: &Field) {
    if term["labelSelector"].is_null() {
        term.at("labelSelector").report(NULL_SELECTOR);
    }
}

fn volume(volume: &Field) {
    let retired = [
        ("gitRepo", "deprecated in v1.11, and disabled by default in v1.33+"),
        ("glusterfs", "deprecated in v1.25, non-functional in v1.26+"),
        ("cephfs", "deprecated in v1.28, non-functional in v1.31+"),
        ("rbd", "deprecated in v1.28, non-functional in v1.31+"),
    ];
    retired.iter().for_each(|(source, warning)| volume.check(source, &|source| source.report(warning)));
}

fn repeats(list: &Field, field: &str) {
    let mut seen = Seen::new();
    for item in list.each().filter(|item| !seen.insert(item[field].text())) {
        item.at(field).report(&format!("duplicate {field} \"{}\"", item[field].str()));
    }
}

/// `memory: 100m` is a tenth of a byte, and was meant as `100Mi`.
fn whole_bytes(amount: &Field) {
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
    let (mut numbers, mut names) = (BTreeMap::new(), BTreeMap::new());
    for container in containers.each() {
        for port in container.at("ports").each() {
            let identity = ["containerPort", "protocol", "hostIP", "hostPort"].map(|it| port[it].to_string()).join("/");
            let first = numbers.entry(identity).or_insert_with(|| port.to_string());
            if *first != port.to_string() {
                port.report(&format!("duplicate port definition with {first}"));
            }
            let Some(name) = port["name"].as_str() else { continue };
            let first = names.entry(name.to_owned()).or_insert_with(|| port.to_string());
            if *first != port.to_string() {
                port.report(&format!("duplicate port name \"{name}\" with {first}, services and probes that select ports by name will use {first}"));
            }
        }
    }
}

fn claim(claim: &Field) {
    let annotations = claim.at("metadata.annotations");
    let class = annotations.key("volume.beta.kubernetes.io/storage-class");
    if class.is_set() {
        class.report("deprecated since v1.8; use \"storageClassName\" attribute instead");
    }
    whole_bytes(&claim.at("spec.resources.requests").key("storage"));
}

fn quota(quota: &Field) {
    let hard = &quota["spec"]["hard"];
    for name in ["cpu", "memory", "storage", "ephemeral-storage"] {
        let [request, limit] = ["requests", "limits"].map(|side| format!("{side}.{name}"));
        let request = if hard.get(&request).is_some() { &request } else { name };
        if let (Some(asked), Some(most)) = (hard.get(request), hard.get(&limit))
            && Quantity::read(asked) > Quantity::read(most)
        {
            quota.report(&format!(
                "ResourceQuota {request} ({}) should be less than {limit} ({})",
                asked.str(),
                most.str()
            ));
        }
    }
}

/// Kubernetes goes on to parse the certificate and the key, and to match them.
fn key_pair(secret: &Field) {
    let lacks_pem = |key: &str| !String::from_utf8_lossy(&decoded(&secret["data"][key])).contains("-----END ");
    if let Some((_, input)) = [("tls.crt", "certificate"), ("tls.key", "key")].iter().find(|(key, _)| lacks_pem(key)) {
        secret.report(&format!("tls: failed to find any PEM data in {input} input"));
    }
}

fn service(spec: &Field) {
    let headless = service::is_headless(spec);
    let external = spec["type"] == "ExternalName";
    let ignored = [
        (headless && spec["loadBalancerIP"].is_set(), "spec.loadBalancerIP is ignored for headless services"),
        (headless && spec["externalIPs"].is_set(), "spec.externalIPs is ignored for headless services"),
        (headless && spec["sessionAffinity"] != "None", "spec.SessionAffinity is ignored for headless services"),
        (external && spec["externalIPs"].is_set(), "spec.externalIPs is ignored when spec.type is \"ExternalName\""),
        (
            !external && spec["externalName"].is_set(),
            "spec.externalName is ignored when spec.type is not \"ExternalName\"",
        ),
    ];
    ignored.iter().filter(|(holds, _)| *holds).for_each(|(_, warning)| spec.moved_to("").report(warning));
}
