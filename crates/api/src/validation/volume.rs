//! A Pod's volumes, and where its containers mount them.

use super::field::{Field, Seen};
use super::{env, storage};
use crate::{Order, Quantity, Value, syntax};

/// The order in which Kubernetes looks for a source. Of two, it blames the later. Those not named here come last.
const SOURCES: [&str; 10] = [
    "emptyDir",
    "hostPath",
    "gitRepo",
    "secret",
    "nfs",
    "persistentVolumeClaim",
    "downwardAPI",
    "configMap",
    "projected",
    "csi",
];

const HOST_PATH_TYPES: &[&str] =
    &["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"];

const POD_FIELDS: &[&str] =
    &["metadata.annotations", "metadata.labels", "metadata.name", "metadata.namespace", "metadata.uid"];

/// Gives the names of those that are valid. A mount of any other is "not found".
pub fn all(volumes: &Field) -> Seen {
    let mut valid = Seen::new();
    for volume in volumes.each() {
        let (name, faults) = (volume.at("name"), volumes.fault_count());
        only_source(
            &volume,
            volume.entries().iter().map(|(field, _)| field.as_str()).filter(|field| *field != "name").collect(),
        );
        volume.mandatory("name", syntax::dns_label);
        if valid.contains(name.str()) {
            name.duplicate();
        }
        if volumes.fault_count() == faults {
            valid.insert(name.text());
        }
    }
    valid
}

/// `given` are the fields of `volume` that name a source.
pub fn only_source(volume: &Field, mut given: Vec<&str>) {
    given.order_by_key(|name| SOURCES.iter().position(|known| known == name).unwrap_or(SOURCES.len()));
    let Some((first, others)) = given.split_first() else { return volume.required("must specify a volume type") };
    source(first, &volume.at(first));
    others.iter().for_each(|other| volume.at(other).forbidden("may not specify more than 1 volume type"));
}

fn source(name: &str, source: &Field) {
    let needs: &[&str] = match name {
        "awsElasticBlockStore" => &["volumeID"],
        "configMap" => &["name"],
        "csi" => &["driver"],
        "ephemeral" => &["volumeClaimTemplate"],
        "gcePersistentDisk" => &["pdName"],
        "gitRepo" => &["repository"],
        "hostPath" | "local" => &["path"],
        "nfs" => &["server", "path"],
        "persistentVolumeClaim" => &["claimName"],
        "secret" => &["secretName"],
        _ => &[],
    };
    source.require(needs);
    file_mode(source, "defaultMode");
    match name {
        "csi" => source.at("driver").obeys(|name| syntax::dns_subdomain(&name.to_lowercase())),
        "configMap" | "secret" => source.check("items", &key_to_file),
        "downwardAPI" => pod_files(source),
        "emptyDir" if Quantity::read(&source["sizeLimit"]).is_negative() => {
            source.at("sizeLimit").forbidden("SizeLimit field must be a valid resource quantity");
        }
        "ephemeral" => source.check("volumeClaimTemplate.spec", &storage::claim_spec),
        "hostPath" | "local" => {
            no_backsteps(&source.at("path"));
            source.one_of("type", HOST_PATH_TYPES);
        }
        "nfs" if !source["path"].str().starts_with('/') => source.at("path").invalid("must be an absolute path"),
        "projected" => projections(source),
        _ => {}
    }
}

fn projections(volume: &Field) {
    let mut paths = Seen::new();
    for source in volume.at("sources").each() {
        projection(&source);
        for (_, keyed) in source.entries() {
            if !keyed["items"].items().iter().all(|item| paths.insert(item["path"].text())) {
                volume.holding(&keyed["name"]).invalid("conflicting duplicate paths");
            }
        }
    }
}

fn projection(projection: &Field) {
    for keyed in ["secret", "configMap"].iter().filter_map(|name| projection.given(name)) {
        keyed.need("name");
        keyed.check("items", &key_to_file);
    }
    projection.check("downwardAPI", &pod_files);
    projection.check("serviceAccountToken", &|token| {
        if token["expirationSeconds"].int() < 600 {
            token.at("expirationSeconds").invalid("may not specify a duration less than 10 minutes");
        }
    });
    if projection.entries().len() > 1 {
        projection.forbidden("may not specify more than 1 volume type per source");
    }
}

fn key_to_file(item: &Field) {
    item.need("key");
    file(item);
}

/// A fault in an item is reported under the source's own path.
fn pod_files(source: &Field) {
    source["items"].items().iter().for_each(|file| pod_file(&source.holding(file)));
}

fn pod_file(item: &Field) {
    file(item);
    match (item.given("fieldRef"), item.given("resourceFieldRef")) {
        (Some(reference), None) => env::pod_field(&reference, POD_FIELDS),
        (None, Some(reference)) if reference["containerName"].is_null() => reference.require(&["containerName"]),
        (None, Some(reference)) => env::resource_field(&reference),
        (Some(_), Some(_)) => {
            item.invalid_as(&"\"resource\"", "fieldRef and resourceFieldRef can not be specified simultaneously")
        }
        (None, None) => item.required("one of fieldRef and resourceFieldRef is required"),
    }
}

fn file(item: &Field) {
    if let Some(path) = item.need("path") {
        descending(&path);
        if path.str().starts_with("..") && !path.str().starts_with("../") {
            path.invalid("must not start with '..'");
        }
    }
    file_mode(item, "mode");
}

fn file_mode(holder: &Field, name: &str) {
    if !(0..=0o777).contains(&holder[name].int()) {
        holder.at(name).invalid("must be a number between 0 and 0777 (octal), both inclusive");
    }
}

fn descending(path: &Field) {
    if path.str().starts_with('/') {
        path.invalid("must be a relative path");
    }
    no_backsteps(path);
}

fn no_backsteps(path: &Field) {
    if path.str().split('/').any(|step| step == "..") {
        path.invalid("must not contain '..'");
    }
}

pub fn mounts(container: &Field, volumes: &Seen) {
    let (mounts, mut paths) = (container.at("volumeMounts"), Seen::new());
    for mount in mounts.each() {
        mount.need("name");
        if !volumes.contains(mount["name"].str()) {
            mount.at("name").not_found();
        }
        mount.need("mountPath");
        if !paths.insert(mount["mountPath"].text()) {
            mount.at("mountPath").invalid("must be unique");
        }
        mount_options(&mounts.holding(&mount), &container["securityContext"]);
        if mount["subPath"].is_set() {
            mount.check("subPathExpr", &|both| both.invalid("subPathExpr and subPath are mutually exclusive"));
        }
    }
}

pub fn device(device: &Field, volumes: &Value) {
    if let Some(name) = device.need("name") {
        match volumes.find("name", name.str()) {
            Value::Null => name.not_found(),
            volume if volume["persistentVolumeClaim"].is_set() || volume["ephemeral"].is_set() => {}
            _ => name.invalid("can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode"),
        }
    }
    device.need("devicePath");
}

fn mount_options(mount: &Field, context: &Value) {
    ["subPath", "subPathExpr"].iter().for_each(|name| mount.check(name, &descending));
    mount.one_of("mountPropagation", &["Bidirectional", "HostToContainer", "None"]);
    if mount["mountPropagation"] == "Bidirectional" && !context["privileged"].is_true() {
        mount.forbid("mountPropagation", "Bidirectional mount propagation is available only to privileged containers");
    }
}
