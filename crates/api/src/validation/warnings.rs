//! What the API server accepts with a warning.

use super::config::decoded;
use super::field::{self, Field};
use super::pod_warnings::{host_name, pod_template, retired_source, whole_bytes};
use crate::{FieldError, Kind, Value, service};

/// Every answer about Endpoints carries this, a refusal or a read too, so it is the client that prints it.
pub const ENDPOINTS_DEPRECATED: &str = "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice";

pub fn warnings(kind: Kind, object: &Value, old: &Value) -> Vec<String> {
    let found = field::collect(object, &|object| {
        match kind {
            Kind::PersistentVolume => volume(object),
            Kind::PersistentVolumeClaim => claim(object),
            Kind::Secret if object["type"] == "kubernetes.io/tls" => key_pair(object),
            Kind::Service => service(object),
            Kind::ServiceAccount => {
                let warning = "deprecated in v1.32+; prefer separate namespaces to isolate access to mounted secrets";
                annotation(object, "kubernetes.io/enforce-mountable-secrets", warning);
            }
            Kind::StatefulSet => stateful_set(&object.at("spec")),
            _ => {}
        }
        let is_news =
            old.is_null() || (kind != Kind::Pod && object["metadata"]["generation"] != old["metadata"]["generation"]);
        if let Some(path) = kind.pod_spec_path().filter(|_| is_news) {
            if old.is_null() {
                host_name(kind, &object.at("metadata.name"));
            }
            let annotations = [path.trim_end_matches("spec"), "metadata.annotations"].concat();
            pod_template(&object.at(&annotations), &object.at(path));
        }
    });
    let text = |warning: FieldError| if warning.path.is_empty() { warning.detail } else { warning.to_string() };
    found.into_iter().map(text).collect()
}

fn annotation(object: &Field, key: &str, warning: &str) {
    let annotations = object.at("metadata.annotations");
    if annotations.get(key).is_some() {
        annotations.key(key).report(warning);
    }
}

fn class_annotation(object: &Field) {
    let warning = "deprecated since v1.8; use \"storageClassName\" attribute instead";
    annotation(object, "volume.beta.kubernetes.io/storage-class", warning);
}

fn claim(claim: &Field) {
    class_annotation(claim);
    whole_bytes(&claim.at("spec.resources.requests").key("storage"));
}

fn volume(volume: &Field) {
    class_annotation(volume);
    let policy = volume.at("spec.persistentVolumeReclaimPolicy");
    if *policy == "Recycle" {
        policy.report(
            "The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic \
             provisioning.",
        );
    }
    retired_source(&volume.at("spec"));
}

fn stateful_set(spec: &Field) {
    spec.check("volumeClaimTemplates", &|claim| {
        whole_bytes(&claim.holding(&claim["spec"]).at("resources.requests").key("storage"));
    });
    let history = spec.at("revisionHistoryLimit");
    if history.int() < 0 {
        history.report("a negative value retains all historical revisions; a value >= 0 is recommended");
    }
}

/// Kubernetes goes on to parse the certificate and the key, and to match them.
fn key_pair(secret: &Field) {
    let lacks_pem = |key: &str| !decoded(&secret["data"][key]).contains("-----END ");
    if let Some((_, input)) = [("tls.crt", "certificate"), ("tls.key", "key")].iter().find(|(key, _)| lacks_pem(key)) {
        secret.report(&format!("tls: failed to find any PEM data in {input} input"));
    }
}

fn service(object: &Field) {
    let spec = &object["spec"];
    let headless = service::is_headless(spec);
    let external = spec["type"] == "ExternalName";
    let hints = object["metadata"]["annotations"]["service.kubernetes.io/topology-aware-hints"].is_set();
    let ignored = [
        (
            hints,
            "annotation service.kubernetes.io/topology-aware-hints is deprecated, please use \
             service.kubernetes.io/topology-mode instead",
        ),
        (headless && spec["loadBalancerIP"].is_set(), "spec.loadBalancerIP is ignored for headless services"),
        (headless && spec["externalIPs"].is_set(), "spec.externalIPs is ignored for headless services"),
        (headless && spec["sessionAffinity"] != "None", "spec.SessionAffinity is ignored for headless services"),
        (external && spec["externalIPs"].is_set(), "spec.externalIPs is ignored when spec.type is \"ExternalName\""),
        (
            !external && spec["externalName"].is_set(),
            "spec.externalName is ignored when spec.type is not \"ExternalName\"",
        ),
    ];
    ignored.iter().filter(|(holds, _)| *holds).for_each(|(_, warning)| object.report(warning));
}
