//! The CronJob controller: it makes a Job for the latest time on the schedule that has not had one.

use api::{ApiError, Failure, Key, Kind, Object, Order, SECOND, Schedule, Time, Value, messages, value};

use super::{claim, job};
use crate::events::Report;
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "cronjob-controller";

/// Past this many missed times it warns, and still runs the latest.
const MANY_MISSED: i64 = 100;

/// A real CronJob has no such limit, and piles up Jobs that never end until the cluster gives out.
const MOST_ACTIVE: usize = 500;

messages! {
    pub enum Reason in "cronjob" {
        Started { due: String, job: Key },
        CaughtUp { missed: i64 },
        Forbidden { due: String, job: Key },
        Replaced { jobs: Vec<Key> },
        Refused { error: String },
        Noted { job: Key },
        Trimmed { limit: usize, jobs: Vec<Key> },
        Suspended,
        Waiting { next: String },
        Never,
    }
}

struct Cron<'a> {
    cluster: &'a mut Cluster,
    object: Object,
    status: Value,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let key = match change.kind() {
        Kind::CronJob if claim::alters_intent(change) => Some(change.key().clone()),
        Kind::Job if change.alters(job::ending) => change.object().controller_key(),
        _ => None,
    };
    key.filter(|key| key.kind == Kind::CronJob).iter().for_each(|key| cluster.enqueue(Actor::CronJob, key));
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(object) = cluster.store.get(key).filter(|it| !it.is_terminating()).cloned() else { return };
    let jobs: Vec<_> = cluster.store.controlled_by(&object, Kind::Job).cloned().collect();
    let mut cron = Cron { cluster, status: object.status().clone(), object };
    cron.trim(&jobs, "Complete", "successfulJobsHistoryLimit");
    cron.trim(&jobs, "Failed", "failedJobsHistoryLimit");
    cron.follow(&jobs);
    match Schedule::of(cron.object.spec()) {
        _ if cron.object.spec()["suspend"].is_true() => cron.cluster.explain(Reason::Suspended),
        Some(schedule) => cron.keep(&schedule),
        None => cron.cluster.explain(Reason::Never),
    }
    cron.cluster.write_status(&cron.object, cron.status);
}

/// The latest time on the schedule that is after `since` and not after `now`, and about how many there were.
fn latest_due(schedule: &Schedule, since: Time, now: Time) -> Option<(Time, i64)> {
    let first = schedule.next(since).filter(|first| *first <= now)?;
    let gap = schedule.next(first).map_or(i64::MAX, |second| (second - first).max(SECOND));
    let count = (now - first) / gap + 1;
    // Walking from near the end keeps this quick however many were missed. Gaps can be uneven, so that may find none.
    let walk = |from: Time| {
        std::iter::successors(schedule.next(from), |time| schedule.next(*time)).take_while(|time| *time <= now).last()
    };
    Some((walk(first + (count - 2).max(0).saturating_mul(gap)).or_else(|| walk(since))?, count))
}

impl Cron<'_> {
    fn tell(&mut self, report: Report) {
        self.cluster.record(&self.object, report);
    }

    fn active(&self) -> Vec<Key> {
        self.status["active"].items().iter().filter_map(|reference| self.object.owner_key(reference)).collect()
    }

    /// Brings `status.active` and `lastSuccessfulTime` up to date.
    fn follow(&mut self, jobs: &[Object]) {
        let listed = self.status.remove("active");
        let mut unlisted: Vec<&Object> = jobs.iter().collect();
        for reference in listed.items() {
            let (name, uid) = (reference["name"].str(), reference["uid"].str());
            let place = unlisted.iter().position(|job| job.uid() == uid);
            let report = match place.map(|at| job::ending(unlisted.remove(at))) {
                Some(None) => {
                    self.status["active"].push(reference);
                    continue;
                }
                Some(Some(end)) => Report::normal(
                    SOURCE,
                    "SawCompletedJob",
                    format!("Saw completed job: {name}, condition: {}", end["type"].str()),
                ),
                None => Report::normal(SOURCE, "MissingJob", format!("Active job went missing: {name}")),
            };
            self.tell(report);
            self.cluster.explain(Reason::Noted { job: self.object.key().sibling(Kind::Job, name) });
        }
        for job in unlisted.into_iter().filter(|job| job::ending(job).is_none()) {
            let message = format!("Saw a job that the controller did not create or forgot: {}", job.name());
            self.tell(Report::warning(SOURCE, "UnexpectedJob", message));
        }
        let successes =
            jobs.iter().map(|job| &job.status()["completionTime"]).chain([&self.status["lastSuccessfulTime"]]);
        self.status.set("lastSuccessfulTime", successes.filter_map(Time::read).max());
    }

    fn trim(&mut self, jobs: &[Object], ending: &str, limit: &str) {
        let limit = self.object.spec()[limit].int().max(0) as usize;
        let mut ended: Vec<_> = jobs
            .iter()
            .filter(|it| !it.is_terminating() && job::ending(it).is_some_and(|end| end["type"] == ending))
            .collect();
        ended.order_by_key(|job| job.status()["startTime"].str());
        let jobs: Vec<_> = ended[..ended.len().saturating_sub(limit)].iter().map(|job| job.key().clone()).collect();
        if !jobs.is_empty() {
            jobs.iter().for_each(|job| self.delete(job));
            self.cluster.explain(Reason::Trimmed { limit, jobs });
        }
    }

    fn delete(&mut self, job: &Key) {
        self.cluster.discard(job);
        let others = self.status["active"].items().iter().filter(|reference| reference["name"] != job.name.as_str());
        self.status.set_nonzero("active", others.cloned().collect::<Value>());
        self.tell(Report::normal(SOURCE, "SuccessfulDelete", format!("Deleted job {}", job.name)));
    }

    fn keep(&mut self, schedule: &Schedule) {
        let now = self.cluster.now;
        let last = Time::read(&self.status["lastScheduleTime"]).unwrap_or(self.object.created());
        let deadline = self.object.spec()["startingDeadlineSeconds"].as_int();
        let since = deadline.map_or(last, |seconds| last.max(now.plus_seconds(-seconds)));
        if let Some((due, count)) = latest_due(schedule, since, now) {
            if count > MANY_MISSED {
                let advice =
                    "too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew";
                self.tell(Report::warning(SOURCE, "TooManyMissedTimes", advice));
            }
            if self.make_room(due) {
                if self.status["active"].items().len() >= MOST_ACTIVE {
                    // It needs no timer: the end of a Job wakes it.
                    let what = "unfinished Jobs for one CronJob";
                    return self.report_refusal(ApiError::past_limit(self.object.key(), what, MOST_ACTIVE));
                }
                self.start(due, count - 1);
            }
        }
        let Some(next) = schedule.next(now) else { return self.cluster.explain_otherwise(Reason::Never) };
        self.cluster.revisit_at(Actor::CronJob, self.object.key(), next);
        self.cluster.explain_otherwise(Reason::Waiting { next: next.to_string() });
    }

    /// Applies the concurrency policy, and says whether a Job may start.
    fn make_room(&mut self, due: Time) -> bool {
        let jobs = self.active();
        match (self.object.spec()["concurrencyPolicy"].str(), jobs.first()) {
            ("Forbid", Some(job)) => {
                let message = "Not starting job because prior execution is running and concurrency policy is Forbid";
                self.tell(Report::normal(SOURCE, "JobAlreadyActive", message));
                self.cluster.waits_on(job);
                self.cluster.explain(Reason::Forbidden { due: due.to_string(), job: job.clone() });
                return false;
            }
            ("Replace", Some(_)) => {
                jobs.iter().for_each(|job| self.delete(job));
                self.cluster.explain(Reason::Replaced { jobs });
            }
            _ => {}
        }
        true
    }

    /// The Job is named after the minute that it is for, so that no time can get two.
    fn start(&mut self, due: Time, missed: i64) {
        let template = &self.object.spec()["jobTemplate"];
        let mut job = value!({
            "metadata": {
                "annotations": &template["metadata"]["annotations"],
                "labels": &template["metadata"]["labels"],
                "name": format!("{}-{}", self.object.name(), due.0 / (60 * SECOND)),
                "namespace": self.object.namespace(),
                "ownerReferences": [self.object.as_controller()],
            },
            "spec": &template["spec"],
        });
        job["metadata"]["annotations"].set("batch.kubernetes.io/cronjob-scheduled-timestamp", due);
        match self.cluster.submit(Kind::Job, job) {
            Ok(job) => {
                self.tell(Report::normal(SOURCE, "SuccessfulCreate", format!("Created job {}", job.name())));
                self.status["active"].push(job.as_reference());
                self.status.set("lastScheduleTime", due);
                if missed > 0 {
                    self.cluster.explain(Reason::CaughtUp { missed });
                }
                self.cluster.explain(Reason::Started { due: due.to_string(), job: job.key().clone() });
            }
            Err(error) if error.reason == Failure::AlreadyExists => self.status.set("lastScheduleTime", due),
            Err(error) => {
                self.report_refusal(error);
                self.cluster.retry(Actor::CronJob, self.object.key());
            }
        }
    }

    fn report_refusal(&mut self, error: ApiError) {
        self.tell(Report::warning(SOURCE, "FailedCreate", format!("Error creating job: {error}")));
        self.cluster.explain(Reason::Refused { error: error.message });
    }
}
