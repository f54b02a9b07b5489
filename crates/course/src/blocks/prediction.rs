//! A question whose answer comes from running the lab.

use maud::{Markup, PreEscaped, html};
use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use super::{READING_TIME, command, read_yaml};
use crate::chapter::Draft;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prediction {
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
    let Prediction { question, run, step, wait, measure, choices, because } = read_yaml(draft, body)?;
    let (values, wordings): (Vec<_>, Vec<_>) = choices.listed().into_iter().unzip();
    let wait = wait.unwrap_or(READING_TIME);
    draft.note(format!("a prediction among {values:?} of `{measure}`, {wait} s after `{run}` (step: {step})"));
    draft.chapter.questions += 1;
    let question = draft.write_phrase(&question)?;
    // Search finds the question, but must not give the answer away.
    let searchable = draft.section().text.len();
    let wordings: Vec<_> = wordings.iter().map(|wording| draft.write_phrase(wording)).collect::<Result<_, _>>()?;

    let rehearsal = draft.rehearsal()?;
    rehearsal.run(&run)?;
    rehearsal.wait(wait)?;
    let seen = rehearsal.measure(&measure)?;
    let answer = values.iter().position(|value| *value == seen);
    let answer = answer.ok_or(format!("the lab answers {seen:?}, which is not among the choices {values:?}"))?;

    let because = draft.write_nested(&because)?;
    draft.section().text.truncate(searchable);

    let (language, group) = (draft.language, format!("prediction-{}", draft.chapter.questions));
    Ok(html! {
        .prediction data-step[step] {
            fieldset {
                legend { span.eyebrow { (language.text("book.predict")) } " " (PreEscaped(question)) }
                @if !run.is_empty() { (command::listing(&run)) }
                .choices.worded[matches!(choices, Choices::Worded(_))] {
                    @for (at, wording) in wordings.iter().enumerate() {
                        label { input type="radio" name=(group) data-right[at == answer]; span { (PreEscaped(wording)) } }
                    }
                    button.button.primary.reveal type="button" disabled {
                        (language.text(if run.is_empty() { "book.check" } else { "book.run_and_see" }))
                    }
                }
            }
            .outcome tabindex="-1" hidden {
                p.verdict.right { (language.text("book.right")) }
                p.verdict.wrong { (language.text("book.wrong")) " " strong { (PreEscaped(&wordings[answer])) } }
                (PreEscaped(because))
            }
        }
    })
}
