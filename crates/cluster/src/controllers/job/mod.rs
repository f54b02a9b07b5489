//! The Job controller: it runs Pods until enough have succeeded, or too many have failed.

mod indexes;
mod outcome;
mod staffing;
mod tally;

use api::{Key, Kind, Object, Time, Value, conditions, messages, pod, value};

use super::claim;
use crate::events::Report;
use crate::{Actor, Change, Cluster, Sorted};

const SOURCE: &str = "job-controller";

/// The controller looks a little over a second after a Pod is deleted. One that has ended with 0 by then has succeeded.
const BATCH: i64 = 1300;

messages! {
    pub enum Reason in "job" {
        Counted { ended: Vec<Key>, succeeded: i64, failed: i64 },
        Untracked { pod: Key },
        Started { parallelism: i64, left: i64, wanted: i64, active: i64, names: Vec<Key> },
        Refused { error: String },
        BackingOff { failures: i64, seconds: i64 },
        Stopped { wanted: i64, active: i64, names: Vec<Key> },
        Suspended,
        Succeeded { succeeded: i64 },
        TooManyFailures { failed: i64, limit: i64 },
        TooManyRestarts { restarts: i64, limit: i64 },
        Overdue { seconds: i64 },
        FailedByRule { why: String },
        Clearing { terminating: usize },
        Finished { condition: &'static str },
        Running { active: usize, succeeded: i64, failed: i64 },
    }
}

/// Failures since the last success, and when the last was. Kubernetes too keeps this in memory only.
pub(crate) type Streaks = Sorted<Key, (i64, Time)>;

/// A Job and its Pods, as one reconcile sees and changes them.
struct Run<'a> {
    cluster: &'a mut Cluster,
    job: Object,
    /// Those that have not finished.
    pods: Vec<Object>,
    status: Value,
}

/// The condition that a Job has ended with, if it has.
pub(crate) fn ending(job: &Object) -> Option<&Value> {
    ["Complete", "Failed"].iter().map(|kind| conditions::get(job.status(), kind)).find(|it| it["status"] == "True")
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::Job if claim::alters_intent(change) => {
            cluster.enqueue(Actor::Job, change.key());
            if change.after().is_none_or(Object::is_terminating) {
                cluster.job_streaks.remove(change.key());
                let pods = cluster.store.dependents(change.object().uid()).filter(|it| tally::is_tracked(it));
                pods.for_each(|pod| cluster.agenda.enqueue(Actor::Job, pod.key()));
            }
        }
        Kind::Pod if change.object().controller().is_none_or(|owner| owner["kind"] == "Job") => {
            let leaving = change.after().filter(|it| it.is_terminating() && !pod::is_finished(it));
            if let Some(job) = leaving.and_then(Object::controller_key) {
                cluster.wake_at(Actor::Job, &job, cluster.now + BATCH);
            } else if claim::alters_count(change) || change.alters(|it| (pod::is_finished(it), outcome::restarts(it))) {
                claim::wake_owners(cluster, change, Actor::Job, Kind::Job);
            }
            if change.after().is_some_and(|it| tally::is_tracked(it) && it.controller().is_none()) {
                cluster.enqueue(Actor::Job, change.key());
            }
        }
        _ => {}
    }
}

/// The key is a Job's, or that of a Pod whose Job has gone.
pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(job) = cluster.store.get(key).cloned() else { return };
    if key.kind == Kind::Pod {
        return tally::let_go(cluster, &job);
    }
    let is_mine = job.spec()["managedBy"].as_str().is_none_or(|manager| manager == "kubernetes.io/job-controller");
    if !is_mine || job.is_terminating() || ending(&job).is_some() {
        return;
    }
    let is_uncounted = |it: &Object| tally::is_tracked(it) || !pod::is_finished(it);
    let pods = cluster.store.outstanding(&job).filter(|it| is_uncounted(it)).cloned().collect();
    let pods = claim::claim_among(cluster, &job, Kind::Pod, pods, &is_uncounted);
    let mut run = Run { cluster, status: job.status().clone(), job, pods };
    run.note_start();
    run.forget_lost_indexes();
    let broken_rule = run.count_ended();
    if !run.conclude(broken_rule) {
        run.note_suspension();
        run.staff();
    }
    run.save();
}

impl Run<'_> {
    fn active(&self) -> impl Iterator<Item = &Object> {
        self.pods.iter().filter(|it| pod::is_active(it))
    }

    fn terminating(&self) -> usize {
        self.pods.iter().filter(|it| it.is_terminating()).count()
    }

    fn is_suspended(&self) -> bool {
        self.job.spec()["suspend"].is_true()
    }

    /// The clock of `activeDeadlineSeconds` starts anew when a Job is resumed.
    fn note_start(&mut self) {
        match (conditions::is_true(&self.status, "Suspended"), self.is_suspended()) {
            (true, false) => {
                self.set_condition("Suspended", "False", "JobResumed", "Job resumed");
                self.cluster.record(&self.job, Report::normal(SOURCE, "Resumed", "Job resumed"));
                self.status.set("startTime", self.cluster.now);
            }
            (false, false) => self.status.set_default("startTime", self.cluster.now),
            (_, true) => {}
        }
    }

    /// A Job that has its successes is complete once its Pods are stopped, and so is never marked.
    fn note_suspension(&mut self) {
        if self.is_suspended() && !self.has_its_successes() && !conditions::is_true(&self.status, "Suspended") {
            self.set_condition("Suspended", "True", "JobSuspended", "Job suspended");
            self.cluster.record(&self.job, Report::normal(SOURCE, "Suspended", "Job suspended"));
        }
    }

    fn set_condition(&mut self, kind: &str, status: &str, reason: &str, message: &str) {
        let now = Value::from(self.cluster.now);
        let condition = value!({
            "lastProbeTime": &now,
            "lastTransitionTime": now,
            "message": message,
            "reason": reason,
            "status": status,
            "type": kind,
        });
        conditions::set(&mut self.status, condition);
    }

    fn save(mut self) {
        let (active, ready) = (self.active().count(), self.active().filter(|it| pod::is_ready(it)).count());
        self.status.set_nonzero("active", active);
        self.status.set("ready", ready);
        self.status.set("terminating", self.terminating());
        self.status.set("uncountedTerminatedPods", Value::map());
        if let Some(pod) = self.pods.first() {
            self.cluster.waits_on(pod.key());
        }
        let (succeeded, failed) = (self.status["succeeded"].int(), self.status["failed"].int());
        self.cluster.explain_otherwise(Reason::Running { active, succeeded, failed });
        self.cluster.write_status(&self.job, self.status);
    }
}
