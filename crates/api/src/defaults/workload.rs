//! The defaults of the kinds that hold a Pod template.

use super::{numbers, pod, volume, words};
use crate::{Value, value};

fn template(spec: &mut Value) {
    spec.edit("template.spec", &pod::template_spec);
}

pub fn replica_set(spec: &mut Value) {
    spec.set_default("replicas", 1);
    template(spec);
}

pub fn deployment(spec: &mut Value) {
    numbers(spec, &[("progressDeadlineSeconds", 600), ("replicas", 1), ("revisionHistoryLimit", 10)]);
    let strategy = &mut spec["strategy"];
    strategy.set_default("type", "RollingUpdate");
    if strategy["type"] == "RollingUpdate" {
        words(&mut strategy["rollingUpdate"], &[("maxSurge", "25%"), ("maxUnavailable", "25%")]);
    }
    template(spec);
}

pub fn daemon_set(spec: &mut Value) {
    spec.set_default("revisionHistoryLimit", 10);
    let strategy = &mut spec["updateStrategy"];
    strategy.set_default("type", "RollingUpdate");
    if strategy["type"] == "RollingUpdate" {
        numbers(&mut strategy["rollingUpdate"], &[("maxSurge", 0), ("maxUnavailable", 1)]);
    }
    template(spec);
}

pub fn stateful_set(spec: &mut Value) {
    numbers(spec, &[("replicas", 1), ("revisionHistoryLimit", 10)]);
    spec.set_default("podManagementPolicy", "OrderedReady");
    words(&mut spec["persistentVolumeClaimRetentionPolicy"], &[("whenDeleted", "Retain"), ("whenScaled", "Retain")]);
    // Naming the type alone gives no `rollingUpdate`, unlike leaving the whole strategy out.
    let strategy = &mut spec["updateStrategy"];
    if strategy["type"].is_null() {
        strategy["type"] = "RollingUpdate".into();
        strategy.set_default("rollingUpdate", value!({}));
    }
    if strategy["type"] == "RollingUpdate" {
        strategy.edit("rollingUpdate", &|rolling| rolling.set_default("partition", 0));
    }
    spec.edit("volumeClaimTemplates", &|claim| {
        claim.set("apiVersion", "v1");
        claim.set("kind", "PersistentVolumeClaim");
        claim["status"].set_default("phase", "Pending");
        volume::claim(&mut claim["spec"]);
    });
    template(spec);
}

pub fn job(job: &mut Value) {
    let labels = job["spec"]["template"]["metadata"]["labels"].clone();
    job["metadata"].set_default("labels", labels);
    let spec = &mut job["spec"];
    // With a parallelism and no completions, the Job is a work queue: it ends when any one Pod succeeds.
    if spec["parallelism"].is_null() {
        numbers(spec, &[("completions", 1), ("parallelism", 1)]);
    }
    spec.set_default("backoffLimit", if spec["backoffLimitPerIndex"].is_set() { i32::MAX } else { 6 });
    let replacement = if spec["podFailurePolicy"].is_set() { "Failed" } else { "TerminatingOrFailed" };
    words(spec, &[("completionMode", "NonIndexed"), ("podReplacementPolicy", replacement)]);
    spec.set_default("manualSelector", false);
    spec.set_default("suspend", false);
    spec.edit("podFailurePolicy.rules.onPodConditions", &|pattern| {
        if pattern["status"].is_zero() {
            pattern.set("status", "True");
        }
    });
    template(spec);
}

/// The Job's own defaults wait until a Job is made from the template.
pub fn cron_job(spec: &mut Value) {
    numbers(spec, &[("failedJobsHistoryLimit", 1), ("successfulJobsHistoryLimit", 3)]);
    spec.set_default("concurrencyPolicy", "Allow");
    spec.set_default("suspend", false);
    spec.edit("jobTemplate.spec", &template);
}
