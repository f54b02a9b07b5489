//! The course's part of the static site, and a site as a folder.

use std::fs;
use std::path::Path;

use exercise::Problem;
use exercise::pack::{self, Files, INDEX, Lesson, Scoring};
use wording::Language;

use crate::files::files_under;
use crate::frame::Edition;
use crate::release::{RELEASE, release};
use crate::{Course, Error};

pub const ONE_FILE: &str = "reconcile.html";

impl Course {
    /// `book/LANGUAGE/…` with a file for each page and the search index, the exercises, the book for printing in each
    /// language, and the descriptions of Kubernetes' fields.
    pub(crate) fn files(&self) -> Files {
        let mut files = Files::from([("descriptions.txt".into(), descriptions::TEXT.into())]);
        for language in Language::ALL {
            let (edition, code) = (Edition { course: self, language }, language.code());
            files.insert(format!("reconcile-{code}.html"), edition.on_paper().0.into());
            files.insert(format!("book/{code}/search.json"), edition.search_index().into());
            files.extend(
                edition.pages().into_iter().map(|(route, page)| (format!("book/{code}/{route}.html"), page.0.into())),
            );
        }
        let exercises = self.source.exercises.iter();
        files.extend(exercises.map(|(id, exercise)| (format!("book/exercises/{id}.txt"), exercise.source().into())));
        files
    }

    /// A built site, with this course in place of the one that it had.
    pub fn site(&self, mut built: Files) -> Result<Files, Problem> {
        built.retain(|name, _| !name.starts_with("book/"));
        built.extend(self.files());
        built.insert(INDEX.into(), pack::opening_on(&built, &self.chapters.en[0].name)?.into());
        built.insert(RELEASE.into(), release(&built).into());
        built.insert(ONE_FILE.into(), pack::single_file(&built)?.into());
        Ok(built)
    }

    /// [`Course::site`] as a SCORM zip: the book to read, and a scored lesson for each exercise in it.
    pub fn scorm(&self, built: Files, title: &str, language: Language) -> Result<Vec<u8>, Problem> {
        let mut site = self.site(built)?;
        let mut lessons = vec![Lesson { scoring: Scoring::Unscored, ..Lesson::whole(title) }];
        for placed in self.chapters[language].iter().flat_map(|chapter| &chapter.exercises) {
            let (exercise, page) = (&self.source.exercises[&placed.id], format!("exercise-{}.html", placed.id));
            site.insert(page.clone(), pack::page_for(&site, std::slice::from_ref(exercise))?.into());
            lessons.push(Lesson { page, ..Lesson::whole(exercise.title().text(language)) });
        }
        site.remove("worker.js");
        Ok(pack::scorm(&site, title, &lessons))
    }
}

pub fn read_site(folder: &Path) -> Result<Files, Error> {
    let read = |path: &Path| {
        let parts: Vec<_> = path.strip_prefix(folder).unwrap_or(path).iter().map(|it| it.to_string_lossy()).collect();
        Ok((parts.join("/"), fs::read(path).map_err(|error| Error::in_file(path, error))?))
    };
    files_under(folder)?.iter().map(|path| read(path)).collect()
}

pub fn write_site(folder: &Path, files: &Files) -> Result<(), Error> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes)).map_err(|error| Error::in_file(path, error))
    })
}
