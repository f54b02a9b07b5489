//! From what a client sent to a defaulted object in the stored version, or to the refusal.

use api::schema::{Mistake, Type};
use api::{ApiError, Failure, Kind, Value, Version, defaults};

use super::strategy;

/// What an unknown field costs. A command without a `--validate` flag gets the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FieldValidation {
    Strict,
    #[default]
    Warn,
    Ignore,
}

pub(super) struct Accepted {
    pub value: Value,
    pub warnings: Vec<String>,
}

pub(super) fn whole(kind: Kind, sent: &Value, validation: FieldValidation) -> Result<Accepted, ApiError> {
    decode(kind, sent, validation).map_err(|error| {
        let version = sent["apiVersion"].as_str().unwrap_or(kind.api_version()).rsplit('/').next().unwrap_or_default();
        let message = format!("{kind} in version \"{version}\" cannot be handled as a {kind}: {error}");
        ApiError { message, ..error }
    })
}

/// The refusal quotes a strategic patch, and for the other types the object that the patch made.
pub(super) fn patched(
    kind: Kind,
    object: &Value,
    strategic: Option<&Value>,
    validation: FieldValidation,
) -> Result<Accepted, ApiError> {
    decode(kind, object, validation).map_err(|error| {
        let (quoted, why) = match strategic {
            Some(patch) => (as_go_prints(patch), conversion_error(&error.message).unwrap_or(error.message)),
            None => (object.to_string(), error.message),
        };
        let message = format!("patch: Invalid value: {}: {why}", Value::from(quoted));
        ApiError { reason: Failure::Invalid, message, ..error }
    })
}

fn decode(kind: Kind, sent: &Value, validation: FieldValidation) -> Result<Accepted, ApiError> {
    let api_version = sent["apiVersion"].as_str().unwrap_or(kind.api_version());
    let Some(schema) = Type::served_as(api_version, kind.name()) else {
        let message = format!("no kind \"{kind}\" is registered for version \"{api_version}\"");
        return Err(ApiError::new(Failure::BadRequest, message));
    };
    let decoded = schema.decode(sent).map_err(|mistake| refusal(mistake.message.clone(), vec![mistake]))?;
    let mut warnings: Vec<_> = decoded.unknown.iter().map(|mistake| mistake.message.clone()).collect();
    match validation {
        FieldValidation::Strict if !warnings.is_empty() => {
            return Err(refusal(format!("strict decoding error: {}", warnings.join(", ")), decoded.unknown));
        }
        FieldValidation::Ignore => warnings.clear(),
        _ => {}
    }
    let mut value = Version::named(api_version).store(decoded.value);
    defaults::apply(kind, &mut value);
    strategy::drop_gated_fields(kind, &mut value);
    Ok(Accepted { value, warnings })
}

fn refusal(message: String, mistakes: Vec<Mistake>) -> ApiError {
    let causes = mistakes.into_iter().map(|mistake| (mistake.path, mistake.cause)).collect();
    ApiError { causes, ..ApiError::new(Failure::BadRequest, message) }
}

/// A strategic patch is not decoded from JSON but converted from Go's maps, which words a wrong type its own way.
fn conversion_error(json_error: &str) -> Option<String> {
    let (found, rest) = json_error.strip_prefix("json: cannot unmarshal ")?.split_once(' ')?;
    let (field, wanted) = rest.rsplit_once(" of type ")?;
    let found = match found {
        "number" => "int64",
        "object" => "map",
        "array" => "slice",
        other => other,
    };
    Some(match wanted {
        "string" if found == "int64" => "cannot convert int64 to string".into(),
        "string" | "bool" | "int32" | "int64" if !field.contains("Port") => format!("unrecognized type: {wanted}"),
        _ if wanted.starts_with("[]") => format!("cannot restore slice from {found}"),
        _ if wanted.starts_with("map[") || wanted.ends_with("List") => format!("cannot restore map from {found}"),
        _ if wanted.contains('.') => format!("cannot restore struct from: {found}"),
        _ => return None,
    })
}

/// `map[spec:map[replicas:3]]`
fn as_go_prints(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".into(),
        Value::Str(text) => text.to_string(),
        Value::List(items) => format!("[{}]", items.iter().map(as_go_prints).collect::<Vec<_>>().join(" ")),
        Value::Map(entries) => {
            let entries: Vec<_> = entries.iter().map(|(key, value)| format!("{key}:{}", as_go_prints(value))).collect();
            format!("map[{}]", entries.join(" "))
        }
        scalar => scalar.to_string(),
    }
}
