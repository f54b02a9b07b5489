//! JSON whose clones share their structure, so a thousand Pods hold one copy of their template.

mod convert;
mod edit;
mod literal;
mod serial;

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use crate::text::{Text, compare, same};

/// A JSON value. Reading a field that is absent gives [`Value::Null`], which reads as Go's zero value.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Text),
    List(Rc<Vec<Value>>),
    /// Sorted by key, with no key twice.
    Map(Rc<Vec<(Text, Value)>>),
}

impl Value {
    pub fn map() -> Self {
        Self::Map(Rc::default())
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_set(&self) -> bool {
        !self.is_null()
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    /// Whether Go's `omitempty` would leave this out.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Bool(flag) => !flag,
            Self::Int(number) => *number == 0,
            Self::Float(number) => *number == 0.0,
            Self::Str(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(entries) => entries.is_empty(),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    /// The string, or `""`.
    pub fn str(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// The string as an owned value, or `""`.
    pub fn text(&self) -> Text {
        if let Self::Str(text) = self { text.clone() } else { Text::default() }
    }

    /// The integer, or 0.
    pub fn int(&self) -> i64 {
        self.as_int().unwrap_or_default()
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    /// The items of a list, or none.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The entries of a map in key order, or none.
    pub fn entries(&self) -> &[(Text, Value)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    #[inline(never)]
    pub fn get(&self, key: &str) -> Option<&Value> {
        // Comparing for equality stops at the length, so a scan beats a search on maps of an object's usual size.
        const SCANNED: usize = 32;
        let entries = self.entries();
        if entries.len() > SCANNED {
            return search(entries, key).ok().map(|at| &entries[at].1);
        }
        entries.iter().find(|(name, _)| same(name, key)).map(|(_, value)| value)
    }

    /// The field, to change it, if it exists. Indexing mutably creates it instead.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        let at = search(self.entries(), key).ok()?;
        Some(&mut self.entries_mut()[at].1)
    }

    /// The first item of a list whose `field` is `wanted`, or null.
    pub fn find(&self, field: &str, wanted: &str) -> &Value {
        self.items().iter().find(|item| item[field] == wanted).unwrap_or(&Self::Null)
    }

    /// Sets a field, or removes it if `value` is null.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        match value.into() {
            Self::Null => drop(self.remove(key)),
            value => self[key] = value,
        }
    }

    /// Sets a field that Go marks `omitempty`: a zero value removes it.
    pub fn set_nonzero(&mut self, key: &str, value: impl Into<Value>) {
        self.set(key, Some(value.into()).filter(|value| !value.is_zero()));
    }

    /// Sets a field that is absent.
    pub fn set_default(&mut self, key: &str, value: impl Into<Value>) {
        if self[key].is_null() {
            self.set(key, value);
        }
    }

    /// Takes a field out, giving null if there was none.
    pub fn remove(&mut self, key: &str) -> Value {
        search(self.entries(), key).map_or(Self::Null, |at| self.entries_mut().remove(at).1)
    }

    pub fn push(&mut self, item: impl Into<Value>) {
        self.items_mut().push(item.into());
    }

    /// The items, to change them. Anything but a list first becomes an empty one.
    pub fn items_mut(&mut self) -> &mut Vec<Value> {
        match self {
            Self::List(items) => Rc::make_mut(items),
            other => {
                *other = Self::List(Rc::default());
                other.items_mut()
            }
        }
    }

    /// The entries of a map, to change their values.
    pub fn values_mut(&mut self) -> impl Iterator<Item = (&Text, &mut Value)> {
        let entries = if let Self::Map(entries) = self { Rc::make_mut(entries).as_mut_slice() } else { &mut [] };
        entries.iter_mut().map(|(key, value)| (&*key, value))
    }

    fn entries_mut(&mut self) -> &mut Vec<(Text, Value)> {
        match self {
            Self::Map(entries) => Rc::make_mut(entries),
            other => {
                *other = Self::map();
                other.entries_mut()
            }
        }
    }
}

fn search(entries: &[(Text, Value)], key: &str) -> Result<usize, usize> {
    entries.binary_search_by(|(name, _)| compare(name, key))
}

impl Index<&str> for Value {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        self.get(key).unwrap_or(&Self::Null)
    }
}

/// Creates the field, as null, if it is absent, so that `pod["status"]["phase"] = …` works on an empty Pod.
impl IndexMut<&str> for Value {
    fn index_mut(&mut self, key: &str) -> &mut Value {
        let entries = self.entries_mut();
        let at = search(entries, key).unwrap_or_else(|at| {
            entries.insert(at, (key.into(), Self::Null));
            at
        });
        &mut entries[at].1
    }
}

impl Index<usize> for Value {
    type Output = Value;

    fn index(&self, at: usize) -> &Value {
        self.items().get(at).unwrap_or(&Self::Null)
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a == b,
            (Self::Str(a), Self::Str(b)) => a == b,
            (Self::List(a), Self::List(b)) => Rc::ptr_eq(a, b) || a == b,
            (Self::Map(a), Self::Map(b)) => Rc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}

impl PartialEq<str> for Value {
    fn eq(&self, other: &str) -> bool {
        matches!(self, Self::Str(text) if same(text, other))
    }
}

impl PartialEq<&str> for Value {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl PartialEq<Text> for Value {
    fn eq(&self, other: &Text) -> bool {
        matches!(self, Self::Str(text) if text == other)
    }
}

impl PartialEq<&Text> for Value {
    fn eq(&self, other: &&Text) -> bool {
        self == *other
    }
}

#[cfg(test)]
mod tests {
    use crate::value;

    #[test]
    fn a_change_to_a_clone_leaves_the_original() {
        let original = value!({"spec": {"replicas": 1}});
        let mut copy = original.clone();
        copy["spec"].set("replicas", 2);
        copy["status"]["phase"] = "Running".into();
        assert_eq!(original.to_string(), r#"{"spec":{"replicas":1}}"#);
        assert_eq!(copy.to_string(), r#"{"spec":{"replicas":2},"status":{"phase":"Running"}}"#);
    }

    #[test]
    fn a_literal_keeps_a_written_null_and_drops_an_absent_option() {
        let literal = value!({"b": null, "c": None::<i64>, "a": [1, {"x": true}, [], 1 + 1]});
        assert_eq!(literal.to_string(), r#"{"a":[1,{"x":true},[],2],"b":null}"#);
    }
}
