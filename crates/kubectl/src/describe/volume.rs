//! The volumes of a Pod or a template, and the source of a PersistentVolume.

use api::Value;

use super::Sheet;
use super::container::Setting;
use crate::print::cell::{self, NONE, UNSET};
use crate::print::table::cells;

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
        &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", UNSET)],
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
    (
        "ephemeral",
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        &[],
    ),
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
        "csi" => indented_labels(sheet, "VolumeAttributes", &source["volumeAttributes"]),
        "ephemeral" => claim_template(sheet, &source["volumeClaimTemplate"]),
        _ => {}
    }
}

/// kubectl repeats the indentation after the label.
fn indented_labels(sheet: &mut Sheet, label: &str, map: &Value) {
    sheet.text(2, label, &format!("    {}", cell::or_none(cell::pairs(map).join("\n    \t    "))));
}

fn claim_template(sheet: &mut Sheet, claim: &Value) {
    sheet.text(2, "StorageClass", &cells::storage_class(claim));
    sheet.field(2, "Volume", &claim["spec"]["volumeName"]);
    indented_labels(sheet, "Labels", &claim["metadata"]["labels"]);
    indented_labels(sheet, "Annotations", &claim["metadata"]["annotations"]);
    sheet.text(2, "Capacity", "");
    sheet.text(2, "Access Modes", "");
    sheet.optional(2, "VolumeMode", &claim["spec"]["volumeMode"]);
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
