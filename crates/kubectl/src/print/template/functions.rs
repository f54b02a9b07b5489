//! The functions that a Go template may call.

use api::Value;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::go;

pub const NAMES: [&str; 16] = [
    "and",
    "base64decode",
    "eq",
    "exists",
    "ge",
    "gt",
    "index",
    "le",
    "len",
    "lt",
    "ne",
    "not",
    "or",
    "print",
    "printf",
    "println",
];

const LONGEST_STRING: usize = 1 << 20;

pub fn call(name: &str, arguments: &[Value]) -> Result<Value, String> {
    let result: Value = match (name, arguments) {
        ("and", [.., last]) => arguments.iter().find(|it| it.is_zero()).unwrap_or(last).clone(),
        ("or", [.., last]) => arguments.iter().find(|it| !it.is_zero()).unwrap_or(last).clone(),
        ("not", [value]) => value.is_zero().into(),
        ("eq", [left, others @ ..]) if !others.is_empty() => is_among(left, others)?.into(),
        ("ne", [left, _]) => (!is_among(left, &arguments[1..])?).into(),
        ("lt", [left, right]) => go::compare(left, right)?.is_lt().into(),
        ("le", [left, right]) => go::compare(left, right)?.is_le().into(),
        ("gt", [left, right]) => go::compare(left, right)?.is_gt().into(),
        ("ge", [left, right]) => go::compare(left, right)?.is_ge().into(),
        ("len", [Value::Null]) => return Err("reflect: call of reflect.Value.Type on zero Value".into()),
        ("len", [value]) => (value.items().len() + value.entries().len() + value.str().len()).into(),
        ("index", [value, keys @ ..]) => keys.iter().try_fold(value, index)?.clone(),
        ("exists", [value, keys @ ..]) => keys.iter().try_fold(value, index).is_ok_and(Value::is_set).into(),
        ("base64decode", [text]) => {
            let bytes = BASE64_STANDARD.decode(text.str()).map_err(|_| "base64 decode failed: illegal base64 data")?;
            String::from_utf8_lossy(&bytes).as_ref().into()
        }
        ("print", _) => print(arguments).into(),
        ("println", _) => (arguments.iter().map(go::plain).collect::<Vec<_>>().join(" ") + "\n").into(),
        ("printf", [format, rest @ ..]) => printf(format.str(), rest)?.into(),
        _ => return Err(format!("wrong number of args for {name}")),
    };
    if result.str().len() > LONGEST_STRING { Err(too_long()) } else { Ok(result) }
}

fn too_long() -> String {
    format!("a string of more than {LONGEST_STRING} bytes is not simulated")
}

fn is_among(left: &Value, others: &[Value]) -> Result<bool, &'static str> {
    others.iter().try_fold(false, |found, right| match left.is_null() || right.is_null() {
        true => Ok(found || left == right),
        false => Ok(found || go::equal(left, right)?),
    })
}

fn index<'a>(value: &'a Value, key: &Value) -> Result<&'a Value, String> {
    match (value, key) {
        (Value::Null, _) => Err("index of untyped nil".into()),
        (Value::Map(_), Value::Str(key)) => Ok(&value[key.as_str()]),
        (Value::List(items), Value::Int(at)) => {
            (usize::try_from(*at).ok().and_then(|at| items.get(at))).ok_or_else(|| format!("index out of range: {at}"))
        }
        (Value::List(_), _) => Err(format!("cannot index slice/array with type {}", go::type_name(key))),
        _ => Err(format!("can't index item of type {}", go::type_name(value))),
    }
}

/// A space goes between two operands when neither is a string.
fn print(arguments: &[Value]) -> String {
    let runs = arguments.chunk_by(|a, b| a.as_str().is_none() && b.as_str().is_none());
    runs.map(|run| run.iter().map(go::plain).collect::<Vec<_>>().join(" ")).collect()
}

fn printf(mut format: &str, arguments: &[Value]) -> Result<String, String> {
    let (mut text, mut arguments) = (String::new(), arguments.iter());
    while let Some((before, directive)) = format.split_once('%') {
        let mut rest = directive.trim_start_matches(|c: char| c == '-' || c.is_ascii_digit()).chars();
        let width = directive[..directive.len() - rest.as_str().len()].parse::<i16>().unwrap_or(0);
        let verb = rest.next().unwrap_or('?');
        let word = match verb {
            '%' => "%".into(),
            'v' | 's' | 'd' | 't' | 'q' => {
                arguments.next().map_or(format!("%!{verb}(MISSING)"), |it| operand(verb, it))
            }
            _ => return Err(format!("%{verb} is not simulated")),
        };
        let fill = if directive.starts_with('0') { "0" } else { " " };
        let padding = fill.repeat(usize::from(width.unsigned_abs()).saturating_sub(word.chars().count()));
        text.extend(if width < 0 { [before, &word, &padding] } else { [before, &padding, &word] });
        if text.len() > LONGEST_STRING {
            return Err(too_long());
        }
        format = rest.as_str();
    }
    Ok(text + format)
}

fn operand(verb: char, value: &Value) -> String {
    match (verb, value) {
        ('q', Value::Str(text)) => go::quote(text),
        ('v', _) | ('s', Value::Str(_) | Value::List(_) | Value::Map(_)) => go::plain(value),
        ('d', Value::Int(_)) | ('t', Value::Bool(_)) => go::plain(value),
        (_, Value::Null) => format!("%!{verb}(<nil>)"),
        _ => format!("%!{verb}({}={})", go::type_name(value), go::plain(value)),
    }
}
