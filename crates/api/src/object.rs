//! A stored object, and the key that it is stored under.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::{Kind, Text, Time, Value, value};

/// Names one object. The namespace of a cluster-scoped kind is empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub fn sibling(&self, kind: Kind, name: &str) -> Self {
        Self::new(kind, &self.namespace, name)
    }
}

/// `deployment.apps/web`
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.kind.qualified(), self.name)
    }
}

/// One version of an object: immutable and shared. To change it, edit [`Object::to_value`] and write that back.
#[derive(Clone, Debug)]
pub struct Object(Rc<(Key, Value)>);

impl Object {
    pub fn new(kind: Kind, value: Value) -> Self {
        let metadata = &value["metadata"];
        let key = Key { kind, namespace: metadata["namespace"].text(), name: metadata["name"].text() };
        Self(Rc::new((key, value)))
    }

    pub fn to_value(&self) -> Value {
        self.0.1.clone()
    }

    /// As [`Object::to_value`], but an edit to the result copies nothing if this was the only handle.
    pub fn into_value(self) -> Value {
        Rc::unwrap_or_clone(self.0).1
    }

    pub fn key(&self) -> &Key {
        &self.0.0
    }

    pub fn kind(&self) -> Kind {
        self.key().kind
    }

    pub fn name(&self) -> &Text {
        &self.key().name
    }

    pub fn namespace(&self) -> &Text {
        &self.key().namespace
    }

    pub fn metadata(&self) -> &Value {
        &self["metadata"]
    }

    pub fn spec(&self) -> &Value {
        &self["spec"]
    }

    pub fn status(&self) -> &Value {
        &self["status"]
    }

    pub fn uid(&self) -> &str {
        self.metadata()["uid"].str()
    }

    pub fn generation(&self) -> i64 {
        self.metadata()["generation"].int()
    }

    pub fn labels(&self) -> &Value {
        &self.metadata()["labels"]
    }

    pub fn annotations(&self) -> &Value {
        &self.metadata()["annotations"]
    }

    pub fn created(&self) -> Time {
        Time::read(&self.metadata()["creationTimestamp"]).unwrap_or_default()
    }

    /// Whether it has been deleted and waits for its grace period or its finalizers.
    pub fn is_terminating(&self) -> bool {
        self.metadata()["deletionTimestamp"].is_set()
    }

    pub fn has_finalizer(&self, name: &str) -> bool {
        self.metadata()["finalizers"].items().iter().any(|finalizer| finalizer == name)
    }

    pub fn owner_references(&self) -> &[Value] {
        self.metadata()["ownerReferences"].items()
    }

    /// The one owner reference that is marked `controller`.
    pub fn controller(&self) -> Option<&Value> {
        self.owner_references().iter().find(|reference| reference["controller"].is_true())
    }

    pub fn controller_key(&self) -> Option<Key> {
        self.owner_key(self.controller()?)
    }

    /// Where the owner that `reference` names would be stored.
    pub fn owner_key(&self, reference: &Value) -> Option<Key> {
        Some(self.key().sibling(Kind::named(reference["kind"].str())?, reference["name"].str()))
    }

    pub fn is_controlled_by(&self, owner: &Object) -> bool {
        self.controller().is_some_and(|reference| reference["uid"] == owner.uid())
    }

    /// An ObjectReference to this version.
    pub fn as_reference(&self) -> Value {
        value!({
            "apiVersion": self.kind().api_version(),
            "kind": self.kind().name(),
            "name": self.name(),
            "namespace": &self.metadata()["namespace"],
            "resourceVersion": &self.metadata()["resourceVersion"],
            "uid": &self.metadata()["uid"],
        })
    }

    /// The owner reference that this object puts on what it controls.
    pub fn as_controller(&self) -> Value {
        value!({
            "apiVersion": self.kind().api_version(),
            "blockOwnerDeletion": true,
            "controller": true,
            "kind": self.kind().name(),
            "name": self.name(),
            "uid": &self.metadata()["uid"],
        })
    }
}

impl Deref for Object {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0.1
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
