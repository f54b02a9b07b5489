//! A lab as it is saved and shared: what it takes to replay it.

use std::fmt;
use std::hash::Hasher;

use api::Kind;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::{Goal, Lab, Moment, Scenario, Stamped, Stuck, World};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    pub scenario: Scenario,
    pub seed: u64,
    pub inputs: Vec<Stamped>,
    /// Where the reader was, which after a rewind is before the last input.
    pub at: Moment,
    /// [`World::digest`] at that moment. A release that has fixed a controller may replay to another.
    pub digest: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordError {
    /// It was saved by a later release.
    Version(u32),
    Setup(Stuck),
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "the lab is saved in format {version}; this release reads {VERSION}"),
            Self::Setup(stuck) => stuck.fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}

impl Lab {
    pub fn record(&self) -> Record {
        Record {
            version: VERSION,
            scenario: self.scenario().clone(),
            seed: self.seed,
            inputs: self.inputs.clone(),
            at: self.world().moment(),
            digest: self.world().digest(),
        }
    }

    /// The lab of a record at its start, and the goal that replays it.
    pub fn open(record: &Record) -> Result<(Self, Goal), RecordError> {
        if record.version != VERSION {
            return Err(RecordError::Version(record.version));
        }
        let mut lab = Self::new(record.scenario.clone(), record.seed).map_err(RecordError::Setup)?;
        lab.inputs = record.inputs.clone();
        Ok((lab, Goal::At(record.at)))
    }
}

impl World {
    /// A fingerprint of the outcome: which objects there are, and their state.
    pub fn digest(&self) -> String {
        let mut hasher = FnvHasher::default();
        let kinds = Kind::ALL.iter().filter(|kind| **kind != Kind::Event);
        for object in kinds.flat_map(|kind| self.cluster().store().all(*kind)) {
            hasher.write(format!("{} {} {}", object.key(), object.generation(), object.status()).as_bytes());
        }
        format!("{:016x}", hasher.finish())
    }
}
