//! Running transcripts on the real cluster of `tests/oracle`.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use transcript::{SCRIPT, Transcript};

const CLUSTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../oracle/cluster");

/// A script that has not ended by then never will.
const PATIENCE: &str = "15m";

/// The same commands with their real output. They run side by side on one fresh cluster, each in a folder of its own.
pub fn run(scripts: &[Transcript]) -> Result<Vec<Transcript>> {
    let root = tempfile::tempdir()?;
    for (at, commands) in scripts.iter().enumerate() {
        let folder = root.path().join(at.to_string());
        fs::create_dir(&folder)?;
        fs::write(folder.join(SCRIPT), commands.script())?;
    }
    Command::new("timeout")
        .args(["--signal=KILL", PATIENCE, CLUSTER, "bash", "-c"])
        .arg(format!("ls | xargs -P0 -I@ bash -c 'cd @ && bash {SCRIPT} &>>../@.log'"))
        .current_dir(&root)
        .stdin(Stdio::null())
        .status()?;
    let read = |(at, commands): (usize, &Transcript)| {
        let printed = fs::read_to_string(root.path().join(format!("{at}.log"))).context("the cluster did not start")?;
        let run = commands.with_output(&printed);
        match run.unfinished() {
            Some(step) => bail!("the script ended at:\n{step}"),
            None => Ok(run),
        }
    };
    scripts.iter().enumerate().map(read).collect()
}
