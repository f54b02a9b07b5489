//! Objects as text: the formats of `-o`, and tables.

pub(crate) mod cell;
mod custom_columns;
pub(crate) mod event;
mod format;
pub(crate) mod go;
pub(crate) mod metric;
mod order;
pub(crate) mod table;
mod tabs;
mod template;

pub(crate) use custom_columns::CustomColumns;
pub(crate) use format::check_length;
pub use format::{Printer, list};
pub(crate) use order::{Unsorted, refuse_to_sort_tables, sort_by};
pub use tabs::TabWriter;
