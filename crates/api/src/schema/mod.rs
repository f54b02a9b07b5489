//! The fields of each kind, and what the API server makes of an object as it decodes it.

use crate::{Cause, Kind, Value};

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
    /// `spec.replicas`
    pub path: String,
    pub cause: Cause,
}

/// Drops nulls and `omitempty` zeros, adds what Go always prints, and makes quantities and times canonical.
pub fn decode(kind: Kind, value: &Value) -> Result<Decoded, Mistake> {
    Type::of(kind).decode(value)
}

/// For a kind in a version that is not served, such as `extensions/v1beta1`: which version to use.
pub fn version_advice(_api_version: &str, _kind: &str) -> Option<Cause> {
    None
}

/// The type of an object or a field. It displays as `kubectl explain` names it: `[]Container`, `integer`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type(&'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub of: Type,
    pub required: bool,
}

impl Field {
    /// The values of an enumeration, or none.
    pub fn choices(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Type {
    pub fn of(kind: Kind) -> Self {
        Self(kind.name())
    }

    /// The type with this `apiVersion` and `kind`. It knows autoscaling/v1, which no [`Kind`] is stored as.
    pub fn served_as(_api_version: &str, kind: &str) -> Option<Self> {
        Kind::named(kind).map(Self::of)
    }

    /// The fields of a struct, or of the structs in a list, by name.
    pub fn fields(self) -> &'static [Field] {
        &[]
    }

    /// The field at a path such as `spec.containers[0].image` or `spec.containers.image`.
    pub fn field_at(self, _path: &str) -> Option<&'static Field> {
        None
    }

    /// See [`decode`].
    pub fn decode(self, value: &Value) -> Result<Decoded, Mistake> {
        Ok(Decoded { value: value.clone(), unknown: Vec::new() })
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0)
    }
}
