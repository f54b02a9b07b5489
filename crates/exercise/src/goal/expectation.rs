//! What a measured value must be.

use api::{Object, Quantity, Value};
use regex_lite::{Regex, RegexBuilder};

use super::Goal;
use super::finding::{Expected, Seen, Shortfall, quote};
use crate::Flaw;
use crate::format::{Field, Read};

/// Matching takes time in proportion to this.
const LARGEST_PATTERN: usize = 16 << 10;

#[derive(Clone)]
pub(super) enum Expectation {
    Equals(Value),
    NotEquals(Value),
    AtLeast(Quantity),
    AtMost(Quantity),
    Contains(String),
    Lacks(String),
    Matches(Regex),
    /// It is judged apart, as it compares two whole readings.
    Unchanged,
}

impl Expectation {
    pub fn read_all(goal: &Field) -> Read<Vec<Self>> {
        let all = [
            goal.optional("equals", read_scalar)?.map(Self::Equals),
            goal.optional("notEquals", read_scalar)?.map(Self::NotEquals),
            goal.optional("atLeast", read_bound)?.map(Self::AtLeast),
            goal.optional("atMost", read_bound)?.map(Self::AtMost),
            goal.optional("contains", Field::text)?.map(Self::Contains),
            goal.optional("lacks", Field::text)?.map(Self::Lacks),
            goal.optional("matches", read_pattern)?.map(Self::Matches),
            goal.optional("unchanged", Field::flag)?.unwrap_or_default().then_some(Self::Unchanged),
        ];
        Ok(all.into_iter().flatten().collect())
    }

    /// What was expected, if `seen` falls short of it.
    pub fn missed_by(&self, seen: &str) -> Option<Expected> {
        let (holds, expected) = match self {
            Self::Equals(value) => (is_same(value, seen), Expected::equal_to(spell(value))),
            Self::NotEquals(value) => (!is_same(value, seen), Expected::other_than(spell(value))),
            Self::AtLeast(least) => {
                (amount(seen).is_some_and(|it| it >= *least), Expected::AtLeast { value: spell_amount(*least) })
            }
            Self::AtMost(most) => {
                (amount(seen).is_some_and(|it| it <= *most), Expected::AtMost { value: spell_amount(*most) })
            }
            Self::Contains(part) => (seen.contains(part), Expected::Contains { value: part.clone() }),
            Self::Lacks(part) => (!seen.contains(part), Expected::Lacks { value: part.clone() }),
            Self::Matches(pattern) => (pattern.is_match(seen), Expected::Matches { value: pattern.as_str().into() }),
            Self::Unchanged => return None,
        };
        (!holds).then_some(expected)
    }
}

fn read_scalar(field: &Field) -> Read<Value> {
    if field.value.as_bool().is_some() { Ok(field.value.clone()) } else { Ok(field.text()?.trim().into()) }
}

fn read_bound(field: &Field) -> Read<Quantity> {
    amount(&spell(&field.value)).ok_or_else(|| field.problem(Flaw::WantsQuantity))
}

fn read_pattern(field: &Field) -> Read<Regex> {
    RegexBuilder::new(&field.text()?).size_limit(LARGEST_PATTERN).build().map_err(|error| field.malformed(error))
}

fn spell(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// A quantity would print 3000 as `3k`.
fn spell_amount(amount: Quantity) -> String {
    if amount.is_whole() && amount.whole().unsigned_abs() < 1 << 20 {
        amount.whole().to_string()
    } else {
        amount.to_string()
    }
}

/// Kubernetes leaves out a field that is 0. It also reads `m` or `-` as a quantity of 0, which no instructor would.
fn amount(text: &str) -> Option<Quantity> {
    match text {
        "" => Some(Quantity::default()),
        _ => Quantity::parse(text).ok().filter(|_| text.contains(|c: char| c.is_ascii_digit())),
    }
}

fn is_same(wanted: &Value, seen: &str) -> bool {
    match wanted {
        // A condition's status is `True`, which YAML has read as a flag. A field that is false is left out.
        Value::Bool(flag) => seen.eq_ignore_ascii_case(&flag.to_string()) || (!flag && seen.is_empty()),
        // `1.20` and `1.2` are two versions, not one number.
        _ if wanted.str().is_empty() || [wanted.str(), seen].iter().all(|it| it.contains('.')) => wanted.str() == seen,
        _ => wanted.str() == seen || amount(wanted.str()).is_some_and(|size| Some(size) == amount(seen)),
    }
}

impl Goal {
    pub(super) fn must_not_change(&self) -> bool {
        self.expectations.iter().any(|expectation| matches!(expectation, Expectation::Unchanged))
    }

    /// Holds a value to every expectation but `unchanged`.
    pub(super) fn compare(&self, value: &str, object: Option<&Object>) -> Result<(), Box<Shortfall>> {
        let missed = self.expectations.iter().find_map(|expectation| expectation.missed_by(value));
        missed.map_or(Ok(()), |expected| Err(shortfall(expected, value, object)))
    }

    /// Holds a value to `unchanged`, if the goal asks for that.
    pub(super) fn require_same(
        &self,
        earlier: &str,
        value: &str,
        object: Option<&Object>,
    ) -> Result<(), Box<Shortfall>> {
        match self.must_not_change() && earlier != value {
            true => Err(shortfall(Expected::Unchanged { value: quote(earlier) }, value, object)),
            false => Ok(()),
        }
    }

    /// Holds a value to every expectation.
    pub(super) fn compare_with(
        &self,
        earlier: &str,
        value: &str,
        object: Option<&Object>,
    ) -> Result<(), Box<Shortfall>> {
        self.require_same(earlier, value, object)?;
        self.compare(value, object)
    }
}

fn shortfall(expected: Expected, value: &str, object: Option<&Object>) -> Box<Shortfall> {
    let object = object.map(|object| object.key().to_string());
    Box::new(Shortfall { expected: Some(expected), object, ..Seen::of(value).into() })
}
