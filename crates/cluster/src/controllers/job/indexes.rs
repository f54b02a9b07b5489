//! Indexed Jobs: each Pod has a number, and the Job is done when every number has succeeded once.

use std::ops::Range;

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

/// A set of indexes, as runs in order with a gap after each.
#[derive(Default)]
pub(super) struct Indexes(Vec<Range<i64>>);

impl Indexes {
    /// Reads `0-2,5`, as far as `completions`.
    pub fn completed(job: &Object, status: &Value) -> Self {
        let run = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(first.parse().ok()?..(last.parse::<i64>().ok()? + 1).min(job.spec()["completions"].int()))
        };
        let mut indexes = Self::default();
        for run in status["completedIndexes"].str().split(',').filter_map(run).filter(|run| !run.is_empty()) {
            match indexes.0.last_mut().filter(|last| last.end == run.start) {
                Some(last) => last.end = run.end,
                None => indexes.0.push(run),
            }
        }
        indexes
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|run| run.end - run.start).sum()
    }

    /// Says whether the index is new.
    pub fn insert(&mut self, index: i64) -> bool {
        let (runs, mut run) = (&mut self.0, index..index.saturating_add(1));
        let mut at = runs.partition_point(|earlier| earlier.end <= index);
        if runs.get(at).is_some_and(|next| next.contains(&index)) {
            return false;
        }
        if runs.get(at).is_some_and(|next| next.start == run.end) {
            run.end = runs.remove(at).end;
        }
        if at > 0 && runs[at - 1].end == index {
            at -= 1;
            run.start = runs.remove(at).start;
        }
        runs.insert(at, run);
        true
    }

    /// The indexes from 0 up to `end` that it lacks.
    pub fn gaps(&self, end: i64) -> impl Iterator<Item = i64> {
        let gap = move |at: usize| {
            let start = at.checked_sub(1).map_or(0, |before| self.0[before].end.max(0));
            start..self.0.get(at).map_or(end, |next| next.start.min(end))
        };
        (0..=self.0.len()).flat_map(gap)
    }

    /// Three or more in a row are written as a range.
    pub fn text(&self) -> String {
        let run = |run: &Range<i64>| match (run.start, run.end - 1) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}{}{last}", if first + 1 == last { ',' } else { '-' }),
        };
        self.0.iter().map(run).collect::<Vec<_>>().join(",")
    }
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn indexes_agree_with_a_plain_set_and_read_back_as_they_are_written() {
        let job = Object::new(api::Kind::Job, value!({"spec": {"completions": 40}}));
        let (mut dice, mut ours, mut theirs) = (fastrand::Rng::with_seed(1), Indexes::default(), BTreeSet::new());
        for _ in 0..300 {
            let index = dice.i64(0..40);
            assert_eq!(ours.insert(index), theirs.insert(index));
            assert_eq!(ours.count(), theirs.len() as i64);
            assert!(ours.gaps(30).eq((0..30).filter(|index| !theirs.contains(index))));
            assert_eq!(Indexes::completed(&job, &value!({"completedIndexes": ours.text()})).0, ours.0);
        }
        assert_eq!(ours.text(), "0-39");
    }
}
