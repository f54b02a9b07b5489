//! The annotation in which `kubectl apply` remembers what it last sent.

use api::{Value, yaml};

use crate::error::Result;

pub const ANNOTATION: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The object, annotated with itself.
pub fn noted(mut value: Value) -> Value {
    let annotations = &mut value["metadata"]["annotations"];
    if annotations.is_null() {
        *annotations = Value::map();
    }
    annotations.remove(ANNOTATION);
    let note = yaml::to_json(&value) + "\n";
    value["metadata"]["annotations"].set(ANNOTATION, note);
    value
}

/// The same, if it carries the annotation already.
pub fn refreshed(value: Value) -> Value {
    if value["metadata"]["annotations"][ANNOTATION].is_set() { noted(value) } else { value }
}

/// What was last applied, if anything was.
pub fn read(object: &Value) -> Result<Option<Value>> {
    let Some(note) = object["metadata"]["annotations"][ANNOTATION].as_str() else { return Ok(None) };
    Ok(Some(yaml::parse(note).map_err(|error| error.message)?.value))
}
