//! Builds the book from Markdown, running its labs to fill in every output and answer.
//!
//! A course is a folder:
//!
//! | Path | What it holds |
//! | --- | --- |
//! | `contents.yaml` | the parts, and their chapters in order |
//! | `glossary.yaml` | each term in every language |
//! | `labs/NAME.yaml` | how a lab begins, and which instruments it shows |
//! | `en/CHAPTER.md`, `zh/CHAPTER.md` | a chapter, with the same sections and commands in every language |

mod blocks;
mod chapter;
mod course;
mod error;
mod frame;
mod inline;
mod outline;
mod pages;
mod rehearsal;
mod single_file;
mod site;
mod source;
#[cfg(test)]
mod tests;

pub use course::Course;
pub use error::Error;
pub use single_file::single_file;
