//! `reconcile pack`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use course::Course;
use exercise::pack::{self, Files, Lesson};
use exercise::{Exercise, Problem};
use wording::Language;

use crate::language;

/// It needs a built site to take the app from, and no toolchain.
#[derive(clap::Args)]
pub struct Arguments {
    /// Exercises' files, folders of them, or one course's folder
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// NAME.html for one HTML file, NAME.zip for SCORM 1.2, or else a new folder for a static site
    #[arg(long, short, value_name = "PATH")]
    output: PathBuf,
    /// The built site [default: the folder `site` beside this program, as in the release archive]
    #[arg(long, value_name = "FOLDER")]
    dist: Option<PathBuf>,
    /// The title of a SCORM package [default: that of its one exercise, or else the output's name]
    #[arg(long)]
    title: Option<String>,
    /// The language of the titles in a SCORM package
    #[arg(long, default_value = "en", value_parser = language, value_name = "en|zh")]
    lang: Language,
}

enum Contents {
    Course(Box<Course>),
    Exercises(Vec<Exercise>),
}

pub fn run(Arguments { paths, output, dist, title, lang }: Arguments) -> Result<ExitCode> {
    let dist = dist.map_or_else(|| env::current_exe().map(|program| program.with_file_name("site")), Ok)?;
    ensure!(dist.join(pack::INDEX).is_file(), "there is no built site in {}; name one with --dist", dist.display());
    let (contents, built) = (Contents::read(&paths)?, course::read_site(&dist)?);
    let title = title.unwrap_or_else(|| contents.title(&output, lang));
    let in_dist = |problem: Problem| anyhow!("{}: {problem}", dist.display());
    let save = |bytes| fs::write(&output, bytes).with_context(|| format!("cannot write {}", output.display()));
    match output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html") => save(contents.page(built).map_err(in_dist)?)?,
        Some("zip") => save(contents.scorm(built, &title, lang).map_err(in_dist)?)?,
        _ => {
            let is_free = fs::read_dir(&output).map_or(true, |mut entries| entries.next().is_none());
            ensure!(is_free, "{} is not empty; remove it, or name another folder", output.display());
            course::write_site(&output, &contents.site(built).map_err(in_dist)?)?;
        }
    }
    println!("wrote {}", output.display());
    Ok(ExitCode::SUCCESS)
}

impl Contents {
    fn read(paths: &[PathBuf]) -> Result<Self> {
        match paths.iter().find(|path| Course::is_at(path)) {
            Some(folder) if paths.len() == 1 => Ok(Self::Course(Course::read(folder)?.into())),
            Some(folder) => bail!("{} is a course, which is packed by itself", folder.display()),
            None => read_exercises(paths).map(Self::Exercises),
        }
    }

    fn title(&self, output: &Path, language: Language) -> String {
        match self {
            Self::Exercises(exercises) if exercises.len() == 1 => exercises[0].title().text(language).into(),
            _ => output.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }

    fn site(&self, built: Files) -> Result<Files, Problem> {
        match self {
            Self::Course(course) => course.site(built),
            Self::Exercises(exercises) => pack::exercises(built, exercises),
        }
    }

    fn page(&self, built: Files) -> Result<Vec<u8>, Problem> {
        pack::single_file(&self.site(built)?).map(String::into_bytes)
    }

    fn scorm(&self, built: Files, title: &str, language: Language) -> Result<Vec<u8>, Problem> {
        match self {
            Self::Course(course) => course.scorm(built, title, language),
            Self::Exercises(_) => Ok(pack::scorm(&self.site(built)?, title, &[Lesson::whole(title)])),
        }
    }
}

/// A result names its exercise by id, so no two in a pack may share one.
fn read_exercises(paths: &[PathBuf]) -> Result<Vec<Exercise>> {
    let (mut exercises, mut ids) = (Vec::new(), BTreeSet::new());
    for path in paths {
        for file in course::exercise_files(path)? {
            let exercise = course::read_exercise(&file)?;
            ensure!(
                ids.insert(exercise.id().to_owned()),
                "{}: another exercise has the id {}",
                file.display(),
                exercise.id()
            );
            exercises.push(exercise);
        }
    }
    Ok(exercises)
}
