//! Splitting at the characters of `IFS`.

use super::{Expander, Expansion, Origin, Piece, glob};
use crate::{limits, pattern};

#[derive(Default)]
struct Field {
    text: String,
    /// The same text with its quoted parts escaped.
    glob: String,
    /// An empty field counts only if something quoted is in it.
    present: bool,
    wild: bool,
}

impl Field {
    fn add_unquoted(&mut self, text: &str) {
        self.text.push_str(text);
        self.glob.push_str(text);
        self.present |= !text.is_empty();
        self.wild |= text.contains(['*', '?', '[']);
    }
}

impl Expander<'_, '_> {
    pub(super) fn split(&mut self, pieces: &[Piece], fields: &mut Vec<String>) -> Expansion<()> {
        let separators = self.cx.separators();
        let mut field = Field::default();
        // In `a , b` the blanks and the comma are one separator, but in `a,,b` an empty field lies between two.
        let mut after_blank = false;
        for piece in pieces {
            match piece.origin {
                Origin::Gap => self.end_field(&mut field, fields)?,
                Origin::Bare => field.add_unquoted(&piece.text),
                Origin::Quoted => {
                    field.text.push_str(&piece.text);
                    if pieces.len() > 1 {
                        field.glob.push_str(&pattern::escape(&piece.text));
                    }
                    field.present = true;
                }
                Origin::Expanded => {
                    for run in piece.text.split_inclusive(|c| separators.contains(c)) {
                        let text = run.strip_suffix(|c| separators.contains(c));
                        field.add_unquoted(text.unwrap_or(run));
                        if text.is_some() {
                            let blank = run.ends_with(is_blank);
                            field.present |= !blank && !after_blank;
                            after_blank = blank && (field.present || after_blank);
                            self.end_field(&mut field, fields)?;
                        }
                    }
                }
            }
        }
        self.end_field(&mut field, fields)
    }

    fn end_field(&mut self, field: &mut Field, fields: &mut Vec<String>) -> Expansion<()> {
        let field = std::mem::take(field);
        let globs = field.wild && pattern::has_wildcard(&field.glob) && !self.cx.is_set("noglob");
        let paths = if globs { glob::paths(self.cx, &field.glob)? } else { Vec::new() };
        if paths.is_empty() && field.present && !(globs && self.cx.is_set("nullglob")) {
            fields.push(field.text);
        }
        fields.extend(paths);
        if fields.len() > limits::WORDS { Err(limits::too_many_words().into()) } else { Ok(()) }
    }
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n')
}

/// A line as `read` divides it: the last of at most `most` fields takes all that is left. A character after `escape`
/// separates nothing.
pub fn split_line(line: &str, separators: &str, escape: Option<char>, most: usize) -> Vec<String> {
    let separates = |c| separators.contains(c) && Some(c) != escape;
    let blank = |c| is_blank(c) && separates(c);
    let mut rest = line.trim_start_matches(blank);
    let mut fields = Vec::new();
    while !rest.is_empty() {
        let mut escaped = false;
        let end = rest.find(|c| {
            let is_literal = escaped;
            escaped = Some(c) == escape && !escaped;
            !is_literal && separates(c)
        });
        let (field, after) = rest.split_at(end.unwrap_or(rest.len()));
        let after = after.trim_start_matches(blank);
        let after = after.strip_prefix(separates).unwrap_or(after).trim_start_matches(blank);
        if fields.len() + 1 >= most && !after.is_empty() {
            fields.push(unescaped(rest, escape).trim_end_matches(blank).into());
            break;
        }
        fields.push(unescaped(field, escape));
        rest = after;
    }
    fields
}

pub fn unescaped(text: &str, escape: Option<char>) -> String {
    let (mut text, mut escaped) = (String::from(text), false);
    text.retain(|c| {
        escaped = Some(c) == escape && !escaped;
        !escaped
    });
    text
}
