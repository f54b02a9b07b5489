//! A question whose answer comes from running the lab.

use maud::{Markup, PreEscaped};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::question::{Form, Kind};
use super::{READING_TIME, read_yaml};
use crate::chapter::Draft;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prediction {
    id: Option<String>,
    question: String,
    /// What the reader runs, once they have chosen.
    #[serde(default)]
    run: String,
    /// Whether the clock is then left paused, for the reader to step.
    #[serde(default)]
    step: bool,
    /// How many seconds pass before the measurement.
    wait: Option<u32>,
    /// A script that the reader never sees. What it prints is the right choice.
    measure: String,
    choices: Choices,
    because: String,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "choices are a list of numbers, or a map from what `measure` may print to its wording")]
enum Choices {
    Numbers(Vec<i64>),
    Worded(Mapping),
}

impl Choices {
    /// Each value that the measurement may have, with its wording.
    fn listed(&self) -> Vec<(String, String)> {
        let text = |value: &Value| match value {
            Value::String(text) => text.clone(),
            other => serde_yaml::to_string(other).unwrap_or_default().trim_end().to_owned(),
        };
        match self {
            Self::Numbers(numbers) => numbers.iter().map(|number| (number.to_string(), number.to_string())).collect(),
            Self::Worded(choices) => choices.iter().map(|(value, wording)| (text(value), text(wording))).collect(),
        }
    }
}

pub fn write(draft: &mut Draft, body: &str) -> Result<Markup, String> {
    let Prediction { id, question, run, step, wait, measure, choices, because } = read_yaml(draft, body)?;
    let id = draft.name_question(id)?;
    let (values, wordings): (Vec<_>, Vec<_>) = choices.listed().into_iter().unzip();
    let wait = wait.unwrap_or(READING_TIME);
    draft.note(format!("a prediction among {values:?} of `{measure}`, {wait} s after `{run}` (step: {step})"));
    let question = draft.write_phrase(&question)?;
    let wordings = draft.unsearchable(|draft| wordings.iter().map(|wording| draft.write_phrase(wording)).collect())?;

    let rehearsal = draft.rehearsal()?;
    rehearsal.run(&run)?;
    rehearsal.wait(wait)?;
    let seen = rehearsal.measure(&measure)?;
    let answer = values.iter().position(|value| *value == seen);
    let answer = answer.ok_or(format!("the lab answers {seen:?}, which is not among the choices {values:?}"))?;

    let because = PreEscaped(draft.unsearchable(|draft| draft.write_nested(&because))?);
    let kind = if matches!(choices, Choices::Worded(_)) { Kind::PredictionInWords } else { Kind::PredictionOfNumber };
    Ok(Form { id, kind, question, run: &run, step, wait: Some(wait), wordings, answer, because }.write(draft))
}
