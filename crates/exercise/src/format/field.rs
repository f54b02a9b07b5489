//! One value of an exercise's file, which knows its line.

use std::ops::RangeInclusive;

use api::yaml::Document;
use api::{Text, Value};

use crate::{Flaw, Problem};

const MOST_ITEMS: usize = 20;
const LONGEST_PATH: usize = 200;
const LONGEST_TEXT: usize = 16 << 10;

pub(crate) type Read<T> = Result<T, Problem>;

#[derive(Clone)]
pub(crate) struct Field<'d> {
    document: &'d Document,
    path: String,
    pub value: Value,
}

impl<'d> Field<'d> {
    pub fn root(document: &'d Document) -> Self {
        Self { document, path: String::new(), value: document.value.clone() }
    }

    pub fn holding(&self, value: Value) -> Self {
        Self { value, ..self.clone() }
    }

    pub fn line(&self) -> usize {
        self.document.position(&self.path).line
    }

    pub fn problem(&self, flaw: Flaw) -> Problem {
        Problem { field: self.path.clone(), ..Problem::at(self.line(), flaw) }
    }

    /// A problem in the words of whatever parsed the field's text.
    pub fn malformed(&self, reason: impl ToString) -> Problem {
        self.problem(Flaw::Malformed { reason: reason.to_string() })
    }

    pub fn child(&self, name: &str) -> Self {
        let path = match self.path.as_str() {
            // Every value inside has a copy of the path, so a very long key would cost its length many times over.
            path if path.len() + name.len() > LONGEST_PATH => path.into(),
            "" => name.into(),
            path => format!("{path}.{name}"),
        };
        Self { document: self.document, path, value: self.value[name].clone() }
    }

    pub fn item(&self, at: usize) -> Self {
        Self { document: self.document, path: format!("{}[{at}]", self.path), value: self.value[at].clone() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.value[name].is_set()
    }

    pub fn required(&self, field: &'static str) -> Read<Self> {
        if self.has(field) { Ok(self.child(field)) } else { Err(self.problem(Flaw::Missing { field })) }
    }

    pub fn optional<T>(&self, name: &str, read: impl FnOnce(&Self) -> Read<T>) -> Read<Option<T>> {
        self.has(name).then(|| read(&self.child(name))).transpose()
    }

    /// Refuses anything but a map whose keys are among these words.
    pub fn allow_only(&self, known: &'static str) -> Read<()> {
        let known: Vec<_> = known.split(' ').collect();
        match self.entries()?.into_iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((field, place)) => Err(Problem { line: place.line(), ..self.problem(Flaw::Unknown { field, known }) }),
            None => Ok(()),
        }
    }

    /// Refuses any of these words as a key, since they mean nothing beside another.
    pub fn forbid(&self, fields: &'static str, beside: &'static str) -> Read<()> {
        let misplaced = fields.split(' ').find(|field| self.has(field));
        misplaced.map_or(Ok(()), |field| Err(self.child(field).problem(Flaw::Misplaced { field, beside })))
    }

    pub fn entries(&self) -> Read<Vec<(Text, Self)>> {
        match &self.value {
            Value::Map(_) | Value::Null => {
                Ok(self.value.entries().iter().map(|(name, _)| (name.clone(), self.child(name))).collect())
            }
            _ => Err(self.problem(Flaw::WantsMap)),
        }
    }

    /// The items of a list, of which an absent one has none.
    pub fn items(&self, most: usize) -> Read<Vec<Self>> {
        match self.value.items().len() {
            _ if self.value.is_set() && !self.value.is_list() => Err(self.problem(Flaw::WantsList)),
            count if count > most => Err(self.problem(Flaw::TooMany { most })),
            count => Ok((0..count).map(|at| self.item(at)).collect()),
        }
    }

    pub fn list<T>(&self, name: &str, read: impl Fn(&Self) -> Read<T>) -> Read<Vec<T>> {
        self.child(name).items(MOST_ITEMS)?.iter().map(read).collect()
    }

    /// YAML has lost how `1.20` or `yes` was written, so only a whole number can stand for text.
    pub fn long_text(&self) -> Read<String> {
        match &self.value {
            Value::Str(text) => Ok(text.to_string()),
            Value::Int(number) => Ok(number.to_string()),
            Value::Bool(_) | Value::Float(_) => Err(self.problem(Flaw::WantsQuotes)),
            _ => Err(self.problem(Flaw::WantsText)),
        }
    }

    pub fn text(&self) -> Read<String> {
        let fitting = Some(self.long_text()?).filter(|text| text.len() <= LONGEST_TEXT);
        fitting.ok_or_else(|| self.problem(Flaw::TooLarge { kibibytes: LONGEST_TEXT >> 10 }))
    }

    pub fn flag(&self) -> Read<bool> {
        self.value.as_bool().ok_or_else(|| self.problem(Flaw::WantsFlag))
    }

    pub fn number(&self, range: RangeInclusive<i64>) -> Read<i64> {
        let wanted = || self.problem(Flaw::WantsNumber { least: *range.start(), most: *range.end() });
        self.value.as_int().filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    pub fn seconds(&self) -> Read<i64> {
        self.number(0..=3600)
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&'static str, T)]) -> Read<T> {
        let wanted = || self.problem(Flaw::WantsOneOf { choices: choices.iter().map(|(word, _)| *word).collect() });
        choices.iter().find(|(word, _)| self.value.str() == *word).map(|(_, chosen)| *chosen).ok_or_else(wanted)
    }
}
