//! How a Job ends. It first declares the outcome, then stops its Pods, and is finished when the last has stopped.

use api::{Object, Time, conditions, pod};

use super::{Reason, Run, SOURCE};
use crate::Actor;
use crate::controllers::pods;
use crate::events::Report;

pub(super) const FAILING: &str = "FailureTarget";
const SUCCEEDING: &str = "SuccessCriteriaMet";

pub(super) fn restarts(pod: &Object) -> i64 {
    pod::container_statuses(pod).map(|status| status["restartCount"].int()).sum()
}

impl Run<'_> {
    /// Whether the outcome is settled, so that no more Pods are to start.
    pub fn conclude(&mut self, broken_rule: Option<String>) -> bool {
        let declared =
            |run: &Self| [FAILING, SUCCEEDING].into_iter().find(|kind| conditions::is_true(&run.status, kind));
        if declared(self).is_none() {
            self.judge(broken_rule);
        }
        let Some(outcome) = declared(self) else { return false };
        let active: Vec<_> = self.active().cloned().collect();
        active.iter().for_each(|pod| pods::delete(self.cluster, SOURCE, &self.job, pod));
        self.refresh();
        self.count_ended();
        match self.terminating() {
            0 => self.finish(outcome),
            terminating => self.cluster.explain(Reason::Clearing { terminating }),
        }
        true
    }

    /// Without `completions`, one success is enough.
    pub fn has_its_successes(&self) -> bool {
        self.status["succeeded"].int() >= self.job.spec()["completions"].as_int().unwrap_or(1)
    }

    fn judge(&mut self, broken_rule: Option<String>) {
        let (spec, now) = (self.job.spec(), self.cluster.now);
        let (succeeded, failed, limit) =
            (self.status["succeeded"].int(), self.status["failed"].int(), spec["backoffLimit"].int());
        let restarts_count = spec["template"]["spec"]["restartPolicy"] == "OnFailure";
        let restarts = if restarts_count { self.pods.iter().map(restarts).sum() } else { 0 };
        let seconds = spec["activeDeadlineSeconds"].as_int().filter(|_| !self.is_suspended());
        let deadline =
            Time::read(&self.status["startTime"]).zip(seconds).map(|(start, seconds)| start.plus_seconds(seconds));

        let exceeded = (FAILING, "BackoffLimitExceeded", "Job has reached the specified backoff limit");
        let ((kind, reason, message), why) = if let Some(why) = &broken_rule {
            ((FAILING, "PodFailurePolicy", why.as_str()), Reason::FailedByRule { why: why.clone() })
        } else if failed > limit {
            (exceeded, Reason::TooManyFailures { failed, limit })
        } else if restarts >= limit.max(1) {
            (exceeded, Reason::TooManyRestarts { restarts, limit })
        } else if deadline.is_some_and(|deadline| now >= deadline) {
            let seconds = seconds.unwrap_or_default();
            (
                (FAILING, "DeadlineExceeded", "Job was active longer than specified deadline"),
                Reason::Overdue { seconds },
            )
        } else if self.has_its_successes() && self.active().next().is_none() {
            (
                (SUCCEEDING, "CompletionsReached", "Reached expected number of succeeded pods"),
                Reason::Succeeded { succeeded },
            )
        } else {
            return deadline.into_iter().for_each(|time| self.cluster.wake_at(Actor::Job, self.job.key(), time));
        };
        self.set_condition(kind, "True", reason, message);
        self.cluster.explain(why);
    }

    fn finish(&mut self, outcome: &str) {
        let declared = conditions::get(&self.status, outcome).clone();
        let (reason, message) = (declared["reason"].str(), declared["message"].str());
        let condition = if outcome == SUCCEEDING { "Complete" } else { "Failed" };
        self.set_condition(condition, "True", reason, message);
        let report = match reason {
            "CompletionsReached" => Report::normal(SOURCE, "Completed", "Job completed"),
            "DeadlineExceeded" => Report::warning(SOURCE, "DeadlineExceeded", message),
            "PodFailurePolicy" => Report::warning(SOURCE, "PodFailurePolicy", message),
            _ => Report::warning(SOURCE, "BackoffLimitExceeded", message),
        };
        self.status.set("completionTime", (outcome == SUCCEEDING).then_some(self.cluster.now));
        self.cluster.record(&self.job, report);
        self.cluster.job_streaks.remove(self.job.key());
        self.cluster.explain(Reason::Finished { condition });
    }
}
