//! From a template's text to its steps.

use api::Value;

use super::{Path, Step};
use crate::print::go;

/// Filters and ranges are read and run by recursion, so their number is bounded.
const MOST_NESTED: usize = 64;

pub fn template(mut text: &str) -> Result<Vec<Path>, String> {
    if text.matches("[?(").count() + text.matches("range").count() > MOST_NESTED {
        return Err(format!("more than {MOST_NESTED} filters and ranges are not simulated"));
    }
    let mut actions = Vec::new();
    while !text.is_empty() {
        if let Some(inside) = text.strip_prefix('{') {
            text = inside;
            actions.push(action(&mut text)?);
        } else {
            actions.push(vec![Step::Literal(take_until(&mut text, |c| c == '{').into())]);
        }
    }
    Ok(actions)
}

/// Reads up to and including the closing brace.
fn action(text: &mut &str) -> Result<Path, String> {
    let mut path = Path::new();
    loop {
        if skip(text, "}") {
            return Ok(path);
        } else if skip(text, "[?(") {
            path.push(filter(text)?);
        } else if skip(text, "..") {
            if path.last() == Some(&Step::Descendants) {
                return Err("invalid multiple recursive descent".into());
            }
            path.push(Step::Descendants);
            if text.starts_with(is_word_part) {
                path.push(field(text));
            }
        } else if skip(text, ".") {
            path.push(field(text));
        } else if skip(text, "[") {
            let inside = take_until(text, |c| c == ']' || c == '\n');
            if !skip(text, "]") {
                return Err("unterminated array".into());
            }
            path.extend(subscript(inside)?);
        } else if !(skip(text, " ") || skip(text, "@") || skip(text, "$")) {
            path.push(operand(text)?);
        }
    }
}

fn fragment(text: &str) -> Result<Path, String> {
    action(&mut format!("{text}}}").as_str())
}

fn operand(text: &mut &str) -> Result<Step, String> {
    match text.chars().next() {
        None | Some('\n' | '\r') => Err("unclosed action".into()),
        Some(quote @ ('"' | '\'')) => quoted(text, quote),
        Some('+' | '-' | '0'..='9') => number(text),
        Some(first) if is_word_part(first) => Ok(match take_until(text, ends_word) {
            word @ ("true" | "false") => Step::Literal((word == "true").into()),
            word => Step::Word(word.into()),
        }),
        Some(other) => Err(format!("unrecognized character in action: {}", go::code_point(other))),
    }
}

fn field(text: &mut &str) -> Step {
    let mut is_escaped = false;
    let name = take_until(text, |c| {
        let ends = !is_escaped && ends_word(c);
        is_escaped = !is_escaped && c == '\\';
        ends
    });
    if name == "*" { Step::Wildcard } else { Step::Field(name.replace('\\', "")) }
}

fn number(text: &mut &str) -> Result<Step, String> {
    let mut is_first = true;
    let digits = take_until(text, |c| !std::mem::take(&mut is_first) && c != '.' && !c.is_ascii_digit());
    let number = digits.parse().map(Value::Int).or_else(|_| digits.parse().map(Value::Float));
    number.map(Step::Literal).map_err(|_| format!("cannot parse number {digits}"))
}

fn quoted(text: &mut &str, quote: char) -> Result<Step, String> {
    *text = &text[1..];
    let mut previous = quote;
    let inside = take_until(text, |c| (std::mem::replace(&mut previous, c) != '\\' && c == quote) || c == '\n');
    *text = text.strip_prefix(quote).ok_or("unterminated quoted string")?;
    let unquoted = go::unescape(inside, quote);
    unquoted
        .map(|text| Step::Literal(text.into()))
        .ok_or_else(|| format!("unquote string {quote}{inside}{quote} error invalid syntax"))
}

/// What stands between square brackets: a union, a quoted key, an index or a slice.
fn subscript(inside: &str) -> Result<Path, String> {
    if inside.contains(',') {
        let choices = inside.split(',').map(|choice| subscript(choice.trim_matches(' ')));
        return Ok(vec![Step::Union(choices.collect::<Result<_, _>>()?)]);
    }
    let key = inside.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    if let Some(key) = key.filter(|key| !key.contains('\'')) {
        return fragment(&format!(".{key}"));
    }
    let parts: Vec<_> = if inside == "*" { ":" } else { inside }.split(':').collect();
    let is_numeric = |part: &&str| part.strip_prefix('-').unwrap_or(part).bytes().all(|byte| byte.is_ascii_digit());
    if parts.len() > 3 || !parts.iter().all(is_numeric) {
        return Err(format!("invalid array index {inside}"));
    }
    let bound = |at: usize| {
        let part = parts.get(at).filter(|part| !part.is_empty());
        part.map(|part| part.parse().map_err(|_| format!("array index {part} is not a number"))).transpose()
    };
    Ok(vec![match parts.len() {
        1 => Step::Index(bound(0)?.unwrap_or(0)),
        _ => Step::Slice { start: bound(0)?, end: bound(1)?, stride: bound(2)? },
    }])
}

fn filter(text: &mut &str) -> Result<Step, String> {
    let (mut open_quote, mut previous) = (None, ' ');
    let inside = take_until(text, |c| {
        match open_quote {
            None if c == '"' || c == '\'' => open_quote = Some(c),
            Some(quote) if c == quote && previous != '\\' => open_quote = None,
            _ => {}
        }
        previous = c;
        c == '\n' || (c == ')' && open_quote.is_none())
    });
    *text = text.strip_prefix(')').ok_or("unterminated filter")?;
    *text = text.strip_prefix(']').ok_or("unclosed array expect ]")?;

    let is_operator = |c| matches!(c, '!' | '<' | '>' | '=');
    let mut right = inside;
    let left = take_until(&mut right, is_operator);
    let operator = take_until(&mut right, |c| !is_operator(c));
    if left.is_empty() || right.is_empty() {
        return fragment(inside).map(Step::Having);
    }
    Ok(Step::Filter { left: fragment(left)?, operator: operator.into(), right: fragment(right)? })
}

fn skip(text: &mut &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

fn take_until<'a>(text: &mut &'a str, ends: impl FnMut(char) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.find(ends).unwrap_or(text.len()));
    taken
}

fn is_word_part(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

fn ends_word(c: char) -> bool {
    " \t\r\n.,[]$@{}".contains(c)
}
