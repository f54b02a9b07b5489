//! JSON merge patch (RFC 7386): maps merge, null deletes, and anything else, lists included, replaces.

use crate::{Value, value};

pub fn apply(target: &Value, patch: &Value) -> Value {
    if !patch.is_map() {
        return patch.clone();
    }
    let mut merged = if target.is_map() { target.clone() } else { value!({}) };
    for (key, change) in patch.entries() {
        merged.set(key, apply(&target[key.as_str()], change));
    }
    merged
}

/// The JSON merge patch from `old` to `new`, as `kubectl label` and `kubectl annotate` send.
pub fn merge_patch(old: &Value, new: &Value) -> Value {
    if !old.is_map() || !new.is_map() {
        return new.clone();
    }
    let changed = new.entries().iter().filter(|(key, field)| old.get(key) != Some(field));
    let removed = old.entries().iter().filter(|(key, _)| new.get(key).is_none());
    changed
        .map(|(key, field)| (key.clone(), merge_patch(&old[key.as_str()], field)))
        .chain(removed.map(|(key, _)| (key.clone(), Value::Null)))
        .collect()
}
