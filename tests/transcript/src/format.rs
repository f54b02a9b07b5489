//! The transcript format: `# comments`, `$ commands` with `> continuation` lines, each command's output (both streams
//! together) and, where it is not 0, its `[exit status]`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error};

/// Printed after each command, with its status, to tell one's output from the next's.
const MARKER: &str = "@@ ";

/// In place of the status of a command that the script never got past.
const UNFINISHED: &str = "[?]";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Step {
    comments: Vec<String>,
    pub command: Vec<String>,
    pub output: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transcript(pub(crate) Vec<Step>);

impl Transcript {
    pub fn script(&self) -> String {
        self.0.iter().map(|step| format!("{}\necho \"{MARKER}$?\"\n", step.command.join("\n"))).collect()
    }

    /// The same commands with what a run of [`Transcript::script`] printed.
    pub fn with_output(&self, mut printed: &str) -> Self {
        let fill = |step: &Step| {
            let (output, status, rest) = next_output(printed).unwrap_or((printed, "?", ""));
            printed = rest;
            let status = (status != "0").then(|| format!("[{status}]"));
            Step { output: output.lines().map(String::from).chain(status).collect(), ..step.clone() }
        };
        Self(self.0.iter().map(fill).collect())
    }

    /// The command at which a run ended early, and what it printed.
    pub fn unfinished(&self) -> Option<Self> {
        let step = self.0.iter().find(|step| step.output.last().is_some_and(|line| line == UNFINISHED))?;
        Some(Self(vec![step.clone()]))
    }
}

fn next_output(printed: &str) -> Option<(&str, &str, &str)> {
    printed.match_indices(MARKER).find_map(|(at, _)| {
        let (status, rest) = printed[at + MARKER.len()..].split_once('\n')?;
        status.parse::<u8>().is_ok().then_some((&printed[..at], status, rest))
    })
}

impl FromStr for Transcript {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut steps, mut comments) = (Vec::<Step>::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()) {
            if line.starts_with("# ") {
                comments.push(line.to_owned());
            } else if let Some(command) = line.strip_prefix("$ ") {
                let comments = std::mem::take(&mut comments);
                steps.push(Step { comments, command: vec![command.into()], output: Vec::new() });
            } else {
                let step = steps.last_mut().with_context(|| format!("line {number} comes before any `$ command`"))?;
                match line.strip_prefix("> ").filter(|_| step.output.is_empty()) {
                    Some(continuation) => step.command.push(continuation.into()),
                    None => step.output.push(line.into()),
                }
            }
        }
        Ok(Self(steps))
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for step in &self.0 {
            let command = format!("$ {}", step.command.join("\n> "));
            step.comments.iter().chain([&command]).chain(&step.output).try_for_each(|line| writeln!(f, "{line}"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Transcript;

    #[test]
    fn output_and_status_go_under_their_commands() {
        let commands: Transcript = "# title\n$ one\n> more\n$ two\n$ three\n".parse().unwrap();
        let filled = commands.with_output("@@ -1 +1 @@\nno newline@@ 0\n@@ 3\ncut short\n");
        let expected = "# title\n$ one\n> more\n@@ -1 +1 @@\nno newline\n$ two\n[3]\n$ three\ncut short\n[?]\n";
        assert_eq!(filled.to_string(), expected);
        assert_eq!(filled.unfinished().unwrap().to_string(), "$ three\ncut short\n[?]\n");
        assert_eq!(expected.parse::<Transcript>().unwrap(), filled);
    }
}
