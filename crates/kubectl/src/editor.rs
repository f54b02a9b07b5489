//! Where `kubectl edit` and the page's editor meet.

/// kubectl sets `Open` and waits. The page answers with `Saved` or `Cancelled`, and kubectl then empties the slot
/// or, if the text was refused, opens it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Editor {
    /// There is no page, as in the CLI.
    #[default]
    Absent,
    Idle,
    Open {
        name: String,
        text: String,
    },
    Saved(String),
    Cancelled,
}
