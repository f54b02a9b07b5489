//! Deployments, ReplicaSets, StatefulSets and DaemonSets, and the budgets that protect their Pods.

use api::{Kind, Object, Order, Value, pod, rollout};
use cluster::Store;

use super::Sheet;
use super::template::pod_template;
use crate::print::cell::{self, NONE, UNSET};
use crate::print::go;
use crate::print::table::cells;

pub fn deployment(sheet: &mut Sheet, deployment: &Object, store: &Store) {
    let (spec, status) = (deployment.spec(), deployment.status());
    sheet.time(0, "CreationTimestamp", &deployment.metadata()["creationTimestamp"]);
    sheet.marks(deployment.metadata());
    sheet.text(0, "Selector", &cell::selector(&spec["selector"]));
    let [updated, total, available, unavailable] =
        ["updatedReplicas", "replicas", "availableReplicas", "unavailableReplicas"].map(|field| status[field].int());
    let counts = format!("{updated} updated | {total} total | {available} available | {unavailable} unavailable");
    sheet.text(0, "Replicas", &format!("{} desired | {counts}", spec["replicas"].int()));
    sheet.field(0, "StrategyType", &spec["strategy"]["type"]);
    sheet.field_or(0, "MinReadySeconds", &spec["minReadySeconds"], "0");
    let limits = &spec["strategy"]["rollingUpdate"];
    if limits.is_set() {
        let (unavailable, surge) = (cell::text(&limits["maxUnavailable"]), cell::text(&limits["maxSurge"]));
        sheet.text(0, "RollingUpdateStrategy", &format!("{unavailable} max unavailable, {surge} max surge"));
    }
    pod_template(sheet, &spec["template"]);
    conditions(sheet, status);
    replica_sets(sheet, deployment, store);
}

fn replica_sets(sheet: &mut Sheet, deployment: &Object, store: &Store) {
    let mut old: Vec<_> = store.controlled_by(deployment, Kind::ReplicaSet).collect();
    if old.is_empty() {
        return;
    }
    old.order_by_key(|set| set.created());
    let new = old.iter().position(|set| rollout::is_current(set, deployment)).map(|at| old.remove(at));
    let progress = |set: &Object| {
        format!("{} ({}/{} replicas created)", set.name(), set.status()["replicas"].int(), set.spec()["replicas"].int())
    };
    sheet.text(0, "OldReplicaSets", &cell::or_none(old.into_iter().map(progress).collect::<Vec<_>>().join(", ")));
    sheet.text(0, "NewReplicaSet", &new.map_or(NONE.into(), progress));
}

pub fn replica_set(sheet: &mut Sheet, set: &Object, store: &Store) {
    sheet.text(0, "Selector", &cell::selector(&set.spec()["selector"]));
    sheet.marks(set.metadata());
    sheet.controller(set);
    let (current, desired) = (set.status()["replicas"].int(), set.spec()["replicas"].int());
    sheet.text(0, "Replicas", &format!("{current} current / {desired} desired"));
    pods_and_template(sheet, set, store);
    conditions(sheet, set.status());
}

pub fn stateful_set(sheet: &mut Sheet, set: &Object, store: &Store) {
    let (spec, strategy) = (set.spec(), &set.spec()["updateStrategy"]);
    sheet.time(0, "CreationTimestamp", &set.metadata()["creationTimestamp"]);
    sheet.text(0, "Selector", &cell::selector(&spec["selector"]));
    sheet.marks(set.metadata());
    sheet.text(
        0,
        "Replicas",
        &format!("{} desired | {} total", spec["replicas"].int(), set.status()["replicas"].int()),
    );
    sheet.field(0, "Update Strategy", &strategy["type"]);
    sheet.optional(1, "Partition", &strategy["rollingUpdate"]["partition"]);
    sheet.optional(1, "MaxUnavailable", &strategy["rollingUpdate"]["maxUnavailable"]);
    pods_and_template(sheet, set, store);
    if spec["volumeClaimTemplates"].is_zero() {
        return sheet.text(0, "Volume Claims", NONE);
    }
    sheet.heading(0, "Volume Claims");
    for claim in spec["volumeClaimTemplates"].items() {
        sheet.field(1, "Name", &claim["metadata"]["name"]);
        sheet.text(1, "StorageClass", &cells::storage_class(claim));
        sheet.labels(1, "Labels", &claim["metadata"]["labels"]);
        sheet.labels(1, "Annotations", &claim["metadata"]["annotations"]);
        sheet.field_or(1, "Capacity", &claim["spec"]["resources"]["requests"]["storage"], "<default>");
        sheet.text(1, "Access Modes", &go::plain(&claim["spec"]["accessModes"].items().to_vec().into()));
    }
}

pub fn daemon_set(sheet: &mut Sheet, set: &Object, store: &Store) {
    sheet.text(0, "Selector", &cell::selector(&set.spec()["selector"]));
    sheet.text(0, "Node-Selector", &cell::labels(&set.spec()["template"]["spec"]["nodeSelector"]));
    sheet.marks(set.metadata());
    for (label, field) in [
        ("Desired Number of Nodes Scheduled", "desiredNumberScheduled"),
        ("Current Number of Nodes Scheduled", "currentNumberScheduled"),
        ("Number of Nodes Scheduled with Up-to-date Pods", "updatedNumberScheduled"),
        ("Number of Nodes Scheduled with Available Pods", "numberAvailable"),
        ("Number of Nodes Misscheduled", "numberMisscheduled"),
    ] {
        sheet.line(0, &format!("{label}: {}", set.status()[field].int()));
    }
    pods_and_template(sheet, set, store);
}

pub fn disruption_budget(sheet: &mut Sheet, budget: &Object) {
    let spec = budget.spec();
    sheet.optional(0, "Min available", &spec["minAvailable"]);
    sheet.optional(0, "Max unavailable", &spec["maxUnavailable"]);
    sheet.text(0, "Selector", &selector_or_unset(&spec["selector"]));
    sheet.heading(0, "Status");
    for (label, field) in [
        ("Allowed disruptions", "disruptionsAllowed"),
        ("Current", "currentHealthy"),
        ("Desired", "desiredHealthy"),
        ("Total", "expectedPods"),
    ] {
        sheet.field_or(2, label, &budget.status()[field], "0");
    }
}

pub fn selector_or_unset(selector: &Value) -> String {
    if selector.is_null() { UNSET.into() } else { cell::selector(selector) }
}

fn pods_and_template(sheet: &mut Sheet, owner: &Object, store: &Store) {
    let phases: Vec<_> = store.controlled_by(owner, Kind::Pod).map(pod::phase).collect();
    let [running, waiting, succeeded, failed] =
        ["Running", "Pending", "Succeeded", "Failed"].map(|wanted| phases.iter().filter(|it| **it == wanted).count());
    let counts = format!("{running} Running / {waiting} Waiting / {succeeded} Succeeded / {failed} Failed");
    sheet.text(0, "Pods Status", &counts);
    pod_template(sheet, &owner.spec()["template"]);
}

fn conditions(sheet: &mut Sheet, status: &Value) {
    sheet.conditions(status, "Type\tStatus\tReason", |it| {
        format!("{} \t{}\t{}", it["type"].str(), it["status"].str(), it["reason"].str())
    });
}
