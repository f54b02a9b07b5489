//! What the API server refuses and warns of, in Kubernetes' words and in its order.
//!
//! The object has been decoded and defaulted. Throughout, `old` is the stored version of the same field, and is null
//! when the object is being created.

mod autoscaler;
mod config;
mod container;
mod env;
mod field;
mod go_struct;
mod job;
mod metadata;
mod node;
mod placement;
mod pod;
mod pod_update;
mod pod_warnings;
mod policy;
mod probe;
mod resources;
mod security;
mod service;
mod storage;
mod volume;
mod warnings;
mod workload;

pub use warnings::{ENDPOINTS_DEPRECATED, warnings};

use crate::{FieldError, Kind, Value};

pub fn faults(kind: Kind, object: &Value, old: &Value) -> Vec<FieldError> {
    field::collect(object, &|object| {
        metadata::check(kind, object, &old["metadata"]);
        let (spec, old_spec) = (&object.at("spec"), &old["spec"]);
        match kind {
            Kind::ConfigMap => config::config_map(object, old),
            Kind::CronJob => job::cron_job(object, old),
            Kind::DaemonSet => workload::daemon_set(spec, old_spec),
            Kind::Deployment => workload::deployment(spec, old_spec),
            Kind::Endpoints => service::endpoints(object),
            Kind::EndpointSlice => service::endpoint_slice(object, old),
            Kind::HorizontalPodAutoscaler => autoscaler::check(spec),
            Kind::Job => job::job(object, old),
            Kind::Node => node::check(spec, old_spec),
            Kind::PersistentVolume => storage::volume(spec, old_spec),
            Kind::PersistentVolumeClaim => storage::claim(spec, old),
            Kind::Pod => pod::pod(spec, old_spec),
            Kind::PodDisruptionBudget => policy::disruption_budget(spec),
            Kind::ReplicaSet => workload::replica_set(spec, old_spec),
            Kind::ResourceQuota => policy::quota(spec, old_spec),
            Kind::Secret => config::secret(object, old),
            Kind::Service => service::service(spec, old_spec),
            Kind::StatefulSet => workload::stateful_set(spec, old_spec),
            Kind::StorageClass => storage::class(object, old),
            Kind::ControllerRevision | Kind::Event | Kind::Namespace | Kind::ServiceAccount => {}
        }
    })
}

/// What can still be wrong with a Pod whose template has passed: what its controller added, and the few rules that
/// hold for Pods alone.
pub fn replica_faults(pod: &Value) -> Vec<FieldError> {
    field::collect(pod, &|pod| {
        metadata::check(Kind::Pod, pod, &Value::Null);
        pod::host_names(&pod.at("spec"));
        pod::beyond_template(&pod.at("spec"));
    })
}
