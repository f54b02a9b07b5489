//! Values as Go prints them, which shows through in kubectl's output and in errors.

use crate::Value;

/// `%v`: `map[app:web]`, `[a b]`, and a string without quotes.
pub fn plain(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".into(),
        Value::Str(text) => text.as_str().into(),
        Value::Float(number) => short_float(*number),
        Value::List(items) => format!("[{}]", items.iter().map(plain).collect::<Vec<_>>().join(" ")),
        Value::Map(entries) => {
            let entries: Vec<_> = entries.iter().map(|(key, value)| format!("{key}:{}", plain(value))).collect();
            format!("map[{}]", entries.join(" "))
        }
        other => other.to_string(),
    }
}

/// `%#v`: `map[string]interface {}{"app":"web"}`.
pub fn source(value: &Value) -> String {
    let parts: Vec<_> = match value {
        Value::Null => return "interface {}(nil)".into(),
        Value::Str(text) => return quote(text),
        Value::List(items) => items.iter().map(source).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| format!("{}:{}", quote(key), source(value))).collect(),
        scalar => return plain(scalar),
    };
    format!("{}{{{}}}", type_name(value), parts.join(", "))
}

/// `%T`
pub fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "<nil>",
        Value::Bool(_) => "bool",
        Value::Int(_) => "int64",
        Value::Float(_) => "float64",
        Value::Str(_) => "string",
        Value::List(_) => "[]interface {}",
        Value::Map(_) => "map[string]interface {}",
    }
}

/// `%q`
pub fn quote(text: &str) -> String {
    let escape = |c: char| match ("\"\\\u{7}\u{8}\u{c}\n\r\t\u{b}".find(c), c as u32) {
        (Some(at), _) => format!("\\{}", &"\"\\abfnrtv"[at..=at]),
        (_, code @ (..0x20 | 0x7f)) => format!("\\x{code:02x}"),
        (_, code) if is_invisible(c) => format!("\\u{code:04x}"),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn is_invisible(c: char) -> bool {
    c.is_control() || c.is_whitespace() && c != ' ' || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The type of a value, as in "cannot unmarshal object into…".
pub fn json_type(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Int(_) | Value::Float(_) => "number",
        Value::Str(_) => "string",
        Value::List(_) => "array",
        Value::Map(_) => "object",
    }
}

/// `%g`: `0.5`, `1.5e+06`
pub(crate) fn short_float(float: f64) -> String {
    let (digits, exponent) = scientific(float);
    if (-4..6).contains(&exponent) { float.to_string() } else { format!("{digits}e{exponent:+03}") }
}

pub(crate) fn json_float(float: f64) -> String {
    let (digits, exponent) = scientific(float);
    if (-6..21).contains(&exponent) { float.to_string() } else { format!("{digits}e{exponent:+}") }
}

fn scientific(float: f64) -> (String, i32) {
    let text = format!("{float:e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.to_owned(), exponent.parse().unwrap_or_default())
}
