//! What `--for` asks of an object.

use api::{Object, Value};

use crate::error::{Result, fail};
use crate::jsonpath::JsonPath;
use crate::print::go;

#[derive(Clone)]
pub enum Goal {
    Created,
    Deleted,
    Condition {
        name: String,
        status: String,
    },
    /// Without a value, any will do.
    Field {
        path: JsonPath,
        value: Option<String>,
    },
}

impl Goal {
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once('=') {
            None if text.eq_ignore_ascii_case("create") => Ok(Self::Created),
            None if text.eq_ignore_ascii_case("delete") => Ok(Self::Deleted),
            Some(("condition", wanted)) => {
                let (name, status) = wanted.split_once('=').unwrap_or((wanted, "true"));
                Ok(Self::Condition { name: name.into(), status: status.into() })
            }
            Some(("jsonpath", wanted)) => Self::field(wanted),
            _ => fail!("unrecognized condition: {}", go::quote(text)),
        }
    }

    /// A single `=` comes before the value, while `==` belongs to a filter.
    fn field(wanted: &str) -> Result<Self> {
        const EXAMPLE: &str = "--for=jsonpath='{.status.readyReplicas}'";
        let masked = wanted.replace("==", "  ");
        let (path, value) = match masked.match_indices('=').map(|(at, _)| at).collect::<Vec<_>>()[..] {
            [] => (wanted, None),
            [at] => (&wanted[..at], Some(wanted[at + 1..].trim_matches(['\'', '"']))),
            _ => fail!("jsonpath wait format must be {EXAMPLE}=3 or {EXAMPLE}"),
        };
        match (path, value) {
            (_, Some("")) => fail!("jsonpath wait has to have a value after equal sign, like {EXAMPLE}=3"),
            ("", _) => fail!("jsonpath expression cannot be empty"),
            _ => Ok(Self::Field { path: JsonPath::parse_relaxed(path)?, value: value.map(String::from) }),
        }
    }

    pub fn is_met(&self, object: Option<&Object>) -> Result<bool> {
        let Some(object) = object else { return Ok(matches!(self, Self::Deleted)) };
        match self {
            Self::Created => Ok(true),
            Self::Deleted => Ok(false),
            Self::Condition { name, status } => Ok(has_condition(object, name, status)),
            Self::Field { path, value } => match (&path.find(object)?[..], value) {
                ([], _) => Ok(false),
                ([_], None) => Ok(true),
                ([Value::Map(_) | Value::List(_)], _) => {
                    fail!("jsonpath leads to a nested object or list which is not supported")
                }
                ([found], Some(value)) => Ok(go::plain(found).trim() == value.trim()),
                _ => fail!("given jsonpath expression matches more than one value"),
            },
        }
    }
}

/// A condition counts only once its controller has seen the latest spec.
fn has_condition(object: &Object, name: &str, status: &str) -> bool {
    let conditions = object.status()["conditions"].items();
    conditions.iter().find(|condition| condition["type"].str().eq_ignore_ascii_case(name)).is_some_and(|condition| {
        let observed = condition["observedGeneration"].as_int().or(object.status()["observedGeneration"].as_int());
        observed.is_none_or(|observed| observed >= object.generation())
            && condition["status"].str().eq_ignore_ascii_case(status)
    })
}
