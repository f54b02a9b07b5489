//! The defaults of volumes and of claims to them.

use super::pod::{field_reference, resources};
use super::words;
use crate::Value;

const FILE_MODE: i64 = 0o644;

pub fn in_pod(volume: &mut Value) {
    if volume.entries().iter().all(|(field, _)| field == "name") {
        volume["emptyDir"] = Value::map();
    }
    for files in ["configMap", "downwardAPI", "projected", "secret"] {
        volume.edit(files, &|source| source.set_default("defaultMode", FILE_MODE));
    }
    volume.edit("downwardAPI.items.fieldRef", &field_reference);
    volume.edit("projected.sources", &|source| {
        source.edit("downwardAPI.items.fieldRef", &field_reference);
        source.edit("serviceAccountToken", &|token| token.set_default("expirationSeconds", 3600));
    });
    volume.edit("ephemeral.volumeClaimTemplate.spec", &claim);
    storage(volume);
}

pub fn claim(spec: &mut Value) {
    spec.set_default("volumeMode", "Filesystem");
    spec.edit("resources", &resources);
}

pub fn persistent(spec: &mut Value) {
    words(spec, &[("persistentVolumeReclaimPolicy", "Retain"), ("volumeMode", "Filesystem")]);
    storage(spec);
}

/// The sources that a Pod's volume and a PersistentVolume have in common.
fn storage(source: &mut Value) {
    source.edit("hostPath", &|path| path.set_default("type", ""));
    source.edit("iscsi", &|disk| disk.set_default("iscsiInterface", "default"));
    source.edit("rbd", &|disk| words(disk, &[("keyring", "/etc/ceph/keyring"), ("pool", "rbd"), ("user", "admin")]));
    source.edit("scaleIO", &|disk| words(disk, &[("fsType", "xfs"), ("storageMode", "ThinProvisioned")]));
    source.edit("azureDisk", &|disk| {
        words(disk, &[("cachingMode", "ReadWrite"), ("fsType", "ext4"), ("kind", "Shared")]);
        disk.set_default("readOnly", false);
    });
}
