//! What an unquoted word means in YAML 1.1, as go-yaml reads it: `no` is false, and `010` is 8.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::Value;

pub fn resolve(text: &str) -> Value {
    typed(text).unwrap_or_else(|| text.into())
}

/// The value of a word that is not a string.
pub fn typed(text: &str) -> Option<Value> {
    Some(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => true.into(),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => false.into(),
        ".nan" | ".NaN" | ".NAN" => f64::NAN.into(),
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => f64::INFINITY.into(),
        "-.inf" | "-.Inf" | "-.INF" => f64::NEG_INFINITY.into(),
        _ if text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.')) => {
            let digits = text.replace('_', "");
            integer(&digits).or_else(|| digits.parse().ok().filter(|float: &f64| float.is_finite()).map(number))?
        }
        _ => return None,
    })
}

fn integer(text: &str) -> Option<Value> {
    let (radix, digits) = match text.strip_prefix(['+', '-']).unwrap_or(text).as_bytes() {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        [b'0', b'o' | b'O', digits @ ..] | digits @ [b'0', ..] => (8, digits),
        digits => (10, digits),
    };
    let size =
        u64::from_str_radix(str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('+'))?, radix).ok()?;
    let signed = if text.starts_with('-') { -i128::from(size) } else { i128::from(size) };
    Some(i64::try_from(signed).map_or(Value::Float(signed as f64), Value::Int))
}

/// A whole number is an integer however it was written, since JSON carries `1.0` as `1`.
pub fn number(float: f64) -> Value {
    if float.fract() == 0.0 && float.abs() < i64::MAX as f64 { Value::Int(float as i64) } else { Value::Float(float) }
}

pub fn finite(value: Value) -> Result<Value, String> {
    match value {
        Value::Float(float) if float.is_nan() => Err("json: unsupported value: NaN".to_owned()),
        Value::Float(float) if float.is_infinite() => {
            Err(format!("json: unsupported value: {float:+}").replace("inf", "Inf"))
        }
        value => Ok(value),
    }
}

/// A scalar with a tag such as `!!str`. One with a tag that go-yaml does not know is a string.
pub fn tagged(tag: &str, text: &str) -> Result<Value, String> {
    match tag.strip_prefix("tag:yaml.org,2002:") {
        Some("binary") => match BASE64_STANDARD.decode(text.replace('\n', "")) {
            Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).as_ref().into()),
            Err(_) => Err("yaml: !!binary value contains invalid base64 data".to_owned()),
        },
        Some(wanted @ ("null" | "bool" | "int" | "float")) => {
            let value = resolve(text);
            let found = match value {
                Value::Null => "null",
                Value::Bool(_) => "bool",
                Value::Int(_) if wanted != "float" => "int",
                Value::Int(_) | Value::Float(_) => "float",
                _ => "str",
            };
            if found == wanted {
                Ok(value)
            } else {
                Err(format!("yaml: cannot decode !!{found} `{text}` as a !!{wanted}"))
            }
        }
        _ => Ok(text.into()),
    }
}
