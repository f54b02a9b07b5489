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
pub use format::list;
pub(crate) use format::{Printer, check_length, narrow_json};
pub(crate) use order::{Unsorted, refuse_to_sort_tables, sort_by};
pub(crate) use tabs::TabWriter;
