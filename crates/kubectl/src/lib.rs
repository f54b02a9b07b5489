//! kubectl for the simulated cluster.
//!
//! A [`Kubectl`] is one run of the command, as plain `Clone` data. Most verbs end in their first poll; one that
//! blocks leaves a small task behind, which is polled until it ends.

mod cli;
mod config;
mod context;
mod describe;
mod editor;
mod error;
mod invocation;
pub mod jsonpath;
pub mod print;
mod target;
mod task;
#[cfg(test)]
mod tests;
mod verbs;
mod write;

pub use cli::complete;
pub use config::Config;
pub use context::Context;
pub use editor::Editor;
pub use invocation::Kubectl;
pub use target::kind_named;
