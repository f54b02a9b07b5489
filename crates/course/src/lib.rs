//! Builds the book from Markdown, running its labs to fill in every output and answer.
//!
//! A course is a folder:
//!
//! | Path | What it holds |
//! | --- | --- |
//! | `contents.yaml` | the parts, and their chapters in order |
//! | `glossary.yaml` | each term in every language |
//! | `labs/NAME.yaml` | how a lab begins, and which instruments it shows |
//! | `exercises/NAME.yaml` | an exercise, in every language |
//! | `en/CHAPTER.md`, `zh/CHAPTER.md` | a chapter, with the same sections and commands in every language |

mod blocks;
mod chapter;
mod check;
mod classroom;
mod course;
mod error;
mod exercises;
mod files;
mod frame;
mod inline;
mod outline;
mod pages;
mod paper;
mod rehearsal;
mod release;
mod site;
mod source;
#[cfg(test)]
mod tests;

pub use check::Report;
pub use course::Course;
pub use error::Error;
pub use exercises::{exercise_files, read_exercise};
pub use files::{files_at, read_at_most};
pub use site::{read_site, write_site};
