//! Interface text, reasoning and hints in every language of the book.
//!
//! `content/en/text/deployment.yaml` holding `Surge: {saw: …}` defines the id `deployment.Surge.saw`. In a text,
//! `{name}` stands for a fact, and `{count|Pod|Pods}` for the first word if the fact is 1 or true, else the second.

mod card;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use api::Value;

pub use card::{Card, Sum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    En,
    Zh,
}

type Table = Vec<(&'static str, &'static str)>;

static TABLES: LazyLock<[Table; 2]> = LazyLock::new(|| {
    [include_str!(concat!(env!("OUT_DIR"), "/en")), include_str!(concat!(env!("OUT_DIR"), "/zh"))]
        .map(|rows| rows.split('\u{1e}').filter_map(|row| row.split_once('\u{1f}')).collect())
});

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// As in a route or a folder's name.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub fn find(self, id: &str) -> Option<&'static str> {
        let table = &TABLES[self as usize];
        table.binary_search_by_key(&id, |(id, _)| id).ok().map(|at| table[at].1)
    }

    /// A text with no blanks. An id that has no text stands for itself.
    pub fn text(self, id: &str) -> &str {
        self.find(id).unwrap_or(id)
    }

    /// A text with its blanks filled. A fact that is a list is joined with the language's own comma.
    pub fn say(self, id: &str, facts: &[(&str, Value)]) -> String {
        self.fill(self.text(id), facts)
    }

    fn fill(self, text: &str, facts: &[(&str, Value)]) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let blank = piece.split_once('}').and_then(|(blank, rest)| Some((self.fill_blank(blank, facts)?, rest)));
            let (fact, rest) = blank.unwrap_or(("{".to_owned(), piece));
            filled.extend([&fact, rest]);
        }
        filled
    }

    fn fill_blank(self, blank: &str, facts: &[(&str, Value)]) -> Option<String> {
        let (name, choices) = blank.split_once('|').unwrap_or((blank, ""));
        let (_, fact) = facts.iter().find(|(known, _)| *known == name)?;
        Some(match choices.split_once('|') {
            Some((one, _)) if fact.int() == 1 || fact.is_true() || fact.items().len() == 1 => one.to_owned(),
            Some((_, other)) => other.to_owned(),
            None => self.spell(fact),
        })
    }

    fn spell(self, fact: &Value) -> String {
        let comma = if self == Self::Zh { "、" } else { ", " };
        match fact {
            Value::Str(text) => text.to_string(),
            Value::List(items) => items.iter().map(|item| self.spell(item)).collect::<Vec<_>>().join(comma),
            other => other.to_string(),
        }
    }
}
