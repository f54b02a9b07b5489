//! The result file: what it takes to replay a student's run. It holds no score.

use lab::{LONGEST_RUN, Lab, Moment, Stamped};
use serde::{Deserialize, Serialize};

use crate::{Flaw, Problem, Task};

const VERSION: u32 = 1;
const MOST_INPUTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub version: u32,
    /// Its id.
    pub exercise: String,
    /// A hash of the exercise's contents.
    #[serde(default)]
    pub fingerprint: String,
    #[serde(default)]
    pub student: String,
    pub seed: u64,
    pub inputs: Vec<Stamped>,
    /// Where the run ends.
    pub at: Moment,
    /// [`lab::World::digest`] at that moment.
    #[serde(default)]
    pub digest: String,
    /// The choice made for each question.
    #[serde(default)]
    pub answers: Vec<Option<usize>>,
    /// How many were shown.
    #[serde(default)]
    pub hints: u32,
    #[serde(default)]
    pub saw_solution: bool,
}

impl Submission {
    pub const MOST_BYTES: usize = 4 << 20;

    /// Reads JSON that may come from anyone.
    pub fn read(json: &[u8]) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        if json.len() > Self::MOST_BYTES {
            return Err(Flaw::TooLarge { kibibytes: Self::MOST_BYTES >> 10 }.into());
        }
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let Header { version } = serde_json::from_slice(json).map_err(|_| Flaw::NotAResult)?;
        if version != VERSION {
            return Err(Flaw::Version { found: version.to_string() }.into());
        }
        let submission: Self = serde_json::from_slice(json).map_err(|_| Flaw::NotAResult)?;
        let mut moments = submission.inputs.iter().map(|input| input.at).chain([submission.at]);
        let fits = submission.inputs.len() <= MOST_INPUTS && moments.all(|at| (0..=LONGEST_RUN).contains(&at.ms));
        if fits { Ok(submission) } else { Err(Flaw::OutOfRange { inputs: MOST_INPUTS }.into()) }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("its keys are all text")
    }
}

impl Task {
    /// The run that led to the lab's present world. The page adds the student's name, answers and use of hints.
    pub fn submit(&self, lab: &Lab) -> Submission {
        Submission {
            version: VERSION,
            exercise: self.variant.id.clone(),
            fingerprint: self.fingerprint.clone(),
            student: String::new(),
            seed: self.variant.seed,
            inputs: lab.inputs_taken().to_vec(),
            at: lab.world().moment(),
            digest: lab.world().digest(),
            answers: Vec::new(),
            hints: 0,
            saw_solution: false,
        }
    }
}
