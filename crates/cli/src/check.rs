//! `reconcile check`

use std::path::PathBuf;
use std::process::ExitCode;

use course::Report;

/// An exercise must start unsolved, its solution must pass on several seeds, and its wrong attempts must fail. In a
/// course, every command block, prediction, link and glossary term is checked too, and the languages must match.
#[derive(clap::Args)]
pub struct Arguments {
    /// An exercise's file, a folder of them, or a course's folder
    path: PathBuf,
    /// Check only this chapter of a course, and the exercises in it
    #[arg(long, value_name = "NAME")]
    chapter: Option<String>,
}

pub fn run(Arguments { path, chapter }: Arguments) -> ExitCode {
    let errors = match chapter.map_or_else(|| Report::on(&path), |chapter| Report::on_chapter(&path, &chapter)) {
        Ok(report) if report.errors.is_empty() => {
            println!("{report}");
            return ExitCode::SUCCESS;
        }
        Ok(report) => report.errors,
        Err(error) => vec![error],
    };
    errors.iter().for_each(|error| eprintln!("{error}"));
    ExitCode::FAILURE
}
