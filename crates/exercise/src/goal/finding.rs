//! How each goal stands, in words that say what was expected and what was seen.

use api::{Message, SECOND, messages};
use wording::Language;

const LONGEST_QUOTE: usize = 300;

messages! {
    pub(crate) enum Expected in "exercise.expected" {
        Equals { value: String },
        Empty,
        NotEquals { value: String },
        NotEmpty,
        AtLeast { value: String },
        AtMost { value: String },
        Contains { value: String },
        Lacks { value: String },
        Matches { value: String },
        Unchanged { value: String },
    }
}

messages! {
    pub(crate) enum Seen in "exercise.seen" {
        Value { value: String },
        Nothing,
        FailedRequests { count: i64 },
        Missing { object: String },
        NoneFound { resource: &'static str },
        NoTraffic { service: String },
        Failed { status: i64, output: String },
        FailedSilently { status: i64 },
        Stuck { reason: String },
        TooMuchOutput { kibibytes: usize },
        TooCostly,
    }
}

impl Expected {
    pub(super) fn equal_to(value: String) -> Self {
        if value.is_empty() { Self::Empty } else { Self::Equals { value } }
    }

    pub(super) fn other_than(value: String) -> Self {
        if value.is_empty() { Self::NotEmpty } else { Self::NotEquals { value } }
    }
}

impl Seen {
    pub(super) fn of(value: &str) -> Self {
        if value.is_empty() { Self::Nothing } else { Self::Value { value: quote(value) } }
    }

    pub(crate) fn in_english(&self) -> String {
        say(Language::En, &self.message())
    }
}

/// Output on one line, and short enough to show.
pub(super) fn quote(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(LONGEST_QUOTE)];
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ").replace('`', "'");
    if shown.len() < text.len() { line + "…" } else { line }
}

fn say(language: Language, message: &Message) -> String {
    language.say(message.id, &message.facts)
}

/// One way in which the cluster falls short of a goal.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shortfall {
    /// Nothing where there was no value to compare.
    pub expected: Option<Expected>,
    pub seen: Seen,
    /// The object that it was seen in.
    pub object: Option<String>,
    /// When it was seen, in milliseconds after the reader arrived or, for what would happen, after now.
    pub after: Option<i64>,
}

impl From<Seen> for Shortfall {
    fn from(seen: Seen) -> Self {
        Self { expected: None, seen, object: None, after: None }
    }
}

impl From<Seen> for Box<Shortfall> {
    fn from(seen: Seen) -> Self {
        Box::new(seen.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Met,
    Unmet,
    /// It had to hold throughout, and did not. Only a rewind or a reset mends it.
    Broken,
    /// It holds now, but would not go on holding.
    Unsteady,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub state: State,
    pub(super) shortfall: Option<Shortfall>,
}

impl Finding {
    pub(super) const MET: Self = Self { state: State::Met, shortfall: None };

    pub fn is_met(&self) -> bool {
        self.state == State::Met
    }

    /// Whether the goal is simply not met yet, and [`Finding::say`] would tell of the check's workings: a pattern, a
    /// script's status, or JSON.
    pub fn is_technical(&self) -> bool {
        let Some(Shortfall { expected, seen, .. }) = &self.shortfall else { return false };
        self.state == State::Unmet
            && match (expected, seen) {
                (Some(Expected::Contains { .. } | Expected::Lacks { .. } | Expected::Matches { .. }), _) => true,
                (_, Seen::Value { value }) => value.starts_with(['{', '[']),
                (_, seen) => matches!(seen, Seen::Failed { .. } | Seen::FailedSilently { .. }),
            }
    }

    /// Why the goal is not met, or nothing if it is. Plain text, in which backticks mark code.
    pub fn say(&self, language: Language) -> String {
        let Some(Shortfall { expected, seen, object, after }) = &self.shortfall else { return String::new() };
        let frame = |id, (name, fact): (&str, api::Value), text: String| {
            language.say(id, &[(name, fact), ("text", text.into())])
        };
        let mut text = say(language, &seen.message());
        if let Some(expected) = expected {
            text = frame("exercise.comparison", ("expected", say(language, &expected.message()).into()), text);
        }
        if let Some(object) = object {
            text = frame("exercise.in_field", ("field", object.into()), text);
        }
        let seconds = ("seconds", (after.unwrap_or_default() / SECOND).into());
        match (self.state, after) {
            (State::Unsteady, _) => frame("exercise.unsteady", seconds, text),
            (State::Broken, Some(_)) => frame("exercise.broken", seconds, text),
            _ => text,
        }
    }
}

/// One finding for each goal, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub goals: Vec<Finding>,
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.goals.iter().all(Finding::is_met)
    }

    /// The number of the first goal in such a state, and what was found of it.
    pub(crate) fn first_where(&self, is_wanted: fn(State) -> bool) -> Option<(usize, String)> {
        let at = self.goals.iter().position(|finding| is_wanted(finding.state))?;
        Some((at + 1, self.goals[at].say(Language::En)))
    }
}
