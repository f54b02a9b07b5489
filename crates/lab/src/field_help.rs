//! Completion and help in a manifest. Text that is being typed is seldom valid YAML, so this goes by indentation.

use api::Kind;
use api::schema::{Field, Type};
use serde::Serialize;

use crate::World;

/// A field or a value that may be typed at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Suggestion {
    pub label: &'static str,
    /// What takes the place of the word under the cursor.
    pub apply: String,
    /// A field's type.
    pub detail: String,
}

/// What one line of a manifest is about.
struct Place<'a> {
    kind: Option<Kind>,
    /// The fields that the line is nested in, outermost first.
    parents: Vec<&'a str>,
    /// The field that the line sets, once its colon is typed.
    field: Option<&'a str>,
}

impl<'a> Place<'a> {
    /// Reads a line, counted from 1, as far as `column`.
    fn find(text: &'a str, line: usize, column: usize) -> Self {
        let lines: Vec<_> = text.split('\n').collect();
        let (above, below) = lines.split_at(line.clamp(1, lines.len()) - 1);
        let end = below[0].char_indices().nth(column.saturating_sub(1)).map_or(below[0].len(), |(at, _)| at);
        let in_document = |line: &&&str| !line.starts_with("---");
        let above = || above.iter().rev().take_while(in_document);
        let kind = above().chain(below.iter().take_while(in_document)).find_map(|line| line.strip_prefix("kind:"));

        let (mut depth, field) = indented_key(&below[0][..end]);
        let mut parents = Vec::new();
        for (indent, key) in above().map(|line| indented_key(line)) {
            if let Some(key) = key.filter(|_| indent < depth) {
                parents.insert(0, key);
                depth = indent;
            }
        }
        Self { kind: kind.and_then(|kind| Kind::named(kind.trim())), parents, field }
    }

    fn path(&self) -> String {
        self.parents.iter().copied().chain(self.field).collect::<Vec<_>>().join(".")
    }

    fn schema(&self) -> Option<&'static Field> {
        Type::of(self.kind?).field_at(&self.path())
    }
}

fn indented_key(line: &str) -> (usize, Option<&str>) {
    let content = line.trim_start_matches([' ', '-']);
    (line.len() - content.len(), content.split_once(':').map(|(key, _)| key).filter(|key| !key.starts_with('#')))
}

/// What may be typed at a line and column, counted from 1.
pub fn suggest(text: &str, line: usize, column: usize) -> Vec<Suggestion> {
    let place = Place::find(text, line, column);
    let value = |label: &'static str| Suggestion { label, apply: label.into(), detail: String::new() };
    let field = |field: &Field| Suggestion {
        label: field.name,
        apply: format!("{}: ", field.name),
        detail: field.of.to_string(),
    };
    match (&place.parents[..], place.field) {
        ([], Some("kind")) => Kind::ALL.iter().map(|kind| value(kind.name())).collect(),
        ([], Some("apiVersion")) => place.kind.map(|kind| value(kind.api_version())).into_iter().collect(),
        (_, Some(_)) => place.schema().map(Field::choices).unwrap_or_default().into_iter().map(value).collect(),
        ([], None) => Type::of(place.kind.unwrap_or(Kind::Pod)).fields().iter().map(field).collect(),
        (_, None) => place.schema().iter().flat_map(|parent| parent.of.fields()).map(field).collect(),
    }
}

impl World {
    /// What `kubectl explain` says of the field that a line sets, without the fields inside it.
    pub fn explain_line(&self, text: &str, line: usize) -> Option<String> {
        let place = Place::find(text, line, usize::MAX);
        place.field.and(place.schema())?;
        let explained = self.preview(&format!("kubectl explain {}.{}", place.kind?.plural(), place.path())).output;
        let (_, about) = explained.split_once("FIELD: ")?;
        let about = about.split("\nFIELDS:").next()?.replace("DESCRIPTION:\n", "");
        Some(about.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}
