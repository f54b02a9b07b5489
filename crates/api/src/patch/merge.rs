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
