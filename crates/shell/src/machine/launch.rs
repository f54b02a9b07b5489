//! Finding a command by name, and running it to its end.

use std::rc::Rc;

use super::descriptors::WriteError;
use super::program::Program;
use super::{Call, Context, Frame};
use crate::command::{self, Outcome, Step, Utility};
use crate::{Entry, FileError, builtins, limits, utilities};

const SIGPIPE_STATUS: i32 = 141;

/// Which kinds of command a name can mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Lookup {
    Everything,
    /// After `command`.
    NoFunctions,
    /// Run by another program, which words the message if it is missing.
    By(&'static str),
}

#[derive(Clone, Copy)]
pub enum Speaker {
    Builtin(&'static str),
    Utility(&'static str),
    Program,
}

/// A command that takes more than one step.
#[derive(Clone)]
pub struct Running {
    pub argv: Rc<[String]>,
    pub utility: Box<dyn Utility>,
    speaker: Speaker,
}

impl Running {
    pub fn is_builtin(&self) -> bool {
        matches!(self.speaker, Speaker::Builtin(_))
    }
}

impl Context<'_> {
    pub(super) fn launch(&mut self, mut argv: Vec<String>, lookup: Lookup) {
        let Some(name) = argv.first() else { return self.finish(0) };
        if lookup == Lookup::Everything
            && let Some((name, body)) = self.task.scope.functions.get_key_value(name.as_str())
        {
            return self.call(name.clone(), Frame::run(body), Some(argv.split_off(1).into()));
        }
        if name.contains('/') && self.entry(name).is_ok() {
            return self.launch_file(argv);
        }
        let name = command::without_bin_folder(name);
        let (speaker, outcome) = if let Some((name, main)) = command::find(builtins::ALL, name) {
            self.speaker = Some(Speaker::Builtin(name));
            (Speaker::Builtin(name), main(self, &argv[1..]))
        } else if let Some((name, main)) = command::find(utilities::ALL, name) {
            self.speaker = Some(Speaker::Utility(name));
            (Speaker::Utility(name), main(self, &argv[1..]))
        } else if let Some(program) = self.host.spawn(&argv) {
            (Speaker::Program, Ok(Step::start(Program::new(self, program, &argv))))
        } else {
            return self.not_found(&argv, lookup);
        };
        if let Some(Step::Start(utility)) = self.conclude(outcome, speaker) {
            self.push(Frame::Running(Running { argv: argv.into(), utility, speaker }));
        }
    }

    pub(super) fn resume(&mut self, mut running: Running) {
        self.speaker = Some(running.speaker);
        let outcome = running.utility.step(self);
        match self.conclude(outcome, running.speaker) {
            Some(Step::Blocked(wait)) => self.block(Frame::Running(running), wait),
            Some(Step::Start(utility)) => self.push(Frame::Running(Running { utility, ..running })),
            Some(_) => self.push(Frame::Running(running)),
            None => self.discard(Frame::Running(running)),
        }
    }

    /// Ends the command if its step or its output says so, and otherwise gives the step back.
    fn conclude(&mut self, outcome: Outcome, speaker: Speaker) -> Option<Step> {
        let outcome = match self.write_error.take() {
            Some(WriteError::BrokenPipe) if matches!(speaker, Speaker::Builtin(_)) => {
                self.exit(SIGPIPE_STATUS);
                Ok(Step::Handed)
            }
            Some(WriteError::BrokenPipe) => Ok(Step::Done(SIGPIPE_STATUS)),
            Some(error) => Err(format!("write error: {error}").into()),
            None => outcome,
        };
        let step = outcome.unwrap_or_else(|failure| {
            self.complain(&failure.message);
            Step::Done(failure.status)
        });
        self.speaker = None;
        match step {
            Step::Done(status) => self.finish(status),
            Step::Handed => {}
            unfinished => return Some(unfinished),
        }
        None
    }

    /// Ends a command that is waiting, as its next write would, if nothing reads its output any more.
    pub fn end_if_unread(&mut self) {
        if self.has_lost_reader() {
            self.write_error = Some(WriteError::BrokenPipe);
        }
    }

    /// Runs a function's body or a sourced file.
    pub fn call(&mut self, name: Rc<str>, body: Frame, arguments: Option<Rc<[String]>>) {
        self.task.scope.calls.push(name);
        let bytes = arguments.as_deref().map_or(0, limits::weight);
        let arguments = arguments.map(|given| std::mem::replace(&mut self.task.scope.arguments, given));
        self.task.stack.extend([Frame::Call(Call { arguments, hidden: Vec::new(), bytes }), body]);
    }

    /// An executable file is a script.
    fn launch_file(&mut self, mut argv: Vec<String>) {
        let problem = match self.entry(&argv[0]) {
            Ok(Entry::File { mode, .. }) if mode & 0o111 != 0 => {
                argv.splice(..0, self.interpreter(&argv[0]));
                return self.push(Frame::Launch(argv, Lookup::NoFunctions));
            }
            Ok(Entry::Directory) if !self.is_busybox() => FileError::IsADirectory,
            _ => FileError::PermissionDenied,
        };
        self.report(&format!("{}: {problem}", argv[0]));
        self.finish(126);
    }

    /// The command on a script's `#!` line.
    fn interpreter(&mut self, script: &str) -> Vec<String> {
        let contents = self.read_file(script).unwrap_or_default();
        let line = String::from_utf8_lossy(contents.split(|&byte| byte == b'\n').next().unwrap_or_default());
        let command = line.trim_start_matches('\u{feff}').strip_prefix("#!").unwrap_or("sh");
        let mut words = command.split_whitespace();
        // By name alone, so that a script cannot be its own interpreter.
        let program = words.next().map_or("sh", crate::path::name).replace('/', "");
        [program].into_iter().chain(words.map(String::from)).collect()
    }

    fn not_found(&mut self, argv: &[String], lookup: Lookup) {
        let (name, missing) = (&argv[0], FileError::NotFound);
        self.host.not_found(argv);
        match lookup {
            Lookup::By("exec") => self.report(&format!("exec: {name}: not found")),
            Lookup::By(runner) => self.err(&match runner {
                "xargs" => format!("xargs: {name}: {missing}\n"),
                _ if self.is_busybox() => format!("{runner}: can't execute '{name}': {missing}\n"),
                "env" => format!("env: ‘{name}’: {missing}\n"),
                _ => format!("{runner}: failed to run command ‘{name}’: {missing}\n"),
            }),
            _ if builtins::NOT_SIMULATED.contains(&name.as_str()) => self.report(&format!("{name}: not simulated")),
            _ if self.is_busybox() => self.report(&format!("{name}: not found")),
            _ if name.contains('/') => self.report(&format!("{name}: {missing}")),
            _ => self.report(&format!("{name}: command not found")),
        }
        self.finish(127);
    }
}
