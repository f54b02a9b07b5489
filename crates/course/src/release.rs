//! The list of a site's files, from which its service worker keeps it for use offline.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use exercise::pack::Files;
use serde_json::json;

use crate::site::ONE_FILE;

pub const RELEASE: &str = "release.js";

/// The text of [`RELEASE`]. Any change to a listed file changes its id.
pub fn release(site: &Files) -> String {
    // The browser keeps the worker and this list by itself, and the one-file book is only a download. Many hosts
    // refuse to serve a hidden file, and one missing file would fail the whole release.
    let is_kept = |name: &str| {
        !["worker.js", RELEASE, ONE_FILE].contains(&name) && !name.split('/').any(|it| it.starts_with('.'))
    };
    let (names, contents): (Vec<_>, Vec<_>) = site.iter().filter(|(name, _)| is_kept(name)).unzip();
    let id = BuildHasherDefault::<DefaultHasher>::default().hash_one((&names, contents));
    format!("const release = {};\n", json!({"id": format!("{id:016x}"), "files": names}))
}
