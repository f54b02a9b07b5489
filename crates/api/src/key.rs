//! The key that an object is stored under.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::{Kind, Text};

/// Names one object. The namespace of a cluster-scoped kind is empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub kind: Kind,
    pub namespace: Text,
    pub name: Text,
}

impl Key {
    pub fn new(kind: Kind, namespace: &str, name: &str) -> Self {
        let namespace = if kind.is_namespaced() { namespace.into() } else { Text::default() };
        Self { kind, namespace, name: name.into() }
    }

    /// Another object in the same namespace.
    pub fn sibling(&self, kind: Kind, name: impl Into<Text>) -> Self {
        let namespace = if kind.is_namespaced() { self.namespace.clone() } else { Text::default() };
        Self { kind, namespace, name: name.into() }
    }
}

/// The name alone tells nearly all keys apart.
impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

/// `deployment.apps/web`
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.kind.qualified(), self.name)
    }
}
