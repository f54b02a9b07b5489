//! A solution or a wrong attempt, typed into a lab as a reader would type it.

use api::SECOND;
use lab::{Goal, Input, Lab, Output};
use shell::{Progress, Shell};

use crate::format::{Field, Read};
use crate::{Flaw, Problem};

/// The most steps and writes that a run may take after its set-up.
pub(crate) const MOST_EFFORT: u64 = 500_000;

const BETWEEN_COMMANDS: i64 = 2 * SECOND;
const LONGEST_COMMAND: i64 = 86_400 * SECOND;

#[derive(Clone)]
pub(crate) struct Script {
    pub text: String,
    /// Of its field.
    pub line: usize,
}

impl Script {
    pub fn read(field: &Field) -> Read<Self> {
        Ok(Self { text: field.text()?, line: field.line() })
    }

    /// Every command must succeed.
    pub fn perform(&self, lab: &mut Lab) -> Read<()> {
        // A script of several lines is written with `|`, and begins on the line after its field.
        let mut line = self.line + usize::from(self.text.contains('\n'));
        for command in commands(&self.text) {
            if !command.trim().is_empty() {
                type_in(lab, command.trim_end()).map_err(|flaw| Problem::at(line, flaw))?;
            }
            line += command.matches('\n').count();
        }
        Ok(())
    }
}

fn type_in(lab: &mut Lab, command: &str) -> Result<(), Flaw> {
    wait(lab, BETWEEN_COMMANDS)?;
    lab.input(Input::Command { terminal: 0, text: command.into() });
    let begun = lab.world().now();
    loop {
        let (terminal, waited) = (&lab.world().terminals()[0], lab.world().now() - begun);
        match terminal.progress() {
            Progress::Idle { status: 0 } | Progress::Exited { status: 0 } => return Ok(()),
            Progress::Idle { .. } | Progress::Exited { .. } => {
                return Err(Flaw::CommandFails { command: command.into(), output: last_output(terminal) });
            }
            _ if waited > LONGEST_COMMAND => return Err(Flaw::CommandHangs { command: command.into() }),
            _ => wait(lab, (waited / 50).max(SECOND))?,
        }
    }
}

fn last_output(terminal: &lab::Terminal) -> String {
    let since_prompt = terminal.blocks().iter().rev().take_while(|block| !matches!(block.output, Output::Prompt(_)));
    let texts =
        since_prompt.filter_map(|block| if let Output::Text(_, text) = &block.output { Some(&**text) } else { None });
    texts.collect::<Vec<_>>().into_iter().rev().collect::<String>().trim_end().into()
}

pub(crate) fn wait(lab: &mut Lab, milliseconds: i64) -> Result<(), Flaw> {
    let goal = lab.after(milliseconds);
    while !run_a_little(lab, goal)? {}
    Ok(())
}

/// Goes a few moves towards a goal, and says whether it is reached.
pub(crate) fn run_a_little(lab: &mut Lab, goal: Goal) -> Result<bool, Flaw> {
    let mut moves = 0..50;
    let is_there = lab.run(goal, &mut || moves.next().is_some());
    let is_affordable = lab.world().effort() - lab.start().effort() <= MOST_EFFORT;
    if is_affordable { Ok(is_there) } else { Err(Flaw::TooMuchWork { most: MOST_EFFORT as i64 }) }
}

/// Splits a script where a prompt would.
pub fn commands(script: &str) -> Vec<String> {
    let mut commands: Vec<String> = Vec::new();
    for line in script.split_inclusive('\n') {
        match commands.last_mut() {
            Some(unfinished) if !Shell::is_complete(unfinished) => unfinished.push_str(line),
            _ => commands.push(line.to_owned()),
        }
    }
    commands
}
