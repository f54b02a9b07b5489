//! Claims, PersistentVolumes and StorageClasses.

use super::field::Field;
use super::{go_struct, metadata, placement, volume};
use crate::{Quantity, Value, syntax};

const ACCESS_MODES: &[&str] = &["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];
const VOLUME_MODES: &[&str] = &["Block", "Filesystem"];

/// The fields of a PersistentVolume's spec that are not its source.
const VOLUME_SETTINGS: [&str; 9] = [
    "accessModes",
    "capacity",
    "claimRef",
    "mountOptions",
    "nodeAffinity",
    "persistentVolumeReclaimPolicy",
    "storageClassName",
    "volumeAttributesClassName",
    "volumeMode",
];

pub fn claim(spec: &Field, old_claim: &Value) {
    claim_spec(spec);
    if old_claim.is_null() {
        return;
    }
    let (mut old, mut rest) = (old_claim["spec"].clone(), Value::clone(spec));
    ["storageClassName", "volumeName"].iter().for_each(|field| old.set_default(field, &spec[*field]));
    let asked = spec.at("resources.requests.storage");
    let before = old.at("resources.requests.storage");
    if old_claim["status"]["phase"] == "Bound" {
        rest["resources"]["requests"].set("storage", before);
        rest.set("volumeAttributesClassName", &old["volumeAttributesClassName"]);
    }
    if rest != old {
        spec.forbidden(&format!(
            "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound \
             claims\n{}",
            go_struct::difference("ClaimSpec", &old, &rest)
        ));
    }
    let size = Quantity::read(&asked);
    if size < Quantity::read(before) && size <= Quantity::read(old_claim.at("status.capacity.storage")) {
        asked.forbidden("field can not be less than status.capacity");
    }
    spec.moved_to("").immutable(&old, &["volumeMode"]);
}

pub fn claim_spec(spec: &Field) {
    if spec["accessModes"].is_zero() {
        spec.at("accessModes").required("at least 1 access mode is required");
    }
    metadata::selector(&spec.at("selector"));
    access_modes(&spec.at("accessModes"));
    let size = spec.at("resources[storage]");
    match spec.given("resources.requests.storage") {
        None => size.required(""),
        Some(asked) => positive(&size.holding(&asked)),
    }
    storage_class_name(spec);
    spec.one_of("volumeMode", VOLUME_MODES);
}

fn positive(size: &Field) {
    if Quantity::read(size) <= Quantity::default() {
        size.invalid("must be greater than zero");
    }
}

fn storage_class_name(spec: &Field) {
    if !spec["storageClassName"].is_zero() {
        spec.optional("storageClassName", syntax::dns_subdomain);
    }
}

fn access_modes(modes: &Field) {
    let (known, unknown): (Vec<_>, Vec<_>) = modes.items().iter().partition(|mode| ACCESS_MODES.contains(&mode.str()));
    unknown.iter().for_each(|mode| modes.holding(mode).unsupported(ACCESS_MODES));
    if known.iter().any(|mode| **mode == "ReadWriteOncePod") && known.iter().any(|mode| **mode != "ReadWriteOncePod") {
        modes.forbidden("may not use ReadWriteOncePod with other access modes");
    }
}

pub fn volume(spec: &Field, old: &Value) {
    spec.need("accessModes");
    access_modes(&spec.at("accessModes"));
    let capacity = spec.at("capacity");
    spec.need("capacity");
    if capacity["storage"].is_null() || capacity.entries().len() > 1 {
        capacity.report(&format!("Unsupported value: {}: supported values: \"storage\"", *capacity));
    }
    capacity.entries().iter().for_each(|(name, _)| positive(&capacity.key(name)));
    spec.one_of("persistentVolumeReclaimPolicy", &["Delete", "Recycle", "Retain"]);
    spec.check("nodeAffinity", &|affinity| match affinity.given("required") {
        Some(required) => placement::node_selector(&required),
        None => affinity.at("required").required("must specify required node constraints"),
    });
    let mut sources = spec.entries().iter().map(|(field, _)| field.as_str()).filter(|it| !VOLUME_SETTINGS.contains(it));
    volume::only_source(spec, sources.clone().collect());
    if spec["local"].is_set() && spec["nodeAffinity"].is_null() {
        spec.at("nodeAffinity").required("Local volume requires node affinity");
    }
    storage_class_name(spec);
    spec.one_of("volumeMode", VOLUME_MODES);
    if old.is_set() && sources.any(|source| spec[source] != old[source]) {
        let difference = go_struct::difference("VolumeSource", old, spec);
        spec.at("persistentvolumesource")
            .forbidden(&format!("spec.persistentvolumesource is immutable after creation\n{difference}"));
    }
    spec.moved_to("").immutable(old, &["volumeMode"]);
}

pub fn class(class: &Field, old: &Value) {
    class.mandatory("provisioner", |name| syntax::qualified_name(&name.to_lowercase()));
    class.one_of("reclaimPolicy", &["Delete", "Retain"]);
    class.one_of("volumeBindingMode", &["Immediate", "WaitForFirstConsumer"]);
    for field in ["parameters", "provisioner", "reclaimPolicy"] {
        if old.is_set() && class[field] != old[field] {
            class.at(field).forbidden(&format!("updates to {field} are forbidden."));
        }
    }
    class.immutable(old, &["volumeBindingMode"]);
}
