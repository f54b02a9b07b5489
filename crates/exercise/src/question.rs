//! Choice questions, and predictions that the simulator answers.

use lab::World;

use crate::format::{Field, Read};
use crate::goal::Sandbox;
use crate::{Flaw, Localised, Problem};

const USUAL_WAIT: i64 = 10;

#[derive(Clone)]
pub struct Question {
    pub question: Localised,
    pub choices: Vec<Choice>,
    /// Shown once the reader has chosen, whichever they chose.
    pub because: Option<Localised>,
    key: Key,
    line: usize,
}

#[derive(Clone)]
pub struct Choice {
    pub text: Localised,
    /// Why this choice is right or wrong. A prediction's choices have none.
    pub because: Option<Localised>,
}

#[derive(Clone)]
enum Key {
    Written(usize),
    /// `values` has what the measure prints for each choice.
    Measured {
        run: String,
        wait: i64,
        measure: String,
        values: Vec<String>,
    },
}

impl Question {
    pub(crate) fn read(field: &Field) -> Read<Self> {
        field.allow_only("question run wait measure choices because")?;
        field.required("choices")?;
        let (choices, key) = if field.has("measure") { read_prediction(field) } else { read_choices(field) }?;
        let question = Localised::read(&field.required("question")?)?;
        Ok(Self { question, choices, because: field.optional("because", Localised::read)?, key, line: field.line() })
    }

    /// The commands whose outcome is to be predicted, if there are any.
    pub fn script(&self) -> Option<&str> {
        match &self.key {
            Key::Measured { run, .. } if !run.is_empty() => Some(run),
            _ => None,
        }
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &Localised> {
        let choices = self.choices.iter().flat_map(|choice| choice.because.iter().chain([&choice.text]));
        choices.chain([&self.question]).chain(&self.because)
    }

    /// The right choice.
    pub(crate) fn answer(&self, start: &World, sandbox: &Sandbox) -> Read<usize> {
        let (run, wait, measure, values) = match &self.key {
            Key::Written(right) => return Ok(*right),
            Key::Measured { run, wait, measure, values } => (run, wait, measure, values),
        };
        let mut copy = sandbox.copy(start);
        let seen = copy.run(run).and_then(|_| copy.wait(*wait)).and_then(|()| copy.print(measure));
        let seen = seen.map_err(|failure| Problem::at(self.line, Flaw::Unmeasured { reason: failure.in_english() }))?;
        values.iter().position(|value| *value == seen).ok_or_else(|| Problem::at(self.line, Flaw::NotAChoice { seen }))
    }
}

fn read_choices(question: &Field) -> Read<(Vec<Choice>, Key)> {
    if question.has("run") || question.has("wait") {
        question.required("measure")?;
    }
    let listed = question.list("choices", |choice| {
        choice.allow_only("text right because")?;
        let (text, because) =
            (Localised::read(&choice.required("text")?)?, Localised::read(&choice.required("because")?)?);
        Ok((Choice { text, because: Some(because) }, choice.optional("right", Field::flag)?.unwrap_or_default()))
    })?;
    let right: Vec<_> = (0..listed.len()).filter(|at| listed[*at].1).collect();
    match right[..] {
        [right] if listed.len() > 1 => {
            Ok((listed.into_iter().map(|(choice, _)| choice).collect(), Key::Written(right)))
        }
        _ => Err(question.child("choices").problem(Flaw::OneRightChoice)),
    }
}

fn read_prediction(question: &Field) -> Read<(Vec<Choice>, Key)> {
    let listed = question.list("choices", |choice| {
        let (value, text) = if choice.value.is_map() {
            choice.allow_only("value text")?;
            (choice.required("value")?.text()?, Localised::read(&choice.required("text")?)?)
        } else {
            (choice.text()?, Localised::read(choice)?)
        };
        Ok((Choice { text, because: None }, value))
    })?;
    let (choices, values): (Vec<_>, Vec<String>) = listed.into_iter().unzip();
    if values.len() < 2 || (1..values.len()).any(|at| values[..at].contains(&values[at])) {
        return Err(question.child("choices").problem(Flaw::OneRightChoice));
    }
    let run = question.optional("run", Field::text)?.unwrap_or_default();
    let wait = question.optional("wait", Field::seconds)?.unwrap_or(USUAL_WAIT);
    Ok((choices, Key::Measured { run, wait, measure: question.child("measure").text()?, values }))
}
