//! A stored object.

use std::cell::{Cell, OnceCell};
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::{Key, Kind, Text, Time, Value, pod, value};

/// One version of an object: immutable and shared. To change it, edit [`Object::to_value`] and write that back.
#[derive(Clone)]
pub struct Object(Rc<Stored>);

struct Stored {
    key: Key,
    parts: OnceCell<Parts>,
    /// What makes the value of an object that nobody has read yet.
    recipe: Cell<Option<Box<dyn FnOnce() -> Value>>>,
}

/// Every actor looks at every write, so the parts that they all read are found once.
struct Parts {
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

impl Parts {
    fn of(value: Value) -> Self {
        let (metadata, spec, status) = (value["metadata"].clone(), value["spec"].clone(), value["status"].clone());
        let (labels, owners) = (metadata["labels"].clone(), metadata["ownerReferences"].clone());
        let (uid, is_terminating) = (metadata["uid"].text(), metadata["deletionTimestamp"].is_set());
        let controller = owners.items().iter().position(|reference| reference["controller"].is_true());
        Self { value, metadata, spec, status, labels, owners, uid, controller, is_terminating, pod: OnceCell::new() }
    }
}

impl Object {
    pub fn new(kind: Kind, value: Value) -> Self {
        let parts = Parts::of(value);
        let key = Key { kind, namespace: parts.metadata["namespace"].text(), name: parts.metadata["name"].text() };
        Self(Rc::new(Stored { key, parts: parts.into(), recipe: Cell::default() }))
    }

    /// An object whose value is made when it is first read. Most events never are.
    pub fn deferred(key: Key, recipe: impl FnOnce() -> Value + 'static) -> Self {
        Self(Rc::new(Stored { key, parts: OnceCell::new(), recipe: Cell::new(Some(Box::new(recipe))) }))
    }

    #[inline(always)]
    fn parts(&self) -> &Parts {
        self.0.parts.get_or_init(|| Parts::of(self.0.recipe.take().map_or(Value::Null, |recipe| recipe())))
    }

    pub fn to_value(&self) -> Value {
        self.parts().value.clone()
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
        &self.parts().metadata
    }

    pub fn spec(&self) -> &Value {
        &self.parts().spec
    }

    pub fn status(&self) -> &Value {
        &self.parts().status
    }

    pub fn uid(&self) -> &Text {
        &self.parts().uid
    }

    pub(crate) fn standing(&self) -> &pod::Standing {
        self.parts().pod.get_or_init(|| pod::Standing::of(self))
    }

    pub fn generation(&self) -> i64 {
        self.metadata()["generation"].int()
    }

    pub fn labels(&self) -> &Value {
        &self.parts().labels
    }

    pub fn annotations(&self) -> &Value {
        &self.metadata()["annotations"]
    }

    pub fn created(&self) -> Time {
        Time::read(&self.metadata()["creationTimestamp"]).unwrap_or_default()
    }

    /// Whether it has been deleted and waits for its grace period or its finalizers.
    pub fn is_terminating(&self) -> bool {
        self.parts().is_terminating
    }

    pub fn has_finalizer(&self, name: &str) -> bool {
        self.metadata()["finalizers"].items().iter().any(|finalizer| finalizer == name)
    }

    pub fn owner_references(&self) -> &[Value] {
        self.parts().owners.items()
    }

    /// The one owner reference that is marked `controller`.
    pub fn controller(&self) -> Option<&Value> {
        self.owner_references().get(self.parts().controller?)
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
        &self.parts().value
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
