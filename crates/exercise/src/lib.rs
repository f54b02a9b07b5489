//! Exercises that grade themselves. `docs/exercise-format.md` is the reference for the files.
//!
//! An [`Exercise`] is a file. A seed makes it a [`Variant`], and running that variant's set-up makes a [`Task`], which
//! hands out labs and judges them. A [`Submission`] is what a student hands in, and [`grade`] replays it.
//! Everything here may come from a stranger, so every piece of work has a limit.

mod capture;
mod check;
mod exercise;
mod format;
mod goal;
mod grading;
mod markdown;
pub mod pack;
mod problem;
mod question;
mod script;
mod submission;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod variant;

pub use capture::{capture_solution, capture_start};
pub use exercise::Exercise;
pub use format::write;
pub use goal::{Finding, Goal, State, Verdict, When};
pub use grading::{Grading, Mark, Note, Row, grade};
pub use problem::{Flaw, Problem};
pub use question::{Choice, Question};
pub use script::commands;
pub use submission::Submission;
pub use table::csv;
pub use task::Task;
pub use text::Localised;
pub use variant::Variant;
