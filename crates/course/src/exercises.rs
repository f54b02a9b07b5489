//! Exercises as files: finding them, and reading them with errors that name a line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use exercise::{Exercise, Problem};
use wording::Language;

use crate::Error;
use crate::source::files_under;

/// A file's bytes, up to one more than a limit, so that whatever reads them can refuse a huge file quickly.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_exercise(path: &Path) -> Result<Exercise, Error> {
    let bytes = read_at_most(path, Exercise::MOST_BYTES).map_err(|error| Error::in_file(path, error))?;
    Exercise::from_bytes(&bytes).map_err(|problem| located(path, &problem))
}

pub(crate) fn located(path: &Path, problem: &Problem) -> Error {
    Error::at(path, problem.line, problem)
}

/// The file itself, or every file with one of these extensions in a folder and below it.
pub fn files_at(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_wanted = |file: &PathBuf| file.extension().is_some_and(|it| extensions.iter().any(|wanted| it == *wanted));
    Ok(files_under(path)?.into_iter().filter(is_wanted).collect())
}

/// The exercise in a file, or those in a folder, which must hold at least one.
pub fn exercise_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let files = files_at(path, &["yaml", "yml"])?;
    if files.is_empty() { Err(Error::in_file(path, "there is no .yaml file in this folder")) } else { Ok(files) }
}

/// In a course, an exercise is named by its file and is complete in each of the course's languages.
pub(crate) fn read_course_exercise(path: &Path, languages: &[Language]) -> Result<Exercise, Error> {
    let exercise = read_exercise(path)?;
    if path.file_stem().is_none_or(|name| name != exercise.id()) {
        return Err(Error::in_file(path, format!("its id is {0}, so it must be named {0}.yaml", exercise.id())));
    }
    for language in languages {
        if let Some(text) = exercise.sample().texts().find(|text| text.lacks(*language)) {
            return Err(Error::at(path, text.line(), format!("this text has no `{}`", language.code())));
        }
    }
    Ok(exercise)
}
