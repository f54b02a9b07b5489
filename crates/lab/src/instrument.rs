//! The parts of the page that a lab may show. A chapter starts with few, and gains each as it is taught.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    Relay,
    Reasoning,
    Budget,
    Chart,
    Editor,
    /// The cluster by node and as a table.
    Views,
    /// Past steps, and events.
    Log,
    Faults,
}

impl Instrument {
    pub const ALL: [Self; 8] =
        [Self::Relay, Self::Reasoning, Self::Budget, Self::Chart, Self::Editor, Self::Views, Self::Log, Self::Faults];
}
