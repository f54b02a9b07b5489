//! How much the simulator takes on. A real cluster has none of these limits, except a like one on an object's size.

use api::{ApiError, Key, Kind, Object, Value};

use crate::table::Table;
use crate::{Change, Store};

/// For `replicas`, `parallelism` and an autoscaler's `maxReplicas`.
const REPLICAS: usize = 10_000;

/// Room for the largest Deployment to surge by 100%, with some Pods still terminating.
const PODS: usize = 25_000;
const NODES: usize = 1_000;
const OF_ANOTHER_KIND: usize = 5_000;

/// As JSON.
const OBJECT_BYTES: usize = 1536 * 1024;

/// Some checks compare each entry with every other.
const ENTRIES: usize = 1_000;

// Each replica has its own copy of these, or its own entries in the store's index.
const CONTAINERS: usize = 32;
const VOLUMES: usize = 128;
const LABELS: usize = 128;

// For the whole cluster, as the limits above multiply.
const ALL_CONTAINERS: usize = 50_000;
const ALL_SENT_BYTES: usize = 64 << 20;

/// What the stored objects come to together.
#[derive(Clone, Default)]
pub(crate) struct Totals {
    containers: usize,
    /// The size of each object as a client last sent it. What actors make is shared with those, or small.
    sent: Table<Key, usize>,
    sent_bytes: usize,
}

fn containers(spec: &Value) -> usize {
    spec["containers"].items().len() + spec["initContainers"].items().len()
}

impl Totals {
    pub fn follow(&mut self, change: &Change) {
        match change {
            Change::Added(object) if object.kind() == Kind::Pod => self.containers += containers(object.spec()),
            Change::Deleted(object) => {
                self.containers -= if object.kind() == Kind::Pod { containers(object.spec()) } else { 0 };
                self.sent_bytes -= self.sent.remove(object.key()).map_or(0, |bytes| *bytes);
            }
            _ => {}
        }
    }

    pub(super) fn check_containers(&self, new: &Object) -> Result<(), ApiError> {
        let fits = self.containers + containers(new.spec()) <= ALL_CONTAINERS;
        if fits { Ok(()) } else { Err(ApiError::past_limit(new.key(), "containers in all Pods", ALL_CONTAINERS)) }
    }

    fn with_sent(&self, key: &Key, bytes: usize) -> usize {
        self.sent_bytes + bytes - self.sent.get(key).unwrap_or(&0)
    }

    pub(super) fn check_sent(&self, key: &Key, bytes: usize) -> Result<(), ApiError> {
        let fits = self.with_sent(key, bytes) <= ALL_SENT_BYTES;
        if fits { Ok(()) } else { Err(ApiError::past_limit(key, "bytes in all objects", ALL_SENT_BYTES)) }
    }

    pub(super) fn note_sent(&mut self, key: &Key, bytes: usize) {
        self.sent_bytes = self.with_sent(key, bytes);
        self.sent.insert(key.clone(), bytes);
    }
}

pub(super) fn check_count(store: &Store, key: &Key) -> Result<(), ApiError> {
    let most = match key.kind {
        // Events expire. Each replica of a StatefulSet may have a claim and a volume.
        Kind::Event => return Ok(()),
        Kind::Pod | Kind::PersistentVolume | Kind::PersistentVolumeClaim => PODS,
        Kind::Node => NODES,
        _ => OF_ANOTHER_KIND,
    };
    if store.count(key.kind) < most { Ok(()) } else { Err(ApiError::past_limit(key, key.kind.plural(), most)) }
}

/// Gives the size of what a client sent. This comes before any other work on it.
pub(super) fn check_size(kind: Kind, sent: &Value) -> Result<usize, ApiError> {
    let (key, bytes) = (Key::new(kind, "", sent["metadata"]["name"].str()), sent.to_string().len());
    if bytes > OBJECT_BYTES {
        return Err(ApiError::past_limit(&key, "bytes in an object", OBJECT_BYTES));
    }
    if is_too_wide(sent) { Err(ApiError::past_limit(&key, "entries in a list or a map", ENTRIES)) } else { Ok(bytes) }
}

fn is_too_wide(value: &Value) -> bool {
    let (items, entries) = (value.items(), value.entries());
    items.len() + entries.len() > ENTRIES || items.iter().chain(entries.iter().map(|(_, field)| field)).any(is_too_wide)
}

/// `old` is the stored version, or null. A ReplicaSet that a surge took past the limit can still be edited.
pub(super) fn check_object(object: &Object, old: &Value) -> Result<(), ApiError> {
    let raised = |path: &str| Some(object.at(path)).filter(|count| *count != old.at(path)).map_or(0, Value::int);
    let counts = ["spec.replicas", "spec.parallelism", "spec.maxReplicas", "spec.jobTemplate.spec.parallelism"];
    let most = |paths: &[&str]| paths.iter().map(|path| raised(path)).fold(0, i64::max).min(i32::MAX.into()) as usize;
    let pod = object.kind().pod_spec_path().map_or(&Value::Null, |path| object.at(path.trim_end_matches("spec")));
    let sizes = [
        (most(&counts), REPLICAS, "replicas"),
        // Finished Pods stay, so a Job that needs more would never complete.
        (most(&["spec.completions", "spec.jobTemplate.spec.completions"]), PODS, "completions"),
        (containers(&pod["spec"]), CONTAINERS, "containers in a Pod"),
        (pod["spec"]["volumes"].items().len(), VOLUMES, "volumes in a Pod"),
        (pod["metadata"]["labels"].entries().len().max(object.labels().entries().len()), LABELS, "labels on an object"),
    ];
    match sizes.into_iter().find(|(size, most, _)| size > most) {
        Some((_, most, what)) => Err(ApiError::past_limit(object.key(), what, most)),
        None => Ok(()),
    }
}
