//! A choice question, in which every choice has its own explanation.

use maud::{Markup, PreEscaped, html};
use serde::Deserialize;

use super::{command, read_yaml};
use crate::chapter::Draft;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    id: Option<String>,
    question: String,
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    text: String,
    #[serde(default)]
    right: bool,
    because: String,
}

pub fn write(draft: &mut Draft, body: &str) -> Result<Markup, String> {
    let Question { id, question, choices } = read_yaml(draft, body)?;
    let id = draft.name_question(id)?;
    let right: Vec<_> = (0..choices.len()).filter(|at| choices[*at].right).collect();
    let (&[answer], 2..) = (&right[..], choices.len()) else {
        return Err("a question has two or more choices, and exactly one of them has `right: true`".into());
    };
    draft.note(format!("a question whose answer is choice {} of {}", answer + 1, choices.len()));
    let question = draft.write_phrase(&question)?;
    let (wordings, reasons): (Vec<_>, Vec<_>) = draft.unsearchable(|draft| {
        choices.iter().map(|it| Ok((draft.write_phrase(&it.text)?, draft.write_nested(&it.because)?))).collect()
    })?;
    let because = html! {
        dl.reasons {
            @for (at, (wording, reason)) in wordings.iter().zip(reasons).enumerate() {
                div.right[at == answer] { dt { (PreEscaped(wording)) } dd { (PreEscaped(reason)) } }
            }
        }
    };
    let kind = Kind::Choice;
    Ok(Form { id, kind, question, run: "", step: false, wait: None, wordings, answer, because }.write(draft))
}

/// What a choice question and a prediction both become. Its texts are HTML.
pub(super) struct Form<'a> {
    pub id: String,
    pub kind: Kind,
    pub question: String,
    /// What the reader runs, once they have chosen.
    pub run: &'a str,
    pub step: bool,
    /// The seconds that the rehearsal then lets pass.
    pub wait: Option<u32>,
    pub wordings: Vec<String>,
    pub answer: usize,
    pub because: Markup,
}

#[derive(PartialEq)]
pub(super) enum Kind {
    Choice,
    PredictionInWords,
    PredictionOfNumber,
}

impl Form<'_> {
    pub fn write(self, draft: &Draft) -> Markup {
        let Self { id, kind, question, run, step, wait, wordings, answer, because } = self;
        let (language, is_choice) = (draft.language, kind == Kind::Choice);
        html! {
            .prediction.question[is_choice] data-question=(id) data-step[step] data-wait=[wait] {
                fieldset {
                    legend {
                        span.eyebrow { (language.text(if is_choice { "exercise.question" } else { "book.predict" })) }
                        " " (PreEscaped(question))
                    }
                    @if !run.is_empty() { (command::listing(run)) }
                    .choices.worded[kind != Kind::PredictionOfNumber] {
                        @for (at, wording) in wordings.iter().enumerate() {
                            label {
                                input type="radio" name={ "prediction-" (id) } data-right[at == answer];
                                span { (PreEscaped(wording)) }
                            }
                        }
                        button.button.primary.reveal type="button" disabled {
                            (language.text(if run.is_empty() { "book.check" } else { "book.run_and_see" }))
                        }
                    }
                }
                .outcome tabindex="-1" hidden {
                    p.verdict.right { (language.text("book.right")) }
                    p.verdict.wrong { (language.text("book.wrong")) " " strong { (PreEscaped(&wordings[answer])) } }
                    (because)
                }
            }
        }
    }
}
