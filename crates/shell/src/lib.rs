//! A POSIX shell subset with small utilities, over in-memory files.
//!
//! A [`Shell`] is plain `Clone` data. It does nothing until it is polled, does a bounded amount of work when it is,
//! and reaches the outside (the clock, files, other programs) only through the [`Host`] that it is given.

mod files;
mod host;
mod io;
mod options;
pub mod path;
mod shell;

pub use files::{Entry, FileError, FileSystem, Files, Underlay};
pub use host::{Host, Poll, ProgramId};
pub use io::{Chunk, Io, Process, Stream};
pub use options::{Flavour, Options, Role};
pub use shell::{Progress, Shell, Signal};
