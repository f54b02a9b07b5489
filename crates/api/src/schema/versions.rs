//! API versions that old tutorials use and that are no longer served.

use crate::{Cause, Kind};

/// Each with the release that stopped serving it for the kinds that are simulated.
const REMOVED: [(&str, &str); 9] = [
    ("apps/v1beta1", "1.16"),
    ("apps/v1beta2", "1.16"),
    ("autoscaling/v2beta1", "1.25"),
    ("autoscaling/v2beta2", "1.26"),
    ("batch/v1beta1", "1.25"),
    ("discovery.k8s.io/v1beta1", "1.25"),
    ("extensions/v1beta1", "1.16"),
    ("policy/v1beta1", "1.25"),
    ("storage.k8s.io/v1beta1", "1.22"),
];

/// For a kind in a version that is not served, such as `extensions/v1beta1`: which version to use.
pub fn version_advice(api_version: &str, kind: &str) -> Option<Cause> {
    let is_meant = |known: &&Kind| known.name().eq_ignore_ascii_case(kind) || known.plural().eq_ignore_ascii_case(kind);
    let known = Kind::ALL.iter().find(is_meant)?;
    if known.name() != kind {
        return Some(Cause::KindSpelling { kind: known.name() });
    }
    let (kind, current) = (known.name(), known.api_version());
    match REMOVED.iter().find(|(removed, _)| *removed == api_version) {
        Some((removed, release)) => Some(Cause::RemovedVersion { kind, removed, release, current }),
        None => (api_version != current).then_some(Cause::WrongVersion { kind, current }),
    }
}
