//! Working out the strategic patch between two versions of an object.

use std::collections::BTreeMap;

use super::order::MergeKey;
use super::strategic::{DELETE_FROM, DIRECTIVE, RETAIN_KEYS, SET_ORDER};
use crate::schema::{Field, Type};
use crate::{Kind, Value, go, value};

/// The strategic patch of `kubectl apply`: it makes `live` agree with `wanted`, and removes what `last_applied`
/// (null if there is none) had and `wanted` lacks. It is `{}` when there is nothing to do.
pub fn three_way(kind: Kind, last_applied: &Value, wanted: &Value, live: &Value) -> Result<Value, String> {
    let of = Type::of(kind);
    let changes = Scope::Changes.maps(of, live, wanted)?;
    let deletions = Scope::Deletions.maps(of, last_applied, wanted)?;
    Ok(combine(of, &deletions, &changes))
}

/// The strategic patch from `old` to `new`, as `kubectl edit` and `kubectl set` send.
pub fn two_way(kind: Kind, old: &Value, new: &Value) -> Result<Value, String> {
    Scope::Both.maps(Type::of(kind), old, new)
}

/// Which differences go into a patch.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Changes,
    Deletions,
    Both,
}

impl Scope {
    fn has_changes(self) -> bool {
        self != Self::Deletions
    }

    fn has_deletions(self) -> bool {
        self != Self::Changes
    }

    fn maps(self, of: Type, old: &Value, new: &Value) -> Result<Value, String> {
        let mut patch = value!({});
        for (key, wanted) in new.entries() {
            let field = of.field(key);
            let is_replaced = field.is_some_and(|field| field.is_marked("replace"));
            match (old.get(key), wanted, field.filter(|field| field.is_marked("merge"))) {
                (Some(had @ Value::Map(_)), Value::Map(_), _) if !is_replaced => {
                    patch.set_nonzero(key, self.inside(field, had, wanted)?)
                }
                (Some(Value::List(had)), Value::List(_), Some(field)) => self.lists(field, had, wanted, &mut patch)?,
                // A field that is replaced whole is sent even if it is the same, so a PodDisruptionBudget is never `unchanged`.
                (had, ..) if self.has_changes() && (is_replaced || had != Some(wanted)) => {
                    patch[key.as_str()] = wanted.clone()
                }
                _ => {}
            }
        }
        for (key, _) in old.entries().iter().filter(|(key, _)| self.has_deletions() && new.get(key).is_none()) {
            patch[key.as_str()] = Value::Null;
        }
        Ok(patch)
    }

    /// The patch to a field that is a map, or to one item of a field that is a list.
    fn inside(self, field: Option<&Field>, old: &Value, new: &Value) -> Result<Value, String> {
        let mut patch = self.maps(field.map(|field| field.of).unwrap_or_default(), old, new)?;
        let has_extra = || old.entries().iter().any(|(key, had)| had.is_set() && new.get(key).is_none());
        if field.is_some_and(|field| field.is_marked("retainKeys")) && (!patch.is_zero() || has_extra()) {
            let keys = new.entries().iter().filter(|(_, wanted)| wanted.is_set()).map(|(key, _)| Value::from(key));
            patch.set_nonzero(RETAIN_KEYS, keys.collect::<Value>());
        }
        Ok(patch)
    }

    fn lists(self, field: &Field, old: &[Value], new: &Value, patch: &mut Value) -> Result<(), String> {
        if old.is_empty() {
            patch.set_nonzero(field.name, Some(new).filter(|_| self.has_changes()));
            return Ok(());
        }
        let (key, new) = (MergeKey(field.merge_key()), new.items());
        key.check(old.iter().chain(new))?;
        let (mut changes, removed) = self.items(field, old, new)?;
        let identities = |items: &[Value]| items.iter().map(|item| key.identity(item)).collect::<Vec<_>>();
        if !changes.is_empty() || !removed.is_empty() || self.has_changes() && identities(old) != identities(new) {
            patch.set_nonzero(
                &format!("{SET_ORDER}{}", field.name),
                new.iter().map(|item| reference(key, item)).collect::<Value>(),
            );
        }
        match key.0 {
            Some(name) => changes.extend(removed.iter().map(|item| value!({DIRECTIVE: "delete", name: &item[name]}))),
            None => patch.set_nonzero(&format!("{DELETE_FROM}{}", field.name), removed),
        }
        patch.set_nonzero(field.name, changes);
        Ok(())
    }

    /// The changes to a list's items in the new order, and the items that are gone, by identity.
    fn items(self, field: &Field, old: &[Value], new: &[Value]) -> Result<(Vec<Value>, Vec<Value>), String> {
        let key = MergeKey(field.merge_key());
        let identity = |item: &Value| go::plain(key.0.map_or(item, |name| &item[name]));
        // Items that share an identity, such as one port for TCP and for UDP, pair up from the last.
        let mut unpaired: BTreeMap<String, Vec<&Value>> = BTreeMap::new();
        old.iter().for_each(|item| unpaired.entry(identity(item)).or_default().push(item));
        let mut changes = Vec::new();
        for item in new.iter().rev() {
            match (unpaired.get_mut(&identity(item)).and_then(Vec::pop), key.0) {
                (Some(had), Some(name)) => {
                    let mut change = self.inside(Some(field), had, item)?;
                    if !change.is_zero() {
                        change[name] = item[name].clone();
                        changes.push(change);
                    }
                }
                (None, _) if self.has_changes() => changes.push(item.clone()),
                _ => {}
            }
        }
        let removed = unpaired.into_values().flatten().filter(|_| self.has_deletions()).cloned().collect();
        Ok((key.arrange(changes, new, &[]).items().to_vec(), removed))
    }
}

/// How `$setElementOrder` names an item.
fn reference(key: MergeKey, item: &Value) -> Value {
    key.0.map_or_else(|| item.clone(), |name| value!({name: &item[name]}))
}

/// One patch that does what both do.
fn combine(of: Type, deletions: &Value, changes: &Value) -> Value {
    let mut patch = deletions.clone();
    for (name, change) in changes.entries() {
        let name = name.as_str();
        patch[name] = match (&deletions[name], change, of.field(name)) {
            (Value::Map(_), Value::Map(_), field) => {
                combine(field.map(|field| field.of).unwrap_or_default(), &deletions[name], change)
            }
            (Value::List(removals), Value::List(items), Some(field)) => {
                combine_items(field, removals, items, deletions[format!("{SET_ORDER}{name}").as_str()].items())
            }
            _ => change.clone(),
        };
    }
    patch
}

fn combine_items(field: &Field, deletions: &[Value], changes: &[Value], order: &[Value]) -> Value {
    let key = MergeKey(field.merge_key());
    let (mut items, mut ranks) = (deletions.to_vec(), key.ranks(deletions));
    for change in changes {
        let at = *ranks.entry(key.identity(change)).or_insert(items.len());
        match items.get_mut(at) {
            Some(item) => *item = combine(field.of, item, change),
            None => items.push(change.clone()),
        }
    }
    key.arrange(items, order, deletions)
}
