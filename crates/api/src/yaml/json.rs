//! JSON as Go reads and writes it.

use std::fmt::{self, Write};

use super::scalar;
use crate::schema::Type;
use crate::{Order, Value, go};

/// A syntax error, in the words of Go's decoder.
pub struct Error {
    offset: usize,
    /// What was wrong with the byte at `offset`, or nothing if the text ended there.
    complaint: Option<String>,
}

impl Error {
    fn new(text: &str, error: &serde_json::Error) -> Self {
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = (line_start + error.column()).saturating_sub(1);
        let byte = text.as_bytes().get(offset).filter(|_| !error.is_eof());
        let complaint =
            byte.map(|byte| format!("invalid character {:?} {}", char::from(*byte), circumstance(error, *byte)));
        Self { offset, complaint }
    }

    /// The same error in a text that has `length` more bytes at its start.
    pub fn after(self, length: usize) -> Self {
        Self { offset: self.offset + length, ..self }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn with_offset(&self) -> String {
        if self.complaint.is_some() { format!("json: offset {}: {self}", self.offset + 1) } else { self.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.complaint.as_deref().unwrap_or("unexpected EOF"))
    }
}

fn circumstance(error: &serde_json::Error, byte: u8) -> &'static str {
    const KEY: &str = "looking for beginning of object key string";
    let wordings = [
        ("expected `,` or `}`", "after object key:value pair"),
        ("expected `,` or `]`", "after array element"),
        ("expected `:`", "after object key"),
        ("expected ident", "in literal"),
        ("key must be", KEY),
        ("control character", "in string literal"),
        ("invalid escape", "in string escape code"),
        ("invalid number", "in numeric literal"),
        ("trailing characters", "after top-level value"),
        ("recursion limit", "exceeded max depth"),
    ];
    let error = error.to_string();
    match wordings.iter().find(|(start, _)| error.starts_with(start)) {
        Some((_, wording)) => wording,
        None if byte == b'}' && error.starts_with("trailing comma") => KEY,
        None => "looking for beginning of value",
    }
}

/// The first of several values, and the bytes that it takes.
pub fn first_value(text: &str) -> Result<(Value, usize), Error> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((with_whole_numbers(value), values.byte_offset())),
        Some(Err(error)) => Err(Error::new(text, &error)),
        None => Err(Error { offset: text.len(), complaint: None }),
    }
}

/// Exactly one JSON value, or what the API server says of a request that is not one.
pub fn parse_json(text: &str) -> Result<Value, String> {
    let complain =
        |error| Error::new(text, &error).complaint.unwrap_or_else(|| "unexpected end of JSON input".to_owned());
    serde_json::from_str(text).map(with_whole_numbers).map_err(complain)
}

fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Float(float) => scalar::number(float),
        Value::List(items) => items.iter().cloned().map(with_whole_numbers).collect(),
        Value::Map(entries) => entries.iter().cloned().map(|(key, field)| (key, with_whole_numbers(field))).collect(),
        other => other,
    }
}

/// As Go's `json.Marshal` writes: compact, with `<`, `>` and `&` escaped.
pub fn to_json(value: &Value) -> String {
    let mut out = String::new();
    write(&mut out, value, Type::default(), None);
    out
}

/// As `-o json` prints, without the last newline.
pub fn to_indented_json(value: &Value) -> String {
    to_typed_json(value, Type::default())
}

/// As `-o json` prints an object that kubectl holds as a Go struct: fields in the order that Go declares them.
pub fn to_typed_json(value: &Value, of: Type) -> String {
    let mut out = String::new();
    write(&mut out, value, of, Some(0));
    out
}

/// `level` is how deep the value is indented, or nothing for compact text.
fn write(out: &mut String, value: &Value, of: Type, level: Option<usize>) {
    let inner = level.map(|level| level + 1);
    match value {
        Value::Str(text) => write_string(out, text),
        Value::Float(float) => out.push_str(&go::json_float(*float)),
        Value::List(items) if !items.is_empty() => {
            for (at, item) in items.iter().enumerate() {
                out.push(if at == 0 { '[' } else { ',' });
                start_line(out, inner);
                write(out, item, of, inner);
            }
            start_line(out, level);
            out.push(']');
        }
        Value::Map(entries) if !entries.is_empty() => {
            let declared = of.fields();
            let mut entries: Vec<_> = entries.iter().collect();
            entries.order_by_key(|(key, _)| declared.iter().position(|field| field.name == *key));
            for (at, (key, field)) in entries.into_iter().enumerate() {
                out.push(if at == 0 { '{' } else { ',' });
                start_line(out, inner);
                write_string(out, key);
                out.push_str(if level.is_some() { ": " } else { ":" });
                write(
                    out,
                    field,
                    declared.iter().find(|it| it.name == *key).map_or(Type::default(), |it| it.of),
                    inner,
                );
            }
            start_line(out, level);
            out.push('}');
        }
        other => _ = write!(out, "{other}"),
    }
}

fn start_line(out: &mut String, level: Option<usize>) {
    if let Some(level) = level {
        out.push('\n');
        out.extend(std::iter::repeat_n("    ", level));
    }
}

fn write_string(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\u{8}' => out.push_str("\\b"),
            '\u{c}' => out.push_str("\\f"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            ..' ' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => _ = write!(out, "\\u{:04x}", c as u32),
            c => out.push(c),
        }
    }
    out.push('"');
}
