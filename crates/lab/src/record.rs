//! A lab as it is saved and shared: what it takes to replay it.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;

use api::Kind;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::session::LONGEST_RUN;
use crate::{Goal, Input, Lab, Moment, Scenario, Stamped, Stuck, World};

const VERSION: u32 = 1;

/// The nodes are made before the reader can interrupt anything.
const MOST_NODES: usize = 200;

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
    Malformed,
    /// It has more bytes or nodes, or runs for longer, than a lab can.
    OutOfRange,
    Setup(Stuck),
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "the lab is saved in format {version}; this release reads {VERSION}"),
            Self::Malformed => write!(f, "this is not a saved lab"),
            Self::OutOfRange => write!(f, "the lab is too large, has over {MOST_NODES} nodes, or runs for too long"),
            Self::Setup(stuck) => stuck.fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}

impl Record {
    /// Reads JSON that may come from anyone.
    pub fn read(json: &[u8]) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let Header { version } = serde_json::from_slice(json).map_err(|_| RecordError::Malformed)?;
        if version != VERSION {
            return Err(RecordError::Version(version));
        }
        let record: Self = serde_json::from_slice(json).map_err(|_| RecordError::Malformed)?;
        let mut moments = record.inputs.iter().map(|input| input.at).chain([record.at]);
        let fits = record.scenario.nodes.len() <= MOST_NODES && moments.all(|at| (0..=LONGEST_RUN).contains(&at.ms));
        if fits { Ok(record) } else { Err(RecordError::OutOfRange) }
    }
}

impl Lab {
    /// A record that begins this lab again with these files, and no commands. Its digest is empty.
    pub fn record_afresh(&self, files: &BTreeMap<String, String>) -> Record {
        let save = |(path, text): (&String, &String)| Stamped {
            at: self.start().moment(),
            input: Input::File { path: path.clone(), text: Some(text.clone()) },
        };
        let (inputs, at) = (files.iter().map(save).collect(), Moment::end_of(self.start().now()));
        Record {
            version: VERSION,
            scenario: self.scenario().clone(),
            seed: self.seed,
            inputs,
            at,
            digest: String::new(),
        }
    }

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
