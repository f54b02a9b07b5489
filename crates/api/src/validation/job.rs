//! Jobs and CronJobs.

use super::field::{Field, Seen};
use super::{go_struct, metadata, pod, workload};
use crate::{Schedule, Selector, Value, syntax};

const RESTART_POLICIES: &[&str] = &["OnFailure", "Never"];

/// A Job's name adds 11 characters to its CronJob's, and must fit a label.
const LONGEST_CRON_JOB_NAME: usize = 52;

pub fn job(job: &Field, old: &Value) {
    let (spec, metadata) = (job.at("spec"), &job["metadata"]);
    if !spec["manualSelector"].is_true() && spec["selector"].is_set() {
        generated_selector(&spec, metadata);
    }
    job_spec(&spec);
    let selector = spec.at("selector");
    match selector.is_set() {
        true => metadata::selector(&selector),
        false => selector.required(""),
    }
    if workload::is_valid(&selector) {
        workload::selects_template(&spec);
    }
    if old.is_set() {
        return update(&spec, old);
    }
    let last_host = format!("{}-{}", metadata["name"].str(), spec["completions"].int() - 1);
    if spec["completionMode"] == "Indexed" && spec["completions"].int() > 0 && !syntax::dns_label(&last_host).is_empty()
    {
        job.at("metadata.name").invalid(&format!("will not able to create pod with invalid DNS label: {last_host}"));
    }
}

fn generated_selector(spec: &Field, metadata: &Value) {
    let (name, uid) = (&metadata["name"].text().into(), &metadata["uid"]);
    let generated = [
        ("controller-uid", uid),
        ("job-name", name),
        ("batch.kubernetes.io/controller-uid", uid),
        ("batch.kubernetes.io/job-name", name),
    ];
    let labels = spec.at("template.metadata.labels");
    for (key, expected) in generated {
        match labels.get(key) {
            None => labels.key(key).required(&format!("must be '{}'", expected.str())),
            Some(given) if given != expected => {
                labels.key(key).invalid_as(&*labels, &format!("must be '{}'", expected.str()))
            }
            Some(_) => {}
        }
    }
    let generated = generated.into_iter().map(|(key, value)| (key.into(), value.clone())).collect();
    if !Selector::from_label_selector(&spec["selector"]).matches(&generated) {
        spec.at("selector")
            .invalid_as(&go_struct::compact("Selector", &spec["selector"]), "`selector` not auto-generated");
    }
}

fn job_spec(spec: &Field) {
    spec.non_negative(&[
        "parallelism",
        "completions",
        "activeDeadlineSeconds",
        "backoffLimit",
        "ttlSecondsAfterFinished",
        "backoffLimitPerIndex",
        "maxFailedIndexes",
    ]);
    if spec["maxFailedIndexes"].is_set() && spec["backoffLimitPerIndex"].is_null() {
        spec.at("backoffLimitPerIndex").required("when maxFailedIndexes is specified");
    }
    if spec["managedBy"].is_set() && !spec["managedBy"].str().contains('/') {
        spec.at("managedBy").invalid("must be a domain-prefixed path (such as \"acme.io/foo\")");
    }
    spec.one_of("completionMode", &["NonIndexed", "Indexed"]);
    indexes(spec);
    spec.check("podFailurePolicy.rules", &|rule| failure_rule(rule, spec));
    spec.check("successPolicy", &|policy| match spec["completionMode"] == "Indexed" {
        true => success_policy(policy, spec["completions"].int()),
        false => policy.invalid_as(&go_struct::compact("SuccessPolicy", policy), "requires indexed completion mode"),
    });
    let has_policy = spec["podFailurePolicy"].is_set();
    spec.one_of("podReplacementPolicy", if has_policy { &["Failed"] } else { &["Failed", "TerminatingOrFailed"] });
    pod::template(&spec.at("template"));
    let restart = spec.at("template.spec.restartPolicy");
    match restart.str() {
        "Always" => restart.required("valid values: \"OnFailure\", \"Never\""),
        "OnFailure" if has_policy => restart.invalid("only \"Never\" is supported when podFailurePolicy is specified"),
        _ => spec.one_of("template.spec.restartPolicy", RESTART_POLICIES),
    }
}

fn indexes(spec: &Field) {
    if spec["completionMode"] != "Indexed" {
        for field in ["backoffLimitPerIndex", "maxFailedIndexes"] {
            spec.check(field, &|limit| limit.invalid("requires indexed completion mode"));
        }
    } else if spec["completions"].is_null() {
        spec.at("completions").required("when completion mode is Indexed");
    } else if spec["maxFailedIndexes"].int() > spec["completions"].int().max(0) {
        spec.at("maxFailedIndexes").invalid("must be less than or equal to completions");
    }
}

fn failure_rule(rule: &Field, spec: &Value) {
    let action = rule.at("action");
    match action.str() {
        "" => action.required("valid values: [\"Count\" \"FailIndex\" \"FailJob\" \"Ignore\"]"),
        "FailIndex" if spec["backoffLimitPerIndex"].is_null() => {
            action.invalid("requires the backoffLimitPerIndex to be set")
        }
        _ => rule.one_of("action", &["Count", "FailIndex", "FailJob", "Ignore"]),
    }
    rule.check("onExitCodes", &|codes| exit_codes(codes, spec.at("template.spec")));
    rule.check("onPodConditions", &|pattern| {
        pattern.at("type").obeys(syntax::qualified_name);
        pattern.one_of("status", &["False", "True", "Unknown"]);
    });
    let detail = match (rule["onExitCodes"].is_set(), rule["onPodConditions"].is_zero()) {
        (true, false) => "specifying both OnExitCodes and OnPodConditions is not supported",
        (false, true) => "specifying one of OnExitCodes and OnPodConditions is required",
        _ => return,
    };
    rule.report(&format!("Invalid value: {detail}"));
}

fn exit_codes(codes: &Field, pod: &Value) {
    match codes["operator"].is_zero() {
        true => codes.at("operator").required("valid values: [\"In\" \"NotIn\"]"),
        false => codes.one_of("operator", &["In", "NotIn"]),
    }
    codes.check("containerName", &|name| {
        if ["containers", "initContainers"].iter().all(|list| pod[*list].find("name", name.str()).is_null()) {
            name.invalid("must be one of the container or initContainer names in the pod template");
        }
    });
    let values = codes.at("values");
    if values.is_zero() {
        values.invalid_as(&"null", "at least one value is required");
    }
    let mut seen = Seen::new();
    for code in values.each() {
        if code.int() == 0 && codes["operator"] == "In" {
            code.invalid("must not be 0 for the In operator");
        }
        if !seen.insert(code.int().to_string().into()) {
            code.duplicate();
        }
    }
    if !values.items().is_sorted_by_key(Value::int) {
        values.invalid("must be ordered");
    }
}

fn success_policy(policy: &Field, completions: i64) {
    if policy["rules"].is_zero() {
        policy.at("rules").required("at least one rules must be specified when the successPolicy is specified");
    }
    policy.check("rules", &|rule| {
        if rule.is_zero() {
            rule.required("at least one of succeededCount or succeededIndexes must be specified");
        }
        let listed = rule.given("succeededIndexes").and_then(|indexes| {
            let count = count_indexes(indexes.str(), completions);
            count.inspect_err(|why| indexes.invalid(&format!("error parsing succeededIndexes: {why}"))).ok()
        });
        rule.non_negative(&["succeededCount"]);
        let bounds =
            [(Some(completions), "specified completions"), (listed, "indexes in the specified succeededIndexes field")];
        for (most, what) in bounds {
            if let Some(most) = most.filter(|most| rule["succeededCount"].int() > *most) {
                rule.at("succeededCount")
                    .invalid(&format!("must be less than or equal to {most} (the number of {what})"));
            }
        }
    });
}

/// `1,3-5` names four.
fn count_indexes(text: &str, completions: i64) -> Result<i64, String> {
    let (mut count, mut previous) = (0, -1);
    for range in text.split_terminator(',') {
        let mut first = None;
        for end in range.splitn(2, '-') {
            let index: i64 =
                end.parse().map_err(|_| format!("cannot convert string to integer for index: \"{end}\""))?;
            if index >= completions {
                return Err(format!("too large index: \"{end}\""));
            }
            if index <= previous {
                return Err(format!("non-increasing order, previous: {previous}, current: {index}"));
            }
            count += first.replace(index).map_or(1, |first| index - first);
            previous = index;
        }
    }
    Ok(count)
}

fn update(spec: &Field, old_job: &Value) {
    let old = &old_job["spec"];
    if spec["completionMode"] != "Indexed" {
        spec.immutable(old, &["completions"]);
    } else if spec["completions"] != old["completions"] && spec["completions"] != spec["parallelism"] {
        spec.check("completions", &|count| count.invalid("can only be modified in tandem with spec.parallelism"));
    }
    let fixed = |name: &str, layout: &str, before: &Value| {
        if spec[name] != *before {
            spec.at(name).invalid_as(&go_struct::compact(layout, &spec[name]), "field is immutable");
        }
    };
    workload::selector_is_fixed(spec, old);
    fixed("template", "Template", &comparable_template(old_job, &spec["template"]));
    spec.immutable(old, &["completionMode"]);
    fixed("podFailurePolicy", "PodFailurePolicy", &old["podFailurePolicy"]);
    spec.immutable(old, &["backoffLimitPerIndex", "managedBy"]);
    fixed("successPolicy", "SuccessPolicy", &old["successPolicy"]);
}

/// A suspended Job that has never run may still be told where to run.
fn comparable_template(old_job: &Value, new: &Value) -> Value {
    let mut template = old_job["spec"]["template"].clone();
    if old_job["spec"]["suspend"].is_true() && old_job["status"]["startTime"].is_null() {
        ["annotations", "labels"].iter().for_each(|it| template["metadata"].set(it, &new["metadata"][*it]));
        for field in ["affinity", "nodeSelector", "schedulingGates", "tolerations"] {
            template["spec"].set(field, &new["spec"][field]);
        }
    }
    template
}

pub fn cron_job(cron_job: &Field, old: &Value) {
    let spec = cron_job.at("spec");
    if let Some(schedule) = spec.need("schedule") {
        schedule.obeys(|text| Schedule::parse(text).err().into_iter().collect());
        if schedule.str().contains("TZ") {
            schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
        }
    }
    spec.non_negative(&["startingDeadlineSeconds"]);
    spec.check("timeZone", &|zone| match zone.str() {
        "" => zone.invalid("timeZone must be nil or non-empty string"),
        "Local" => zone.invalid("timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"),
        name if !Schedule::knows_zone(name) => zone.invalid(&format!("unknown time zone {name}")),
        _ => {}
    });
    spec.one_of("concurrencyPolicy", &["Allow", "Forbid", "Replace"]);
    let job = spec.at("jobTemplate.spec");
    job_spec(&job);
    job.check("selector", &|selector| {
        selector.invalid_as(&go_struct::compact("Selector", selector), "`selector` will be auto-generated");
    });
    if job["manualSelector"].is_true() {
        job.at("manualSelector").unsupported(&["nil", "false"]);
    }
    spec.non_negative(&["successfulJobsHistoryLimit", "failedJobsHistoryLimit"]);
    let name = cron_job.at("metadata.name");
    if old.is_null() && name.str().len() > LONGEST_CRON_JOB_NAME {
        name.invalid(&format!("must be no more than {LONGEST_CRON_JOB_NAME} characters"));
    }
}
