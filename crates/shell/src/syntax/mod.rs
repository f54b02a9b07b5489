//! The shell's grammar. The parser makes one pass, one command at a time, and never backs up.

mod commands;
mod compound;
mod conditional;
mod cursor;
mod parameters;
mod redirects;
mod script;
mod tree;
mod words;

pub use script::{Aliases, Problem, Script, SyntaxError};
pub use tree::*;

/// How many bytes at the start of `text` form a variable's name.
pub fn name_length(text: &str) -> usize {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return 0;
    }
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

pub fn is_name(text: &str) -> bool {
    !text.is_empty() && name_length(text) == text.len()
}

/// The name and the index of `name[index]`.
pub fn split_element(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(']')?.split_once('[')
}

pub fn is_keyword(word: &str) -> bool {
    commands::CLOSERS.contains(&word) || compound::OPENERS.contains(&word) || matches!(word, "!" | "time")
}
