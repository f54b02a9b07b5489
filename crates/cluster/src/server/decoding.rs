//! From what a client sent to a defaulted object in the stored version, or to the refusal.

use api::patch::{self, PatchType};
use api::schema::{Mistake, Type};
use api::{ApiError, Failure, Kind, Value, Version, defaults};

use super::{limits, strategy};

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
    /// As it was sent.
    pub bytes: usize,
}

pub(super) fn whole(kind: Kind, sent: &Value, validation: FieldValidation) -> Result<Accepted, ApiError> {
    let bytes = limits::check_size(kind, sent)?;
    decode(kind, sent, bytes, validation, |mistake| &mistake.message).map_err(|error| {
        let version = sent["apiVersion"].as_str().unwrap_or(kind.api_version()).rsplit('/').next().unwrap_or_default();
        let message = format!("{kind} in version \"{version}\" cannot be handled as a {kind}: {error}");
        ApiError { message, ..error }
    })
}

pub(super) fn patched(
    kind: Kind,
    object: &Value,
    (how, patch): (PatchType, &Value),
    validation: FieldValidation,
) -> Result<Accepted, ApiError> {
    let bytes = limits::check_size(kind, object)?;
    let wording: Wording = match how {
        PatchType::Strategic => |mistake| &mistake.conversion_message,
        PatchType::Merge | PatchType::Json => |mistake| &mistake.message,
    };
    decode(kind, object, bytes, validation, wording)
        .map_err(|error| ApiError { causes: error.causes, ..patch::refusal(how, patch, object, &error.message) })
}

type Wording = fn(&Mistake) -> &str;

fn decode(
    kind: Kind,
    sent: &Value,
    bytes: usize,
    validation: FieldValidation,
    wording: Wording,
) -> Result<Accepted, ApiError> {
    let api_version = sent["apiVersion"].as_str().unwrap_or(kind.api_version());
    let Some(schema) = Type::served_as(api_version, kind.name()) else {
        let message = format!("no kind \"{kind}\" is registered for version \"{api_version}\"");
        return Err(ApiError::new(Failure::BadRequest, message));
    };
    let decoded = schema.decode(sent).map_err(|mistake| refusal(wording(&mistake).into(), vec![*mistake]))?;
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
    Ok(Accepted { value, warnings, bytes })
}

fn refusal(message: String, mistakes: Vec<Mistake>) -> ApiError {
    let causes = mistakes.into_iter().map(|mistake| (mistake.path, mistake.cause)).collect();
    ApiError { causes, ..ApiError::new(Failure::BadRequest, message) }
}
