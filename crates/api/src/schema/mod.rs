//! The fields of each kind, and what the API server makes of an object as it decodes it.

mod advice;
mod decode;
mod descriptions;
mod leaf;
mod table;
#[cfg(test)]
mod tests;
mod versions;

use crate::{Cause, Kind, Value};

pub use descriptions::Descriptions;
pub use table::{Field, Type};
pub use versions::version_advice;

/// An object as Go's round trip leaves it.
#[derive(Clone, Debug)]
pub struct Decoded {
    pub value: Value,
    /// The fields that were dropped, each as `unknown field "spec.replica"`. `--validate` decides whether they are
    /// an error (`strict decoding error: ` and these, joined by `, `), warnings, or nothing.
    pub unknown: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// `json: cannot unmarshal string into Go struct field DeploymentSpec.spec.replicas of type int32`
    pub message: String,
    /// What the API server says instead after a strategic patch, which it converts without going through JSON:
    /// `unrecognized type: int32`
    pub conversion_message: String,
    /// `spec.replicas`
    pub path: String,
    pub cause: Cause,
}

/// Drops nulls and `omitempty` zeros, adds what Go always prints, and makes quantities and times canonical.
pub fn decode(kind: Kind, value: &Value) -> Result<Decoded, Box<Mistake>> {
    Type::of(kind).decode(value)
}
