//! A whole course, checked.

use std::fmt;
use std::path::Path;

use wording::Language;

use crate::Error;
use crate::chapter::Chapter;
use crate::rehearsal::Rehearsal;
use crate::source::{Source, Translated};

pub struct Course {
    pub(crate) source: Source,
    pub(crate) chapters: Translated<Vec<Chapter>>,
}

impl Course {
    /// Reads a course's folder, and runs every lab, command block and prediction in it.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let source = Source::read(folder)?;
        for (name, lab) in &source.labs {
            Rehearsal::begin(lab).map_err(|problem| Error::in_file(source.lab_path(name), problem))?;
        }
        let read = |language| -> Result<Vec<_>, _> {
            let listed = source.parts.iter().flat_map(|part| &part.chapters);
            listed.map(|(number, name)| Chapter::read(&source, language, *number, name)).collect()
        };
        let chapters = Translated { en: read(Language::En)?, zh: read(Language::Zh)? };
        if chapters.en.is_empty() {
            return Err(Error::in_file(folder.join("contents.yaml"), "it lists no chapter"));
        }
        for (original, translation) in chapters.en.iter().zip(&chapters.zh) {
            translation.outline.must_match(&original.outline)?;
        }
        let course = Self { source, chapters };
        course.check_links()?;
        Ok(course)
    }

    fn check_links(&self) -> Result<(), Error> {
        for chapter in self.chapters.en.iter().chain(&self.chapters.zh) {
            if let Some((line, route)) = chapter.links.iter().find(|(_, route)| !self.has_route(route)) {
                return Err(Error::at(&chapter.outline.path, *line, format!("the book has no page {route}")));
            }
        }
        Ok(())
    }

    fn has_route(&self, route: &str) -> bool {
        let chapter = |name: &str| self.chapters.en.iter().find(|chapter| chapter.name == name);
        match route.split_once('/') {
            None => ["playground", "glossary"].contains(&route) || chapter(route).is_some(),
            Some(("glossary", term)) => self.source.glossary.contains_key(term),
            Some((name, id)) => chapter(name).is_some_and(|it| it.sections.iter().any(|section| section.id == id)),
        }
    }
}

/// What was checked.
impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (chapters, labs, languages) = (self.chapters.en.len(), self.source.labs.len(), Language::ALL.len());
        let questions: usize = self.chapters.en.iter().map(|chapter| chapter.questions).sum();
        write!(f, "{chapters} chapters, {labs} labs, {questions} questions, {languages} languages")
    }
}
