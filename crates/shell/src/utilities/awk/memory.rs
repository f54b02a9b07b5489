//! awk's variables, arrays and fields.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::value::Value;
use crate::limits;
use crate::pattern::{self, Syntax};

/// What an entry costs beside its text.
const OVERHEAD: usize = 64;

/// Where a value is kept.
pub enum Slot {
    Variable(String),
    Field(usize),
    Element(String, Rc<str>),
}

#[derive(Clone, Default)]
pub struct Memory {
    /// A variable is an array with the empty name.
    arrays: BTreeMap<String, BTreeMap<Rc<str>, Value>>,
    bytes: usize,
    record: Rc<str>,
    fields: Vec<Rc<str>>,
}

fn weight(key: &str, value: &Value) -> usize {
    OVERHEAD + key.len() + if let Value::Text(text) | Value::Input(text) = value { text.len() } else { 0 }
}

impl Memory {
    pub fn bytes(&self) -> usize {
        self.bytes + 2 * self.record.len()
    }

    pub fn variable(&self, name: &str) -> Value {
        if name == "NF" { Value::count(self.fields.len()) } else { self.element("", name).unwrap_or_default() }
    }

    pub fn element(&self, array: &str, key: &str) -> Option<Value> {
        self.arrays.get(array)?.get(key).cloned()
    }

    /// `None` if there is no such array.
    pub fn keys(&self, array: &str) -> Option<Vec<Rc<str>>> {
        Some(self.arrays.get(array)?.keys().cloned().collect())
    }

    pub fn get(&self, slot: &Slot) -> Value {
        match slot {
            Slot::Variable(name) => self.variable(name),
            Slot::Field(0) => Value::Input(self.record.clone()),
            Slot::Field(number) => Value::Input(self.fields.get(number - 1).cloned().unwrap_or_default()),
            Slot::Element(array, key) => self.element(array, key).unwrap_or_default(),
        }
    }

    /// To mention an element is to create it, so `{ seen[$1] }` collects the keys.
    pub fn mention(&mut self, slot: &Slot) -> Result<Value, String> {
        if let Slot::Element(array, key) = slot
            && self.element(array, key).is_none()
        {
            self.insert(array, key, Value::Unset)?;
        }
        Ok(self.get(slot))
    }

    pub fn set(&mut self, slot: &Slot, value: Value) -> Result<(), String> {
        match slot {
            Slot::Variable(name) => self.set_variable(name, value),
            Slot::Element(array, key) => self.insert(array, key, value),
            Slot::Field(0) => {
                self.record = value.text();
                self.fields = split(&self.record, &self.variable("FS").text())?;
                Ok(())
            }
            Slot::Field(number) => {
                self.resize(self.fields.len().max(*number))?;
                self.fields[number - 1] = value.text();
                self.join_fields()
            }
        }
    }

    pub fn set_variable(&mut self, name: &str, value: Value) -> Result<(), String> {
        match name {
            "NF" => self.resize(value.number() as usize).and_then(|()| self.join_fields()),
            "RS" | "OFMT" | "CONVFMT" => Err(format!("setting {name} is not simulated")),
            _ => self.insert("", name, value),
        }
    }

    pub fn insert(&mut self, array: &str, key: &str, value: Value) -> Result<(), String> {
        self.bytes += weight(key, &value);
        let before = self.arrays.entry(array.into()).or_default().insert(key.into(), value);
        self.bytes -= before.map_or(0, |before| weight(key, &before));
        if self.bytes > limits::VARIABLE_BYTES {
            return Err(limits::too_large("the sum of the variables", limits::VARIABLE_BYTES));
        }
        Ok(())
    }

    pub fn remove(&mut self, array: &str, key: &str) {
        let before = self.arrays.get_mut(array).and_then(|elements| elements.remove(key));
        self.bytes -= before.map_or(0, |before| weight(key, &before));
    }

    pub fn clear(&mut self, array: &str) {
        self.keys(array).into_iter().flatten().for_each(|key| self.remove(array, &key));
    }

    fn resize(&mut self, fields: usize) -> Result<(), String> {
        if fields > limits::WORDS {
            return Err(limits::too_many_words());
        }
        self.fields.resize(fields, Rc::default());
        Ok(())
    }

    fn join_fields(&mut self) -> Result<(), String> {
        self.record = join(&self.fields, &self.variable("OFS").text())?;
        Ok(())
    }
}

pub fn join(texts: &[Rc<str>], joint: &str) -> Result<Rc<str>, String> {
    if texts.iter().fold(0_usize, |sum, text| sum.saturating_add(text.len() + joint.len())) > limits::VALUE_BYTES {
        return Err(limits::too_large("a value", limits::VALUE_BYTES));
    }
    Ok(texts.join(joint).into())
}

/// A space means any run of blanks, one other character means itself, and more is a regular expression.
pub fn split(text: &str, separator: &str) -> Result<Vec<Rc<str>>, String> {
    let collect = |fields: &mut dyn Iterator<Item = &str>| {
        let fields: Vec<Rc<str>> = fields.take(limits::WORDS + 1).map(Rc::from).collect();
        if fields.len() > limits::WORDS { Err(limits::too_many_words()) } else { Ok(fields) }
    };
    match separator.chars().count() {
        _ if text.is_empty() => Ok(Vec::new()),
        0 => collect(&mut text.split_inclusive(|_| true)),
        1 if separator == " " => collect(&mut text.split([' ', '\t', '\n']).filter(|field| !field.is_empty())),
        1 => collect(&mut text.split(separator)),
        _ => collect(&mut pattern::regex(separator, Syntax::Extended)?.split(text)),
    }
}
