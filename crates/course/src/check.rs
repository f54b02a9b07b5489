//! `reconcile check`: running everything in an exercise, a folder of them, a chapter or a course.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use exercise::Exercise;
use wording::Language;

use crate::exercises::{exercise_files, located, read_exercise};
use crate::source::Ordinal;
use crate::{Course, Error};

/// What was checked, and what is wrong with it.
#[derive(Default)]
pub struct Report {
    pub errors: Vec<Error>,
    chapters: usize,
    exercises: usize,
    questions: usize,
    languages: BTreeSet<&'static str>,
}

impl Report {
    /// A course, one exercise, or a folder of exercises.
    pub fn on(path: &Path) -> Result<Self, Error> {
        if Course::is_at(path) {
            let course = Course::read(path)?;
            return Ok(Self::on_course(&course, course.source.exercises.keys()));
        }
        let mut report = Self::default();
        for file in exercise_files(path)? {
            match read_exercise(&file) {
                Ok(exercise) => report.add_on_its_own(&file, &exercise),
                Err(error) => report.errors.push(error),
            }
        }
        Ok(report)
    }

    /// One chapter of a course and the exercises in it, whatever state the rest is in.
    pub fn on_chapter(folder: &Path, name: &str) -> Result<Self, Error> {
        let course = Course::read_chapter(folder, name)?;
        Ok(Self::on_course(&course, course.chapters.en[0].exercises.iter().map(|placed| &placed.id)))
    }

    fn on_course<'a>(course: &Course, exercises: impl Iterator<Item = &'a String>) -> Self {
        let mut report = Self {
            chapters: course.chapters.en.iter().filter(|it| matches!(it.number, Ordinal::Chapter(_))).count(),
            questions: course.chapters.en.iter().map(|chapter| chapter.questions.len()).sum(),
            languages: course.source.languages.iter().map(|language| language.code()).collect(),
            ..Self::default()
        };
        exercises.for_each(|id| report.add(&course.source.exercise_path(id), &course.source.exercises[id]));
        report
    }

    fn add_on_its_own(&mut self, path: &Path, exercise: &Exercise) {
        let codes = Language::ALL.into_iter().filter(|language| exercise.title().has(*language)).map(Language::code);
        self.languages.extend(codes);
        self.add(path, exercise);
    }

    fn add(&mut self, path: &Path, exercise: &Exercise) {
        self.exercises += 1;
        self.questions += exercise.sample().questions.len();
        self.errors.extend(exercise.check().iter().map(|problem| located(path, problem)));
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { chapters, exercises, questions, .. } = self;
        let languages = self.languages.len().max(1);
        write!(f, "{chapters} chapters, {exercises} exercises, {questions} questions, {languages} languages")
    }
}
