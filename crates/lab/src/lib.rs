//! One cluster with its terminals and files: inputs, checkpoints and replay.
//!
//! A [`Lab`] is what the page shows: it can be stepped, rewound and saved. A [`Session`] runs scripts to their end,
//! for the command line and the book's build. Both drive a [`World`].

mod checkpoints;
mod input;
mod journal;
mod lab;
mod programs;
mod race;
mod record;
mod scenario;
mod series;
mod session;
mod terminal;
mod why;
mod world;

pub use input::{Input, Moment, Stamped};
pub use journal::{Deed, Entry, Stride};
pub use lab::{Goal, Lab};
pub use programs::{DESCRIPTIONS, HOME};
pub use race::{Lane, Race, Runner, Strategy, Tally};
pub use record::{Record, RecordError};
pub use scenario::Scenario;
pub use series::{Sample, Share};
pub use session::{Session, Stuck};
pub use terminal::{Block, Output, Terminal};
pub use world::World;
