//! The `reconcile` command.

mod check;
mod folder;
mod grade;
mod pack;
mod sh;

use std::process::ExitCode;

use api::schema::Descriptions;
use clap::Parser;
use wording::Language;

/// An interactive textbook on Kubernetes workload controllers, and its simulated cluster.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run a shell script, or a prompt, against a fresh simulated cluster
    Sh(sh::Arguments),
    /// Validate an exercise, a folder of exercises or a course, by running it
    Check(check::Arguments),
    /// Replay students' result files, and print their marks as CSV
    Grade(grade::Arguments),
    /// Make a static site, one HTML file or a SCORM 1.2 zip from exercises or a course
    Pack(pack::Arguments),
}

fn main() -> ExitCode {
    lab::DESCRIPTIONS.get_or_init(|| Descriptions::new(descriptions::TEXT));
    let result = match Command::parse() {
        Command::Sh(arguments) => sh::run(arguments),
        Command::Check(arguments) => Ok(check::run(arguments)),
        Command::Grade(arguments) => grade::run(arguments),
        Command::Pack(arguments) => pack::run(arguments),
    };
    result.unwrap_or_else(|error| {
        eprintln!("reconcile: {error:#}");
        ExitCode::from(2)
    })
}

fn language(code: &str) -> Result<Language, &'static str> {
    Language::from_code(code).ok_or("the languages are en and zh")
}
