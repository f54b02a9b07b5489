//! What the verbs that write have in common.

mod client;
mod dry_run;
pub mod last_applied;
mod removal;

pub use client::Client;
pub use dry_run::DryRun;
pub use removal::{Departure, REMOVAL_FLAGS, Removal};
