//! Strategic merge patch: like a merge patch, but the schema says which lists merge item by item, and `$` directives
//! delete, replace and order.

use std::collections::BTreeSet;
use std::mem::discriminant;

use super::order::MergeKey;
use crate::schema::{Field, Type};
use crate::{ApiError, Failure, Value, go, value};

pub const DIRECTIVE: &str = "$patch";
pub const RETAIN_KEYS: &str = "$retainKeys";
pub const SET_ORDER: &str = "$setElementOrder/";
pub const DELETE_FROM: &str = "$deleteFromPrimitiveList/";

type Outcome<T = Value> = Result<T, ApiError>;

fn failure(message: String) -> ApiError {
    ApiError::new(Failure::Unexplained, message)
}

pub fn apply(of: Type, original: &Value, patch: &Value) -> Outcome {
    match patch.get(DIRECTIVE) {
        Some(directive) if directive == "replace" => return Ok(without(patch, DIRECTIVE)),
        Some(directive) if directive == "delete" => return Ok(value!({})),
        Some(_) => return Err(unknown_directive(patch)),
        None => {}
    }
    let mut merged = retain_keys(original, patch)?;
    for (key, change) in patch.entries() {
        if let Some(name) = key.strip_prefix(SET_ORDER) {
            merged.set(name, merge_in_order(of.field(name), &merged[name], &patch[name], change)?);
        } else if key != RETAIN_KEYS && !key.starts_with(DELETE_FROM) && !is_ordered(patch, key) {
            merged.set(key, merge_field(of.field(key), &merged[key.as_str()], change)?);
        }
    }
    for (key, unwanted) in patch.entries() {
        if let Some(list) =
            key.strip_prefix(DELETE_FROM).and_then(|name| merged.get_mut(name)).filter(|list| list.is_list())
        {
            let unwanted = MergeKey(None).ranks(unwanted.items());
            list.items_mut().retain(|item| !unwanted.contains_key(&MergeKey(None).identity(item)));
        }
    }
    Ok(merged)
}

/// What is left of a patch once the API server has used up its directives, which is what an error then quotes.
pub fn leftovers(patch: &Value) -> Value {
    if !patch.is_map() {
        return patch.clone();
    }
    let is_used = |key: &str| key == RETAIN_KEYS || key.starts_with(SET_ORDER) || is_ordered(patch, key);
    patch
        .entries()
        .iter()
        .filter(|(key, _)| !is_used(key))
        .map(|(key, change)| (key.clone(), leftovers(change)))
        .collect()
}

fn is_ordered(patch: &Value, name: &str) -> bool {
    patch[name].is_list() && patch.get(&format!("{SET_ORDER}{name}")).is_some()
}

fn without(map: &Value, key: &str) -> Value {
    map.entries().iter().filter(|(name, _)| name != key).cloned().collect()
}

fn unknown_directive(patch: &Value) -> ApiError {
    failure(format!("unknown patch type: {} in map: {}", go::plain(&patch[DIRECTIVE]), go::plain(patch)))
}

/// This is how applying `type: Recreate` clears the `rollingUpdate` that the server had filled in.
fn retain_keys(original: &Value, patch: &Value) -> Outcome {
    let Some(retained) = patch.get(RETAIN_KEYS) else { return Ok(original.clone()) };
    let names: BTreeSet<&str> = retained.items().iter().map(Value::str).collect();
    let mut changes = patch.entries().iter().filter(|(key, change)| change.is_set() && !key.starts_with('$'));
    if !retained.is_list() || changes.any(|(key, _)| !names.contains(key.as_str())) {
        return Err(ApiError::new(Failure::BadRequest, "invalid patch format of retainKeys"));
    }
    Ok(original.entries().iter().filter(|(key, _)| names.contains(key.as_str())).cloned().collect())
}

fn merge_field(field: Option<&Field>, original: &Value, change: &Value) -> Outcome {
    let is_marked = |mark| field.is_some_and(|field| field.is_marked(mark));
    match (original, change) {
        (Value::Map(_), Value::Map(_)) if !is_marked("replace") => {
            apply(field.map(|field| field.of).unwrap_or_default(), original, change)
        }
        (Value::List(items), Value::List(changes)) if is_marked("merge") => Ok(merge_list(field, items, changes)?.0),
        (Value::Map(_), Value::Map(_)) | (Value::List(_), Value::List(_)) => Ok(change.clone()),
        _ => Ok(as_addition(change)),
    }
}

/// A change to a field that does not exist yet. Its nulls and directives have nothing to act on.
fn as_addition(change: &Value) -> Value {
    match change {
        Value::Map(_) if change.get(DIRECTIVE).is_some() => Value::Null,
        Value::Map(entries) => entries
            .iter()
            .map(|(key, field)| (key.clone(), as_addition(field)))
            .filter(|(_, field)| field.is_set())
            .collect(),
        Value::List(items) => items.iter().filter(|item| item.get(DIRECTIVE).is_none()).map(as_addition).collect(),
        other => other.clone(),
    }
}

fn merge_in_order(field: Option<&Field>, original: &Value, change: &Value, order: &Value) -> Outcome {
    let key = MergeKey(field.and_then(Field::merge_key));
    key.check(order.items()).map_err(failure)?;
    check_order(key, change, order)?;
    let (merged, before) = match (original, change) {
        (Value::List(items), Value::List(changes)) if field.is_some_and(|field| field.is_marked("merge")) => {
            merge_list(field, items, changes)?
        }
        (_, Value::List(_)) => (as_addition(change), original.items().to_vec()),
        (Value::List(items), _) => (original.clone(), items.to_vec()),
        _ => return Ok(original.clone()),
    };
    Ok(key.arrange(merged.items().to_vec(), order.items(), &before))
}

/// The items of a patch must come in the order that its directive gives.
fn check_order(key: MergeKey, change: &Value, order: &Value) -> Outcome<()> {
    let changes = || change.items().iter().filter(|item| item.get(DIRECTIVE).is_none());
    key.check(changes()).map_err(failure)?;
    let mut identities = order.items().iter().map(|item| key.identity(item));
    if order.is_zero() || changes().map(|item| key.identity(item)).all(|wanted| identities.any(|next| next == wanted)) {
        return Ok(());
    }
    let (change, order) = (go::plain(change), go::plain(order));
    Err(failure(format!("The order in patch list:\n{change}\n doesn't match $setElementOrder list:\n{order}\n")))
}

/// The merged list, and the order that a `$setElementOrder` takes to be the original one. Kubernetes edits the original
/// in place, so there the first new items fill the room that deleted ones left at the end.
fn merge_list(field: Option<&Field>, original: &[Value], patch: &[Value]) -> Outcome<(Value, Vec<Value>)> {
    check_items(original, patch)?;
    let key = MergeKey(field.and_then(Field::merge_key));
    let (directives, changes): (Vec<_>, Vec<_>) = patch.iter().cloned().partition(|item| item.get(DIRECTIVE).is_some());
    directives.iter().try_for_each(|item| check_directive(key, item))?;
    key.check(&changes).map_err(failure)?;
    if directives.iter().any(|item| item[DIRECTIVE] == "replace") {
        return Ok((changes.into(), original.to_vec()));
    }
    let deleted = key.ranks(&directives);
    let kept: Vec<_> = original.iter().filter(|item| !deleted.contains_key(&key.identity(item))).cloned().collect();
    let (mut merged, mut ranks) = (kept.clone(), key.ranks(&kept));
    for change in &changes {
        let at = *ranks.entry(key.identity(change)).or_insert(merged.len());
        match merged.get_mut(at) {
            Some(item) if item.is_map() => {
                *item = apply(field.map(|field| field.of).unwrap_or_default(), item, change)?
            }
            Some(_) => {}
            None => merged.push(change.clone()),
        }
    }
    let before = merged.iter().take(original.len()).cloned().collect();
    Ok((key.arrange(merged, &changes, &kept), before))
}

fn check_items(original: &[Value], patch: &[Value]) -> Outcome<()> {
    let mut types = original.iter().chain(patch).map(discriminant);
    let first = types.next();
    if types.all(|other| Some(other) == first) {
        return Ok(());
    }
    let lists = value!([original.to_vec(), patch.to_vec()]);
    Err(failure(format!("list element types are not identical: {}", go::plain(&lists))))
}

fn check_directive(key: MergeKey, item: &Value) -> Outcome<()> {
    match item[DIRECTIVE].str() {
        "delete" => key.check([item]).map_err(failure),
        "replace" => Ok(()),
        "merge" => Err(failure("merging lists cannot yet be specified in the patch".to_owned())),
        _ => Err(unknown_directive(item)),
    }
}
