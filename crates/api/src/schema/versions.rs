//! API versions that old tutorials use and that are no longer served.

use super::advice::distance;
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

/// For a kind that is misspelt, or in a version that is not served, such as `extensions/v1beta1`: what to write.
pub fn version_advice(api_version: &str, kind: &str) -> Option<Cause> {
    let written = kind.trim().as_bytes();
    let slips =
        |known: &Kind| [known.name(), known.plural()].map(|name| distance(name.as_bytes(), written)).into_iter().min();
    let close = Kind::ALL.iter().filter(|known| written.len() <= 2 * known.name().len());
    let known = close.filter(|known| slips(known) <= Some(known.name().len() / 5)).min_by_key(|known| slips(known))?;
    if known.name() != kind {
        return Some(Cause::KindSpelling { kind: known.name() });
    }
    let (kind, current) = (known.name(), known.api_version());
    match REMOVED.iter().find(|(removed, _)| *removed == api_version) {
        Some((removed, release)) => Some(Cause::RemovedVersion { kind, removed, release, current }),
        None => (api_version != current).then_some(Cause::WrongVersion { kind, current }),
    }
}
