//! A map for state that is only ever looked up, whose clones share its values.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use api::Order;
use rustc_hash::FxBuildHasher;

/// The first change after a clone copies a pointer for each entry, which a checkpoint's share of the steps pays for.
/// The order of entries differs between native and wasm, so they cannot be walked unsorted.
#[derive(Clone)]
pub(crate) struct Table<K, V>(Rc<HashMap<K, Rc<V>, FxBuildHasher>>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<K: Eq + Hash + Clone, V: Clone> Table<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.0.get(key).map(Rc::as_ref)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        Rc::make_mut(&mut self.0).get_mut(key).map(Rc::make_mut)
    }

    pub fn get_or_default(&mut self, key: &K) -> &mut V
    where
        V: Default,
    {
        Rc::make_mut(Rc::make_mut(&mut self.0).entry(key.clone()).or_default())
    }

    pub fn insert(&mut self, key: K, value: V) {
        Rc::make_mut(&mut self.0).insert(key, Rc::new(value));
    }

    pub fn remove(&mut self, key: &K) -> Option<Rc<V>> {
        Rc::make_mut(&mut self.0).remove(key)
    }

    /// The keys whose values are `wanted`, in order.
    pub fn keys_where(&self, wanted: impl Fn(&V) -> bool) -> Vec<K>
    where
        K: Ord,
    {
        let mut keys: Vec<_> = self.0.iter().filter(|(_, value)| wanted(value)).map(|(key, _)| key.clone()).collect();
        keys.order();
        keys
    }
}
