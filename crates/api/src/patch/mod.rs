//! The three kinds of patch, and the patches that kubectl works out.

mod diff;
mod json;
mod merge;
mod order;
mod strategic;
#[cfg(test)]
mod tests;

use crate::schema::Type;
use crate::{ApiError, Failure, FieldError, Kind, Value, go, yaml};

pub use diff::{three_way, two_way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchType {
    Strategic,
    Merge,
    Json,
}

/// The patched object, not yet decoded, or the API server's refusal.
pub fn apply(kind: Kind, how: PatchType, object: &Value, patch: &Value) -> Result<Value, ApiError> {
    check_form(how, patch)?;
    match how {
        PatchType::Strategic => strategic::apply(Type::of(kind), object, patch),
        PatchType::Merge => Ok(merge::apply(object, patch)),
        PatchType::Json => json::apply(object, patch.items()),
    }
}

fn check_form(how: PatchType, patch: &Value) -> Result<(), ApiError> {
    let (found, wanted) = match (how, patch) {
        (PatchType::Json, Value::List(steps)) => match steps.iter().find(|step| !step.is_map()) {
            Some(step) => (step, "handlers.jsonPatchOp"),
            None => return Ok(()),
        },
        (PatchType::Json, _) => (patch, "[]handlers.jsonPatchOp"),
        (_, Value::Map(_) | Value::Null) => return Ok(()),
        _ => (patch, "map[string]interface {}"),
    };
    let stage = if how == PatchType::Strategic { "" } else { "error decoding patch: " };
    let message = format!("{stage}json: cannot unmarshal {} into Go value of type {wanted}", go::json_type(found));
    let causes = found.is_list().then_some((String::new(), crate::Cause::PatchIsList));
    Err(ApiError { causes: causes.into_iter().collect(), ..ApiError::new(Failure::BadRequest, message) })
}

/// The refusal of a patch whose result cannot be decoded. It quotes a strategic patch, and the result of any other.
pub fn refusal(how: PatchType, patch: &Value, patched: &Value, why: &str) -> ApiError {
    let quoted = match how {
        PatchType::Strategic => go::plain(&strategic::leftovers(patch)),
        PatchType::Merge | PatchType::Json => yaml::to_json(patched),
    };
    let field =
        FieldError { path: "patch".to_owned(), detail: format!("Invalid value: {}: {why}", go::quote(&quoted)) };
    let message = format!(" \"\" is invalid: {field}");
    ApiError { fields: vec![field], ..ApiError::new(Failure::Invalid, message) }
}
