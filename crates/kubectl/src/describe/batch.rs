//! Jobs and CronJobs.

use api::{Object, Time};

use super::Sheet;
use super::template::pod_template;
use super::workload::selector_or_unset;
use crate::print::cell::{self, UNSET};

/// A list of indexes is cut at the first comma past this many bytes.
const LONGEST_INDEXES: usize = 50;

pub fn job(sheet: &mut Sheet, job: &Object) {
    let (spec, status) = (job.spec(), job.status());
    sheet.text(0, "Selector", &cell::selector(&spec["selector"]));
    sheet.marks(job.metadata());
    sheet.controller(job);
    sheet.optional(0, "Parallelism", &spec["parallelism"]);
    sheet.field_or(0, "Completions", &spec["completions"], UNSET);
    sheet.optional(0, "Completion Mode", &spec["completionMode"]);
    sheet.optional(0, "Suspend", &spec["suspend"]);
    sheet.optional(0, "Backoff Limit", &spec["backoffLimit"]);
    sheet.optional(0, "TTL Seconds After Finished", &spec["ttlSecondsAfterFinished"]);
    sheet.optional_time("Start Time", &status["startTime"]);
    sheet.optional_time("Completed At", &status["completionTime"]);
    if let (Some(start), Some(end)) = (Time::read(&status["startTime"]), Time::read(&status["completionTime"])) {
        sheet.text(0, "Duration", &cell::duration(end - start));
    }
    sheet.optional_seconds("Active Deadline Seconds", &spec["activeDeadlineSeconds"]);
    let [active, succeeded, failed] = ["active", "succeeded", "failed"].map(|field| status[field].int());
    let ready = status["ready"].as_int().map(|ready| format!(" ({ready} Ready)")).unwrap_or_default();
    sheet.text(0, "Pods Statuses", &format!("{active} Active{ready} / {succeeded} Succeeded / {failed} Failed"));
    if spec["completionMode"] == "Indexed" {
        sheet.text(0, "Completed Indexes", &shortened(status["completedIndexes"].str()));
    }
    pod_template(sheet, &spec["template"]);
}

fn shortened(indexes: &str) -> String {
    match indexes.match_indices(',').find(|(at, _)| *at >= LONGEST_INDEXES) {
        Some((at, _)) => format!("{}...", &indexes[..=at]),
        None => cell::or_none(indexes.into()),
    }
}

pub fn cron_job(sheet: &mut Sheet, cron_job: &Object) {
    let (spec, status) = (cron_job.spec(), cron_job.status());
    sheet.marks(cron_job.metadata());
    sheet.field(0, "Schedule", &spec["schedule"]);
    sheet.field(0, "Concurrency Policy", &spec["concurrencyPolicy"]);
    sheet.text(0, "Suspend", &cell::switch(&spec["suspend"]));
    sheet.field_or(0, "Successful Job History Limit", &spec["successfulJobsHistoryLimit"], UNSET);
    sheet.field_or(0, "Failed Job History Limit", &spec["failedJobsHistoryLimit"], UNSET);
    let deadline = spec["startingDeadlineSeconds"].as_int().map(|seconds| format!("{seconds}s"));
    sheet.text(0, "Starting Deadline Seconds", deadline.as_deref().unwrap_or(UNSET));

    let job = &spec["jobTemplate"]["spec"];
    sheet.text(0, "Selector", &selector_or_unset(&job["selector"]));
    sheet.field_or(0, "Parallelism", &job["parallelism"], UNSET);
    sheet.field_or(0, "Completions", &job["completions"], UNSET);
    sheet.optional_seconds("Active Deadline Seconds", &job["activeDeadlineSeconds"]);
    pod_template(sheet, &job["template"]);

    let last = Time::read(&status["lastScheduleTime"]).map(Time::to_mail_date);
    sheet.text(0, "Last Schedule Time", last.as_deref().unwrap_or(UNSET));
    let active = cell::join(status["active"].items(), ", ", |job| cell::text(&job["name"]));
    sheet.text(0, "Active Jobs", &cell::or_none(active));
}
