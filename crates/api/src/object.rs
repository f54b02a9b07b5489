//! A stored object, and the key that it is stored under.

use std::cell::OnceCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use crate::{Kind, Text, Time, Value, pod, value};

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

/// One version of an object: immutable and shared. To change it, edit [`Object::to_value`] and write that back.
#[derive(Clone)]
pub struct Object(Rc<Parts>);

/// Every actor looks at every write, so the parts that they all read are found once.
struct Parts {
    key: Key,
    value: Value,
    metadata: Value,
    spec: Value,
    status: Value,
    labels: Value,
    owners: Value,
    uid: Text,
    /// Which of the owners it is.
    controller: Option<usize>,
    is_terminating: bool,
    pod: OnceCell<pod::Standing>,
}

impl Object {
    pub fn new(kind: Kind, value: Value) -> Self {
        let (metadata, spec, status) = (value["metadata"].clone(), value["spec"].clone(), value["status"].clone());
        let (labels, owners) = (metadata["labels"].clone(), metadata["ownerReferences"].clone());
        let key = Key { kind, namespace: metadata["namespace"].text(), name: metadata["name"].text() };
        let (uid, is_terminating, pod) =
            (metadata["uid"].text(), metadata["deletionTimestamp"].is_set(), OnceCell::new());
        let controller = owners.items().iter().position(|reference| reference["controller"].is_true());
        Self(Rc::new(Parts {
            key,
            value,
            metadata,
            spec,
            status,
            labels,
            owners,
            uid,
            controller,
            is_terminating,
            pod,
        }))
    }

    pub fn to_value(&self) -> Value {
        self.0.value.clone()
    }

    pub fn key(&self) -> &Key {
        &self.0.key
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
        &self.0.metadata
    }

    pub fn spec(&self) -> &Value {
        &self.0.spec
    }

    pub fn status(&self) -> &Value {
        &self.0.status
    }

    pub fn uid(&self) -> &Text {
        &self.0.uid
    }

    pub(crate) fn standing(&self) -> &pod::Standing {
        self.0.pod.get_or_init(|| pod::Standing::of(self))
    }

    pub fn generation(&self) -> i64 {
        self.metadata()["generation"].int()
    }

    pub fn labels(&self) -> &Value {
        &self.0.labels
    }

    pub fn annotations(&self) -> &Value {
        &self.metadata()["annotations"]
    }

    pub fn created(&self) -> Time {
        Time::read(&self.metadata()["creationTimestamp"]).unwrap_or_default()
    }

    /// Whether it has been deleted and waits for its grace period or its finalizers.
    pub fn is_terminating(&self) -> bool {
        self.0.is_terminating
    }

    pub fn has_finalizer(&self, name: &str) -> bool {
        self.metadata()["finalizers"].items().iter().any(|finalizer| finalizer == name)
    }

    pub fn owner_references(&self) -> &[Value] {
        self.0.owners.items()
    }

    /// The one owner reference that is marked `controller`.
    pub fn controller(&self) -> Option<&Value> {
        self.owner_references().get(self.0.controller?)
    }

    pub fn controller_key(&self) -> Option<Key> {
        self.owner_key(self.controller()?)
    }

    /// Where the owner that `reference` names would be stored.
    pub fn owner_key(&self, reference: &Value) -> Option<Key> {
        Some(self.key().sibling(Kind::named(reference["kind"].str())?, reference["name"].text()))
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
        &self.0.value
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
