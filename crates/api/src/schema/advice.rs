//! What the reader probably meant by a field or a value that does not fit.

use super::table::{Field, Shape, Type};
use crate::{Cause, Quantity, Value, yaml};

/// How many levels down a misplaced field is looked for: `containers` in a Deployment's `spec` is two.
const SEARCH_DEPTH: usize = 2;

/// `ancestors` are the structs above `owner`, from the top, each with the field that leads on.
pub fn for_unknown_field(name: &str, owner: Type, ancestors: &[(Type, &str)]) -> Cause {
    let field = name.to_owned();
    if name.strip_prefix('-').is_some_and(|rest| !rest.is_empty()) {
        return Cause::MissingSpace { after: "-".into() };
    }
    let spelt = |limit| nearest(name, owner, limit).map(|nearest| Cause::Misspelt { field: field.clone(), nearest });
    let above = |levels: usize| {
        let at = ancestors.iter().rev().take(levels).position(|(ancestor, _)| ancestor.field(name).is_some())?;
        Some(Cause::BelongsHigher { field: field.clone(), beside: ancestors[ancestors.len() - 1 - at].1.to_owned() })
    };
    let below = |depth| holder(name, owner, depth).map(|under| Cause::BelongsLower { field: field.clone(), under });
    spelt(1)
        .or_else(|| above(1))
        .or_else(|| below(1))
        .or_else(|| spelt(name.len().div_ceil(4).min(3)))
        .or_else(|| below(SEARCH_DEPTH))
        .or_else(|| above(ancestors.len()))
        .unwrap_or(Cause::UnknownField { field, owner: owner.bare_name() })
}

/// The path from `owner` to a struct exactly `depth` levels down that has this field.
fn holder(name: &str, owner: Type, depth: usize) -> Option<String> {
    let (required, optional): (Vec<_>, Vec<_>) = owner.fields().iter().partition(|field| field.required);
    let mut likeliest_first = required.into_iter().chain(optional).filter(|field: &&Field| field.name != "status");
    likeliest_first.find_map(|field| match depth {
        ..=1 => field.of.field(name).map(|_| field.name.to_owned()),
        _ => holder(name, field.of, depth - 1).map(|rest| format!("{}.{rest}", field.name)),
    })
}

fn nearest(name: &str, owner: Type, limit: usize) -> Option<&'static str> {
    let comparable = owner.fields().iter().filter(|field| field.name.len().abs_diff(name.len()) <= limit);
    let (edits, nearest) =
        comparable.map(|field| (distance(name.as_bytes(), field.name.as_bytes()), field.name)).min()?;
    (edits <= limit).then_some(nearest)
}

/// How many letters must be added, dropped, changed or swapped, whatever their case.
pub fn distance(a: &[u8], b: &[u8]) -> usize {
    let same = |i: usize, j: usize| a[i].eq_ignore_ascii_case(&b[j]);
    let mut rows = vec![(0..=b.len()).collect::<Vec<_>>()];
    for i in 0..a.len() {
        let mut row = vec![i + 1];
        for j in 0..b.len() {
            let swapped =
                if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) { rows[i - 1][j - 1] + 1 } else { usize::MAX };
            row.push((rows[i][j] + usize::from(!same(i, j))).min(rows[i][j + 1] + 1).min(row[j] + 1).min(swapped));
        }
        rows.push(row);
    }
    rows[a.len()][b.len()]
}

pub fn for_value(field: &str, wanted: Shape, value: &Value) -> Cause {
    let field = field.to_owned();
    let unquoted = value
        .as_str()
        .filter(|text| text.len() < 20)
        .and_then(|text| yaml::parse(text).ok())
        .map(|document| document.value);
    match (wanted, value, unquoted) {
        (Shape::Bytes, ..) => Cause::NotBase64,
        (Shape::Quantity, ..) => for_quantity(&crate::go::plain(value)),
        (Shape::Text | Shape::IntOrString, Value::Bool(_), _) => Cause::UnquotedBoolean,
        (Shape::Text, Value::Int(_) | Value::Float(_), _) => Cause::UnquotedNumber,
        (Shape::Text, Value::Map(_), _) => Cause::ColonInValue,
        (Shape::Text, ..) => Cause::WantsText { field },
        (Shape::Int32 | Shape::Int64, _, Some(bare @ Value::Int(_)))
        | (Shape::Bool, _, Some(bare @ Value::Bool(_))) => Cause::NeedlessQuotes { value: bare },
        (Shape::Int32 | Shape::Int64 | Shape::IntOrString, ..) => Cause::WantsInteger { field },
        (Shape::Bool, ..) => Cause::WantsBoolean { field },
        (Shape::Struct | Shape::Map(_), Value::Str(text), _) if text.contains(':') => {
            Cause::MissingSpace { after: text.split_inclusive(':').next().unwrap_or_default().to_owned() }
        }
        (Shape::Struct | Shape::Map(_), Value::List(_), _) => Cause::NeedlessDash { field },
        (Shape::Struct | Shape::Map(_), ..) => Cause::WantsMap { field },
        (Shape::List(_), ..) => Cause::WantsList { field },
        (Shape::Time | Shape::MicroTime | Shape::Anything, ..) => Cause::Field { path: field },
    }
}

/// `128MB` and `1gi` are sizes in the wrong spelling.
fn for_quantity(text: &str) -> Cause {
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(0));
    let unit = unit.trim().to_ascii_uppercase();
    let meant = format!("{number}{}i", unit.trim_end_matches(['B', 'I']));
    match Quantity::parse(&meant) {
        Ok(_) if !number.is_empty() => Cause::SizeUnit { found: text.to_owned(), meant },
        _ => Cause::NotQuantity,
    }
}
