//! What the API server fills in as it reads an object.
//!
//! Defaults change nothing in an object that has them, and copy nothing, so a Pod goes on sharing its template.

mod pod;
mod volume;
mod workload;

use base64::prelude::{BASE64_STANDARD, Engine};

pub use pod::replica;

use crate::version::cpu_metric;
use crate::{Kind, Quantity, Value, value};

pub fn apply(kind: Kind, object: &mut Value) {
    match kind {
        Kind::CronJob => workload::cron_job(&mut object["spec"]),
        Kind::DaemonSet => workload::daemon_set(&mut object["spec"]),
        Kind::Deployment => workload::deployment(&mut object["spec"]),
        Kind::Endpoints => object.edit("subsets.ports", &tcp),
        Kind::EndpointSlice => object.edit("ports", &|port| words(port, &[("name", ""), ("protocol", "TCP")])),
        Kind::HorizontalPodAutoscaler => autoscaler(&mut object["spec"]),
        Kind::Job => workload::job(object),
        Kind::Namespace => namespace(&mut object["metadata"]),
        Kind::Node => object.edit("status", &|status| status.set_default("allocatable", status["capacity"].clone())),
        Kind::PersistentVolume => volume::persistent(&mut object["spec"]),
        Kind::PersistentVolumeClaim => volume::claim(&mut object["spec"]),
        Kind::Pod => pod::pod(&mut object["spec"]),
        Kind::ReplicaSet => workload::replica_set(&mut object["spec"]),
        Kind::ResourceQuota => object.edit("spec.hard", &round_to_milli),
        Kind::Secret => secret(object),
        Kind::Service => service(&mut object["spec"]),
        Kind::StatefulSet => workload::stateful_set(&mut object["spec"]),
        Kind::StorageClass => words(object, &[("reclaimPolicy", "Delete"), ("volumeBindingMode", "Immediate")]),
        Kind::ConfigMap | Kind::ControllerRevision | Kind::Event | Kind::PodDisruptionBudget | Kind::ServiceAccount => {
        }
    }
}

fn words(value: &mut Value, defaults: &[(&str, &str)]) {
    defaults.iter().for_each(|(field, word)| value.set_default(field, *word));
}

fn numbers(value: &mut Value, defaults: &[(&str, i64)]) {
    defaults.iter().for_each(|(field, number)| value.set_default(field, *number));
}

fn tcp(port: &mut Value) {
    port.set_default("protocol", "TCP");
}

fn round_to_milli(resources: &mut Value) {
    for (name, amount) in resources.clone().entries() {
        let exact = Quantity::read(amount);
        if exact != exact.rounded_to_milli() {
            resources.set(name, exact.rounded_to_milli());
        }
    }
}

fn namespace(metadata: &mut Value) {
    if let Some(name) = metadata.get("name").cloned() {
        metadata["labels"].set("kubernetes.io/metadata.name", name);
    }
}

fn secret(secret: &mut Value) {
    secret.set_default("type", "Opaque");
    for (key, text) in secret.remove("stringData").entries() {
        secret["data"].set(key, BASE64_STANDARD.encode(text.str()));
    }
}

fn service(spec: &mut Value) {
    words(spec, &[("sessionAffinity", "None"), ("type", "ClusterIP")]);
    match spec["sessionAffinity"].str() {
        "None" => spec.set("sessionAffinityConfig", Value::Null),
        "ClientIP" => spec["sessionAffinityConfig"]["clientIP"].set_default("timeoutSeconds", 10_800),
        _ => {}
    }
    spec.edit("ports", &|port| {
        tcp(port);
        if port["targetPort"].is_zero() {
            port["targetPort"] = port["port"].int().into();
        }
    });
    if crate::service::is_external(spec) {
        spec.set_default("externalTrafficPolicy", "Cluster");
    }
    if spec["type"] == "ExternalName" {
        spec.remove("internalTrafficPolicy");
    } else {
        spec.set_default("internalTrafficPolicy", "Cluster");
    }
    if spec["type"] == "LoadBalancer" {
        spec.set_default("allocateLoadBalancerNodePorts", true);
    }
}

fn autoscaler(spec: &mut Value) {
    spec.set_default("minReplicas", 1);
    if spec["metrics"].is_zero() {
        spec["metrics"] = value!([cpu_metric(80)]);
    }
    spec.edit("behavior", &|behavior| {
        let policy = |unit: &str, amount: i64| value!({"periodSeconds": 15, "type": unit, "value": amount});
        behavior["scaleUp"].set_default("stabilizationWindowSeconds", 0);
        behavior["scaleUp"].set_default("policies", value!([policy("Pods", 4), policy("Percent", 100)]));
        behavior["scaleDown"].set_default("policies", value!([policy("Percent", 100)]));
        behavior.values_mut().for_each(|(_, rules)| rules.set_default("selectPolicy", "Max"));
    });
}
