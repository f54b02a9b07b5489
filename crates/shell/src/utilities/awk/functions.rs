//! awk's built-in functions.

use regex_lite::Regex;

use super::evaluate::{Awk, Evaluated};
use super::memory::{self, Slot};
use super::tree::{Expression, Place};
use super::value::Value;
use crate::pattern::{self, Syntax};
use crate::{format, limits};

/// Each with the least number of arguments that it takes.
pub const FUNCTIONS: [(&str, usize); 13] = [
    ("length", 0),
    ("substr", 2),
    ("index", 2),
    ("split", 2),
    ("sub", 2),
    ("gsub", 2),
    ("match", 2),
    ("sprintf", 1),
    ("tolower", 1),
    ("toupper", 1),
    ("int", 1),
    ("sqrt", 1),
    ("fflush", 0),
];

impl Awk {
    pub fn call(&mut self, name: &str, arguments: &[Expression]) -> Evaluated {
        match (name, arguments) {
            ("length", []) => Ok(Value::count(self.memory.get(&Slot::Field(0)).text().chars().count())),
            ("length", [Expression::Place(Place::Variable(array))]) if let Some(keys) = self.memory.keys(array) => {
                self.spend(keys.len()).map(|()| Value::count(keys.len()))
            }
            ("split", [text, Expression::Place(Place::Variable(array)), separator @ ..]) => {
                self.split(text, array, separator.first())
            }
            ("sub" | "gsub", [regex, replacement, target @ ..]) => {
                self.substitute(regex, replacement, target.first(), if name == "sub" { 1 } else { usize::MAX })
            }
            ("match", [text, regex]) => self.find(text, regex),
            ("fflush", _) => Ok(Value::count(0)),
            _ => apply(name, &self.values(arguments)?),
        }
    }

    pub fn regex(&mut self, expression: &Expression) -> Result<Regex, String> {
        match expression {
            Expression::Regex(regex) => Ok(regex.clone()),
            other => pattern::regex(&self.evaluate(other)?.text(), Syntax::Extended),
        }
    }

    fn split(&mut self, text: &Expression, array: &str, separator: Option<&Expression>) -> Evaluated {
        let text = self.evaluate(text)?.text();
        let fields = match separator {
            Some(Expression::Regex(regex)) => regex.split(&text).take(limits::WORDS).map(Into::into).collect(),
            Some(other) => memory::split(&text, &self.evaluate(other)?.text())?,
            None => memory::split(&text, &self.memory.variable("FS").text())?,
        };
        self.spend(fields.len())?;
        self.memory.clear(array);
        for (place, field) in fields.iter().enumerate() {
            self.memory.insert(array, &(place + 1).to_string(), Value::Input(field.clone()))?;
        }
        Ok(Value::count(fields.len()))
    }

    fn substitute(
        &mut self,
        regex: &Expression,
        replacement: &Expression,
        target: Option<&Expression>,
        most: usize,
    ) -> Evaluated {
        let regex = self.regex(regex)?;
        let replacement = self.evaluate(replacement)?.text();
        let slot = match target {
            None => Slot::Field(0),
            Some(Expression::Place(place)) => self.slot(place)?,
            Some(_) => return Err("the target of a substitution must be a variable or a field".into()),
        };
        let text = self.memory.get(&slot).text();
        let count = regex.find_iter(&text).take(most).count();
        let growth = count
            .saturating_mul(replacement.len())
            .saturating_add(text.len().saturating_mul(replacement.matches('&').count()));
        if text.len().saturating_add(growth) > limits::VALUE_BYTES {
            return Err(limits::too_large("a value", limits::VALUE_BYTES));
        }
        self.spend(count + text.len() / limits::BYTES_PER_FUEL)?;
        if count > 0 {
            // `&` stands for the match, and `\&` for an ampersand.
            let parts: Vec<String> =
                replacement.split("\\&").map(|part| part.replace('$', "$$").replace('&', "${0}")).collect();
            self.memory.set(&slot, Value::Text(regex.replacen(&text, most, parts.join("&")).into()))?;
        }
        Ok(Value::count(count))
    }

    fn find(&mut self, text: &Expression, regex: &Expression) -> Evaluated {
        let text = self.evaluate(text)?.text();
        let found = self.regex(regex)?.find(&text);
        let start = position(&text, found.map(|found| found.start()));
        self.memory.set_variable("RSTART", start.clone())?;
        self.memory.set_variable(
            "RLENGTH",
            found.map_or(Value::Number(-1.0), |found| Value::count(found.as_str().chars().count())),
        )?;
        Ok(start)
    }
}

/// A byte offset as awk counts: in characters from 1, and 0 for nowhere.
fn position(text: &str, offset: Option<usize>) -> Value {
    Value::count(offset.map_or(0, |offset| text[..offset].chars().count() + 1))
}

/// The functions that need only the values of their arguments.
pub fn apply(name: &str, arguments: &[Value]) -> Evaluated {
    Ok(match (name, arguments) {
        ("length", [text]) => Value::count(text.text().chars().count()),
        ("index", [text, part]) => position(&text.text(), text.text().find(&*part.text())),
        ("substr", [text, start, length @ ..]) => {
            let skip = (start.number() as usize).saturating_sub(1);
            let take = length.first().map_or(usize::MAX, |length| length.number() as usize);
            Value::Text(text.text().chars().skip(skip).take(take).collect::<String>().into())
        }
        ("sprintf", [template, rest @ ..]) => {
            let mut out = Vec::new();
            format::render(template.text().as_bytes(), &mut rest.iter(), &mut out)?;
            Value::Text(String::from_utf8_lossy(&out).into())
        }
        ("tolower", [text]) => Value::Text(text.text().to_ascii_lowercase().into()),
        ("toupper", [text]) => Value::Text(text.text().to_ascii_uppercase().into()),
        ("int", [number]) => Value::Number(number.number().trunc()),
        ("sqrt", [number]) => Value::Number(number.number().sqrt()),
        _ => return Err(format!("wrong arguments in call to {name}")),
    })
}
