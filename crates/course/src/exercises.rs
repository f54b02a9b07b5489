//! Exercises as files: finding them, and reading them with errors that name a line.

use std::path::{Path, PathBuf};

use exercise::{Exercise, Problem};
use wording::Language;

use crate::Error;
use crate::files::{files_at, read_at_most};

pub fn read_exercise(path: &Path) -> Result<Exercise, Error> {
    let bytes = read_at_most(path, Exercise::MOST_BYTES).map_err(|error| Error::in_file(path, error))?;
    Exercise::from_bytes(&bytes).map_err(|problem| located(path, &problem))
}

pub(crate) fn located(path: &Path, problem: &Problem) -> Error {
    Error::at(path, problem.line, problem)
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
