//! The volumes of a Pod or a template, and the source of a PersistentVolume.

use api::Value;

use super::Sheet;
use super::container::Setting;
use crate::print::cell::NONE;

/// A label, its field, and what an absent field shows.
type Detail = (&'static str, &'static str, &'static str);

const READ_ONLY: Detail = ("ReadOnly", "readOnly", "false");
const OPTIONAL: Detail = ("Optional", "optional", "false");
const PATH: Detail = ("Path", "path", "");

const SOURCES: &[(&str, &str, &[Detail])] = &[
    ("hostPath", "HostPath (bare host directory volume)", &[PATH, ("HostPathType", "type", "")]),
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", "<unset>")],
    ),
    ("secret", "Secret (a volume populated by a Secret)", &[("SecretName", "secretName", ""), OPTIONAL]),
    ("configMap", "ConfigMap (a volume populated by a ConfigMap)", &[("Name", "name", ""), OPTIONAL]),
    ("nfs", "NFS (an NFS mount that lasts the lifetime of a pod)", &[("Server", "server", ""), PATH, READ_ONLY]),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        &[("ClaimName", "claimName", ""), READ_ONLY],
    ),
    (
        "csi",
        "CSI (a Container Storage Interface (CSI) volume source)",
        &[("Driver", "driver", ""), ("FSType", "fsType", ""), READ_ONLY],
    ),
    (
        "gitRepo",
        "GitRepo (a volume that is pulled from git when the pod is created)",
        &[("Repository", "repository", ""), ("Revision", "revision", "")],
    ),
    (
        "image",
        "Image (a container image or OCI artifact)",
        &[("Reference", "reference", ""), ("PullPolicy", "pullPolicy", "")],
    ),
    ("local", "LocalVolume (a persistent volume backed by local storage on a node)", &[PATH]),
    ("projected", "Projected (a volume that contains injected data from multiple sources)", &[]),
    ("downwardAPI", "DownwardAPI (a volume populated by information about the pod)", &[]),
];

pub fn all(sheet: &mut Sheet, volumes: &Value, setting: Setting) {
    if volumes.is_zero() {
        return sheet.text(setting.level(), "Volumes", NONE);
    }
    sheet.heading(setting.level(), "Volumes");
    for volume in volumes.items() {
        setting.name(sheet, volume);
        source(sheet, volume);
    }
}

pub fn source(sheet: &mut Sheet, volume: &Value) {
    let Some((field, title, details)) = SOURCES.iter().find(|(field, ..)| volume[*field].is_set()) else {
        return sheet.line(1, "<unknown>");
    };
    let source = &volume[*field];
    sheet.text(2, "Type", title);
    for (label, field, fallback) in *details {
        sheet.field_or(2, label, &source[*field], fallback);
    }
    match *field {
        "projected" => source["sources"].items().iter().for_each(|part| projection(sheet, part)),
        "downwardAPI" => downward_items(sheet, source),
        "csi" => sheet.labels(2, "VolumeAttributes", &source["volumeAttributes"]),
        _ => {}
    }
}

fn projection(sheet: &mut Sheet, part: &Value) {
    for (label, source) in [("SecretName", &part["secret"]), ("ConfigMapName", &part["configMap"])] {
        if source.is_set() {
            sheet.field(2, label, &source["name"]);
            sheet.field_or(2, "Optional", &source["optional"], "false");
        }
    }
    if part["downwardAPI"].is_set() {
        sheet.text(2, "DownwardAPI", "true");
    }
    sheet.optional(2, "TokenExpirationSeconds", &part["serviceAccountToken"]["expirationSeconds"]);
}

fn downward_items(sheet: &mut Sheet, source: &Value) {
    sheet.heading(2, "Items");
    for item in source["items"].items() {
        let from = item["fieldRef"]["fieldPath"].as_str().unwrap_or(item["resourceFieldRef"]["resource"].str());
        sheet.line(3, &format!("{from} -> {}", item["path"].str()));
    }
}
