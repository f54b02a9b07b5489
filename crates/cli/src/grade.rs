//! `reconcile grade`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use exercise::{Exercise, Flaw, Row, Submission};
use wording::Language;

use crate::language;

/// Each result is replayed from its seed and inputs. A file that cannot be graded gets a row that says why.
#[derive(clap::Args)]
pub struct Arguments {
    /// The exercise's file
    exercise: PathBuf,
    /// Result files, or folders of them
    #[arg(required = true)]
    results: Vec<PathBuf>,
    /// The language of the notes and errors
    #[arg(long, default_value = "en", value_parser = language, value_name = "en|zh")]
    lang: Language,
}

pub fn run(Arguments { exercise, results, lang }: Arguments) -> Result<ExitCode> {
    let exercise = course::read_exercise(&exercise)?;
    let mut rows = Vec::new();
    for path in results {
        rows.extend(course::files_at(&path, &["json"])?.iter().map(|file| grade(&exercise, file)));
    }
    io::stdout().write_all(exercise::csv(&rows, lang).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn grade(exercise: &Exercise, path: &Path) -> Row {
    let file = path.display().to_string();
    match course::read_at_most(path, Submission::MOST_BYTES) {
        Ok(json) => exercise::grade(exercise, &file, &json),
        Err(error) => Row { file, outcome: Err(Flaw::Malformed { reason: error.to_string() }.into()) },
    }
}
