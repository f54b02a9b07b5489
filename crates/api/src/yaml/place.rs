//! Where the parts of a document are written.

use crate::{Position, Text};

/// The place of a field's key or of a list's item, and the places inside its value, by key or by index.
#[derive(Clone, Debug)]
pub struct Place {
    pub position: Position,
    pub inside: Vec<(Text, Place)>,
}

impl Place {
    pub fn at(position: Position) -> Self {
        Self { position, inside: Vec::new() }
    }

    /// A key can hold dots (`metadata.labels.app.kubernetes.io/name`), so the longest one that fits is taken.
    pub fn find(&self, path: &str) -> Position {
        let path = path.trim_start_matches(['.', '[', ']']);
        let fitting = self.inside.iter().filter_map(|(key, place)| Some((path.strip_prefix(key.as_str())?, place)));
        let whole = fitting.filter(|(rest, _)| rest.is_empty() || rest.starts_with(['.', '[', ']']));
        whole.rev().min_by_key(|(rest, _)| rest.len()).map_or(self.position, |(rest, place)| place.find(rest))
    }
}

/// The position of the character that starts at byte `offset`, in a text that starts on `first_line`.
pub fn locate(text: &str, offset: usize, first_line: usize) -> Position {
    let before = &text[..text.floor_char_boundary(offset)];
    let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
    Position { line: first_line + before.matches('\n').count(), column }
}
