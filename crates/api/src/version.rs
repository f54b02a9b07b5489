//! The one kind that is served in two versions: a HorizontalPodAutoscaler is stored as `autoscaling/v2`.

use crate::{Value, value, yaml};

const V1: &str = "autoscaling/v1";

/// What v1 has no field for travels in annotations with this prefix.
const CARRIED: &str = "autoscaling.alpha.kubernetes.io/";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    /// The version that the kind is stored in.
    #[default]
    Preferred,
    AutoscalingV1,
}

impl Version {
    pub fn named(api_version: &str) -> Self {
        if api_version == V1 { Self::AutoscalingV1 } else { Self::Preferred }
    }

    /// A stored object as a client of this version sees it.
    pub fn present(self, stored: &Value) -> Value {
        match self {
            Self::Preferred => stored.clone(),
            Self::AutoscalingV1 => to_v1(stored),
        }
    }

    /// A client's object as it is stored.
    pub fn store(self, sent: Value) -> Value {
        match self {
            Self::Preferred => sent,
            Self::AutoscalingV1 => to_v2(sent),
        }
    }
}

/// The metric that v1's `targetCPUUtilizationPercentage` stands for.
pub(crate) fn cpu_metric(percent: i64) -> Value {
    let target = value!({"averageUtilization": percent, "type": "Utilization"});
    value!({"resource": {"name": "cpu", "target": target}, "type": "Resource"})
}

fn cpu_utilization<'a>(metric: &'a Value, side: &str) -> Option<&'a Value> {
    let resource = &metric["resource"];
    Some(&resource[side]["averageUtilization"]).filter(|percent| resource["name"] == "cpu" && percent.is_set())
}

/// Kubernetes writes the carried metrics in v1's own field names. Here they keep v2's.
fn to_v1(stored: &Value) -> Value {
    let mut hpa = stored.clone();
    hpa["apiVersion"] = V1.into();
    let (metrics, current) = (hpa["spec"].remove("metrics"), hpa["status"].remove("currentMetrics"));
    let percent = |metrics: &Value, side| metrics.items().iter().find_map(|it| cpu_utilization(it, side)).cloned();
    hpa["spec"].set("targetCPUUtilizationPercentage", percent(&metrics, "target"));
    hpa["status"].set("currentCPUUtilizationPercentage", percent(&current, "current"));
    hpa["status"].set_default("currentReplicas", 0);
    let others = metrics.items().iter().filter(|metric| cpu_utilization(metric, "target").is_none()).cloned().collect();
    let carried = [
        ("behavior", hpa["spec"].remove("behavior")),
        ("conditions", hpa["status"].remove("conditions")),
        ("current-metrics", current),
        ("metrics", others),
    ];
    for (name, content) in carried.iter().filter(|(_, content)| !content.is_zero()) {
        hpa["metadata"]["annotations"].set(&format!("{CARRIED}{name}"), content.to_string());
    }
    hpa
}

fn to_v2(mut hpa: Value) -> Value {
    hpa["apiVersion"] = "autoscaling/v2".into();
    let mut annotations = hpa["metadata"].remove("annotations");
    let [behavior, _, _, mut metrics] = ["behavior", "conditions", "current-metrics", "metrics"]
        .map(|name| yaml::parse_json(annotations.remove(&format!("{CARRIED}{name}")).str()).unwrap_or_default());
    hpa["metadata"].set_nonzero("annotations", annotations);
    if let Some(percent) = hpa["spec"].remove("targetCPUUtilizationPercentage").as_int() {
        metrics.push(cpu_metric(percent));
    }
    hpa["spec"].set("metrics", metrics);
    hpa["spec"].set("behavior", behavior);
    hpa
}
