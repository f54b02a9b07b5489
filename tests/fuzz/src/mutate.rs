//! Changes to an input that are likely to get past its parser.

use std::ops::Range;

use api::schema::{Field, Type};
use api::{Kind, Value, yaml};
use fastrand::Rng;

use crate::SEEDS;

const NUMBERS: &[i64] = &[0, 1, 2, 3, -1, 100, 65535, 0x7fff_ffff, -0x8000_0000, 1 << 32, i64::MAX, i64::MIN];
const WORDS: &[&str] = &["", "中", "é", "1e308", "NaN", "18446744073709551615", "0.0000000001", "null", "[]", "{}"];
const QUANTITIES: &[&str] = &["0", "1n", "100m", "1", "1Gi", "8Ei", "9e18", "9e99", "-1"];
const SHARES: &[&str] = &["0%", "1%", "50%", "100%", "2147483647%", "9223372036854775807%", "http"];
const TEXTS: &[&str] =
    &["", "web", "app", "中", "/", "..", "$(A)", "worker-1", "kubernetes.io/hostname", "In", "9999-12-30T00:00:00Z"];

/// Puts an extreme value, or a word of a seed, in place of one word or before it.
pub fn word(text: &str, dice: &mut Rng) -> Option<String> {
    let all = words(text);
    let is_number = |word: &Range<usize>| text[word.clone()].starts_with(|c: char| c.is_ascii_digit());
    let numbers: Vec<Range<usize>> = all.iter().filter(|word| is_number(word)).cloned().collect();
    let (seed, number) = (dice.choice(SEEDS.iter())?, dice.choice(NUMBERS)?.to_string());
    let (place, new) = match dice.u8(..6) {
        0 | 1 if !numbers.is_empty() => (dice.choice(numbers)?, number),
        0 => (dice.choice(all)?, number),
        2 => (dice.choice(all)?, dice.choice(WORDS)?.to_string()),
        3 => (dice.choice(all)?, seed[dice.choice(words(seed))?].into()),
        _ => {
            let (pieces, at) = (Vec::from_iter(seed.split_inclusive([' ', '\n'])), dice.choice(all)?.start);
            (at..at, dice.choice(pieces)?.to_string())
        }
    };
    Some([&text[..place.start], &new, &text[place.end..]].concat())
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let place = |piece: &str| {
        start += piece.len();
        start - piece.len()..start - piece.len() + piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len()
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(place).filter(|word| !word.is_empty()).collect()
}

/// Sets one field of a manifest to a value of its type. At times the old document stays first, to make an update.
pub fn field(text: &str, dice: &mut Rng) -> Option<String> {
    let mut documents: Vec<Value> = yaml::load(text.as_bytes()).into_iter().flatten().map(|it| it.value).collect();
    let at = dice.choice(0..documents.len())?;
    if dice.u8(..8) == 0 {
        documents.insert(at, documents[at].clone());
    }
    let document = dice.choice(&mut documents[at..])?;
    vary_struct(document, Type::of(Kind::named(document["kind"].str())?), dice)?;
    Some(documents.iter().map(yaml::to_yaml).collect::<Vec<_>>().join("---\n"))
}

fn vary_struct(value: &mut Value, of: Type, dice: &mut Rng) -> Option<()> {
    if !value.is_map() {
        *value = Value::map();
        for field in of.fields().iter().filter(|field| field.required) {
            vary(&mut value[field.name], field, &field.of.to_string(), dice)?;
        }
    }
    // Most of what is worth changing lies deep, below fields that are already there.
    let is_branch = |field: &&Field| value[field.name].is_map() || value[field.name].is_list();
    let branches: Vec<&Field> = of.fields().iter().filter(is_branch).collect();
    let field = dice.choice(branches).filter(|_| dice.u8(..3) > 0).or(dice.choice(of.fields()))?;
    vary(&mut value[field.name], field, &field.of.to_string(), dice)
}

/// `shape` is the name of the field's type, or of its items.
fn vary(value: &mut Value, field: &Field, shape: &str, dice: &mut Rng) -> Option<()> {
    if let Some(item) = shape.strip_prefix("[]") {
        let items = value.items_mut();
        if items.is_empty() || dice.u8(..4) == 0 {
            items.push(Value::Null);
        }
        return vary(dice.choice(items)?, field, item, dice);
    }
    if let Some(item) = shape.strip_prefix("map[string]") {
        return vary(&mut value[*dice.choice(&["cpu", "memory", "storage", "pods", "app"])?], field, item, dice);
    }
    *value = match shape {
        "boolean" => dice.bool().into(),
        "IntOrString" if dice.bool() => (*dice.choice(SHARES)?).into(),
        "integer" | "IntOrString" => (*dice.choice(NUMBERS)?).into(),
        "Quantity" => (*dice.choice(QUANTITIES)?).into(),
        "string" => dice.choice(field.choices()).or(dice.choice(TEXTS).copied())?.into(),
        _ => return vary_struct(value, field.of, dice),
    };
    Some(())
}
