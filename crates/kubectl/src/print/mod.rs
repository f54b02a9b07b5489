//! Objects as text: the formats of `-o`, and tables.

pub(crate) mod cell;
mod format;
pub(crate) mod go;
mod tabs;
mod template;

pub use format::{Printer, list};
pub use tabs::TabWriter;
