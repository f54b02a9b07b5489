//! `./x record`, and a check of transcripts that are kept elsewhere.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail};
use clap::Parser;
use transcript::{SCRIPT, Transcript};

const CLUSTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../oracle/cluster");

/// A script that has not ended by then never will.
const PATIENCE: &str = "15m";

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
}

fn main() -> ExitCode {
    match Verb::parse() {
        Verb::Record { files } => for_each(&files, record),
        Verb::Check { files, seed } => for_each(&files, |_, transcript| agree(transcript, &transcript.simulate(seed))),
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
    let first = run_for_real(commands)?;
    agree(&first, &run_for_real(commands)?).context("two real runs disagree; observe settled states only")?;
    Ok(fs::write(file, first.to_string())?)
}

fn run_for_real(commands: &Transcript) -> Result<Transcript> {
    let (folder, log) = (tempfile::tempdir()?, tempfile::NamedTempFile::new()?);
    fs::write(folder.path().join(SCRIPT), commands.script())?;
    let output = File::options().append(true).open(&log)?;
    Command::new("timeout")
        .args(["--signal=KILL", PATIENCE, CLUSTER, "bash", SCRIPT])
        .current_dir(&folder)
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output)
        .status()?;
    let run = commands.with_output(&fs::read_to_string(&log)?);
    match run.unfinished() {
        Some(step) => bail!("the script ended at:\n{step}"),
        None => Ok(run),
    }
}
