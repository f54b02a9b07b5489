//! Manifests in and out, as kubectl reads and prints them.

mod compose;
mod diagnose;
mod emit;
mod events;
mod json;
mod place;
mod scalar;
mod stream;
mod style;
#[cfg(test)]
mod tests;

use crate::{Cause, Position, Value};

pub use emit::to_yaml;
pub use json::{parse_json, to_indented_json, to_json, to_typed_json};
pub use stream::{load, parse};

/// The most bytes in a file, which is also the most that the API server takes in one request. Aliases may add as
/// much again.
pub const MAX_BYTES: usize = 3 << 20;
/// The most levels of maps and lists.
pub const MAX_DEPTH: usize = 100;

/// One document of a file.
#[derive(Clone, Debug)]
pub struct Document {
    pub value: Value,
    /// What kubectl takes without a word but the reader can hardly have meant: curly quotes, a key given twice.
    pub oddities: Vec<(Position, Cause)>,
    root: place::Place,
}

impl Document {
    /// Where a field such as `spec.containers[0].image` is written, or else its nearest ancestor that is.
    pub fn position(&self, path: &str) -> Position {
        self.root.find(path)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoadError {
    /// What kubectl prints after `error parsing FILE: `.
    pub message: String,
    pub position: Position,
    pub cause: Cause,
}
