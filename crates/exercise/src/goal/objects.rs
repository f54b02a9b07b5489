//! The objects that a goal looks at.

use api::{Key, Kind, Object, Selector, Text, pod};
use cluster::Store;
use kubectl::jsonpath::JsonPath;

use crate::Flaw;
use crate::format::{Field, Read};

#[derive(Clone)]
pub(super) struct Objects {
    kind: Kind,
    name: Option<Text>,
    selector: Selector,
    only: Option<Stage>,
    /// A field, and the value that it must have.
    condition: Option<(JsonPath, String)>,
}

#[derive(Clone, Copy)]
enum Stage {
    Active,
    Ready,
}

impl Objects {
    /// `target` is `pods` or `deployment/web`, and the rest of the goal narrows it.
    pub fn read(target: &Field, goal: &Field) -> Read<Self> {
        let written = target.text()?;
        let (kind, name) = written.split_once(['/', ' ']).map_or((&*written, None), |(kind, name)| (kind, Some(name)));
        let selector = |field: &Field| Selector::parse(&field.text()?).map_err(|reason| field.malformed(reason));
        Ok(Self {
            kind: kubectl::kind_named(kind).map_err(|error| target.malformed(error.report()))?,
            name: name.map(Into::into),
            selector: goal.optional("selector", selector)?.unwrap_or_default(),
            only: goal.optional("only", |only| only.one_of(&[("active", Stage::Active), ("ready", Stage::Ready)]))?,
            condition: goal.optional("where", read_condition)?,
        })
    }

    /// The one object that is meant, if the goal names one.
    pub fn key(&self, namespace: &str) -> Option<Key> {
        self.name.as_ref().map(|name| Key::new(self.kind, namespace, name))
    }

    pub fn resource(&self) -> &'static str {
        self.kind.plural()
    }

    pub fn find(&self, store: &Store, namespace: &str) -> Vec<Object> {
        let mut found = match self.key(namespace) {
            Some(key) => store.get(&key).cloned().into_iter().collect(),
            None => store.select(self.kind, namespace, &self.selector),
        };
        found.retain(|object| self.includes(object, namespace));
        found
    }

    pub fn includes(&self, object: &Object, namespace: &str) -> bool {
        object.kind() == self.kind
            && (!self.kind.is_namespaced() || object.namespace() == namespace)
            && self.name.as_ref().is_none_or(|name| object.name() == name)
            && self.selector.matches(object.labels())
            && self.only.is_none_or(|stage| stage.includes(object))
            && self.condition.as_ref().is_none_or(|(path, wanted)| value_at(path, object) == *wanted)
    }
}

impl Stage {
    fn includes(self, object: &Object) -> bool {
        pod::is_active(object) && (matches!(self, Self::Active) || pod::is_ready(object))
    }
}

/// A path that does not fit an object, such as an index past its list, finds nothing.
pub(super) fn value_at(path: &JsonPath, object: &Object) -> String {
    path.render(&object.to_value()).unwrap_or_default().trim().into()
}

pub(super) fn read_path(field: &Field, path: &str) -> Read<JsonPath> {
    let parsed = if path.contains('{') { JsonPath::parse(path) } else { JsonPath::parse_relaxed(path) };
    parsed.map_err(|reason| field.malformed(reason))
}

/// The `=` is the first one after any filter, which has its own: `.status.conditions[?(@.type=="Ready")].status=True`.
fn read_condition(field: &Field) -> Read<(JsonPath, String)> {
    let text = field.text()?;
    let filters_end = text.rfind(")]").unwrap_or_default();
    let at = filters_end + text[filters_end..].find('=').ok_or_else(|| field.problem(Flaw::WantsCondition))?;
    Ok((read_path(field, text[..at].trim())?, text[at..].trim_start_matches('=').trim().into()))
}
