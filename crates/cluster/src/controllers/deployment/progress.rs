//! A Deployment's status: its counts, and the conditions Available, Progressing and ReplicaFailure.

use api::{Order, Time, Value, conditions, value};

use super::Reason;
use super::rollout::{Rollout, Set};
use crate::Actor;

const PROGRESSING: &str = "Progressing";
const FAILURE: &str = "ReplicaFailure";

const COMPLETE: &str = "NewReplicaSetAvailable";
const PAUSED: &str = "DeploymentPaused";
const TIMED_OUT: &str = "ProgressDeadlineExceeded";

impl Rollout<'_> {
    /// Adds up the ReplicaSets' statuses.
    pub fn count(&mut self) {
        let available = self.total(Set::available);
        let counts = [
            ("observedGeneration", self.deployment.generation()),
            ("replicas", self.total(Set::current)),
            ("updatedReplicas", self.new_set().map_or(0, Set::current)),
            ("readyReplicas", self.total(Set::ready)),
            ("availableReplicas", available),
            ("unavailableReplicas", (self.total(Set::wanted) - available).max(0)),
        ];
        counts.into_iter().for_each(|(field, count)| self.status.set_nonzero(field, count));
        let (status, reason, message) = match available >= self.bounds.floor() {
            true => ("True", "MinimumReplicasAvailable", "Deployment has minimum availability."),
            false => ("False", "MinimumReplicasUnavailable", "Deployment does not have minimum availability."),
        };
        self.set_condition(self.condition("Available", status, reason, message.into()));
    }

    /// Every replica is new and available, and no other is counted. Old Pods may still be terminating.
    pub fn is_complete(&self) -> bool {
        let counts = [self.new_set().map_or(0, Set::current), self.total(Set::current), self.total(Set::available)];
        counts == [self.bounds.replicas; 3]
    }

    /// Says what is left when the ReplicaSets already want what they should.
    pub fn explain_arrival(&mut self) {
        let (Some(new), replicas) = (self.new_set().cloned(), self.bounds.replicas) else { return };
        if self.is_complete() {
            return self.cluster.explain(Reason::Complete { replicas, revision: new.revision() });
        }
        let available = new.available();
        let leaving = self.sets.iter().find(|set| set.current() > set.wanted()).filter(|_| available >= replicas);
        self.cluster.waits_on(leaving.unwrap_or(&new).0.key());
        self.cluster.explain(match leaving {
            Some(_) => Reason::Leaving { old: self.total(Set::current) - replicas },
            None => Reason::Starting { replicas, available, missing: replicas - available },
        });
    }

    /// A pause stops the progress deadline, and resuming starts it afresh.
    pub fn note_pause(&mut self) {
        match (self.progress()["reason"].str(), self.is_paused()) {
            (TIMED_OUT, _) | (PAUSED, true) => {}
            (PAUSED, false) => self.set_progress("Unknown", "DeploymentResumed", "Deployment is resumed".into()),
            (_, true) => self.set_progress("Unknown", PAUSED, "Deployment is paused".into()),
            (_, false) => {}
        }
    }

    pub fn note_found_set(&mut self) {
        if let Some(set) = self.new_set().filter(|_| self.progress().is_null()) {
            self.set_progress("True", "FoundNewReplicaSet", format!("Found new replica set \"{}\"", set.0.name()));
        }
    }

    pub fn judge_progress(&mut self) {
        // Once a rollout is complete, a Pod that later fails is no reason to start the deadline again.
        let was_complete =
            self.progress()["reason"] == COMPLETE && self.status["replicas"] == self.status["updatedReplicas"];
        match self.deadline() {
            None => conditions::remove(&mut self.status, PROGRESSING),
            Some(_) if was_complete => {}
            Some(seconds) => self.follow_deadline(seconds),
        }
        self.relay_failure();
    }

    fn follow_deadline(&mut self, seconds: i64) {
        let subject = match self.new_set() {
            Some(set) => format!("ReplicaSet \"{}\"", set.0.name()),
            None => format!("Deployment \"{}\"", self.deployment.name()),
        };
        if self.is_complete() {
            return self.set_progress("True", COMPLETE, format!("{subject} has successfully progressed."));
        }
        if self.has_advanced() {
            let condition =
                self.condition(PROGRESSING, "True", "ReplicaSetUpdated", format!("{subject} is progressing."));
            self.renew_condition(condition);
        }
        let running = Some(self.progress()).filter(|it| ![COMPLETE, TIMED_OUT].contains(&it["reason"].str()));
        let Some(advanced) = running.and_then(|it| Time::read(&it["lastUpdateTime"])) else { return };
        if self.cluster.now > advanced.plus_seconds(seconds) {
            self.set_progress("False", TIMED_OUT, format!("{subject} has timed out progressing."));
            self.cluster.explain(Reason::TimedOut { seconds });
        } else {
            self.cluster.wake_at(Actor::Deployment, self.deployment.key(), advanced.plus_seconds(seconds + 1));
        }
    }

    /// More Pods are new, ready or available than at the last reconcile, or fewer are old.
    fn has_advanced(&self) -> bool {
        let gain = |field: &str| self.status[field].int() - self.deployment.status()[field].int();
        let updated = gain("updatedReplicas");
        updated > 0 || gain("replicas") < updated || gain("readyReplicas") > 0 || gain("availableReplicas") > 0
    }

    fn relay_failure(&mut self) {
        let mut failures =
            self.new_set().into_iter().chain(&self.sets).map(|set| conditions::get(set.0.status(), FAILURE));
        match failures.find(|failure| failure.is_set()).cloned() {
            Some(mut failure) => {
                failure.set("lastUpdateTime", failure["lastTransitionTime"].clone());
                self.set_condition(failure);
            }
            None => conditions::remove(&mut self.status, FAILURE),
        }
    }

    /// The largest `progressDeadlineSeconds` means that there is none.
    fn deadline(&self) -> Option<i64> {
        self.deployment.spec()["progressDeadlineSeconds"].as_int().filter(|seconds| *seconds != i64::from(i32::MAX))
    }

    fn progress(&self) -> &Value {
        conditions::get(&self.status, PROGRESSING)
    }

    pub fn set_progress(&mut self, status: &str, reason: &str, message: String) {
        if self.deadline().is_some() {
            self.set_condition(self.condition(PROGRESSING, status, reason, message));
        }
    }

    fn condition(&self, kind: &str, status: &str, reason: &str, message: String) -> Value {
        let now = Value::from(self.cluster.now);
        value!({
            "lastTransitionTime": &now,
            "lastUpdateTime": now,
            "message": message,
            "reason": reason,
            "status": status,
            "type": kind,
        })
    }

    fn set_condition(&mut self, condition: Value) {
        let old = conditions::get(&self.status, condition["type"].str());
        if (&old["status"], &old["reason"]) != (&condition["status"], &condition["reason"]) {
            self.renew_condition(condition);
        }
    }

    /// The condition that changed last is listed last.
    fn renew_condition(&mut self, condition: Value) {
        let kind = condition["type"].clone();
        conditions::set(&mut self.status, condition);
        self.status["conditions"].items_mut().order_by_key(|condition| condition["type"] == kind);
    }
}
