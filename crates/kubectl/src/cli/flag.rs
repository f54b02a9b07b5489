//! One flag of a command.

use super::parse_duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Switch,
    Text,
    Number,
    Duration,
    /// Its value can only follow an `=`, and is this without one.
    Optional(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Support {
    Simulated,
    /// Taken, and left out of help: it tunes a connection or a cache, so the result is the same without it.
    Moot,
    /// Works, after printing this notice.
    Deprecated(&'static str),
    Refused,
}

#[derive(Clone, Copy, Debug)]
pub struct Flag {
    pub(super) name: &'static str,
    pub(super) letter: Option<char>,
    pub(super) shape: Shape,
    pub(super) support: Support,
    pub(super) default: &'static str,
    pub(super) choices: &'static [&'static str],
    pub(super) help: &'static str,
}

impl Flag {
    /// A flag with a value. It may be repeated: see [`super::Args::all`] and [`super::Args::list`].
    pub const fn text(name: &'static str, help: &'static str) -> Self {
        Self { name, letter: None, shape: Shape::Text, support: Support::Simulated, default: "", choices: &[], help }
    }

    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { shape: Shape::Switch, ..Self::text(name, help) }
    }

    pub const fn number(name: &'static str, help: &'static str) -> Self {
        Self { shape: Shape::Number, ..Self::text(name, help) }
    }

    pub const fn duration(name: &'static str, help: &'static str) -> Self {
        Self { shape: Shape::Duration, ..Self::text(name, help) }
    }

    /// A real flag that is refused by name.
    pub const fn not_simulated(name: &'static str) -> Self {
        Self { support: Support::Refused, ..Self::switch(name, "") }
    }

    pub const fn short(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    pub const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    /// The value of the flag when it stands alone, as `--cascade` may.
    pub const fn bare(self, value: &'static str) -> Self {
        Self { shape: Shape::Optional(value), ..self }
    }

    /// Values for help and completion to offer. The verb checks the one that it gets.
    pub const fn choices(self, choices: &'static [&'static str]) -> Self {
        Self { choices, ..self }
    }

    /// Marks a flag that cannot change the result here, such as `--chunk-size`.
    pub const fn moot(self) -> Self {
        Self { support: Support::Moot, ..self }
    }

    pub const fn deprecated(self, notice: &'static str) -> Self {
        Self { support: Support::Deprecated(notice), ..self }
    }

    /// The value that it takes without a following word, if it can.
    pub(super) fn implied(&self) -> Option<&'static str> {
        match self.shape {
            Shape::Switch => Some("true"),
            Shape::Optional(value) => Some(value),
            _ => None,
        }
    }

    /// `-w, --watch`
    pub(super) fn spellings(&self) -> String {
        match self.letter {
            Some(letter) => format!("-{letter}, --{}", self.name),
            None => format!("--{}", self.name),
        }
    }

    pub(super) fn check(&self, value: &str) -> Result<(), String> {
        let checked = match self.shape {
            Shape::Switch => parse_bool(value).map(drop),
            Shape::Number => parse_number(value).map(drop),
            Shape::Duration => parse_duration(value).map(drop),
            Shape::Text | Shape::Optional(_) => Ok(()),
        };
        checked.map_err(|why| format!("invalid argument {value:?} for {:?} flag: {why}", self.spellings()))
    }
}

pub(super) fn parse_bool(text: &str) -> Result<bool, String> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Ok(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Ok(false),
        _ => Err(format!("strconv.ParseBool: parsing {text:?}: invalid syntax")),
    }
}

/// As Go reads it: `010` is eight.
pub(super) fn parse_number(text: &str) -> Result<i64, String> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    let parsed = match (text.strip_prefix("0x"), text.starts_with('0')) {
        (Some(digits), _) => i64::from_str_radix(digits, 16),
        (None, true) => i64::from_str_radix(text, 8),
        (None, false) => text.parse(),
    };
    parsed.map_err(|error| {
        let why =
            if matches!(error.kind(), PosOverflow | NegOverflow) { "value out of range" } else { "invalid syntax" };
        format!("strconv.ParseInt: parsing {text:?}: {why}")
    })
}
