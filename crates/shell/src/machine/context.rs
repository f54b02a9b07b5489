//! Everything that one step of one process can touch.

use std::rc::Rc;

use super::descriptors::WriteError;
use super::launch::Speaker;
use super::{Frame, System, Task};
use crate::{Entry, FileError, FileSystem, Flavour, Host, Role, limits, path};

pub struct Context<'a> {
    /// The process whose turn it is. Meanwhile it is not among the system's.
    pub task: &'a mut Task,
    pub system: &'a mut System,
    pub host: &'a mut dyn Host,
    /// The command that is running, whose name starts its complaints.
    pub(super) speaker: Option<Speaker>,
    pub(super) write_error: Option<WriteError>,
}

impl<'a> Context<'a> {
    pub(super) fn new(task: &'a mut Task, system: &'a mut System, host: &'a mut dyn Host) -> Self {
        Self { task, system, host, speaker: None, write_error: None }
    }

    pub fn push(&mut self, frame: Frame) {
        self.task.stack.push(frame);
    }

    /// Uses up fuel for handling this many bytes.
    pub fn charge(&mut self, bytes: usize) {
        self.system.spent += bytes / limits::BYTES_PER_FUEL;
    }

    pub fn is_busybox(&self) -> bool {
        self.system.options.flavour == Flavour::Busybox
    }

    pub fn wording<T>(&self, bash: T, busybox: T) -> T {
        if self.is_busybox() { busybox } else { bash }
    }

    /// Whether this process is the reader's prompt.
    pub fn is_prompt(&self) -> bool {
        self.task.parent.is_none() && self.system.options.role == Role::Interactive
    }

    pub fn files(&mut self) -> &mut dyn FileSystem {
        self.host.files()
    }

    pub fn resolve(&self, name: &str) -> String {
        path::resolve(&self.task.scope.cwd, name)
    }

    pub fn entry(&mut self, name: &str) -> Result<Entry, FileError> {
        let path = self.resolve(name);
        match self.files().entry(&path)? {
            _ if name.is_empty() => Err(FileError::NotFound),
            Entry::File { .. } if name.ends_with('/') => Err(FileError::NotADirectory),
            entry => Ok(entry),
        }
    }

    pub fn is_directory(&mut self, name: &str) -> bool {
        self.entry(name) == Ok(Entry::Directory)
    }

    /// 0 for anything but a file.
    pub fn file_size(&mut self, name: &str) -> u64 {
        if let Ok(Entry::File { size, .. }) = self.entry(name) { size } else { 0 }
    }

    pub fn list(&mut self, name: &str) -> Result<Vec<String>, FileError> {
        let path = self.resolve(name);
        self.files().list(&path)
    }

    pub fn read_file(&mut self, name: &str) -> Result<Rc<[u8]>, FileError> {
        self.entry(name)?;
        let path = self.resolve(name);
        let contents = self.files().read(&path)?;
        self.charge(contents.len() / 16);
        Ok(contents)
    }

    pub fn write_file(&mut self, name: &str, contents: &[u8]) -> Result<(), FileError> {
        let path = self.resolve(name);
        self.charge(contents.len() / 16);
        self.files().write(&path, contents)
    }
}
