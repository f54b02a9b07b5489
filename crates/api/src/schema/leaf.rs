//! Decoding the values that hold no fields: numbers, strings, quantities, times and bytes.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};

use super::table::{Shape, Type};
use crate::{Quantity, Time, Value, yaml};

pub enum Fault {
    Type,
    /// A number with a fraction, or too large.
    Range,
    Content(String),
}

pub fn decode(shape: Shape, value: &Value) -> Result<Value, Fault> {
    match (shape, value) {
        (Shape::Anything, _)
        | (Shape::Bool, Value::Bool(_))
        | (Shape::Int64, Value::Int(_))
        | (Shape::Text | Shape::IntOrString, Value::Str(_)) => Ok(value.clone()),
        (Shape::Int32 | Shape::IntOrString, Value::Int(number)) if i32::try_from(*number).is_ok() => Ok(value.clone()),
        (Shape::Int32 | Shape::Int64 | Shape::IntOrString, Value::Int(_) | Value::Float(_)) => Err(Fault::Range),
        (Shape::Quantity, _) => {
            let text = value.as_str().map_or_else(|| yaml::to_json(value), str::to_owned);
            Quantity::parse(text.trim()).map(Value::from).map_err(|message| Fault::Content(message.to_owned()))
        }
        (Shape::Time, Value::Str(text)) => Ok(timestamp(text)?.map(|stamp| Time(stamp.as_millisecond())).into()),
        (Shape::MicroTime, Value::Str(text)) => Ok(timestamp(text)?.map(|stamp| format!("{stamp:.6}")).into()),
        (Shape::Bytes, Value::Str(text)) => bytes(text),
        _ => Err(Fault::Type),
    }
}

/// Whether the Go type is a struct with its own way to read JSON.
pub fn decodes_itself(shape: Shape) -> bool {
    matches!(shape, Shape::Quantity | Shape::IntOrString | Shape::Time | Shape::MicroTime | Shape::Anything)
}

/// The type that Go says it could not fill.
pub fn target_name(of: Type) -> String {
    match of.shape() {
        Shape::IntOrString => "int32".to_owned(),
        Shape::Time | Shape::MicroTime => "string".to_owned(),
        _ => of.go_name(),
    }
}

/// See [`Mistake::conversion_message`](super::Mistake::conversion_message). Nothing if it is the usual message.
pub fn conversion_message(of: Type, value: &Value) -> Option<String> {
    let found = match value {
        Value::Null | Value::Bool(_) => "bool",
        Value::Int(_) => "int64",
        Value::Float(_) => "float64",
        Value::Str(_) => "string",
        Value::List(_) => "slice",
        Value::Map(_) => "map",
    };
    Some(match (of.shape(), value) {
        (Shape::Quantity | Shape::Anything, _) | (Shape::Time | Shape::MicroTime | Shape::Bytes, Value::Str(_)) => {
            return None;
        }
        (Shape::IntOrString | Shape::Time | Shape::MicroTime, _) => {
            let found = if matches!(decode(of.shape(), value), Err(Fault::Range)) {
                format!("number {value}")
            } else {
                crate::go::json_type(value).to_owned()
            };
            format!("json: cannot unmarshal {found} into Go value of type {}", target_name(of))
        }
        (Shape::Struct, _) => format!("cannot restore struct from: {found}"),
        (Shape::Map(_), _) => format!("cannot restore map from {found}"),
        (Shape::List(_) | Shape::Bytes, _) => format!("cannot restore slice from {found}"),
        (Shape::Text, Value::Int(_)) | (Shape::Int32 | Shape::Int64, Value::Int(_) | Value::Float(_)) => {
            format!("cannot convert {found} to {}", of.go_name())
        }
        (Shape::Text, _) => "unrecognized type: string".to_owned(),
        (Shape::Bool | Shape::Int32 | Shape::Int64, _) => format!("unrecognized type: {}", of.go_name()),
    })
}

/// Nothing for Go's zero time, which it prints as null.
fn timestamp(text: &str) -> Result<Option<jiff::Timestamp>, Fault> {
    const LAYOUT: [&str; 11] = ["2006", "-", "01", "-", "02", "T", "15", ":", "04", ":", "05"];
    let mismatch = |rest: &str, part: &str| {
        Fault::Content(format!(
            "parsing time {text:?} as \"2006-01-02T15:04:05Z07:00\": cannot parse {rest:?} as {part:?}"
        ))
    };
    let zone = LAYOUT.iter().try_fold(text, |rest, part| match rest.split_at_checked(part.len()) {
        Some((found, rest)) if found == *part || part.len() > 1 && found.bytes().all(|c| c.is_ascii_digit()) => {
            Ok(rest)
        }
        _ => Err(mismatch(rest, part)),
    })?;
    match text.parse() {
        Ok(_) if text == "0001-01-01T00:00:00Z" => Ok(None),
        Ok(stamp) => Ok(Some(stamp)),
        Err(_) if format!("2000-01-01T00:00:00{zone}").parse::<jiff::Timestamp>().is_err() => {
            Err(mismatch(zone, "Z07:00"))
        }
        Err(_) => {
            let ranges = [
                ("month", 5, "01"..="12"),
                ("hour", 11, "00"..="23"),
                ("minute", 14, "00"..="59"),
                ("second", 17, "00"..="59"),
            ];
            let unit = ranges
                .iter()
                .find(|(_, at, range)| !range.contains(&&text[*at..at + 2]))
                .map_or("day", |(unit, ..)| unit);
            Err(Fault::Content(format!("parsing time {text:?}: {unit} out of range")))
        }
    }
}

fn bytes(text: &str) -> Result<Value, Fault> {
    const BASE64: GeneralPurpose =
        GeneralPurpose::new(&STANDARD, GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true));
    match BASE64.decode(text.replace(['\r', '\n'], "")) {
        Ok(bytes) => Ok(BASE64.encode(bytes).into()),
        Err(_) => Err(Fault::Content(format!("illegal base64 data at input byte {}", first_illegal_byte(text)))),
    }
}

/// Where Go gives up: at a stray character, after the padding, or at the start of a last group that is short.
fn first_illegal_byte(text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_alphanumeric() || c == '+' || c == '/';
    let end = text.find(|c| !is_digit(c) && c != '\r' && c != '\n').unwrap_or(text.len());
    match (text[..end].matches(is_digit).count() % 4, &text.as_bytes()[end..]) {
        (in_group, []) => end - in_group,
        (2, [b'=', b'=', ..]) => end + 2,
        (2, [b'=']) | (3, [b'=', ..]) => end + 1,
        _ => end,
    }
}
