//! An instructor's words, in one language or several.

use api::Text;
use wording::Language;

use crate::format::{Field, Read};
use crate::{Flaw, markdown};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Localised {
    /// Each language's code with its text, in order of code. A text that names no language has an empty code.
    texts: Vec<(Text, String)>,
    line: usize,
}

impl Localised {
    pub(crate) fn read(field: &Field) -> Read<Self> {
        if field.value.entries().is_empty() {
            return Ok(Self { texts: vec![(Text::default(), field.text()?)], line: field.line() });
        }
        let translation = |(code, text): (Text, Field)| match is_language_code(&code) {
            true => Ok((code, text.text()?)),
            false => Err(text.problem(Flaw::WantsLanguage { code })),
        };
        Ok(Self { texts: field.entries()?.into_iter().map(translation).collect::<Read<_>>()?, line: field.line() })
    }

    /// `zh-CN` serves a reader of `zh`.
    fn find(&self, language: Language) -> Option<&(Text, String)> {
        self.texts.iter().find(|(code, _)| code.split('-').next() == Some(language.code()))
    }

    fn best(&self, language: Language) -> Option<&(Text, String)> {
        self.find(language).or_else(|| self.find(Language::En)).or(self.texts.first())
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn has(&self, language: Language) -> bool {
        self.find(language).is_some()
    }

    /// Whether it is written in some languages but not in this one. A single string, such as a command, serves all.
    pub fn lacks(&self, language: Language) -> bool {
        !self.has(language) && self.texts.iter().any(|(code, _)| !code.is_empty())
    }

    /// As it is written.
    pub fn text(&self, language: Language) -> &str {
        self.best(language).map_or("", |(_, text)| text)
    }

    /// The language that a reader of `language` gets it in, for HTML's `lang`.
    pub fn code(&self, language: Language) -> &str {
        self.best(language).map(|(code, _)| code.as_str()).filter(|code| !code.is_empty()).unwrap_or(language.code())
    }

    /// Its Markdown as HTML that is safe to put in a page.
    pub fn html(&self, language: Language) -> String {
        markdown::to_html(self.text(language))
    }

    /// [`Localised::html`] with no paragraphs, lists or other blocks, to be part of a line.
    pub fn phrase(&self, language: Language) -> String {
        markdown::to_phrase(self.text(language))
    }
}

fn is_language_code(code: &str) -> bool {
    let (language, region) = code.split_once('-').unwrap_or((code, ""));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
    (2..=3).contains(&language.len())
        && language.chars().all(|c| c.is_ascii_lowercase())
        && region.chars().all(is_plain)
}
