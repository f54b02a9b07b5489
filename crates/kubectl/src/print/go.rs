//! Values as Go prints and compares them, which shows through in kubectl's output and errors.

use std::cmp::Ordering;

use api::Value;
pub use api::go::{plain, quote, source, type_name};

/// `%#U`: `U+002A '*'`.
pub fn code_point(c: char) -> String {
    let shown = if c.is_control() || (c.is_whitespace() && c != ' ') { String::new() } else { format!(" '{c}'") };
    format!("U+{:04X}{shown}", u32::from(c))
}

/// Resolves the backslashes in what stood between two `quote`s.
pub fn unescape(inside: &str, quote: char) -> Option<String> {
    let (mut text, mut rest) = (String::new(), inside);
    while let Some((before, escape)) = rest.split_once('\\') {
        let coded = |digits: std::ops::Range<usize>, radix| {
            Some((char::from_u32(u32::from_str_radix(escape.get(digits.clone())?, radix).ok()?)?, digits.end))
        };
        let (resolved, length) = match escape.chars().next()? {
            'x' => coded(1..3, 16)?,
            'u' => coded(1..5, 16)?,
            'U' => coded(1..9, 16)?,
            '0'..='7' => coded(0..3, 8)?,
            c if c == '\\' || c == quote => (c, 1),
            c => (char::from(b"\x07\x08\x0c\n\r\t\x0b"["abfnrtv".find(c)?]), 1),
        };
        text.push_str(before);
        text.push(resolved);
        rest = &escape[length..];
    }
    Some(text + rest)
}

pub fn equal(left: &Value, right: &Value) -> Result<bool, &'static str> {
    match (left, right) {
        (Value::Bool(left), Value::Bool(right)) => Ok(left == right),
        _ => compare(left, right).map(Ordering::is_eq),
    }
}

pub fn compare(left: &Value, right: &Value) -> Result<Ordering, &'static str> {
    let is_scalar = |value: &Value| value.is_set() && !value.is_list() && !value.is_map();
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => Ok(left.cmp(right)),
        (Value::Float(left), Value::Float(right)) => Ok(left.total_cmp(right)),
        (Value::Str(left), Value::Str(right)) => Ok(left.cmp(right)),
        _ if is_scalar(left) && is_scalar(right) && type_name(left) != type_name(right) => {
            Err("incompatible types for comparison")
        }
        _ => Err("invalid type for comparison"),
    }
}
