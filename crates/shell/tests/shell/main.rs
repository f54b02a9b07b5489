//! The shell, as text in and text out.

mod host;
mod limits;
mod processes;
mod recorded;
