//! Tab completion at the prompt: commands, kubectl's words, live names and files.

use shell::{Entry, FileSystem, path};

use crate::World;
use crate::programs::PROGRAMS;
use crate::sim;

#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    /// The text, carried on as far as every candidate agrees.
    pub text: String,
    /// The candidates, if there are several.
    pub choices: Vec<String>,
}

impl World {
    /// Completes the last word of `typed`, in the terminal with this number.
    pub fn complete(&self, terminal: usize, typed: &str) -> Completion {
        let command = typed.rsplit(['|', ';', '&', '(', '\n']).next().unwrap_or_default();
        let partial = command.rsplit(' ').next().unwrap_or_default();
        let before = command[..command.len() - partial.len()].split_whitespace();
        let before = before.skip_while(|word| matches!(*word, "watch" | "do" | "then"));
        let words: Vec<String> = before.chain([partial]).map(String::from).collect();
        let mut choices = self.candidates(terminal, &words);
        choices.retain(|choice| choice.starts_with(partial));
        choices.dedup();

        let Some(first) = choices.first() else { return Completion { text: typed.into(), choices } };
        let ends = first.char_indices().map(|(at, _)| at).chain([first.len()]);
        let shared = ends.take_while(|end| choices.iter().all(|choice| choice.starts_with(&first[..*end]))).last();
        let mut text = format!("{typed}{}", &first[partial.len()..shared.unwrap_or(partial.len())]);
        if choices.len() == 1 {
            text.extend((!text.ends_with(['/', '='])).then_some(' '));
            choices.clear();
        }
        Completion { text, choices }
    }

    fn candidates(&self, terminal: usize, words: &[String]) -> Vec<String> {
        let shell = self.terminals.get(terminal).unwrap_or(&self.terminals[0]).shell();
        let files = |partial| self.paths_like(shell.cwd(), partial);
        match words {
            [_] => shell.command_names().into_iter().chain(PROGRAMS.map(String::from)).collect(),
            [.., flag, partial] if matches!(flag.as_str(), "-f" | "--filename") && words[1] != "logs" => files(partial),
            [program, ..] if matches!(program.as_str(), "kubectl" | "k") => {
                kubectl::complete(words, self.cluster(), self.config())
            }
            [program, given @ .., _] if program == "sim" => {
                sim::complete(given, self.cluster(), self.config().namespace())
            }
            [.., partial] => files(partial),
            [] => Vec::new(),
        }
    }

    fn paths_like(&self, cwd: &str, partial: &str) -> Vec<String> {
        let folder = &partial[..partial.rfind('/').map_or(0, |slash| slash + 1)];
        let names = self.files().list(&path::resolve(cwd, &format!("{folder}."))).unwrap_or_default();
        let spelt = |name: String| {
            let is_folder = self.files().entry(&path::resolve(cwd, &format!("{folder}{name}"))) == Ok(Entry::Directory);
            format!("{folder}{name}{}", if is_folder { "/" } else { "" })
        };
        names.into_iter().map(spelt).collect()
    }
}
