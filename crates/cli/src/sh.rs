//! `reconcile sh`: the lab's terminal without the page.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::rc::Rc;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use api::Hint;
use lab::{Output, Scenario, Session, Stuck, USUAL_WORK};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use shell::{Options, Role, Shell, Stream};
use wording::Language;

use crate::folder::Folder;
use crate::language;

/// What a shell exits with when its reader has gone, as after `| head`.
const BROKEN_PIPE: i32 = 141;

/// Time is virtual, so `sleep 300` returns at once. Files in the current folder can be read; writes stay in memory.
#[derive(clap::Args)]
pub struct Arguments {
    /// The script to run. Without one, commands come from a prompt or from standard input
    script: Option<PathBuf>,
    /// The script's `$1`, `$2` and so on
    arguments: Vec<String>,
    /// Picks the run: the same seed gives the same names and the same order
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// End a script, or a command at the prompt, after this many units of work. A unit is about one step of the cluster
    #[arg(long, default_value_t = USUAL_WORK, value_name = "N")]
    work: u64,
    /// Print help beside Kubernetes' own errors: the line at fault and the likely cause
    #[arg(long)]
    hints: bool,
    /// The language of the hints
    #[arg(long, default_value = "en", value_parser = language, value_name = "en|zh")]
    lang: Language,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { script, arguments, seed, work, hints, lang } = arguments;
    let mut options = Options { arguments, ..Options::default() };
    let script = match script {
        Some(path) => {
            options.name = path.display().to_string();
            Some(fs::read_to_string(&path).with_context(|| format!("cannot read {}", options.name))?)
        }
        None if io::stdin().is_terminal() => {
            options.role = Role::Interactive;
            None
        }
        None => Some(io::read_to_string(io::stdin()).context("cannot read standard input")?),
    };
    let folder = Rc::new(Folder(env::current_dir()?));
    let mut session = Session::new(&Scenario::default(), seed, options)?.allowing(work).over(folder);
    let mut print = |output: &Output| print(output, hints.then_some(lang));
    let status = match script {
        Some(script) => session.run(&script, &mut print).map_err(with_remedy)?,
        None => prompt(&mut session, &mut print)?,
    };
    Ok(ExitCode::from(status as u8))
}

fn with_remedy(stuck: Stuck) -> anyhow::Error {
    match stuck {
        Stuck::TooBusy(_) => anyhow!("{stuck}; `reconcile sh --work N` sets another limit"),
        _ => stuck.into(),
    }
}

fn prompt(session: &mut Session, print: &mut dyn FnMut(&Output)) -> Result<i32> {
    eprintln!("A simulated Kubernetes 1.34 cluster. Time passes only while a command waits: try `sleep 5`.");
    let (mut editor, mut command, mut status) = (DefaultEditor::new()?, String::new(), 0);
    while !session.has_exited() {
        match editor.readline(if command.is_empty() { "$ " } else { "> " }) {
            Ok(line) => command += &(line + "\n"),
            Err(ReadlineError::Interrupted) => command.clear(),
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        }
        if !command.is_empty() && Shell::is_complete(&command) {
            editor.add_history_entry(command.trim_end())?;
            status = session.run(&std::mem::take(&mut command), print).unwrap_or_else(|stuck| {
                eprintln!("reconcile: {}", with_remedy(stuck));
                2
            });
        }
    }
    Ok(status)
}

fn print(output: &Output, hints: Option<Language>) {
    let written = match (output, hints) {
        (Output::Text(Stream::Out, text), _) => write(io::stdout(), text),
        (Output::Text(Stream::Err, text), _) => write(io::stderr(), text),
        (Output::Hint(hint), Some(language)) => write(io::stderr(), &hint_line(hint, language)),
        _ => Ok(()),
    };
    if written.is_err() {
        process::exit(BROKEN_PIPE);
    }
}

/// Flushed at once, so that the two streams stay in order when they go to one place.
fn write(mut stream: impl Write, text: &str) -> io::Result<()> {
    stream.write_all(text.as_bytes())?;
    stream.flush()
}

fn hint_line(hint: &Hint, language: Language) -> String {
    let place = hint.at.as_ref().map(|(file, at)| format!("{file}:{}:{}: ", at.line, at.column));
    let message = hint.cause.message();
    format!("hint: {}{}\n", place.unwrap_or_default(), language.say(message.id, &message.facts))
}
