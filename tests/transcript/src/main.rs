//! `./x record`, `./x compare`, and a check of transcripts that are kept elsewhere.

mod compare;
mod real;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, slice};

use anyhow::{Context, Result, bail};
use clap::Parser;
use transcript::Transcript;

#[derive(Parser)]
enum Verb {
    /// Run each transcript on two fresh real clusters, and save their output if they agree
    Record { files: Vec<PathBuf> },
    /// Run each transcript on the simulator, and show where it differs
    Check {
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Run random scripts on a real cluster and on the simulator, and show where they differ
    Compare {
        #[arg(default_value_t = 1)]
        first_seed: u64,
        #[arg(default_value_t = 40)]
        count: u64,
        /// How many real runs a script gets, to tell a race from a difference
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
        tries: u8,
    },
}

fn main() -> ExitCode {
    match Verb::parse() {
        Verb::Record { files } => for_each(&files, record),
        Verb::Check { files, seed } => for_each(&files, |_, transcript| agree(transcript, &transcript.simulate(seed))),
        Verb::Compare { first_seed, count, tries } => {
            compare::run((first_seed..).take(count as usize).collect(), tries).unwrap_or_else(|error| {
                eprintln!("{error:#}");
                ExitCode::from(2)
            })
        }
    }
}

fn for_each(files: &[PathBuf], task: impl Fn(&Path, &Transcript) -> Result<()>) -> ExitCode {
    let attempt = |file: &Path| task(file, &fs::read_to_string(file)?.parse()?);
    let mut failed = 0;
    for file in files {
        match attempt(file) {
            Ok(()) => println!("ok {}", file.display()),
            Err(error) => {
                println!("FAIL {}\n{error:#}", file.display());
                failed += 1;
            }
        }
    }
    println!("{} passed, {failed} failed", files.len() - failed);
    ExitCode::from(u8::from(failed > 0))
}

fn agree(expected: &Transcript, actual: &Transcript) -> Result<()> {
    expected.differences(actual).map_or(Ok(()), |differences| bail!("\n{differences}"))
}

fn record(file: &Path, commands: &Transcript) -> Result<()> {
    let run = || real::run(slice::from_ref(commands)).map(|mut runs| runs.remove(0));
    let first = run()?;
    agree(&first, &run()?).context("two real runs disagree; observe settled states only")?;
    Ok(fs::write(file, first.to_string())?)
}
