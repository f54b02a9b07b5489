//! A lab, taken through a chapter's commands in order, as a reader would take it.

use exercise::commands;
use lab::Session;
use shell::{Options, Role};

use crate::source::LabFile;

#[derive(Clone)]
pub struct Rehearsal(Session);

impl Rehearsal {
    pub fn begin(lab: &LabFile) -> Result<Self, String> {
        let prompt = Options { role: Role::Interactive, ..Options::default() };
        Session::new(&lab.scenario, lab.seed, prompt).map(Self).map_err(|stuck| stuck.to_string())
    }

    /// Runs commands one by one, so that a failure in the middle of a block is not missed, and gives their output.
    pub fn run(&mut self, script: &str) -> Result<String, String> {
        let run = |command: &String| match self.attempt(command)? {
            (printed, 0) => Ok(printed),
            (printed, status) => Err(format!("`{}` ended with status {status}:\n{printed}", command.trim_end())),
        };
        commands(script).iter().map(run).collect()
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
