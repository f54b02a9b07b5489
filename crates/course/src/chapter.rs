//! One chapter in one language, from Markdown to sections of HTML.
//!
//! A heading names its section and may bring in a lab, which stays until another heading brings in the next:
//! `## Rollover {#rollover lab=stuck}`.

use std::collections::btree_map::{BTreeMap, Entry};
use std::iter::Peekable;

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Options, Parser, Tag};
use wording::Language;

use crate::files::read_text;
use crate::outline::Outline;
use crate::rehearsal::Rehearsal;
use crate::source::{Ordinal, Source};
use crate::{Error, blocks, inline};

pub struct Chapter {
    pub name: String,
    pub number: Ordinal,
    /// The first has the chapter's title.
    pub sections: Vec<Section>,
    pub outline: Outline,
    /// Each link to a page of the book, with its line.
    pub links: Vec<(usize, String)>,
    /// The name under which each answer is saved. Predictions included.
    pub questions: Vec<String>,
    pub exercises: Vec<Placed>,
}

/// An exercise, and the section that it is in.
pub struct Placed {
    pub id: String,
    pub section: String,
}

#[derive(Default)]
pub struct Section {
    pub id: String,
    pub title: String,
    pub lab: String,
    pub html: String,
    /// Its prose and commands, for search.
    pub text: String,
}

impl Chapter {
    pub fn read(source: &Source, language: Language, number: Ordinal, name: &str) -> Result<Self, Error> {
        let path = source.chapter_path(language, name);
        let markdown = read_text(&path)?;
        let outline = Outline { path: path.clone(), items: Vec::new() };
        let chapter = Self {
            name: name.into(),
            number,
            sections: vec![],
            outline,
            links: vec![],
            questions: vec![],
            exercises: vec![],
        };
        let mut draft = Draft { source, language, chapter, rehearsals: BTreeMap::new(), line: 1 };
        draft.write_sections(&markdown).map_err(|problem| Error::at(path, draft.line, problem))?;
        Ok(draft.chapter)
    }

    pub fn title(&self) -> &str {
        &self.sections[0].title
    }
}

/// A chapter as far as it has been read.
pub struct Draft<'a> {
    pub source: &'a Source,
    pub language: Language,
    pub chapter: Chapter,
    rehearsals: BTreeMap<String, Rehearsal>,
    pub line: usize,
}

/// Markdown's events, each with its line.
pub type Events<'m> = Peekable<std::vec::IntoIter<(Event<'m>, usize)>>;

const NO_TITLE: &str = "a chapter begins with its title and its first lab: `# Title {#start lab=NAME}`";

impl Draft<'_> {
    fn write_sections(&mut self, markdown: &str) -> Result<(), String> {
        let mut events = parse(markdown, 1);
        while let Some((event, line)) = events.next() {
            self.line = line;
            let Event::Start(Tag::Heading { id, attrs, .. }) = event else { return Err(NO_TITLE.into()) };
            self.begin_section(id, &attrs, text_of_element(&mut events))?;
            self.section().html = self.write_body(&mut events)?;
        }
        if self.chapter.sections.is_empty() { Err(NO_TITLE.into()) } else { Ok(()) }
    }

    fn begin_section(
        &mut self,
        id: Option<CowStr>,
        attributes: &[(CowStr, Option<CowStr>)],
        title: String,
    ) -> Result<(), String> {
        let id = id.ok_or("a heading needs a name that links can use, such as `{#rollover}`")?.to_string();
        if self.chapter.sections.iter().any(|section| section.id == id) {
            return Err(format!("there is already a section named {id}"));
        }
        let lab = match attributes {
            [] => self.chapter.sections.last().ok_or(NO_TITLE)?.lab.clone(),
            [(key, Some(lab))] if **key == *"lab" => lab.to_string(),
            _ => return Err("a heading takes only `#name` and `lab=NAME`".into()),
        };
        if !self.source.labs.contains_key(&lab) {
            return Err(self.source.absence(&self.source.lab_path(&lab)));
        }
        self.note(format!("section #{id} with lab {lab}"));
        self.chapter.sections.push(Section { id, title, lab, ..Section::default() });
        Ok(())
    }

    /// The HTML of everything up to the next section.
    fn write_body(&mut self, events: &mut Events) -> Result<String, String> {
        let begins_section =
            |event: &Event| matches!(event, Event::Start(Tag::Heading { level, .. }) if *level <= HeadingLevel::H2);
        let mut body = Vec::new();
        while let Some((event, line)) = events.next_if(|(event, _)| !begins_section(event)) {
            self.line = line;
            body.push(match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    Event::Html(blocks::write(self, &info, &text_of_element(events))?.into_string().into())
                }
                Event::Html(_) | Event::InlineHtml(_) => {
                    return Err("HTML is not allowed; put it in `backticks`".into());
                }
                other => inline::write(self, other, events)?,
            });
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, body.into_iter());
        Ok(html)
    }

    /// The HTML of Markdown that is inside a block.
    pub fn write_nested(&mut self, markdown: &str) -> Result<String, String> {
        let line = self.line;
        let mut events = parse(markdown, line);
        let html = self.write_body(&mut events)?;
        self.line = line;
        if events.peek().is_some() {
            return Err("a section cannot begin inside a block; use `###` for a heading here".into());
        }
        Ok(html)
    }

    /// Writes something that search must not give away, such as an answer.
    pub fn unsearchable<T>(&mut self, write: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        let searchable = self.section().text.len();
        let written = write(self)?;
        self.section().text.truncate(searchable);
        Ok(written)
    }

    /// [`Draft::write_nested`], for one paragraph that is to be part of a line.
    pub fn write_phrase(&mut self, markdown: &str) -> Result<String, String> {
        let html = self.write_nested(markdown)?;
        let phrase = html.trim_end().strip_prefix("<p>").and_then(|html| html.strip_suffix("</p>"));
        let phrase = phrase.filter(|phrase| !phrase.contains("<p>"));
        phrase.map(str::to_owned).ok_or(format!("this must be one paragraph: {markdown}"))
    }

    pub fn section(&mut self) -> &mut Section {
        self.chapter.sections.last_mut().expect("a body follows its heading")
    }

    /// A question without an id is numbered among its like, so a new one that has an id shifts no saved answer.
    pub fn name_question(&mut self, id: Option<String>) -> Result<String, String> {
        let taken = &self.chapter.questions;
        let is_name = |id: &str| {
            id.starts_with(|it: char| it.is_ascii_lowercase())
                && id.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '-')
        };
        let id = match id {
            None => (taken.iter().filter(|id| !is_name(id)).count() + 1).to_string(),
            Some(id) if taken.contains(&id) => return Err(format!("there is already a question named {id}")),
            Some(id) if is_name(&id) => id,
            Some(id) => {
                return Err(format!("an id is lower-case letters, digits and dashes, a letter first, not {id:?}"));
            }
        };
        self.note(format!("question {id}"));
        self.chapter.questions.push(id.clone());
        Ok(id)
    }

    /// Adds to the outline.
    pub fn note(&mut self, item: String) {
        self.chapter.outline.items.push((self.line, item));
    }

    /// The present section's lab, as the commands so far have left it.
    pub fn rehearsal(&mut self) -> Result<&mut Rehearsal, String> {
        let lab = self.section().lab.clone();
        Ok(match self.rehearsals.entry(lab) {
            Entry::Occupied(begun) => begun.into_mut(),
            Entry::Vacant(new) => {
                let rehearsal = Rehearsal::begin(&self.source.labs[new.key()])?;
                new.insert(rehearsal)
            }
        })
    }
}

fn parse(markdown: &str, first_line: usize) -> Events<'_> {
    let options = Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_TABLES;
    let line_ends: Vec<_> = markdown.match_indices('\n').map(|(at, _)| at).collect();
    let events = Parser::new_ext(markdown, options).into_offset_iter();
    let with_lines =
        events.map(|(event, span)| (event, first_line + line_ends.partition_point(|end| *end < span.start)));
    with_lines.collect::<Vec<_>>().into_iter().peekable()
}

/// The plain text of the element that has just begun, which this reads to its end.
pub fn text_of_element(events: &mut Events) -> String {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match events.next() {
            Some((Event::Start(_), _)) => depth += 1,
            Some((Event::End(_), _)) | None => depth -= 1,
            Some((Event::Text(piece) | Event::Code(piece), _)) => text.push_str(&piece),
            Some((Event::SoftBreak, _)) => text.push(' '),
            Some(_) => {}
        }
    }
    text
}
