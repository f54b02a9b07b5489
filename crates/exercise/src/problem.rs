//! What is wrong with an exercise or a result, and where.

use std::fmt;

use api::{Message, Text, messages};
use wording::Language;

messages! {
    pub enum Flaw in "exercise.flaw" {
        // Reading an exercise
        TooLarge { kibibytes: usize },
        TooMany { most: usize },
        NotUtf8,
        Version { found: String },
        Missing { field: &'static str },
        Unknown { field: Text, known: Vec<&'static str> },
        Misplaced { field: &'static str, beside: &'static str },
        WantsText,
        WantsQuotes,
        WantsList,
        WantsMap,
        WantsFlag,
        WantsNumber { least: i64, most: i64 },
        WantsQuantity,
        WantsOneOf { choices: Vec<&'static str> },
        WantsId,
        WantsLanguage { code: Text },
        WantsValues,
        WantsCondition,
        WantsSim,
        WantsExpectation,
        Malformed { reason: String },
        NoSuchValue { expression: String },
        NothingToDo,
        OneMeasure { measures: Vec<&'static str> },
        OneRightChoice,
        RunThroughout,

        // Trying it
        Setup { reason: String },
        BrokenAtStart { goal: usize, finding: String },
        CostlyGoals,
        SolvesItself,
        CommandFails { command: String, output: String },
        CommandHangs { command: String },
        TooMuchWork { most: i64 },
        Unsolved { goal: usize, finding: String },
        WrongPasses,
        WrongMeets { goal: usize },
        Unmeasured { reason: String },
        NotAChoice { seen: String },

        // Packing it
        NotASite { lacking: String },

        // Reading a result
        NotAResult,
        OutOfRange { inputs: usize },
        OtherExercise { found: String, wanted: String },
        OtherSeed { found: String, wanted: String },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// In the exercise's file, from 1. It is 0 for a problem with a result.
    pub line: usize,
    /// The field at fault, such as `goals[0].jsonpath`, or empty.
    pub field: String,
    /// The seed on which a check met it, unless that is the first.
    pub seed: Option<u64>,
    pub message: Message,
}

impl Problem {
    pub(crate) fn at(line: usize, flaw: Flaw) -> Self {
        Self { line, field: String::new(), seed: None, message: flaw.message() }
    }

    /// Plain text, without the line. Backticks mark code.
    pub fn say(&self, language: Language) -> String {
        let mut text = language.say(self.message.id, &self.message.facts);
        if !self.field.is_empty() {
            text = language.say("exercise.in_field", &[("field", (&self.field).into()), ("text", text.into())]);
        }
        match self.seed {
            Some(seed) => language.say("exercise.on_seed", &[("seed", seed.to_string().into()), ("text", text.into())]),
            None => text,
        }
    }
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Self::at(0, flaw)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.say(Language::En))
    }
}

impl std::error::Error for Problem {}
