//! An external program's input, output, environment and files.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Entry, FileError, FileSystem, Shell, path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// A run of output on one stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    pub stream: Stream,
    pub text: String,
}

/// The shell's side of a running program. A test starts from `Process::default()`: no input, in `/`.
#[derive(Clone, Debug)]
pub struct Process {
    /// The exported variables.
    pub env: BTreeMap<String, String>,
    pub cwd: String,
    /// All of standard input, or `None` while more may come.
    pub stdin: Option<Rc<[u8]>>,
    /// Whether the program has asked for its input. Until then the shell leaves it for the next command.
    pub wants_stdin: bool,
    /// The contents of arguments such as `/dev/stdin`, or the `/dev/fd/63` of `<(…)`.
    pub devices: BTreeMap<String, Rc<[u8]>>,
    /// Whether standard output is the reader's terminal, and not a pipe, a file or a script's output.
    pub terminal: bool,
    /// What the program has written and the shell has not yet passed on.
    pub output: Vec<Chunk>,
}

impl Default for Process {
    fn default() -> Self {
        Self {
            env: BTreeMap::new(),
            cwd: "/".into(),
            stdin: Some(Rc::default()),
            wants_stdin: false,
            devices: BTreeMap::new(),
            terminal: false,
            output: Vec::new(),
        }
    }
}

impl Process {
    /// Both streams' output, in the order in which it was written.
    pub fn printed(&self) -> String {
        self.output.iter().map(|chunk| chunk.text.as_str()).collect()
    }
}

/// A program's view of its process, with paths relative to its working folder.
pub struct Io<'a> {
    process: &'a mut Process,
    files: &'a mut dyn FileSystem,
}

impl<'a> Io<'a> {
    pub fn new(process: &'a mut Process, files: &'a mut dyn FileSystem) -> Self {
        Self { process, files }
    }

    pub fn out(&mut self, text: &str) {
        self.print(Stream::Out, text);
    }

    pub fn err(&mut self, text: &str) {
        self.print(Stream::Err, text);
    }

    pub fn print(&mut self, stream: Stream, text: &str) {
        match self.process.output.last_mut() {
            Some(last) if last.stream == stream => last.text.push_str(text),
            _ if text.is_empty() => {}
            _ => self.process.output.push(Chunk { stream, text: text.into() }),
        }
    }

    /// Passes on what a nested shell has printed.
    pub fn relay(&mut self, shell: &mut Shell) {
        for chunk in shell.take_output() {
            self.print(chunk.stream, &chunk.text);
        }
    }

    /// All of standard input. On `None`, answer `Poll::Wait` and ask again: the shell polls as soon as it has it.
    pub fn stdin(&mut self) -> Option<Rc<[u8]>> {
        self.process.wants_stdin = true;
        self.process.stdin.clone()
    }

    pub fn is_terminal(&self) -> bool {
        self.process.terminal
    }

    pub fn env(&self, name: &str) -> Option<&str> {
        self.process.env.get(name).map(String::as_str)
    }

    pub fn cwd(&self) -> &str {
        &self.process.cwd
    }

    pub fn entry(&self, path: &str) -> Result<Entry, FileError> {
        match self.process.devices.get(path) {
            Some(contents) => Ok(Entry::File { size: contents.len() as u64, mode: 0o444 }),
            None => self.files.entry(&path::resolve(self.cwd(), path)),
        }
    }

    pub fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError> {
        match self.process.devices.get(path) {
            Some(contents) => Ok(contents.clone()),
            None => self.files.read(&path::resolve(self.cwd(), path)),
        }
    }

    /// The names in a folder, sorted.
    pub fn list(&self, path: &str) -> Result<Vec<String>, FileError> {
        self.files.list(&path::resolve(self.cwd(), path))
    }

    pub fn write(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        if path == "/dev/null" { Ok(()) } else { self.files.write(&path::resolve(self.cwd(), path), contents) }
    }
}
