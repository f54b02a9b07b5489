//! `sort`, `tac` and `shuf`. Text is ordered by its bytes, as in the C locale.

use std::cmp::Ordering;

use crate::command::{Outcome, SUCCESS};
use crate::flags::Flags;
use crate::machine::Context;
use crate::{filter, format, limits};

const OPTIONS: &str = "n,numeric-sort g,general-numeric-sort h,human-numeric-sort V,version-sort r,reverse \
    f,ignore-case b,ignore-leading-blanks u,unique s,stable k,key= t,field-separator= o,output=";
const MODIFIERS: [&str; 7] = ["n", "g", "h", "V", "r", "f", "b"];

/// A field and a character in it, both counted from 1. Character 0 is the field's end.
type Position = (usize, usize);

struct Key {
    from: Position,
    to: Option<Position>,
    modifiers: String,
}

#[derive(PartialEq, PartialOrd)]
enum Value {
    Number(f64),
    Text(String),
}

impl Key {
    /// `2`, `2,3` or `2.1,2nr`. A key without modifiers takes the command's.
    fn parse(text: &str, inherited: &str) -> Option<Self> {
        let modifiers: String = text.chars().filter(char::is_ascii_alphabetic).collect();
        let position = |text: &str| {
            let text = text.trim_end_matches(|c| "nghVrfb".contains(c));
            let (field, character) = text.split_once('.').unwrap_or((text, "0"));
            Some((field.parse::<u16>().ok().filter(|&field| field > 0)?.into(), character.parse::<u16>().ok()?.into()))
        };
        let (from, to) = match text.split_once(',') {
            Some((from, to)) => (position(from)?, Some(position(to)?)),
            None => (position(text)?, None),
        };
        Some(Self { from, to, modifiers: if modifiers.is_empty() { inherited.into() } else { modifiers } })
    }

    fn value(&self, line: &str, separator: Option<&str>) -> Value {
        let start = (field(line, self.from.0, separator).0 + self.from.1.saturating_sub(1)).min(line.len());
        let end = self.to.map_or(line.len(), |(number, character)| match field(line, number, separator) {
            (_, end) if character == 0 => end,
            (start, _) => (start + character).min(line.len()),
        });
        let text = line.get(start..end).unwrap_or("");
        let text = if self.modifiers.contains('b') { text.trim_start() } else { text };
        match self.modifiers.chars().find(|c| "nghV".contains(*c)) {
            Some('n') => Value::Number(decimal(text).0),
            Some('g') => Value::Number(format::leading_number(text).0),
            Some('h') => {
                let (number, unit) = decimal(text);
                let power = unit
                    .chars()
                    .next()
                    .and_then(|c| "KMGTPE".find(c.to_ascii_uppercase()))
                    .map_or(0, |power| power + 1);
                Value::Number(number * (1_u64 << (10 * power)) as f64)
            }
            Some(_) => Value::Text(with_padded_numbers(text)),
            None if self.modifiers.contains('f') => Value::Text(text.to_ascii_uppercase()),
            None => Value::Text(text.into()),
        }
    }
}

/// The number that starts a text, and what follows it. It has no exponent: `5e7a` is 5, and `1E` is 1 with a unit.
fn decimal(text: &str) -> (f64, &str) {
    let end = text.find(['e', 'E']).unwrap_or(text.len());
    let (number, rest) = format::leading_number(&text[..end]);
    (number, &text[end - rest.len()..])
}

/// Where a field starts and ends. Without a separator, the blanks before a field belong to it.
fn field(line: &str, number: usize, separator: Option<&str>) -> (usize, usize) {
    let end_from = |start: usize| {
        let rest = if separator.is_some() { &line[start..] } else { line[start..].trim_start() };
        let length = separator.map_or_else(|| rest.find([' ', '\t']), |separator| rest.find(separator));
        length.map_or(line.len(), |length| line.len() - rest.len() + length)
    };
    let start = (1..number).fold(0, |start, _| (end_from(start) + separator.map_or(0, str::len)).min(line.len()));
    (start, end_from(start))
}

/// Text in which `1.9` sorts before `1.10`: each number is led by its length.
fn with_padded_numbers(text: &str) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: std::borrow::Cow<str>| match run.trim_start_matches('0') {
        digits if run.starts_with(|c: char| c.is_ascii_digit()) => format!("{:04}{digits}", digits.len()),
        _ => run.into(),
    };
    runs.map(String::from_utf8_lossy).map(padded).collect()
}

fn directed(ordering: Ordering, modifiers: &str) -> Ordering {
    if modifiers.contains('r') { ordering.reverse() } else { ordering }
}

pub fn sort(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, OPTIONS)?;
    let modifiers: String = MODIFIERS.into_iter().filter(|key| flags.has(key)).collect();
    let written = if flags.has("k") { flags.values("k") } else { vec!["1"] };
    let parse =
        |text: &str| Key::parse(text, &modifiers).ok_or_else(|| format!("invalid field specification ‘{text}’"));
    let keys = written.into_iter().map(parse).collect::<Result<Vec<_>, _>>()?;
    filter::gather(&flags.operands.clone(), move |cx, texts| {
        let keyed = |line| (keys.iter().map(|key| key.value(line, flags.value("t"))).collect(), line);
        let mut rows: Vec<(Vec<Value>, &str)> = texts.iter().flat_map(|text| filter::lines(text)).map(keyed).collect();
        let stable = flags.has("s") || flags.has("u");
        rows.sort_by(|(a, a_line), (b, b_line)| {
            let by_key = |((key, a), b): ((&Key, &Value), &Value)| {
                directed(a.partial_cmp(b).unwrap_or(Ordering::Equal), &key.modifiers)
            };
            let by_line = || if stable { Ordering::Equal } else { directed(a_line.cmp(b_line), &modifiers) };
            keys.iter().zip(a).zip(b).map(by_key).find(|ordering| ordering.is_ne()).unwrap_or_else(by_line)
        });
        if flags.has("u") {
            rows.dedup_by(|(a, _), (b, _)| a == b);
        }
        let sorted: String = rows.into_iter().flat_map(|(_, line)| [line, "\n"]).collect();
        match flags.value("o") {
            Some(name) => cx.write_file(name, sorted.as_bytes()).map_err(|error| format!("{name}: {error}"))?,
            None => cx.out(sorted),
        }
        SUCCESS
    })
}

pub fn tac(_: &mut Context, arguments: &[String]) -> Outcome {
    filter::gather(&Flags::parse(arguments, "")?.operands, |cx, texts| {
        cx.out(texts.iter().flat_map(|text| text.split_inclusive('\n').rev()).collect::<String>());
        SUCCESS
    })
}

pub fn shuf(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "n,head-count= i,input-range= e,echo")?;
    let most = flags.number("n")?.unwrap_or(u32::MAX);
    if let Some(range) = flags.value("i") {
        let ends = range.split_once('-').and_then(|(from, to)| from.parse::<u64>().ok().zip(to.parse().ok()));
        let (from, to) =
            ends.filter(|(from, to)| from <= to).ok_or_else(|| format!("invalid input range: ‘{range}’"))?;
        if to - from >= limits::WORDS as u64 {
            return Err(limits::too_many_words().into());
        }
        return print_shuffled(cx, (from..=to).map(|number| number.to_string()).collect(), most);
    }
    if flags.has("e") {
        return print_shuffled(cx, flags.operands, most);
    }
    filter::gather(&flags.operands, move |cx, texts| {
        print_shuffled(cx, filter::lines(&texts.concat()).map(String::from).collect(), most)
    })
}

fn print_shuffled(cx: &mut Context, mut lines: Vec<String>, most: u32) -> Outcome {
    for left in (1..=lines.len() as u32).rev().take(most as usize) {
        let drawn = cx.system.random.u32(..left);
        cx.out_line(&lines.swap_remove(drawn as usize));
    }
    SUCCESS
}
