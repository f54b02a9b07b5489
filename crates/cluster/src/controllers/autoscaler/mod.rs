//! The HorizontalPodAutoscaler: every 15 s it measures a workload's Pods, and sets `replicas` to suit.

mod behavior;
mod formula;

use api::{Key, Kind, Object, SECOND, Selector, Text, Value, conditions, messages, value};

use behavior::Memory;
use formula::Proposal;

use crate::agenda::Timer;
use crate::events::Report;
use crate::{Actor, Change, Cluster, Sorted};

const SOURCE: &str = "horizontal-pod-autoscaler";

const PERIOD: i64 = 15 * SECOND;

messages! {
    pub enum Reason in "autoscaler" {
        Formula { resource: Text, pods: i64, measured: String, target: String, proposed: i64 },
        WithinTolerance { resource: Text, measured: String, target: String, replicas: i64 },
        Cautious { resource: Text, doubtful: usize, proposed: i64 },
        NoMetric { why: String },
        NoTarget { why: String },
        Disabled,
        OutOfBounds { from: i64, least: i64, most: i64, to: i64 },
        Stabilised { proposed: i64, seconds: i64, held: i64 },
        Limited { wanted: i64, allowed: i64 },
        Bounded { wanted: i64, least: i64, most: i64, allowed: i64 },
        Rescaled { target: Key, from: i64, to: i64 },
    }
}

pub(crate) type Memories = Sorted<Key, Memory>;

struct Autoscaler<'a> {
    cluster: &'a mut Cluster,
    object: Object,
    status: Value,
    memory: Memory,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change {
        _ if change.kind() != Kind::HorizontalPodAutoscaler => {}
        Change::Added(_) => cluster.wake_at(Actor::Autoscaler, change.key(), cluster.now + PERIOD),
        Change::Deleted(_) => drop(cluster.autoscalers.remove(change.key())),
        Change::Modified { .. } => {}
    }
}

/// The load has changed, so the cluster has not settled until each autoscaler has had its next look.
pub(crate) fn await_looks(cluster: &mut Cluster) {
    for autoscaler in cluster.store.all(Kind::HorizontalPodAutoscaler) {
        cluster.agenda.set_timer(Actor::Autoscaler, autoscaler.key(), cluster.now + PERIOD, Timer::Pending);
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(object) = cluster.store.get(key).cloned() else { return };
    let memory = cluster.autoscalers.get(key).cloned().unwrap_or_default();
    let mut autoscaler = Autoscaler { cluster, status: object.status().clone(), object, memory };
    match autoscaler.target() {
        Ok(target) => autoscaler.steer(&target),
        Err(why) => {
            let message = format!("the HPA controller was unable to get the target's current scale: {why}");
            autoscaler.note("AbleToScale", false, "FailedGetScale", &message);
            autoscaler.cluster.record(&autoscaler.object, Report::warning(SOURCE, "FailedGetScale", &why));
            autoscaler.cluster.explain(Reason::NoTarget { why });
        }
    }
    let Autoscaler { cluster, object, status, memory } = autoscaler;
    let is_moving = conditions::get(&status, "AbleToScale")["reason"].str();
    let is_moving = matches!(is_moving, "SucceededRescale" | "ScaleDownStabilized" | "ScaleUpStabilized");
    (if is_moving { Cluster::wake_at } else { Cluster::revisit_at })(
        cluster,
        Actor::Autoscaler,
        key,
        cluster.now + PERIOD,
    );
    cluster.autoscalers.insert(key.clone(), memory);
    cluster.write_status(&object, status);
}

impl Autoscaler<'_> {
    fn target(&self) -> Result<Object, String> {
        let reference = &self.object.spec()["scaleTargetRef"];
        let key = self
            .object
            .owner_key(reference)
            .ok_or(format!("no matches for kind {} in group \"\"", reference["kind"]))?;
        if !key.kind.is_scalable() {
            return Err("the server could not find the requested resource".into());
        }
        self.cluster.get(&key).cloned().map_err(|error| error.message)
    }

    fn bounds(&self) -> (i64, i64) {
        (self.object.spec()["minReplicas"].int(), self.object.spec()["maxReplicas"].int())
    }

    fn steer(&mut self, target: &Object) {
        let (from, (least, most)) = (target.spec()["replicas"].int(), self.bounds());
        self.note(
            "AbleToScale",
            true,
            "SucceededGetScale",
            "the HPA controller was able to get the target's current scale",
        );
        self.status.set_nonzero("currentReplicas", from);
        self.status["currentMetrics"] = Value::Null;
        self.memory.begin(self.cluster.now, from);
        let (to, why) = if from == 0 {
            let message = "scaling is disabled since the replica count of the target is zero";
            self.note("ScalingActive", false, "ScalingDisabled", message);
            self.cluster.explain(Reason::Disabled);
            (0, String::new())
        } else if !(least..=most).contains(&from) {
            let (to, side) =
                if from > most { (most, "above Spec.MaxReplicas") } else { (least, "below Spec.MinReplicas") };
            self.cluster.explain(Reason::OutOfBounds { from, least, most, to });
            (to, format!("Current number of replicas {side}"))
        } else {
            let Some(proposal) = self.measure(target, from) else { return };
            let why = if proposal.replicas > from {
                format!("{} above target", proposal.name)
            } else {
                "All metrics below target".into()
            };
            (self.temper(from, proposal.replicas), why)
        };
        self.status.set("desiredReplicas", to);
        if to != from {
            self.rescale(target, from, to, &why);
        }
    }

    /// The largest of the metrics' proposals. While any metric is unknown, it will not scale down.
    fn measure(&mut self, target: &Object, from: i64) -> Option<Proposal> {
        let selector = Selector::from_label_selector(&target.spec()["selector"]);
        let (pods, loads) = (self.cluster.store.select(Kind::Pod, target.namespace(), &selector), self.cluster.loads());
        let metrics = self.object.spec()["metrics"].items();
        let results: Vec<_> =
            metrics.iter().map(|metric| formula::propose(self.cluster, metric, &pods, &loads, from)).collect();
        let statuses =
            results.iter().map(|it| it.as_ref().map_or(value!({"type": ""}), |proposal| proposal.status.clone()));
        self.status["currentMetrics"] = statuses.collect();
        let failure = results
            .iter()
            .zip(metrics)
            .find_map(|(result, metric)| Some((result.as_ref().err()?.clone(), metric.clone())));
        let (failures, count) = (results.iter().filter(|result| result.is_err()).count(), metrics.len());
        let best = results.into_iter().flatten().max_by_key(|proposal| proposal.replicas);
        if let Some((why, metric)) = failure.filter(|_| best.as_ref().is_none_or(|best| best.replicas < from)) {
            let what = format!("failed to get {} resource metric value: {why}", metric["resource"]["name"].str());
            let summary = format!("invalid metrics ({failures} invalid out of {count}), first error is: {what}");
            let message = format!("the HPA was unable to compute the replica count: {why}");
            self.note("ScalingActive", false, "FailedGetResourceMetric", &message);
            self.cluster.record(&self.object, Report::warning(SOURCE, "FailedGetResourceMetric", &why));
            self.cluster.record(&self.object, Report::warning(SOURCE, "FailedComputeMetricsReplicas", summary));
            self.cluster.explain(Reason::NoMetric { why });
            return None;
        }
        let best = best?;
        let message = format!("the HPA was able to successfully calculate a replica count from {}", best.name);
        self.note("ScalingActive", true, "ValidMetricFound", &message);
        best.reasons.iter().for_each(|reason| self.cluster.explain(reason.clone()));
        Some(best)
    }

    fn rescale(&mut self, target: &Object, from: i64, to: i64, why: &str) {
        let mut value = target.to_value();
        value["spec"].set("replicas", to);
        if let Err(error) = self.cluster.update(target.kind(), value, Default::default()) {
            let message = format!("New size: {to}; reason: {why}; error: {error}");
            return self.cluster.record(&self.object, Report::warning(SOURCE, "FailedRescale", message));
        }
        let message = format!("the HPA controller was able to update the target scale to {to}");
        self.note("AbleToScale", true, "SucceededRescale", &message);
        self.status.set("lastScaleTime", self.cluster.now);
        self.memory.changes.push((self.cluster.now, to - from));
        self.cluster.record(
            &self.object,
            Report::normal(SOURCE, "SuccessfulRescale", format!("New size: {to}; reason: {why}")),
        );
        self.cluster.explain(Reason::Rescaled { target: target.key().clone(), from, to });
    }

    fn note(&mut self, kind: &str, holds: bool, reason: &str, message: &str) {
        let (now, status) = (self.cluster.now, conditions::word(holds));
        let condition =
            value!({"lastTransitionTime": now, "message": message, "reason": reason, "status": status, "type": kind});
        conditions::set(&mut self.status, condition);
    }
}
