//! File descriptors: opening, reading, writing and redirecting.

use std::fmt;
use std::rc::Rc;

use super::pipes::PipeId;
use super::{Context, Frame};
use crate::syntax::Mode;
use crate::{FileError, Role, Stream, limits};

const BLOCK_BYTES: usize = 4096;

#[derive(Clone, PartialEq)]
pub enum Descriptor {
    Null,
    Zero,
    Random,
    /// The output that the shell's owner takes.
    Owner(Stream),
    Reader(PipeId),
    Writer(PipeId),
    /// Writes go to the end of the file at this path.
    File(Rc<str>),
}

/// The most that one read takes.
#[derive(Clone, Copy)]
pub enum Amount {
    Block,
    /// Up to and including this byte.
    Through(u8),
    Character,
}

impl Amount {
    pub(super) fn length_in(self, available: &[u8]) -> usize {
        let most = if matches!(self, Self::Character) { 1 } else { BLOCK_BYTES }.min(available.len());
        if let Self::Through(delimiter) = self
            && let Some(place) = available[..most].iter().position(|&byte| byte == delimiter)
        {
            return place + 1;
        }
        // A block ends on a whole character, so that text can be handled a block at a time.
        most + available[most..].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count()
    }
}

pub enum Received {
    Data(Vec<u8>),
    /// Nothing yet, but a writer remains.
    Pending,
    End,
}

#[derive(Clone, Copy)]
pub enum WriteError {
    BrokenPipe,
    BadDescriptor,
    File(FileError),
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BrokenPipe => f.write_str("Broken pipe"),
            Self::BadDescriptor => f.write_str("Bad file descriptor"),
            Self::File(error) => error.fmt(f),
        }
    }
}

impl Context<'_> {
    pub fn descriptor(&self, number: u8) -> Option<Descriptor> {
        self.task.descriptors.get(&number).cloned()
    }

    pub fn stdin(&self) -> Descriptor {
        self.descriptor(0).unwrap_or(Descriptor::Null)
    }

    pub fn is_terminal(&self, number: u8) -> bool {
        self.system.options.role == Role::Interactive && matches!(self.descriptor(number), Some(Descriptor::Owner(_)))
    }

    pub fn has_lost_reader(&self) -> bool {
        matches!(self.descriptor(1), Some(Descriptor::Writer(pipe)) if self.system.pipes.is_broken(pipe))
    }

    pub fn device(&self, name: &str) -> Option<Descriptor> {
        match name.strip_prefix("/dev/")? {
            "null" => Some(Descriptor::Null),
            "zero" => Some(Descriptor::Zero),
            "random" | "urandom" => Some(Descriptor::Random),
            "tty" => Some(Descriptor::Owner(Stream::Out)),
            "stdin" => self.descriptor(0),
            "stdout" => self.descriptor(1),
            "stderr" => self.descriptor(2),
            other => self.descriptor(other.strip_prefix("fd/")?.parse().ok()?),
        }
    }

    /// Opens a file or a device for `Read`, `Write` or `Append`.
    pub fn open(&mut self, name: &str, mode: Mode) -> Result<Descriptor, FileError> {
        if let Some(device) = self.device(name) {
            return Ok(device);
        }
        if mode == Mode::Read || name.is_empty() {
            let contents = self.read_file(name)?;
            return Ok(self.system.pipes.filled(contents));
        }
        let path = self.resolve(name);
        if mode == Mode::Append {
            self.files().append(&path, b"")?
        } else {
            self.files().write(&path, b"")?
        }
        Ok(Descriptor::File(path.into()))
    }

    pub fn read(&mut self, from: &Descriptor, amount: Amount) -> Received {
        let mut data = match from {
            Descriptor::Reader(pipe) => match self.system.pipes.read(*pipe, amount) {
                Received::Data(data) => data,
                nothing => return nothing,
            },
            Descriptor::Zero | Descriptor::Random => vec![0; BLOCK_BYTES],
            _ => return Received::End,
        };
        if *from == Descriptor::Random {
            self.system.random.fill(&mut data);
        }
        data.truncate(amount.length_in(&data));
        self.charge(data.len());
        Received::Data(data)
    }

    /// Reads what has come onto the end of `buffer`, and says whether the input has ended.
    pub fn drain(&mut self, from: &Descriptor, buffer: &mut Vec<u8>, limit: usize) -> Result<bool, String> {
        while buffer.len() <= limit {
            match self.read(from, Amount::Block) {
                Received::Data(data) => buffer.extend(data),
                Received::Pending => return Ok(false),
                Received::End => return Ok(true),
            }
            self.system.progressed = true;
        }
        Err(limits::too_large("the input", limit))
    }

    /// Never blocks: the process pauses after its step if it has filled a pipe.
    pub fn write(&mut self, to: &Descriptor, bytes: &[u8]) -> Result<(), WriteError> {
        self.charge(bytes.len());
        match to {
            _ if bytes.is_empty() => {}
            Descriptor::Null | Descriptor::Zero | Descriptor::Random => {}
            Descriptor::Owner(stream) => self.system.print(*stream, bytes),
            Descriptor::Reader(_) => return Err(WriteError::BadDescriptor),
            Descriptor::Writer(pipe) if self.system.pipes.is_broken(*pipe) => return Err(WriteError::BrokenPipe),
            Descriptor::Writer(pipe) => {
                self.system.pipes.write(*pipe, bytes);
                self.system.progressed = true;
                self.task.last_pipe = Some(*pipe);
            }
            Descriptor::File(path) => {
                self.system.spent += 12;
                self.system.progressed = true;
                self.files().append(path, bytes).map_err(WriteError::File)?;
            }
        }
        Ok(())
    }

    /// Writes to standard output. A failure ends the command after its step.
    pub fn out(&mut self, text: impl AsRef<[u8]>) {
        self.write_output(text.as_ref());
    }

    fn write_output(&mut self, bytes: &[u8]) {
        let written = self.descriptor(1).ok_or(WriteError::BadDescriptor).and_then(|to| self.write(&to, bytes));
        self.write_error = self.write_error.or(written.err());
    }

    pub fn out_line(&mut self, text: &str) {
        self.out([text, "\n"].concat());
    }

    /// Writes to standard error, where a failure has nowhere to be reported.
    pub fn err(&mut self, text: &str) {
        if let Some(to) = self.descriptor(2) {
            let _ = self.write(&to, text.as_bytes());
        }
    }

    pub(super) fn set_descriptor(&mut self, number: u8, descriptor: Option<Descriptor>) -> Option<Descriptor> {
        self.system.pipes.touch();
        match descriptor {
            Some(descriptor) => self.task.descriptors.insert(number, descriptor),
            None => self.task.descriptors.remove(&number),
        }
    }

    /// Changes a descriptor until the command that starts next has ended.
    pub(super) fn lend_descriptor(&mut self, number: u8, descriptor: Option<Descriptor>) {
        let before = self.set_descriptor(number, descriptor);
        self.push(Frame::Restore(number, before));
    }

    pub(super) fn redirect(&mut self, number: u8, mode: Mode, target: &str) -> Result<(), String> {
        let descriptor = match mode {
            Mode::Document => Some(self.system.pipes.filled(target.as_bytes().into())),
            Mode::Duplicate if target == "-" => None,
            Mode::Duplicate if let Ok(other) = target.parse() => {
                Some(self.descriptor(other).ok_or_else(|| format!("{target}: Bad file descriptor"))?)
            }
            Mode::Duplicate if number == 1 => {
                self.redirect(1, Mode::Write, target)?;
                return self.redirect(2, Mode::Duplicate, "1");
            }
            Mode::Duplicate => return Err(format!("{target}: ambiguous redirect")),
            _ => Some(self.open(target, mode).map_err(|error| match (self.is_busybox(), mode, error) {
                (false, ..) => format!("{target}: {error}"),
                (_, Mode::Read, FileError::NotFound) => format!("can't open {target}: no such file"),
                (_, Mode::Read, _) => format!("can't open {target}: {error}"),
                (_, _, FileError::NotFound) => format!("can't create {target}: nonexistent directory"),
                _ => format!("can't create {target}: {error}"),
            })?),
        };
        self.lend_descriptor(number, descriptor);
        Ok(())
    }
}
