//! A process's variables. They are persistent, so a fork or a snapshot copies nothing.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use rpds::RedBlackTreeMap;

use crate::limits;

/// What a variable or an element costs beside its text.
const OVERHEAD: usize = 64;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Index(i64),
    Name(Rc<str>),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Index(index) => index.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// A scalar is an array whose only element has the index 0, as in bash.
#[derive(Clone, Default)]
pub struct Variable {
    elements: RedBlackTreeMap<Key, Rc<str>>,
    bytes: usize,
    pub exported: bool,
    pub readonly: bool,
    pub integer: bool,
    pub associative: bool,
}

impl Variable {
    pub fn get(&self, key: &Key) -> Option<Rc<str>> {
        self.elements.get(key).cloned()
    }

    pub fn scalar(&self) -> Option<Rc<str>> {
        self.get(&Key::Index(0))
    }

    pub fn elements(&self) -> impl Iterator<Item = (&Key, &Rc<str>)> {
        self.elements.iter()
    }

    pub fn next_index(&self) -> i64 {
        match self.elements.last() {
            Some((Key::Index(last), _)) => last.saturating_add(1),
            _ => 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn insert(&mut self, key: Key, value: &str) {
        self.remove(&key);
        self.bytes += weight(&key, value);
        self.elements.insert_mut(key, value.into());
    }

    pub fn remove(&mut self, key: &Key) {
        self.bytes -= self.elements.get(key).map_or(0, |value| weight(key, value));
        self.elements.remove_mut(key);
    }

    pub fn clear(&mut self) {
        (self.elements, self.bytes) = Default::default();
    }
}

fn weight(key: &Key, value: &str) -> usize {
    OVERHEAD + value.len() + if let Key::Name(name) = key { name.len() } else { 0 }
}

fn size(name: &str, variable: Option<&Variable>) -> usize {
    variable.map_or(0, |held| OVERHEAD + name.len() + held.bytes)
}

/// A name with what it held before a call or a command hid it.
pub type Hidden = (Rc<str>, Option<Variable>);

#[derive(Clone)]
pub struct Variables {
    by_name: RedBlackTreeMap<Rc<str>, Variable>,
    bytes: usize,
    /// Behind `$RANDOM`. It lives here so that undoing an expansion undoes its draws.
    pub random: fastrand::Rng,
}

impl Variables {
    pub fn from_environment(environment: &BTreeMap<String, String>, seed: u64) -> Self {
        let mut variables = Self { by_name: RedBlackTreeMap::new(), bytes: 0, random: fastrand::Rng::with_seed(seed) };
        for (name, value) in environment {
            variables.put(name, value);
            variables.export(name);
        }
        variables
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.by_name.get(name)
    }

    pub fn scalar(&self, name: &str) -> Option<Rc<str>> {
        self.get(name)?.scalar()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Rc<str>, &Variable)> {
        self.by_name.iter()
    }

    pub fn environment(&self) -> BTreeMap<String, String> {
        let exported = self.iter().filter(|(_, variable)| variable.exported);
        exported.filter_map(|(name, variable)| Some((name.to_string(), variable.scalar()?.to_string()))).collect()
    }

    /// The bytes of the variables that it does not share with `other`.
    pub fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        let Some(other) = other else { return self.bytes };
        if self.by_name.ptr_eq(&other.by_name) {
            return 0;
        }
        let is_shared = |name, ours: &Variable| other.get(name).is_some_and(|it| it.elements.ptr_eq(&ours.elements));
        self.iter().map(|(name, ours)| if is_shared(name, ours) { 0 } else { size(name, Some(ours)) }).sum()
    }

    pub fn is_over_limit(&self) -> bool {
        self.bytes > limits::VARIABLE_BYTES
    }

    /// Puts a variable, or nothing, under a name, and gives what was there.
    pub fn replace(&mut self, name: &str, variable: Option<Variable>) -> Option<Variable> {
        let before = self.get(name).cloned();
        self.bytes = self.bytes - size(name, before.as_ref()) + size(name, variable.as_ref());
        match variable {
            Some(variable) => self.by_name.insert_mut(name.into(), variable),
            None => drop(self.by_name.remove_mut(name)),
        }
        before
    }

    pub fn edit(&mut self, name: &str, change: &mut dyn FnMut(&mut Variable)) {
        let mut variable = self.get(name).cloned().unwrap_or_default();
        change(&mut variable);
        self.replace(name, Some(variable));
    }

    /// Sets one of the shell's own variables, whatever its attributes.
    pub fn put(&mut self, name: &str, value: &str) {
        self.edit(name, &mut |variable| variable.insert(Key::Index(0), value));
    }

    pub fn put_array(&mut self, name: &str, values: &[String]) {
        let mut array = Variable::default();
        for (index, value) in (0..).zip(values) {
            array.insert(Key::Index(index), value);
        }
        self.replace(name, Some(array));
    }

    pub fn export(&mut self, name: &str) {
        self.edit(name, &mut |variable| variable.exported = true);
    }

    pub fn restore(&mut self, hidden: Vec<Hidden>) {
        for (name, variable) in hidden.into_iter().rev() {
            self.replace(&name, variable);
        }
    }
}
