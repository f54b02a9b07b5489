//! What a reader does to a lab, and when.

use api::Time;
use cluster::START;
use serde::{Deserialize, Serialize};

/// A point in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    /// Virtual milliseconds since the cluster was ready.
    pub ms: i64,
    /// Moves made inside that tick. A later release may take fewer, and then this means the tick's end.
    pub moves: u32,
}

impl Moment {
    /// When the tick at `time` has nothing left to do.
    pub fn end_of(time: Time) -> Self {
        Self { ms: time - START, moves: u32::MAX }
    }

    pub fn time(self) -> Time {
        START + self.ms
    }
}

/// Terminals are numbered from 0, and one opens when it is first used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// Typed at a prompt. It waits its turn behind a command that is still running.
    Command { terminal: usize, text: String },
    /// Run by a click. It shows in the terminal, and starts at once even if that is busy.
    Click { terminal: usize, text: String },
    /// Ctrl-C.
    Interrupt { terminal: usize },
    /// A file saved from the editor, or with no text, removed. The path starts from the home folder.
    File { path: String, text: Option<String> },
    /// The answer to `kubectl edit`: the text saved, or none if the reader cancelled.
    Edit { text: Option<String> },
}

impl Input {
    /// The command, if it is one.
    pub fn command(&self) -> Option<&str> {
        if let Self::Command { text, .. } | Self::Click { text, .. } = self { Some(text) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamped {
    pub at: Moment,
    pub input: Input,
}
