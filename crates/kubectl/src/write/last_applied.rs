//! The annotation in which `kubectl apply` remembers what it last sent.

use api::annotations::LAST_APPLIED;
use api::{Value, yaml};

use crate::error::Result;

/// The object, annotated with itself.
pub fn noted(mut value: Value) -> Value {
    let annotations = &mut value["metadata"]["annotations"];
    if annotations.is_null() {
        *annotations = Value::map();
    }
    annotations.remove(LAST_APPLIED);
    let note = yaml::to_json(&value) + "\n";
    value["metadata"]["annotations"].set(LAST_APPLIED, note);
    value
}

/// The same, if it carries the annotation already.
pub fn refreshed(value: Value) -> Value {
    if value["metadata"]["annotations"][LAST_APPLIED].is_set() { noted(value) } else { value }
}

/// What was last applied, if anything was.
pub fn read(object: &Value) -> Result<Option<Value>> {
    let Some(note) = object["metadata"]["annotations"][LAST_APPLIED].as_str() else { return Ok(None) };
    Ok(Some(yaml::parse(note).map_err(|error| error.message)?.value))
}
