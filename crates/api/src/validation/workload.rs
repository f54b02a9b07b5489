//! The specs of ReplicaSets, Deployments, DaemonSets and StatefulSets.

use super::field::{self, Field};
use super::{go_struct, metadata, pod, storage};
use crate::{Kind, Selector, Value, rollout, syntax, value};

pub fn replica_set(spec: &Field, old: &Value) {
    spec.non_negative(&["replicas", "minReadySeconds"]);
    replicated_template(spec, Kind::ReplicaSet);
    selector_is_fixed(spec, old);
}

pub fn deployment(spec: &Field, old: &Value) {
    spec.non_negative(&["replicas"]);
    replicated_template(spec, Kind::ReplicaSet);
    let strategy = spec.at("strategy");
    match strategy["type"].str() {
        "Recreate" => strategy.forbid("rollingUpdate", "may not be specified when strategy `type` is 'Recreate'"),
        "RollingUpdate" => {
            let [unavailable, surge] = rolling_bounds(&strategy);
            if is_nothing(&unavailable) && is_nothing(&surge) {
                unavailable.invalid("may not be 0 when `maxSurge` is 0");
            }
            at_most_all(&unavailable);
        }
        _ => unknown_strategy(&strategy, &["Recreate", "RollingUpdate"]),
    }
    spec.non_negative(&["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"]);
    if spec["progressDeadlineSeconds"].int() <= spec["minReadySeconds"].int() {
        spec.at("progressDeadlineSeconds").invalid("must be greater than minReadySeconds");
    }
    selector_is_fixed(spec, old);
}

pub fn daemon_set(spec: &Field, old: &Value) {
    selector_is_fixed(spec, old);
    let (selector, template) = (spec.at("selector"), spec.at("template"));
    metadata::selector(&selector);
    if is_valid(&selector) {
        selects_template(spec);
    }
    if selector.is_map() && selector.is_zero() {
        selector.invalid("empty selector is invalid for daemonset");
    }
    pod::template(&template);
    runs_for_ever(&template, Kind::DaemonSet);
    spec.non_negative(&["minReadySeconds"]);
    let strategy = spec.at("updateStrategy");
    match strategy["type"].str() {
        "OnDelete" => {}
        "RollingUpdate" => {
            let [unavailable, surge] = rolling_bounds(&strategy);
            [unavailable, surge].iter().for_each(at_most_all);
            match (is_nothing(&unavailable), is_nothing(&surge)) {
                (false, false) => surge.invalid("may not be set when maxUnavailable is non-zero"),
                (true, true) => unavailable.required("cannot be 0 when maxSurge is 0"),
                _ => {}
            }
        }
        _ => unknown_strategy(&strategy, &["RollingUpdate", "OnDelete"]),
    }
    spec.non_negative(&["revisionHistoryLimit"]);
}

pub fn stateful_set(spec: &Field, old: &Value) {
    if !matches!(spec["podManagementPolicy"].str(), "OrderedReady" | "Parallel") {
        spec.at("podManagementPolicy").invalid("must be 'OrderedReady' or 'Parallel'");
    }
    let strategy = spec.at("updateStrategy");
    match strategy["type"].str() {
        "OnDelete" => strategy.check("rollingUpdate", &|rolling| {
            rolling.invalid_as(
                &go_struct::compact("Partitioned", rolling),
                "only allowed for updateStrategy 'RollingUpdate'",
            );
        }),
        "RollingUpdate" => strategy.non_negative(&["rollingUpdate.partition"]),
        _ => strategy
            .invalid_as(&go_struct::compact("OrderedStrategy", &strategy), "must be 'RollingUpdate' or 'OnDelete'"),
    }
    let retention = spec.at("persistentVolumeClaimRetentionPolicy");
    ["whenDeleted", "whenScaled"].iter().for_each(|when| retention.one_of(when, &["Retain", "Delete"]));
    if old.is_null() {
        spec.check("volumeClaimTemplates", &|claim| storage::claim_spec(&claim.at("spec")));
    }
    spec.non_negative(&["replicas", "minReadySeconds", "ordinals.start"]);
    if !spec["serviceName"].is_zero() {
        spec.optional("serviceName", syntax::dns_label);
    }
    replicated_template(&spec.holding(&with_claims_as_volumes(spec)), Kind::StatefulSet);
    let fixed = ["podManagementPolicy", "selector", "serviceName", "volumeClaimTemplates"];
    if old.is_set() && fixed.iter().any(|field| spec[*field] != old[*field]) {
        spec.forbidden(
            "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', \
             'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
        );
    }
}

/// Each Pod gets a volume for each claim template, in place of any with the same name.
fn with_claims_as_volumes(spec: &Value) -> Value {
    let names = || spec["volumeClaimTemplates"].items().iter().map(|claim| &claim["metadata"]["name"]);
    let claimed = names().map(|name| value!({"name": name, "persistentVolumeClaim": {"claimName": name}}));
    let others = spec.at("template.spec.volumes").items().iter().filter(|it| names().all(|name| *name != it["name"]));
    let mut completed = spec.clone();
    completed["template"]["spec"]["volumes"] = claimed.chain(others.cloned()).collect();
    completed
}

/// A Deployment's template is checked as a ReplicaSet's, and a ReplicaSet's selector as a Deployment's.
fn replicated_template(spec: &Field, owner: Kind) {
    let (called, unreadable) = match owner {
        Kind::StatefulSet => ("statefulset", ""),
        _ => ("deployment", "invalid label selector"),
    };
    let selector = spec.at("selector");
    metadata::selector(&selector);
    match *selector {
        Value::Null => selector.required(""),
        _ if selector.is_zero() => selector.invalid(&format!("empty selector is invalid for {called}")),
        _ => {}
    }
    if !is_valid(&selector) {
        return selector.invalid_as(&go_struct::compact("Selector", &selector), unreadable);
    }
    selects_template(spec);
    pod::template(&spec.at("template"));
    runs_for_ever(&spec.at("template"), owner);
}

pub fn selector_is_fixed(spec: &Field, old: &Value) {
    if old.is_set() && spec["selector"] != old["selector"] {
        spec.at("selector").invalid_as(&go_struct::compact("Selector", &spec["selector"]), "field is immutable");
    }
}

pub fn is_valid(selector: &Value) -> bool {
    field::collect(selector, &metadata::selector).is_empty()
}

/// An absent selector selects nothing.
pub fn selects_template(spec: &Field) {
    let (selector, labels) = (&spec["selector"], spec.at("template.metadata.labels"));
    if selector.is_null() || !Selector::from_label_selector(selector).matches(&labels) {
        labels.invalid_as(&*labels, "`selector` does not match template `labels`");
    }
}

fn runs_for_ever(template: &Field, owner: Kind) {
    template.one_of("spec.restartPolicy", &["Always"]);
    template.forbid("spec.activeDeadlineSeconds", &format!("activeDeadlineSeconds in {owner} is not Supported"));
}

/// Checks the form of `maxUnavailable` and `maxSurge`, and gives them.
fn rolling_bounds<'a>(strategy: &'a Field) -> [Field<'a>; 2] {
    let bounds = ["rollingUpdate.maxUnavailable", "rollingUpdate.maxSurge"].map(|it| strategy.at(it));
    bounds.iter().for_each(count_or_percent);
    bounds
}

fn unknown_strategy(strategy: &Field, choices: &[&str]) {
    strategy.holding(&go_struct::laid_out("Strategy", strategy)).unsupported(choices);
}

pub fn count_or_percent(amount: &Field) {
    if amount.as_str().is_some() {
        amount.obeys(syntax::percent);
    } else if amount.int() < 0 {
        amount.invalid("must be greater than or equal to 0");
    }
}

pub fn at_most_all(amount: &Field) {
    if rollout::percent(amount) > Some(100) {
        amount.invalid("must not be greater than 100%");
    }
}

fn is_nothing(amount: &Value) -> bool {
    rollout::percent(amount).or(amount.str().parse().ok()).unwrap_or(amount.int()) == 0
}
