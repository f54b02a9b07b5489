//! Indexed Jobs: each Pod has a number, and the Job is done when every number has succeeded once.

use std::collections::BTreeSet;

use api::{Object, Value, value};

const INDEX: &str = "batch.kubernetes.io/job-completion-index";

pub(super) fn is_indexed(job: &Object) -> bool {
    job.spec()["completionMode"] == "Indexed"
}

pub(super) fn of(pod: &Object) -> Option<i64> {
    pod.annotations()[INDEX].str().parse().ok()
}

/// Whether `completions` has been lowered past a Pod's index.
pub(super) fn is_beyond(job: &Object, pod: &Object) -> bool {
    is_indexed(job) && of(pod).is_some_and(|index| index >= job.spec()["completions"].int())
}

/// Reads `0-2,5`, as far as `completions`.
pub(super) fn completed(job: &Object, status: &Value) -> BTreeSet<i64> {
    let span = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(first.parse::<i64>().ok()?..=last.parse::<i64>().ok()?.min(job.spec()["completions"].int() - 1))
    };
    status["completedIndexes"].str().split(',').filter_map(span).flatten().collect()
}

/// Three or more in a row are written as a range.
pub(super) fn text(indexes: &BTreeSet<i64>) -> String {
    let span = |run: &[i64]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(i64::to_string).collect::<Vec<_>>().join(","),
    };
    Vec::from_iter(indexes.iter().copied()).chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(",")
}

/// Tells a Pod its index: in its name, hostname, label, annotation and environment.
pub(super) fn assign(mut pod: Value, job: &Object, index: i64) -> Value {
    let suffix = format!("-{index}-");
    let name = &job.name()[..job.name().floor_char_boundary(58 - suffix.len())];
    pod["metadata"].set("generateName", format!("{name}{suffix}"));
    pod["metadata"]["annotations"].set(INDEX, index.to_string());
    pod["metadata"]["labels"].set(INDEX, index.to_string());
    pod["spec"].set("hostname", format!("{}-{index}", job.name()));
    let source = value!({"fieldRef": {"apiVersion": "v1", "fieldPath": format!("metadata.labels['{INDEX}']")}});
    for list in ["initContainers", "containers"] {
        let containers = pod["spec"].get_mut(list).into_iter().flat_map(Value::items_mut);
        for container in containers.filter(|it| it["env"].find("name", "JOB_COMPLETION_INDEX").is_null()) {
            container["env"].push(value!({"name": "JOB_COMPLETION_INDEX", "valueFrom": &source}));
        }
    }
    pod
}
