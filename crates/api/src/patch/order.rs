//! The identity of the items of a merged list, and the order that they end in.

use std::collections::BTreeMap;

use crate::{Value, go};

/// The field that tells a list's items apart, such as a container's `name`. Without one, an item is its own identity.
#[derive(Clone, Copy)]
pub struct MergeKey(pub Option<&'static str>);

impl MergeKey {
    pub fn identity(self, item: &Value) -> String {
        self.0.map_or(item, |key| &item[key]).to_string()
    }

    /// Refuses an item that lacks the key.
    pub fn check<'a>(self, items: impl IntoIterator<Item = &'a Value>) -> Result<(), String> {
        let Some(key) = self.0 else { return Ok(()) };
        match items.into_iter().find(|item| item.get(key).is_none()) {
            Some(item) => Err(format!("map: {} does not contain declared merge key: {key}", go::plain(item))),
            None => Ok(()),
        }
    }

    /// Where each identity first comes.
    pub fn ranks(self, items: &[Value]) -> BTreeMap<String, usize> {
        items.iter().enumerate().rev().map(|(at, item)| (self.identity(item), at)).collect()
    }

    /// Puts the items that `wanted` names in its order. Each of the others keeps its place ahead of the items that it
    /// was ahead of in `before`, but a new item goes first: patching `[web]` with `[side]` gives `[side, web]`.
    pub fn arrange(self, items: Vec<Value>, wanted: &[Value], before: &[Value]) -> Value {
        let (wanted, before) = (self.ranks(wanted), self.ranks(before));
        let (mut named, mut others) = (BTreeMap::new(), BTreeMap::new());
        for (at, item) in items.into_iter().enumerate() {
            let identity = self.identity(&item);
            let old_rank = before.get(&identity).copied();
            match wanted.get(&identity) {
                Some(rank) => named.insert((Some(*rank), at), (old_rank, item)),
                None => others.insert((old_rank, at), (old_rank, item)),
            };
        }
        let mut others = others.into_values().peekable();
        let mut arranged = Vec::new();
        for (old_rank, item) in named.into_values() {
            while let Some((_, other)) = others.next_if(|(rank, _)| rank.is_some() && *rank < old_rank) {
                arranged.push(other);
            }
            arranged.push(item);
        }
        arranged.into_iter().chain(others.map(|(_, item)| item)).collect()
    }
}
