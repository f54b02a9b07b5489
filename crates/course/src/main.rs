//! `reconcile-course CONTENT SITE`: adds a course's pages to a built site, and then makes the one-file book.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use reconcile_course::{Course, single_file};

fn main() -> ExitCode {
    build().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build() -> Result<(), Box<dyn Error>> {
    let folders: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [content, site] = &folders[..] else { return Err("usage: reconcile-course CONTENT SITE".into()) };
    let course = Course::read(content)?;
    course.write(site)?;
    fs::write(site.join("reconcile.html"), single_file(site)?)?;
    Ok(())
}
