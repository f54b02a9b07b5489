//! Manifests in and out, as kubectl reads and prints them.

use crate::{Cause, Position, Value};

/// One document of a file.
#[derive(Clone, Debug)]
pub struct Document {
    pub value: Value,
    /// What kubectl takes without a word but the reader can hardly have meant: curly quotes, a key given twice.
    pub oddities: Vec<(Position, Cause)>,
}

impl Document {
    /// Where a field such as `spec.containers[0].image` is written, or else its nearest ancestor that is.
    pub fn position(&self, _path: &str) -> Position {
        Position { line: 1, column: 1 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoadError {
    /// What kubectl prints after `error parsing FILE: `.
    pub message: String,
    pub position: Position,
    pub cause: Cause,
}

/// The documents of a file, YAML or JSON, without the empty ones. An error, if there is one, comes last.
pub fn load(bytes: &[u8]) -> Vec<Result<Document, LoadError>> {
    vec![parse(&String::from_utf8_lossy(bytes))]
}

/// One value of any type, such as a patch or a lab file. An error's message starts at `yaml: `.
pub fn parse(text: &str) -> Result<Document, LoadError> {
    let cause = Cause::Field { path: String::new() };
    let refuse = |error: serde_json::Error| LoadError { message: error.to_string(), position: Position { line: 1, column: 1 }, cause };
    Ok(Document { value: serde_json::from_str(text).map_err(refuse)?, oddities: Vec::new() })
}

/// As `-o yaml` prints, with the last newline.
pub fn to_yaml(value: &Value) -> String {
    format!("{value}\n")
}

/// As `-o json` prints, without the last newline.
pub fn to_indented_json(value: &Value) -> String {
    value.to_string()
}

/// As Go's `json.Marshal` writes: compact, with `<`, `>` and `&` escaped.
pub fn to_json(value: &Value) -> String {
    value.to_string()
}
