//! The disruption controller: it works out how many Pods each PodDisruptionBudget can spare.

use std::collections::BTreeMap;

use api::{Key, Kind, Object, Selector, Value, conditions, messages, pod, rollout, value};

use super::claim;
use crate::events::Report;
use crate::{Actor, Change, Cluster, Store};

const SOURCE: &str = "controllermanager";

messages! {
    pub enum Reason in "disruption" {
        Counted { budget: Key, expected: i64, healthy: i64, needed: i64, allowed: i64 },
        Unscalable { budget: Key, why: String },
    }
}

/// The budgets that select a Pod. One with no selector selects none.
pub(crate) fn budgets_of<'a>(store: &'a Store, pod: &'a Object) -> impl Iterator<Item = &'a Object> {
    store
        .list(Kind::PodDisruptionBudget, pod.namespace())
        .filter(|it| selector(it).is_some_and(|it| it.matches(pod.labels())))
}

fn selector(budget: &Object) -> Option<Selector> {
    budget.spec().get("selector").map(Selector::from_label_selector)
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::PodDisruptionBudget if claim::alters_intent(change) => cluster.enqueue(Actor::Disruption, change.key()),
        Kind::Pod if cluster.store.count(Kind::PodDisruptionBudget) > 0 && claim::alters_count(change) => {
            // A budget whose labels the Pod has just lost is not told, and goes on counting it.
            let budgets = budgets_of(&cluster.store, change.object());
            budgets.for_each(|budget| cluster.agenda.enqueue(Actor::Disruption, budget.key()));
        }
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(budget) = cluster.store.get(key).cloned() else { return };
    let pods = selector(&budget).map(|it| cluster.store.select(Kind::Pod, &key.namespace, &it)).unwrap_or_default();
    if pods.is_empty() {
        cluster.record(&budget, Report::normal(SOURCE, "NoPods", "No matching pods found"));
    }
    let mut status = budget.status().clone();
    let reason = match need(cluster, &budget, &pods) {
        Ok((expected, needed)) => {
            let healthy = pods.iter().filter(|it| pod::is_ready(it) && !it.is_terminating()).count() as i64;
            let allowed = if expected > 0 { (healthy - needed).max(0) } else { 0 };
            let counts = [("currentHealthy", healthy), ("desiredHealthy", needed), ("expectedPods", expected)];
            counts.into_iter().for_each(|(field, count)| status.set(field, count));
            status.set("observedGeneration", budget.generation());
            allow(cluster, &mut status, allowed);
            Reason::Counted { budget: key.clone(), expected, healthy, needed, allowed }
        }
        Err(why) => {
            let message = format!("Failed to calculate the number of expected pods: {why}");
            cluster.record(&budget, Report::warning(SOURCE, "CalculateExpectedPodCountFailed", message));
            report(cluster, &mut status, 0, "SyncFailed", &why);
            Reason::Unscalable { budget: key.clone(), why }
        }
    };
    cluster.write_status(&budget, status);
    cluster.explain(reason);
}

/// Sets how many Pods may be evicted.
pub(crate) fn allow(cluster: &Cluster, status: &mut Value, allowed: i64) {
    report(cluster, status, allowed, if allowed > 0 { "SufficientPods" } else { "InsufficientPods" }, "");
}

fn report(cluster: &Cluster, status: &mut Value, allowed: i64, reason: &str, message: &str) {
    status.set("disruptionsAllowed", allowed);
    let condition = value!({
        "lastTransitionTime": cluster.now,
        "message": message,
        "observedGeneration": &status["observedGeneration"],
        "reason": reason,
        "status": conditions::word(allowed > 0),
        "type": "DisruptionAllowed",
    });
    conditions::set(status, condition);
}

/// How many Pods there should be, and how many of them must stay healthy. Percentages round up.
fn need(cluster: &mut Cluster, budget: &Object, pods: &[Object]) -> Result<(i64, i64), String> {
    let (least, most) = (&budget.spec()["minAvailable"], &budget.spec()["maxUnavailable"]);
    match (least, most) {
        (Value::Null, Value::Null) => return Ok((0, 0)),
        (Value::Int(least), _) => return Ok((pods.len() as i64, *least)),
        _ => {}
    }
    let expected = scale(&cluster.store, pods)?;
    if pods.iter().any(|pod| pod.controller().is_none()) {
        cluster.record(budget, Report::warning(SOURCE, "UnmanagedPods", unmanaged(budget)));
    }
    let needed =
        if most.is_set() { expected - rollout::scaled_up(most, expected) } else { rollout::scaled_up(least, expected) };
    Ok((expected, needed.max(0)))
}

/// The `replicas` of the Pods' controllers, added up. For a Deployment's Pods that is the Deployment's.
fn scale(store: &Store, pods: &[Object]) -> Result<i64, String> {
    let mut scales = BTreeMap::new();
    for pod in pods.iter().filter(|pod| pod.controller().is_some()) {
        let owner =
            store.controller_of(pod).ok_or_else(|| format!("found no controllers for pod \"{}\"", pod.name()))?;
        let top = store.controller_of(owner).filter(|it| it.kind() == Kind::Deployment).unwrap_or(owner);
        let no_scale = || format!("{} does not implement the scale subresource", top.kind().resource());
        scales.insert(top.key(), top.spec()["replicas"].as_int().ok_or_else(no_scale)?);
    }
    Ok(scales.values().sum())
}

fn unmanaged(budget: &Object) -> String {
    let labels = budget.spec()["selector"]["matchLabels"].entries().iter();
    let labels: String = labels.map(|(key, value)| format!("{key}: {},", value.str())).collect();
    format!(
        "Pods selected by this PodDisruptionBudget (selector: &LabelSelector{{MatchLabels:map[string]string{{{labels}}},\
         MatchExpressions:[]LabelSelectorRequirement{{}},}}) were found to be unmanaged. As a result, the status of the \
         PDB cannot be calculated correctly, which may result in undefined behavior. To account for these pods please \
         set \".spec.minAvailable\" field of the PDB to an integer value."
    )
}
