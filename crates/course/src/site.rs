//! The course's part of the static site.

use std::fs;
use std::path::Path;

use wording::Language;

use crate::frame::Edition;
use crate::{Course, Error};

impl Course {
    /// Writes `book/LANGUAGE/…` in a site's folder: a file for each page, and the search index. Beside it go the
    /// descriptions of Kubernetes' fields.
    pub fn write(&self, site: &Path) -> Result<(), Error> {
        for language in Language::ALL {
            let (edition, folder) = (Edition { course: self, language }, site.join("book").join(language.code()));
            write(&folder.join("search.json"), &edition.search_index())?;
            write(&folder.join("exercises.json"), &edition.exercise_index())?;
            for (route, page) in edition.pages() {
                write(&folder.join(format!("{route}.html")), &page.0)?;
            }
        }
        for (id, exercise) in &self.source.exercises {
            write(&site.join(format!("book/exercises/{id}.txt")), exercise.source())?;
        }
        write(&site.join("descriptions.txt"), descriptions::TEXT)
    }
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, text)).map_err(|error| Error::in_file(path, error))
}
