//! awk's values, which are text or numbers as the occasion asks.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::format::{self, Arguments};

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unset,
    Number(f64),
    Text(Rc<str>),
    /// Text from the input, which compares as a number if it looks like one.
    Input(Rc<str>),
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Number(truth.into())
    }
}

impl Value {
    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    pub fn number(&self) -> f64 {
        match self {
            Self::Unset => 0.0,
            Self::Number(number) => *number,
            Self::Text(text) | Self::Input(text) => format::leading_number(text).0,
        }
    }

    pub fn text(&self) -> Rc<str> {
        match self {
            Self::Unset => "".into(),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e16 => (*number as i64).to_string().into(),
            Self::Number(number) => format::general(*number, 6).into(),
            Self::Text(text) | Self::Input(text) => text.clone(),
        }
    }

    fn is_numeric(&self) -> bool {
        match self {
            Self::Unset | Self::Number(_) => true,
            Self::Text(_) => false,
            Self::Input(text) => !text.trim().is_empty() && format::leading_number(text).1.trim().is_empty(),
        }
    }

    pub fn is_true(&self) -> bool {
        if self.is_numeric() { self.number() != 0.0 } else { !self.text().is_empty() }
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        if self.is_numeric() && other.is_numeric() {
            return self.number().partial_cmp(&other.number()).unwrap_or(Ordering::Equal);
        }
        self.text().cmp(&other.text())
    }
}

impl Arguments for std::slice::Iter<'_, Value> {
    fn text(&mut self) -> String {
        self.next().map(|value| value.text().to_string()).unwrap_or_default()
    }

    fn integer(&mut self) -> i64 {
        self.float() as i64
    }

    fn float(&mut self) -> f64 {
        self.next().map_or(0.0, Value::number)
    }

    fn character(&mut self) -> String {
        match self.next() {
            Some(Value::Number(code)) => char::from(*code as u8).into(),
            other => other.map(|value| value.text().chars().take(1).collect()).unwrap_or_default(),
        }
    }
}
