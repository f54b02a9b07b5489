//! A whole course, checked.

use std::collections::BTreeSet;
use std::path::Path;

use wording::Language;

use crate::Error;
use crate::chapter::Chapter;
use crate::frame::{BEYOND, Edition};
use crate::rehearsal::Rehearsal;
use crate::source::{Ordinal, Source, Translated};

pub struct Course {
    pub(crate) source: Source,
    pub(crate) chapters: Translated<Vec<Chapter>>,
}

impl Course {
    pub fn is_at(path: &Path) -> bool {
        path.join("contents.yaml").is_file()
    }

    /// Reads a course's folder, and runs every lab, command block and prediction in it.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let mut source = Source::read(folder)?;
        if let Some(error) = source.unread.pop() {
            return Err(error);
        }
        let contents = folder.join("contents.yaml");
        let listed: Vec<_> = source.parts.iter().flat_map(|part| part.chapters.clone()).collect();
        if listed.is_empty() {
            return Err(Error::in_file(contents, "it lists no chapter"));
        }
        source.labs.keys().try_for_each(|name| set_up(&source, name))?;
        let course = Self::of(source, &listed)?;
        let others = Edition { course: &course, language: Language::En }.other_pages();
        if let Some((_, name)) = listed.iter().find(|(_, name)| others.iter().any(|(route, _)| route == name)) {
            return Err(Error::in_file(contents, format!("every course has a page named {name}; rename the chapter")));
        }
        course.check_links(|_| true)?;
        Ok(course)
    }

    /// A course of just one of a folder's chapters, whose links to the others are taken on trust.
    pub(crate) fn read_chapter(folder: &Path, name: &str) -> Result<Self, Error> {
        let course = Self::of(Source::read(folder)?, &[(Ordinal::Chapter(1), name.into())])?;
        let labs: BTreeSet<_> = course.chapters.en[0].sections.iter().map(|section| &section.lab).collect();
        labs.into_iter().try_for_each(|lab| set_up(&course.source, lab))?;
        course.check_links(|page| [name, "glossary"].contains(&page))?;
        Ok(course)
    }

    fn of(source: Source, listed: &[(Ordinal, String)]) -> Result<Self, Error> {
        let read = |language| -> Result<Vec<_>, _> {
            listed.iter().map(|(number, name)| Chapter::read(&source, language, *number, name)).collect()
        };
        let chapters = Translated { en: read(Language::En)?, zh: read(Language::Zh)? };
        for (original, translation) in chapters.en.iter().zip(&chapters.zh) {
            translation.outline.must_match(&original.outline)?;
        }
        Ok(Self { source, chapters })
    }

    fn check_links(&self, is_checked: impl Fn(&str) -> bool) -> Result<(), Error> {
        let is_broken = |route: &str| is_checked(route.split('/').next().unwrap_or_default()) && !self.has_route(route);
        for chapter in self.chapters.en.iter().chain(&self.chapters.zh) {
            if let Some((line, route)) = chapter.links.iter().find(|(_, route)| is_broken(route)) {
                return Err(Error::at(&chapter.outline.path, *line, format!("the book has no page {route}")));
            }
        }
        Ok(())
    }

    fn has_route(&self, route: &str) -> bool {
        let chapter = |name: &str| self.chapters.en.iter().find(|chapter| chapter.name == name);
        match route.split_once('/') {
            None => BEYOND.iter().any(|(page, _)| *page == route) || chapter(route).is_some(),
            Some(("glossary", term)) => self.source.glossary.contains_key(term),
            Some((name, id)) => chapter(name).is_some_and(|it| it.sections.iter().any(|section| section.id == id)),
        }
    }
}

fn set_up(source: &Source, lab: &str) -> Result<(), Error> {
    Rehearsal::begin(&source.labs[lab]).map(drop).map_err(|problem| Error::in_file(source.lab_path(lab), problem))
}
