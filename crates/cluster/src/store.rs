//! The objects, as etcd would hold them, indexed by owner, node and label.

use std::cell::Cell;

use api::{Key, Kind, Object, Selector, Text, Value, pod};

use crate::Sorted;
use crate::table::Table;

/// One write to the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Added(Object),
    Modified { before: Object, after: Object },
    Deleted(Object),
}

impl Change {
    /// The object as it was last seen.
    pub fn object(&self) -> &Object {
        let (Self::Added(object) | Self::Modified { after: object, .. } | Self::Deleted(object)) = self;
        object
    }

    pub fn key(&self) -> &Key {
        self.object().key()
    }

    pub fn kind(&self) -> Kind {
        self.key().kind
    }

    pub fn before(&self) -> Option<&Object> {
        if let Self::Modified { before, .. } | Self::Deleted(before) = self { Some(before) } else { None }
    }

    pub fn after(&self) -> Option<&Object> {
        if let Self::Modified { after, .. } | Self::Added(after) = self { Some(after) } else { None }
    }

    /// Whether the object came, went, or differs in what `read` takes from it.
    pub fn alters<'a, T: PartialEq>(&'a self, read: impl Fn(&'a Object) -> T) -> bool {
        self.before().map(&read) != self.after().map(&read)
    }
}

/// What a group of objects has in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Trait {
    OwnedBy { uid: Text },
    Outstanding { job: Text },
    Uncontrolled { kind: Kind, namespace: Text },
    OnNode { node: Text },
    Labelled { kind: Kind, key: Text, value: Text },
}

type Objects = Sorted<Key, Object>;

#[derive(Clone)]
pub struct Store {
    by_kind: Vec<Objects>,
    index: Table<Trait, Sorted<Key>>,
    version: i64,
    reads: Cell<u64>,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            by_kind: vec![Objects::default(); Kind::ALL.len()],
            index: Table::default(),
            version: 0,
            reads: Cell::new(0),
        }
    }
}

/// Every list is in order of namespace, then name.
impl Store {
    /// The `resourceVersion` of the latest write.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// How many objects have been looked at, by anyone. It measures cost, and decides nothing in the cluster.
    pub fn reads(&self) -> u64 {
        self.reads.get()
    }

    pub(crate) fn note_reads(&self, count: usize) {
        self.reads.set(self.reads.get() + count as u64);
    }

    pub fn get(&self, key: &Key) -> Option<&Object> {
        self.note_reads(1);
        self.by_kind[key.kind as usize].get(key)
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.by_kind[kind as usize].len()
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Object> + use<'_> {
        self.note_reads(self.count(kind));
        self.by_kind[kind as usize].values()
    }

    /// The objects of one namespace, or all of a cluster-scoped kind.
    pub fn list(&self, kind: Kind, namespace: &str) -> impl Iterator<Item = &Object> + use<'_> {
        let first = Key::new(kind, namespace, "");
        let namespace = first.namespace.clone();
        let onwards = self.by_kind[kind as usize].iter_from(&first).map(|(_, object)| object);
        onwards.take_while(move |object| {
            self.note_reads(1);
            *object.namespace() == namespace
        })
    }

    /// The objects whose keys are `start`, or go on from it with a longer name.
    pub fn starting_with<'a>(&'a self, start: &'a Key) -> impl Iterator<Item = &'a Object> {
        let onwards = self.by_kind[start.kind as usize].iter_from(start).map(|(_, object)| object);
        onwards.take_while(|object| *object.namespace() == start.namespace && object.name().starts_with(&*start.name))
    }

    pub fn select(&self, kind: Kind, namespace: &str, selector: &Selector) -> Vec<Object> {
        let labelled = |(key, value): (&Text, &Text)| Trait::Labelled { kind, key: key.clone(), value: value.clone() };
        let narrowest =
            (selector.required_labels().map(labelled)).min_by_key(|label| self.index.get(label).map_or(0, Sorted::len));
        let wanted = |object: &&Object| {
            (!kind.is_namespaced() || object.namespace() == namespace) && selector.matches(object.labels())
        };
        match narrowest {
            Some(label) => self.having(kind, &label).filter(wanted).cloned().collect(),
            None => self.list(kind, namespace).filter(wanted).cloned().collect(),
        }
    }

    /// Whatever names `uid` as an owner, be it the controller or not.
    pub fn dependents(&self, uid: &Text) -> impl Iterator<Item = &Object> + use<'_> {
        let keys = self.index.get(&Trait::OwnedBy { uid: uid.clone() });
        keys.into_iter().flat_map(Sorted::keys).filter_map(|key| self.get(key))
    }

    pub fn controlled_by<'a>(&'a self, owner: &'a Object, kind: Kind) -> impl Iterator<Item = &'a Object> {
        self.having(kind, &Trait::OwnedBy { uid: owner.uid().clone() }).filter(|object| object.is_controlled_by(owner))
    }

    /// Whether any object of `kind` names `owner` as an owner.
    pub(crate) fn owns(&self, owner: &Object, kind: Kind) -> bool {
        let keys = self.index.get(&Trait::OwnedBy { uid: owner.uid().clone() });
        keys.and_then(|keys| keys.iter_from(&Key::new(kind, "", "")).next()).is_some_and(|(key, ())| key.kind == kind)
    }

    pub(crate) fn count_dependents(&self, uid: &Text) -> usize {
        self.index.get(&Trait::OwnedBy { uid: uid.clone() }).map_or(0, Sorted::len)
    }

    /// A Job's Pods, less those that have finished and lost their finalizers, which stay and may be thousands.
    pub(crate) fn outstanding(&self, job: &Object) -> impl Iterator<Item = &Object> + use<'_> {
        self.having(Kind::Pod, &Trait::Outstanding { job: job.uid().clone() })
    }

    /// The objects that have no controller, and so could be adopted.
    pub(crate) fn uncontrolled(&self, kind: Kind, namespace: &str) -> impl Iterator<Item = &Object> + use<'_> {
        self.having(kind, &Trait::Uncontrolled { kind, namespace: namespace.into() })
    }

    /// The Pods bound to a node, or with `""` those bound to none.
    pub fn pods_on(&self, node: &str) -> impl Iterator<Item = &Object> + use<'_> {
        self.having(Kind::Pod, &Trait::OnNode { node: node.into() })
    }

    /// The controller of `object`, if it still exists.
    pub fn controller_of(&self, object: &Object) -> Option<&Object> {
        self.get(&object.controller_key()?).filter(|owner| object.is_controlled_by(owner))
    }

    fn having(&self, kind: Kind, shared: &Trait) -> impl Iterator<Item = &Object> + use<'_> {
        let keys = self.index.get(shared);
        self.note_reads(keys.map_or(0, Sorted::len));
        let onwards = keys.map(|keys| keys.iter_from(&Key::new(kind, "", "")));
        let keys = onwards.into_iter().flatten().map(|(key, ())| key).take_while(move |key| key.kind == kind);
        self.by_kind[kind as usize].values_of(keys)
    }

    /// Stores an object under the next `resourceVersion`.
    pub(crate) fn put(&mut self, kind: Kind, value: Value) -> Change {
        self.version += 1;
        self.insert(Object::new(kind, stamped(value, self.version)))
    }

    /// [`Store::put`] for an event, which is not indexed, and so need not be made until it is read.
    pub(crate) fn put_event(&mut self, key: Key, recipe: impl FnOnce() -> Value + 'static) -> Change {
        self.version += 1;
        let version = self.version;
        self.insert(Object::deferred(key, move || stamped(recipe(), version)))
    }

    fn insert(&mut self, after: Object) -> Change {
        let change = match self.by_kind[after.kind() as usize].insert(after.key().clone(), after.clone()) {
            Some(before) => Change::Modified { before, after },
            None => Change::Added(after),
        };
        self.reindex(&change);
        change
    }

    pub(crate) fn remove(&mut self, key: &Key) -> Option<Change> {
        let change = Change::Deleted(self.by_kind[key.kind as usize].remove(key)?);
        self.version += 1;
        self.reindex(&change);
        Some(change)
    }

    fn reindex(&mut self, change: &Change) {
        if change.kind() == Kind::Event
            || !change.alters(|it| (it.labels(), it.owner_references(), pod::node(it), awaiting_job(it).is_some()))
        {
            return;
        }
        let [before, after] = [change.before(), change.after()].map(|object| object.map(traits).unwrap_or_default());
        for lost in before.iter().filter(|shared| !after.contains(shared)) {
            if self.index.get_mut(lost).is_some_and(|keys| keys.remove(change.key()).is_some() && keys.is_empty()) {
                self.index.remove(lost);
            }
        }
        for gained in after.iter().filter(|shared| !before.contains(shared)) {
            self.index.get_or_default(gained).insert(change.key().clone(), ());
        }
    }
}

fn stamped(mut value: Value, version: i64) -> Value {
    value["metadata"]["resourceVersion"] = version.to_string().into();
    value
}

/// The reference to the Job for which a Pod is [`Store::outstanding`].
fn awaiting_job(object: &Object) -> Option<&Value> {
    let job = object.controller().filter(|owner| object.kind() == Kind::Pod && owner["kind"] == "Job")?;
    (!pod::is_finished(object) || !object.metadata()["finalizers"].is_zero()).then_some(job)
}

fn traits(object: &Object) -> Vec<Trait> {
    let kind = object.kind();
    let owners = object.owner_references().iter().map(|owner| Trait::OwnedBy { uid: owner["uid"].text() });
    let labels = object.labels().entries().iter();
    let labels = labels.map(|(key, value)| Trait::Labelled { kind, key: key.clone(), value: value.text() });
    let uncontrolled =
        object.controller().is_none().then(|| Trait::Uncontrolled { kind, namespace: object.namespace().clone() });
    let node = (kind == Kind::Pod).then(|| Trait::OnNode { node: pod::node(object).into() });
    let outstanding = awaiting_job(object).map(|job| Trait::Outstanding { job: job["uid"].text() });
    let mut traits: Vec<_> = owners.chain(labels).collect();
    traits.extend([uncontrolled, node, outstanding].into_iter().flatten());
    traits
}
