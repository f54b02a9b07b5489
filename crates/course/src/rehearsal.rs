//! A lab, taken through a chapter's commands in order, as a reader would take it.

use api::schema::Descriptions;
use exercise::commands;
use lab::Session;
use shell::{Options, Role};

use crate::source::LabFile;

/// Printed before the number of a command that has failed.
const FAILED: &str = "failed-command=";

#[derive(Clone)]
pub struct Rehearsal(Session);

impl Rehearsal {
    pub fn begin(lab: &LabFile) -> Result<Self, String> {
        lab::DESCRIPTIONS.get_or_init(|| Descriptions::new(descriptions::TEXT));
        let prompt = Options { role: Role::Interactive, ..Options::default() };
        Session::new(&lab.scenario, lab.seed, prompt).map(Self).map_err(|stuck| stuck.to_string())
    }

    /// Runs a block as the terminal does, as one input, so that a kubectl that follows a write waits its tick. A line
    /// after each command stops the block if that has failed. Gives the output.
    pub fn run(&mut self, script: &str) -> Result<String, String> {
        let commands = commands(script);
        let guarded = |(at, command): (usize, &String)| {
            format!("{command}\n_status=$?; [ $_status = 0 ] || {{ printf '{FAILED}{at}'; exit $_status; }}\n")
        };
        let (printed, status) = self.attempt(&commands.iter().enumerate().map(guarded).collect::<String>())?;
        if status == 0 {
            return Ok(printed);
        }
        // A syntax error ends the block before any guard.
        let (printed, at) = printed.rsplit_once(FAILED).unwrap_or((&printed, ""));
        let command = at.parse().ok().and_then(|at: usize| commands.get(at)).map_or(script, String::as_str);
        Err(format!("`{}` ended with status {status}:\n{printed}", command.trim_end()))
    }

    /// Runs a script that the text says will fail.
    pub fn run_failing(&mut self, script: &str) -> Result<String, String> {
        match self.attempt(script)? {
            (printed, 0) => Err(format!("the block is marked `fails`, but it succeeded:\n{printed}")),
            (printed, _) => Ok(printed),
        }
    }

    pub fn wait(&mut self, seconds: u32) -> Result<(), String> {
        self.run(&format!("sleep {seconds}")).map(drop)
    }

    /// What a script prints, without leaving a trace in the lab.
    pub fn measure(&self, script: &str) -> Result<String, String> {
        let printed = self.clone().run(script)?.trim().to_owned();
        if printed.is_empty() { Err(format!("`{}` printed nothing", script.trim())) } else { Ok(printed) }
    }

    fn attempt(&mut self, script: &str) -> Result<(String, i32), String> {
        self.0.capture(script).map_err(|stuck| stuck.to_string())
    }
}
