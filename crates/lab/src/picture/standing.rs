//! How an object stands, in one line.

use api::{Kind, Object, Text, Value, conditions, messages};
use cluster::Cluster;

messages! {
    pub enum Standing in "standing" {
        Terminating,
        Deployment { ready: i64, wanted: i64, updated: i64, available: i64 },
        Paused { ready: i64, wanted: i64 },
        ReplicaSet { wanted: i64, ready: i64 },
        Updated { ready: i64, wanted: i64, updated: i64 },
        Job { succeeded: i64, wanted: i64, failed: i64 },
        CronJob { schedule: Text, suspended: bool },
        Service { endpoints: usize },
        Autoscaler { wanted: i64, least: i64, most: i64 },
        Disruptions { allowed: i64 },
        Quota { uses: Vec<String> },
        Keys { keys: usize },
        Node { state: String, connected: bool },
        /// Kubernetes' own word.
        Phase { phase: String },
    }
}

impl Standing {
    pub(super) fn of(cluster: &Cluster, object: &Object) -> Self {
        let (spec, status) = (object.spec(), object.status());
        let count = |field: &str| status[field].int();
        let (wanted, ready, updated) = (spec["replicas"].int(), count("readyReplicas"), count("updatedReplicas"));
        match object.kind() {
            _ if object.is_terminating() => Self::Terminating,
            Kind::Deployment if spec["paused"].is_true() => Self::Paused { ready, wanted },
            Kind::Deployment => Self::Deployment { ready, wanted, updated, available: count("availableReplicas") },
            Kind::ReplicaSet => Self::ReplicaSet { wanted, ready },
            Kind::StatefulSet => Self::Updated { ready, wanted, updated },
            Kind::DaemonSet => Self::Updated {
                ready: count("numberReady"),
                wanted: count("desiredNumberScheduled"),
                updated: count("updatedNumberScheduled"),
            },
            Kind::Job => {
                let wanted = spec["completions"].as_int().unwrap_or(1);
                Self::Job { succeeded: count("succeeded"), wanted, failed: count("failed") }
            }
            Kind::CronJob => Self::CronJob { schedule: spec["schedule"].text(), suspended: spec["suspend"].is_true() },
            Kind::Service => Self::Service { endpoints: cluster.backends(object.key()).len() },
            Kind::HorizontalPodAutoscaler => Self::Autoscaler {
                wanted: count("desiredReplicas"),
                least: spec["minReplicas"].int(),
                most: spec["maxReplicas"].int(),
            },
            Kind::PodDisruptionBudget => Self::Disruptions { allowed: count("disruptionsAllowed") },
            Kind::ResourceQuota => {
                let used = |(name, hard): &(Text, Value)| {
                    format!("{name} {}/{}", status["used"][name.as_str()].str(), hard.str())
                };
                Self::Quota { uses: status["hard"].entries().iter().map(used).collect() }
            }
            Kind::ConfigMap | Kind::Secret => Self::Keys { keys: object["data"].entries().len() },
            Kind::Node => {
                let state = if conditions::is_true(status, "Ready") { "Ready" } else { "NotReady" };
                let cordon = if spec["unschedulable"].is_true() { ", SchedulingDisabled" } else { "" };
                Self::Node { state: format!("{state}{cordon}"), connected: cluster.is_connected(object.name()) }
            }
            _ => Self::Phase { phase: status["phase"].str().into() },
        }
    }
}
