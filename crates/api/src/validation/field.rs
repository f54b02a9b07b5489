//! A place in the object under validation, and the ways in which it can be at fault.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::Deref;

use crate::syntax::Rule;
use crate::{FieldError, Text, Value};

#[derive(Clone, Copy)]
enum Step<'a> {
    Name(&'a str),
    Key(&'a str),
    Index(usize),
}

/// A value and the way to it. The path is spelled out only when there is a fault to report.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    value: &'a Value,
    step: Step<'a>,
    parent: Option<&'a Field<'a>>,
    faults: &'a RefCell<Vec<FieldError>>,
}

/// The names that have come up so far in a list that must not repeat one.
pub(super) type Seen = BTreeSet<Text>;

/// Runs `check` on the whole object, and gives what it reported.
pub(super) fn collect(object: &Value, check: &dyn Fn(&Field)) -> Vec<FieldError> {
    let faults = RefCell::default();
    check(&Field { value: object, step: Step::Name(""), parent: None, faults: &faults });
    faults.into_inner()
}

impl Field<'_> {
    fn child<'b>(&'b self, step: Step<'b>, value: &'b Value) -> Field<'b> {
        Field { value, step, parent: Some(self), faults: self.faults }
    }

    /// The field at a dotted path, be it set or not.
    pub fn at<'b>(&'b self, path: &'b str) -> Field<'b> {
        self.child(Step::Name(path), self.value.at(path))
    }

    /// The field at a dotted path, if it is set.
    pub fn given<'b>(&'b self, path: &'b str) -> Option<Field<'b>> {
        Some(self.at(path)).filter(|field| field.is_set())
    }

    /// The field, if it holds something. Otherwise it is reported as required.
    pub fn need<'b>(&'b self, path: &'b str) -> Option<Field<'b>> {
        let field = self.at(path);
        if field.is_zero() {
            field.required("");
            return None;
        }
        Some(field)
    }

    /// Each of these fields must hold something.
    pub fn require(&self, paths: &[&str]) {
        for path in paths {
            self.need(path);
        }
    }

    /// An entry of a map, whose path is `data[key]`.
    pub fn key<'b>(&'b self, key: &'b str) -> Field<'b> {
        self.child(Step::Key(key), &self.value[key])
    }

    pub fn item(&self, index: usize) -> Field<'_> {
        self.child(Step::Index(index), &self.value[index])
    }

    /// The items of a list.
    pub fn each(&self) -> impl Iterator<Item = Field<'_>> {
        (0..self.items().len()).map(|index| self.item(index))
    }

    /// Checks the field at a path if it is set, or each of its items if it is a list.
    pub fn check(&self, path: &str, check: &dyn Fn(&Field)) {
        match self.given(path) {
            Some(list) if list.is_list() => list.each().for_each(|item| check(&item)),
            Some(field) => check(&field),
            None => {}
        }
    }

    /// Another value under this path. Many of Kubernetes' messages name a parent or a sibling of what is wrong.
    pub fn holding<'b>(&'b self, value: &'b Value) -> Field<'b> {
        Field { value, ..*self }
    }

    /// Another path for this value, from the root of the object.
    pub fn moved_to<'b>(&'b self, path: &'b str) -> Field<'b> {
        Field { step: Step::Name(path), parent: None, ..*self }
    }

    pub fn report(&self, detail: &str) {
        self.faults.borrow_mut().push(FieldError { path: self.to_string(), detail: detail.into() });
    }

    /// How many faults the whole object has so far.
    pub fn fault_count(&self) -> usize {
        self.faults.borrow().len()
    }

    fn report_as(&self, fault: &str, detail: &str) {
        self.report(&if detail.is_empty() { fault.into() } else { format!("{fault}: {detail}") });
    }

    /// An absent field is shown as the empty string, the commonest of Go's zero values.
    fn shown(&self) -> String {
        if self.is_null() { "\"\"".into() } else { self.value.to_string() }
    }

    pub fn required(&self, detail: &str) {
        self.report_as("Required value", detail);
    }

    pub fn forbidden(&self, detail: &str) {
        self.report_as("Forbidden", detail);
    }

    pub fn invalid(&self, detail: &str) {
        self.invalid_as(&self.shown(), detail);
    }

    pub fn invalid_as(&self, shown: &dyn Display, detail: &str) {
        self.report_as(&format!("Invalid value: {shown}"), detail);
    }

    pub fn duplicate(&self) {
        self.report_as("Duplicate value", &self.shown());
    }

    pub fn not_found(&self) {
        self.report_as("Not found", &self.shown());
    }

    pub fn too_long(&self, bytes: usize) {
        self.report(&format!("Too long: may not be more than {bytes} bytes"));
    }

    pub fn unsupported(&self, choices: &[&str]) {
        self.report(&format!("Unsupported value: {}: supported values: \"{}\"", self.shown(), choices.join("\", \"")));
    }

    /// The field at a path must be absent or one of `choices`.
    pub fn one_of(&self, path: &str, choices: &[&str]) {
        self.check(path, &|field| {
            if !choices.contains(&field.str()) {
                field.unsupported(choices);
            }
        });
    }

    pub fn obeys(&self, rule: Rule) {
        rule(self.str()).iter().for_each(|complaint| self.invalid(complaint));
    }

    /// The field at a path must be absent or obey `rule`.
    pub fn optional(&self, path: &str, rule: Rule) {
        self.check(path, &|field| field.obeys(rule));
    }

    /// The field at a path must be there and obey `rule`.
    pub fn mandatory(&self, path: &str, rule: Rule) {
        if let Some(field) = self.need(path) {
            field.obeys(rule);
        }
    }

    pub fn unique(&self, seen: &mut Seen) {
        if !seen.insert(self.text()) {
            self.duplicate();
        }
    }

    /// Each of these numbers must be absent or not negative.
    pub fn non_negative(&self, paths: &[&str]) {
        for field in paths.iter().map(|path| self.at(path)).filter(|field| field.int() < 0) {
            field.invalid("must be greater than or equal to 0");
        }
    }

    /// An absent number counts as 0.
    pub fn positive(&self, detail: &str) {
        if self.int() <= 0 {
            self.invalid_as(&self.int(), detail);
        }
    }

    /// An absent number counts as 0.
    pub fn between(&self, least: i64, most: i64) {
        if !(least..=most).contains(&self.int()) {
            self.invalid_as(&self.int(), &format!("must be between {least} and {most}, inclusive"));
        }
    }

    /// The field at a path must be absent.
    pub fn forbid(&self, path: &str, detail: &str) {
        if let Some(field) = self.given(path) {
            field.forbidden(detail);
        }
    }

    /// Each of these fields must be as it is in `old`, if there is an `old`.
    pub fn immutable(&self, old: &Value, paths: &[&str]) {
        for path in paths.iter().filter(|path| old.is_set() && self.value.at(path) != old.at(path)) {
            self.at(path).invalid_as(self.value.at(path), "field is immutable");
        }
    }
}

impl Deref for Field<'_> {
    type Target = Value;

    fn deref(&self) -> &Value {
        self.value
    }
}

/// `spec.containers[0].resources.limits[cpu]`
impl Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let before = self.parent.map(Field::to_string).unwrap_or_default();
        match self.step {
            Step::Name(name) if before.is_empty() => f.write_str(name),
            Step::Name(name) => write!(f, "{before}.{name}"),
            Step::Key(key) => write!(f, "{before}[{key}]"),
            Step::Index(index) => write!(f, "{before}[{index}]"),
        }
    }
}
