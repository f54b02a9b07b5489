//! ResourceQuota admission. It goes by each quota's status, and charges it at once: the controller only corrects.

use api::{ApiError, Kind, Object, Order, Resources, Value};

use super::usage::{is_in_scope, usage};
use crate::Cluster;

/// Quotas as they will be once a write goes through.
pub(super) struct Charges(Vec<(Object, Resources)>);

impl Cluster {
    /// `old` is the version that `object` replaces, whose usage is already counted.
    pub(super) fn check_quotas(&self, object: &Object, old: Option<&Object>) -> Result<Charges, ApiError> {
        let mut charges = Vec::new();
        let refuse = |why: String| Err(ApiError::forbidden(object.key(), &why));
        for quota in self.store.list(Kind::ResourceQuota, object.namespace()) {
            let (name, hard) = (quota.name(), Resources::read(&quota.status()["hard"]));
            if object.kind() == Kind::Pod && old.is_none() && is_in_scope(quota.spec(), object) {
                let unstated = unstated_resources(&hard, object.spec());
                if !unstated.is_empty() {
                    return refuse(format!("failed quota: {name}: must specify {}", unstated.join("; ")));
                }
            }
            let mut growth = usage(quota, object, self.now);
            if let Some(old) = old {
                growth.subtract(&usage(quota, old, self.now));
            }
            growth.retain(|name, amount| hard.find(name).is_some() && !amount.is_zero() && !amount.is_negative());
            let mut used = Resources::read(&quota.status()["used"]);
            let over: Vec<_> = growth.iter().filter(|(name, more)| used.get(name) + *more > hard.get(name)).collect();
            if !over.is_empty() {
                let [requested, used, limited] = [&growth, &used, &hard].map(|amounts| {
                    over.iter().map(|(name, _)| format!("{name}={}", amounts.get(name))).collect::<Vec<_>>().join(",")
                });
                return refuse(format!(
                    "exceeded quota: {name}, requested: {requested}, used: {used}, limited: {limited}"
                ));
            }
            if !growth.is_empty() {
                used.add(&growth);
                charges.push((quota.clone(), used));
            }
        }
        Ok(Charges(charges))
    }

    pub(super) fn charge(&mut self, Charges(charges): Charges) {
        for (quota, used) in charges {
            let mut status = quota.status().clone();
            status.set("used", &used);
            self.write_status(&quota, status);
        }
    }
}

/// Under a quota on CPU or memory, every container must say how much it takes: `limits.cpu for: app,sidecar`.
fn unstated_resources(hard: &Resources, spec: &Value) -> Vec<String> {
    let unstated = |name: &str| {
        let (side, resource) = name.split_once('.').unwrap_or(("requests", name));
        let containers = spec["containers"].items().iter().chain(spec["initContainers"].items());
        let mut silent: Vec<_> =
            containers.filter(|it| it["resources"][side][resource].is_null()).map(|it| it["name"].str()).collect();
        silent.order();
        let is_needed = matches!(resource, "cpu" | "memory") && spec["resources"].is_zero();
        (is_needed && !silent.is_empty()).then(|| format!("{name} for: {}", silent.join(",")))
    };
    hard.iter().filter_map(|(name, _)| unstated(name)).collect()
}
