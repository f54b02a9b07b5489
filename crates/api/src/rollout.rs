//! The numbers and marks of a rollout, which the controllers, kubectl and the page all read.

use crate::{Object, Value};

pub const REVISION: &str = "deployment.kubernetes.io/revision";
pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";
pub const TEMPLATE_HASH: &str = "pod-template-hash";

/// The revision of a Deployment or of one of its ReplicaSets, or 0.
pub fn revision(object: &Object) -> i64 {
    object.annotations()[REVISION].str().parse().unwrap_or(0)
}

/// A ReplicaSet's template as its Deployment would write it.
pub fn template_without_hash(template: &Value) -> Value {
    let mut template = template.clone();
    template["metadata"]["labels"].remove(TEMPLATE_HASH);
    template
}

/// Whether a ReplicaSet runs the Deployment's present template.
pub fn is_current(replica_set: &Object, deployment: &Object) -> bool {
    template_without_hash(&replica_set.spec()["template"]) == template_without_hash(&deployment.spec()["template"])
}

/// The 25 of `"25%"`.
pub fn percent(amount: &Value) -> Option<i64> {
    amount.as_str()?.strip_suffix('%')?.parse().ok()
}

/// A count such as `1` or a percentage such as `25%`, as it would be stored.
pub fn parse_amount(text: &str) -> Option<Value> {
    let number = i64::from(text.strip_suffix('%').unwrap_or(text).parse::<u16>().ok()?);
    Some(if text.ends_with('%') { format!("{number}%").into() } else { number.into() })
}

/// A count, or a percentage of `total` rounded up.
pub fn scaled_up(amount: &Value, total: i64) -> i64 {
    percent(amount).map_or(amount.int(), |percent| percent.saturating_mul(total).saturating_add(99) / 100)
}

/// A count, or a percentage of `total` rounded down.
pub fn scaled_down(amount: &Value, total: i64) -> i64 {
    percent(amount).map_or(amount.int(), |percent| percent.saturating_mul(total) / 100)
}

/// How far a Deployment may stray from its replica count, in Pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub replicas: i64,
    pub surge: i64,
    pub unavailable: i64,
}

impl Bounds {
    /// At 10 replicas and 25%, 2.5 rounds up to a surge of 3 and down to 2 unavailable. If both come to 0 the
    /// rollout could never move, so one Pod may be unavailable.
    pub fn rolling(replicas: i64, max_surge: &Value, max_unavailable: &Value) -> Self {
        let surge = scaled_up(max_surge, replicas).min(i32::MAX.into());
        let unavailable = scaled_down(max_unavailable, replicas).max((surge == 0).into()).min(replicas);
        Self { replicas, surge, unavailable }
    }

    /// Recreate has no surge, and is Available only with every replica.
    pub fn of(deployment: &Object) -> Self {
        let replicas = deployment.spec()["replicas"].int();
        match &deployment.spec()["strategy"]["rollingUpdate"] {
            Value::Null => Self { replicas, surge: 0, unavailable: 0 },
            limits => Self::rolling(replicas, &limits["maxSurge"], &limits["maxUnavailable"]),
        }
    }

    /// The most Pods that the ReplicaSets may want together.
    pub fn ceiling(self) -> i64 {
        self.replicas + self.surge
    }

    /// The fewest Pods that must stay available.
    pub fn floor(self) -> i64 {
        self.replicas - self.unavailable
    }
}
