//! A POSIX shell subset with small utilities, over in-memory files.
//!
//! A [`Shell`] is plain `Clone` data. It does nothing until it is polled, does a bounded amount of work when it is,
//! and reaches the outside (the clock, files, other programs) only through the [`Host`] that it is given.

mod arithmetic;
mod builtins;
mod command;
mod condition;
mod escapes;
mod expand;
mod files;
mod filter;
mod flags;
mod format;
mod host;
mod io;
mod limits;
mod machine;
mod options;
pub mod path;
mod pattern;
mod shell;
mod syntax;
mod utilities;
mod variables;

pub use files::{Entry, FileError, FileSystem, Files, Underlay};
pub use host::{Host, Poll, ProgramId};
pub use io::{Chunk, Io, Process, Stream};
pub use options::{Flavour, Options, Role};
pub use shell::{Progress, Shell, Signal};

/// What `clear` and `watch` print to wipe the terminal.
pub const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
