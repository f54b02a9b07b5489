//! Help for the reader that travels beside Kubernetes' own errors.

use crate::{Text, messages};

/// A place in a file, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cause: Cause,
    /// The file as the command named it, and the place at fault.
    pub at: Option<(Text, Position)>,
}

messages! {
    pub enum Cause in "hint" {
        /// The error is about this field, and nothing more is known.
        Field { path: String },
        PastedPrompt { prompt: String },
    }
}
