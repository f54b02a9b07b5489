//! The eviction API: a delete that first asks the Pod's disruption budget.

use api::{ApiError, Failure, Key, Object, conditions, pod};

use crate::controllers::disruption;
use crate::{Cluster, DeleteOptions};

impl Cluster {
    pub fn evict(&mut self, key: &Key, options: DeleteOptions) -> Result<Object, ApiError> {
        let pod = self.get(key)?.clone();
        let charged = self.budget_to_charge(&pod)?;
        if !options.dry_run {
            if let Some(budget) = charged {
                let mut status = budget.status().clone();
                disruption::allow(self, &mut status, budget.status()["disruptionsAllowed"].int() - 1);
                self.write_status(&budget, status);
            }
            self.mark_disrupted(&pod, "EvictionByEvictionAPI", "Eviction API: evicting");
        }
        self.delete(key, options)
    }

    /// A Pod that serves nobody costs no budget anything.
    fn budget_to_charge(&self, pod: &Object) -> Result<Option<Object>, ApiError> {
        let budgets: Vec<_> = disruption::budgets_of(&self.store, pod).collect();
        let budget = match budgets[..] {
            _ if !pod::is_active(pod) || pod::phase(pod) == "Pending" => return Ok(None),
            [] => return Ok(None),
            [budget] => budget,
            _ => {
                let message =
                    "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.";
                return Err(ApiError::new(Failure::InternalError, message));
            }
        };
        let count = |field: &str| budget.status()[field].int();
        let is_met = (1..=count("currentHealthy")).contains(&count("desiredHealthy"));
        if !pod::is_ready(pod) && (is_met || budget.spec()["unhealthyPodEvictionPolicy"] == "AlwaysAllow") {
            return Ok(None);
        }
        if count("disruptionsAllowed") <= 0 || count("observedGeneration") < budget.generation() {
            let message = "Cannot evict pod as it would violate the pod's disruption budget.";
            return Err(ApiError::new(Failure::TooManyRequests, message));
        }
        Ok(Some(budget.clone()))
    }

    /// Notes on a Pod that it is about to go through no fault of its own.
    pub(crate) fn mark_disrupted(&mut self, pod: &Object, reason: &str, message: &str) -> Object {
        let mut status = pod.status().clone();
        let condition =
            pod::condition("DisruptionTarget", true, self.now.into(), pod.generation(), [Some(reason), Some(message)]);
        conditions::set(&mut status, condition);
        self.write_status(pod, status)
    }
}
