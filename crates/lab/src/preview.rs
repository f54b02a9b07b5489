//! What a command would do, found by running it on a copy of the world.

use api::{Cause, Hint, Key, Kind, Object, inert, messages, yaml};
use cluster::Change;
use shell::Stream;

use crate::difference::{self, Line};
use crate::{Input, Output, Terminal, World};

messages! {
    /// What applying a manifest would do to one object.
    pub enum Effect in "effect" {
        Creates { kind: &'static str, object: Key },
        RollsOut { kind: &'static str, object: Key },
        /// The template changes, but no running Pod does.
        Defers { kind: &'static str, object: Key },
        Scales { kind: &'static str, object: Key, from: i64, to: i64 },
        /// A workload changes outside its template.
        Adjusts { kind: &'static str, object: Key },
        Changes { kind: &'static str, object: Key },
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub output: String,
    /// What it printed on standard error.
    pub errors: String,
    pub is_refused: bool,
    pub hints: Vec<Hint>,
    pub effects: Vec<Effect>,
    pub difference: Vec<Line>,
}

impl World {
    /// Runs a command as far as it gets at once, and leaves this world as it was.
    pub fn preview(&self, command: &str) -> Preview {
        self.scratch().run_for_preview(command)
    }

    /// What Apply would do with this text in the file.
    pub fn preview_apply(&self, path: &str, text: &str) -> Preview {
        let mut scratch = self.scratch();
        scratch.take(&Input::File { path: path.into(), text: Some(text.into()) });
        let command = scratch.application(0, path);
        let mut preview = scratch.run_for_preview(&command);
        if !preview.is_refused {
            preview.hints.extend(yaml::load(text.as_bytes()).iter().flatten().flat_map(|it| without_effect(path, it)));
        }
        preview
    }

    fn scratch(&self) -> Self {
        let mut scratch = self.clone();
        scratch.terminals = vec![Terminal::new(self.new_prompt())];
        scratch
    }

    fn run_for_preview(mut self, command: &str) -> Preview {
        self.take(&Input::Command { terminal: 0, text: command.into() });
        let is_refused = matches!(self.terminals[0].progress(), shell::Progress::Idle { status: 1.. });
        let mut preview = Preview { is_refused, ..Preview::default() };
        for block in self.terminals[0].blocks() {
            match &block.output {
                Output::Text(Stream::Out, text) => preview.output.push_str(text),
                Output::Text(Stream::Err, text) => preview.errors.push_str(text),
                Output::Hint(hint) => preview.hints.push(hint.clone()),
                Output::Prompt(_) => {}
            }
        }
        self.journal().back().into_iter().flat_map(|entry| &entry.writes).for_each(|write| preview.add(write));
        preview
    }
}

impl Preview {
    fn add(&mut self, write: &Change) {
        let (kind, object) = (write.kind().name(), write.key().clone());
        match write {
            Change::Added(_) if write.kind() != Kind::Event => self.effects.push(Effect::Creates { kind, object }),
            Change::Modified { before, after } => {
                let lines = difference::in_brief(before, after);
                if !lines.is_empty() {
                    self.effects.push(effect(before, after));
                    self.difference.extend(lines);
                }
            }
            _ => {}
        }
    }
}

fn without_effect(file: &str, document: &yaml::Document) -> Vec<Hint> {
    let hint =
        |path: String| Hint { at: Some((file.into(), document.position(&path))), cause: Cause::WithoutEffect { path } };
    inert::set_in(&document.value).into_iter().map(hint).collect()
}

fn effect(before: &Object, after: &Object) -> Effect {
    let (kind, object) = (after.kind().name(), after.key().clone());
    let (old, new) = (before.spec(), after.spec());
    let replaces_pods = matches!(after.kind(), Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet)
        && !new["paused"].is_true()
        && new["updateStrategy"]["type"] != "OnDelete";
    let (from, to) = (old["replicas"].int(), new["replicas"].int());
    match old["template"] != new["template"] {
        true if replaces_pods => Effect::RollsOut { kind, object },
        true => Effect::Defers { kind, object },
        false if from != to => Effect::Scales { kind, object, from, to },
        false if new["template"].is_set() => Effect::Adjusts { kind, object },
        false => Effect::Changes { kind, object },
    }
}
