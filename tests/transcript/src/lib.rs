//! Records shell transcripts on a real cluster, and holds the simulator to them.

mod format;
mod masks;
mod random;

use api::schema::Descriptions;
use lab::{Output, Scenario, Session};
use shell::Options;
use similar::TextDiff;

pub use format::Transcript;

/// What the script of a transcript is called, on the real cluster and the simulated one. Errors name it.
pub const SCRIPT: &str = "script.sh";

impl Transcript {
    /// The same commands with the simulator's output.
    pub fn simulate(&self, seed: u64) -> Self {
        lab::DESCRIPTIONS.get_or_init(|| Descriptions::new(descriptions::TEXT));
        let mut printed = String::new();
        let mut print = |output: &Output| {
            if let Output::Text(_, text) = output {
                printed.push_str(text);
            }
        };
        let shell = Options { name: SCRIPT.into(), ..Options::default() };
        let run = Session::new(&Scenario::default(), seed, shell).and_then(|mut it| it.run(&self.script(), &mut print));
        if let Err(stuck) = run {
            printed += &format!("{stuck}\n");
        }
        self.with_output(&printed)
    }

    /// A unified diff of the two, masked, if they differ.
    pub fn differences(&self, other: &Self) -> Option<String> {
        let [expected, actual] = [self, other].map(|transcript| transcript.masked().to_string());
        (expected != actual)
            .then(|| TextDiff::from_lines(&expected, &actual).unified_diff().context_radius(2).to_string())
    }

    /// [`Transcript::differences`] as far as the first command that has any. What comes after only follows from it.
    pub fn first_difference(&self, other: &Self) -> Option<String> {
        let at = self.masked().0.iter().zip(&other.masked().0).position(|(a, b)| a != b)?;
        let [expected, actual] = [self, other].map(|transcript| Self(transcript.0[at..=at].to_vec()));
        Some(format!("at command {}:\n{}", at + 1, expected.differences(&actual)?))
    }
}
