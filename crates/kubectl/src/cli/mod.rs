//! The command line: one table of commands and flags, which parsing, help and completion all read.

mod args;
mod command;
mod complete;
mod flag;
pub mod flags;
mod help;
mod lookalikes;
mod parse;

pub use api::parse_duration;
pub use args::Args;
pub use command::{Command, Operands};
pub use complete::complete;
pub use flag::Flag;
pub use help::{help, show_global_flags, show_topic};
pub use lookalikes::find_lookalike;
pub use parse::parse;
