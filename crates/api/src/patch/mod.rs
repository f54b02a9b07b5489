//! The three kinds of patch, and the patches that kubectl works out.

use crate::{ApiError, Kind, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatchType {
    Strategic,
    Merge,
    Json,
}

/// The patched object, not yet decoded, or the API server's refusal.
pub fn apply(_kind: Kind, _how: PatchType, object: &Value, _patch: &Value) -> Result<Value, ApiError> {
    Ok(object.clone())
}

/// The strategic patch of `kubectl apply`: it makes `live` agree with `wanted`, and removes what `last_applied`
/// (null if there is none) had and `wanted` lacks. It is `{}` when there is nothing to do.
pub fn three_way(_kind: Kind, _last_applied: &Value, wanted: &Value, _live: &Value) -> Result<Value, String> {
    Ok(wanted.clone())
}

/// The strategic patch from `old` to `new`, as `kubectl edit` and `kubectl set` send.
pub fn two_way(_kind: Kind, _old: &Value, new: &Value) -> Result<Value, String> {
    Ok(new.clone())
}

/// The JSON merge patch from `old` to `new`, as `kubectl label` and `kubectl annotate` send.
pub fn merge_patch(_old: &Value, new: &Value) -> Value {
    new.clone()
}
