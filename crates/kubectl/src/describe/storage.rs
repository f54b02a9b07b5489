//! Claims, volumes and storage classes.

use std::collections::BTreeMap;

use api::annotations::is_default_class;
use api::{Key, Kind, Object, Time, Value};
use cluster::Store;

use super::{Sheet, sheet};
use crate::print::cell::{self, NONE};
use crate::print::table::cells;

/// The names of the Pods that use each claim.
pub type ClaimUsers = BTreeMap<Key, Vec<String>>;

pub fn claim_users(store: &Store) -> ClaimUsers {
    let mut users = ClaimUsers::new();
    for pod in store.all(Kind::Pod) {
        for claim in api::pod::claims(pod) {
            users.entry(claim).or_default().push(pod.name().as_str().into());
        }
    }
    users
}

pub fn claim(sheet: &mut Sheet, claim: &Object, users: &ClaimUsers, now: Time) {
    class_and_phase(sheet, claim, now);
    sheet.field(0, "Volume", &claim.spec()["volumeName"]);
    marks_and_finalizers(sheet, claim);
    sheet.field(0, "Capacity", &claim.status()["capacity"]["storage"]);
    sheet.text(0, "Access Modes", &cells::access_modes(&claim.status()["accessModes"]));
    sheet.optional(0, "VolumeMode", &claim.spec()["volumeMode"]);
    sheet.stack(0, "Used By", users.get(claim.key()).map_or(&[], Vec::as_slice));
}

pub fn volume(sheet: &mut Sheet, volume: &Object, now: Time) {
    let spec = volume.spec();
    marks_and_finalizers(sheet, volume);
    class_and_phase(sheet, volume, now);
    sheet.text(0, "Claim", &cells::claim(&spec["claimRef"]));
    sheet.field(0, "Reclaim Policy", &spec["persistentVolumeReclaimPolicy"]);
    sheet.text(0, "Access Modes", &cells::access_modes(&spec["accessModes"]));
    sheet.optional(0, "VolumeMode", &spec["volumeMode"]);
    sheet.field_or(0, "Capacity", &spec["capacity"]["storage"], "0");
    node_affinity(sheet, &spec["nodeAffinity"]["required"]["nodeSelectorTerms"]);
    sheet.field(0, "Message", &volume.status()["message"]);
    sheet.heading(0, "Source");
    super::volume::source(sheet, spec);
}

pub fn class(sheet: &mut Sheet, class: &Object) {
    sheet.text(0, "IsDefaultClass", if is_default_class(class) { "Yes" } else { "No" });
    sheet.text(0, "Annotations", &cell::labels(class.annotations()));
    sheet.field(0, "Provisioner", &class["provisioner"]);
    sheet.text(0, "Parameters", &cell::labels(&class["parameters"]));
    sheet.text(0, "AllowVolumeExpansion", &cell::switch(&class["allowVolumeExpansion"]));
    match class["mountOptions"].items() {
        [] => sheet.text(0, "MountOptions", NONE),
        options => sheet.line(0, &format!("MountOptions:\n  {}", cell::join(options, "\n  ", cell::text))),
    }
    sheet.optional(0, "ReclaimPolicy", &class["reclaimPolicy"]);
    sheet.optional(0, "VolumeBindingMode", &class["volumeBindingMode"]);
}

fn class_and_phase(sheet: &mut Sheet, object: &Object, now: Time) {
    sheet.text(0, "StorageClass", &cells::storage_class(object));
    match object.is_terminating() {
        true => sheet.text(0, "Status", &sheet::terminating(object, now)),
        false => sheet.field(0, "Status", &object.status()["phase"]),
    }
}

fn marks_and_finalizers(sheet: &mut Sheet, object: &Object) {
    sheet.marks(object.metadata());
    sheet.field_or(0, "Finalizers", &object.metadata()["finalizers"], "[]");
}

fn node_affinity(sheet: &mut Sheet, terms: &Value) {
    if terms.is_zero() {
        return sheet.text(0, "Node Affinity", NONE);
    }
    sheet.text(0, "Node Affinity", "");
    sheet.text(1, "Required Terms", "");
    for (at, term) in terms.items().iter().enumerate() {
        let requirements: Vec<_> = term["matchExpressions"].items().iter().map(requirement).collect();
        sheet.stack(2, &format!("Term {at}"), &requirements);
    }
}

/// `zone in [a, b]`
fn requirement(expression: &Value) -> String {
    let test = format!("{} {}", expression["key"].str(), expression["operator"].str().to_ascii_lowercase());
    match expression["values"].items() {
        [] => test,
        values => format!("{test} [{}]", cell::join(values, ", ", cell::text)),
    }
}
