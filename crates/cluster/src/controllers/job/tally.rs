//! Counting each Pod's end exactly once. A finalizer keeps the Pod until it has been counted.

use api::{Object, Value, conditions, pod};

use super::indexes::Indexes;
use super::{Reason, Run, indexes, outcome};
use crate::Cluster;

pub(super) const TRACKING: &str = "batch.kubernetes.io/job-tracking";

pub(super) fn is_tracked(pod: &Object) -> bool {
    pod.has_finalizer(TRACKING)
}

/// Frees a Pod that has no Job left to count it.
pub(super) fn let_go(cluster: &mut Cluster, pod: &Object) {
    if is_tracked(pod) && cluster.store.controller_of(pod).is_none_or(Object::is_terminating) {
        cluster.remove_finalizer(pod, TRACKING);
        cluster.explain(Reason::Untracked { pod: pod.key().clone() });
    }
}

impl Run<'_> {
    /// Whether a Pod that is being deleted holds its place until it has stopped.
    pub fn waits_for_terminating(&self) -> bool {
        self.job.spec()["podReplacementPolicy"] == "Failed"
    }

    /// An Indexed Job that is scaled down forgets the successes of the indexes that it has lost.
    pub fn forget_lost_indexes(&mut self) {
        if indexes::is_indexed(&self.job) {
            let done = Indexes::completed(&self.job, &self.status);
            self.status.set_nonzero("succeeded", done.count());
            self.status.set_nonzero("completedIndexes", done.text());
        }
    }

    /// Gives the message of a `podFailurePolicy` rule that says to fail the Job, if a Pod has met one.
    pub fn count_ended(&mut self) -> Option<String> {
        let is_patient = self.waits_for_terminating() && !conditions::is_true(&self.status, outcome::FAILING);
        let has_ended = |it: &&Object| pod::is_finished(it) || (it.is_terminating() && !is_patient);
        let ended: Vec<_> = self.pods.iter().filter(|it| is_tracked(it)).filter(has_ended).cloned().collect();
        if ended.is_empty() {
            return None;
        }
        let (mut succeeded, mut failed) = (self.status["succeeded"].int(), self.status["failed"].int());
        let (mut done, mut verdict) = (Indexes::completed(&self.job, &self.status), None);
        ended.iter().for_each(|pod| self.cluster.remove_finalizer(pod, TRACKING));
        for pod in ended.iter().filter(|it| !indexes::is_beyond(&self.job, it)) {
            if pod::phase(pod) == "Succeeded" {
                succeeded += i64::from(indexes::of(pod).is_none_or(|index| done.insert(index)));
                self.cluster.job_streaks.remove(self.job.key());
            } else {
                let (action, why) = matching_rule(&self.job, pod).unwrap_or_default();
                failed += i64::from(action != "Ignore");
                verdict = verdict.or((action == "FailJob").then_some(why));
                let failures = self.cluster.job_streaks.get(self.job.key()).map_or(0, |(failures, _)| *failures);
                self.cluster.job_streaks.insert(self.job.key().clone(), (failures + 1, self.cluster.now));
            }
        }
        self.status.set_nonzero("succeeded", succeeded);
        self.status.set_nonzero("failed", failed);
        self.status.set_nonzero("completedIndexes", done.text());
        self.refresh();
        self.cluster.explain(Reason::Counted {
            ended: ended.iter().map(|pod| pod.key().clone()).collect(),
            succeeded,
            failed,
        });
        verdict
    }

    /// Reads the Pods again after writing to some, and drops those that have finished or gone.
    pub fn refresh(&mut self) {
        let stored = self.pods.iter().filter_map(|pod| self.cluster.store.get(pod.key()));
        self.pods = stored.filter(|it| !pod::is_finished(it)).cloned().collect();
    }
}

/// The action of the first rule that a failed Pod meets, and how it meets it.
fn matching_rule<'a>(job: &'a Object, pod: &Object) -> Option<(&'a str, String)> {
    let name = format!("{}/{}", pod.namespace(), pod.name());
    job.spec()["podFailurePolicy"]["rules"].items().iter().enumerate().find_map(|(at, rule)| {
        let (codes, action) = (&rule["onExitCodes"], rule["action"].str());
        let exits_so = |status: &&Value| {
            let code = &status["state"]["terminated"]["exitCode"];
            let is_named = codes["containerName"].is_null() || codes["containerName"] == status["name"];
            codes.is_set()
                && code.int() != 0
                && is_named
                && codes["values"].items().contains(code) == (codes["operator"] == "In")
        };
        let holds = |it: &&Value| conditions::get(pod.status(), it["type"].str())["status"] == it["status"];
        let how = match pod::container_statuses(pod).find(exits_so) {
            Some(status) => {
                let code = &status["state"]["terminated"]["exitCode"];
                format!("Container {} for pod {name} failed with exit code {code}", status["name"].str())
            }
            None => format!(
                "Pod {name} has condition {}",
                rule["onPodConditions"].items().iter().find(holds)?["type"].str()
            ),
        };
        Some((action, format!("{how} matching {action} rule at index {at}")))
    })
}
