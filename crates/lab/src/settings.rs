//! A lab as the book hands it to the page.

use serde::{Deserialize, Serialize};

use crate::{Instrument, Scenario};

/// The default is the playground: an empty cluster with every instrument, and its clock running.
#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    pub seed: u64,
    pub view: View,
    pub scenario: Scenario,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    /// Whether the clock starts stopped.
    pub paused: bool,
    pub instruments: Vec<Instrument>,
}

impl Default for View {
    fn default() -> Self {
        Self { paused: false, instruments: Instrument::ALL.into() }
    }
}
