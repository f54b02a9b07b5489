//! One cluster with its terminals and files: inputs, checkpoints and replay.
//!
//! A [`Lab`] is what the page shows: it can be stepped, rewound and saved. A [`Session`] runs scripts to their end,
//! for the command line and the book's build. Both drive a [`World`].

mod action;
mod checkpoints;
mod completion;
pub mod difference;
mod drafts;
mod field_help;
mod heap;
mod input;
mod instrument;
mod journal;
mod lab;
pub mod link;
pub mod picture;
mod preview;
mod programs;
mod race;
mod record;
mod referee;
mod scenario;
mod series;
mod session;
mod settings;
mod sim;
mod terminal;
mod timeline;
mod turn;
mod why;
mod work;
mod world;

pub use action::{Action, Subject, Verb};
pub use completion::Completion;
pub use drafts::Drafts;
pub use field_help::{Suggestion, suggest};
pub use input::{Input, Moment, Stamped};
pub use instrument::Instrument;
pub use journal::{Deed, Entry, Stride};
pub use kubectl::Editor;
pub use lab::{Goal, Lab};
pub use preview::{Effect, Preview};
pub use programs::{DESCRIPTIONS, HOME};
pub use race::{Lane, Race, Runner, Strategy, Tally};
pub use record::{Record, RecordError};
pub use referee::Referee;
pub use scenario::Scenario;
pub use series::{Sample, Share};
pub use session::{LONGEST_RUN, Session, Stuck, USUAL_WORK};
pub use settings::{Settings, View};
pub use terminal::{Block, Output, Terminal};
pub use timeline::Timeline;
pub use world::{MOST_TERMINALS, World};
