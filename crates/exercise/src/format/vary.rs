//! Values that the seed picks, and `${{ expressions }}` that use them.

use std::hash::Hasher;

use api::Value;
use fnv::FnvHasher;

use super::{Field, MOST_BYTES, Read};
use crate::Flaw;

const LARGEST: i64 = 1_000_000_000;
const MOST_VALUES: usize = 1000;

/// The whole file, with every expression replaced.
pub(crate) fn fill<'d>(root: &Field<'d>, seed: u64) -> Read<Field<'d>> {
    let picks = root.child("vary").entries()?.into_iter();
    let picks = picks.map(|(name, choices)| pick(&choices, draw(seed, &name)).map(|value| (name, value)));
    let mut filler = Filler { values: picks.collect::<Read<_>>()?, room: MOST_BYTES };
    Ok(root.holding(filler.fill(root)?))
}

/// Results are replayed by seed, so this must never change. Seeds that follow one another take each choice in turn, which
/// lets a few seeds cover a short list; every fifth shifts one name against another, so that all combinations occur.
fn draw(seed: u64, name: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{} {name}", seed / 5).as_bytes());
    (hasher.finish() >> 24) + seed % 5
}

fn pick(choices: &Field, draw: u64) -> Read<Value> {
    if choices.value.is_map() {
        choices.allow_only("from to")?;
        let from = choices.required("from")?.number(-LARGEST..=LARGEST)?;
        let to = choices.required("to")?.number(from..=LARGEST)?;
        return Ok((from + (draw % (to - from + 1) as u64) as i64).into());
    }
    let choices = Some(choices.items(MOST_VALUES)?)
        .filter(|it| !it.is_empty())
        .ok_or_else(|| choices.problem(Flaw::WantsValues))?;
    for choice in &choices {
        let parts = if choice.value.is_map() { choice.entries()? } else { vec![("".into(), choice.clone())] };
        parts.iter().try_for_each(|(_, part)| part.text().map(drop))?;
    }
    Ok(choices[(draw % choices.len() as u64) as usize].value.clone())
}

struct Filler {
    values: Value,
    /// How many more bytes the filled file may take. Aliases and long values could multiply it.
    room: usize,
}

impl Filler {
    fn fill(&mut self, field: &Field) -> Read<Value> {
        self.take(1, field)?;
        match &field.value {
            Value::Str(text) => self.fill_text(text, field),
            Value::List(items) => (0..items.len()).map(|at| self.fill(&field.item(at))).collect(),
            Value::Map(entries) => {
                let mut entry = |name: &api::Text| {
                    self.take(name.len(), field)?;
                    Ok((name.clone(), self.fill(&field.child(name))?))
                };
                entries.iter().map(|(name, _)| entry(name)).collect()
            }
            other => Ok(other.clone()),
        }
    }

    fn take(&mut self, bytes: usize, field: &Field) -> Read<()> {
        let too_large = || field.problem(Flaw::TooLarge { kibibytes: MOST_BYTES >> 10 });
        self.room = self.room.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }

    /// A text that is one expression and nothing else takes that value's type, so it can stand for a number.
    /// `$${{` is how to write `${{` itself.
    fn fill_text(&mut self, text: &str, field: &Field) -> Read<Value> {
        let mut pieces = text.split("${{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        self.take(filled.len(), field)?;
        for (piece, before) in pieces.zip(text.split("${{")) {
            if before.ends_with('$') {
                self.take(piece.len(), field)?;
                filled.extend(["{{", piece]);
                continue;
            }
            let (expression, rest) = piece.split_once("}}").unwrap_or(("", piece));
            let unknown = || field.problem(Flaw::NoSuchValue { expression: expression.trim().into() });
            let value = self.evaluate(expression).ok_or_else(unknown)?;
            let written = field.holding(value.clone()).long_text()?;
            self.take(written.len() + rest.len(), field)?;
            if text.len() == expression.len() + "${{}}".len() {
                return Ok(value);
            }
            filled.extend([&written, rest]);
        }
        Ok(filled.into())
    }

    fn evaluate(&self, expression: &str) -> Option<Value> {
        let named = self.values.at(expression.trim());
        if matches!(named, Value::Str(_) | Value::Int(_)) {
            return Some(named.clone());
        }
        let factor = |word: &str| word.trim().parse().ok().or_else(|| self.values.at(word.trim()).as_int());
        let product = |term: &str| term.split('*').try_fold(1i64, |product, word| product.checked_mul(factor(word)?));
        let difference = |terms: &str| {
            let mut terms = terms.split('-').map(product);
            let first = terms.next()??;
            terms.try_fold(first, |left, term| left.checked_sub(term?))
        };
        expression.split('+').try_fold(0i64, |sum, terms| sum.checked_add(difference(terms)?)).map(Value::Int)
    }
}
