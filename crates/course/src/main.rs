//! `reconcile-course CONTENT SITE`: adds a course's pages to a built site, and then makes the one-file book.

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use reconcile_course::{Course, read_site, write_site};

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
    write_site(site, &Course::read(content)?.site(read_site(site)?)?)?;
    Ok(())
}
