//! The goals, ticking as the lab moves: in full on the card, and in brief above the lab.

use exercise::{Finding, Goal, State, When};
use leptos::prelude::*;
use wording::Language;

use super::attempt::Attempt;
use super::card::{count, phrase};
use crate::lab::ui::{all, button, live, memo, paragraph, span};

/// `waiting` stands for a goal that has not been judged, as in saved work that has yet to be replayed.
fn state_of(finding: Option<&Finding>) -> &'static str {
    match finding.map(|finding| finding.state) {
        None => "waiting",
        Some(State::Met) => "met",
        Some(State::Unmet) => "unmet",
        Some(State::Broken) => "broken",
        Some(State::Unsteady) => "unsteady",
    }
}

pub fn list(attempt: Attempt, language: Language) -> AnyView {
    let goals = &attempt.task().variant.goals;
    let row = |(at, goal): (usize, &Goal)| {
        let state = memo(move || state_of(attempt.verdict.read().goals.get(at)));
        let detail = memo(move || attempt.verdict.read().goals.get(at).map(|it| it.say(language)).unwrap_or_default());
        let spoken = move || language.find(&format!("classroom.goal.{}", state.get())).unwrap_or_default();
        let remedy = move || if state.get() == "broken" { language.text("classroom.mend") } else { "" };
        let is_folded = memo(move || attempt.verdict.read().goals.get(at).is_some_and(Finding::is_technical));
        let finding = move || {
            let text = paragraph("finding", format!("{} {}", detail.read(), remedy()).trim());
            if !is_folded.get() {
                return text;
            }
            view! { <details><summary>{language.text("classroom.finding")}</summary> {text}</details> }.into_any()
        };
        let parts = all([
            live(move || span("visually-hidden", spoken())),
            phrase(&goal.title, language),
            span("when", if goal.when == When::Throughout { language.text("exercise.throughout") } else { "" }),
            live(finding),
        ]);
        view! { <li data-state=move || state.get()>{parts}</li> }.into_any()
    };
    let rows = all(goals.iter().enumerate().map(row));
    view! { <ul class="goals" aria-label=language.text("exercise.goals")>{rows}</ul> }.into_any()
}

pub fn banner(attempt: Attempt, language: Language) -> AnyView {
    let goals = attempt.task().variant.goals.len();
    let is_solution = attempt.solution.get_untracked().is_some();
    let pip = |at| view! { <i data-state=move || state_of(attempt.verdict.read().goals.get(at)) /> }.into_any();
    let summary = memo(move || {
        let findings = &attempt.verdict.read().goals;
        let met = findings.iter().filter(|finding| finding.is_met()).count();
        let id = match attempt.score.get() == 1.0 {
            _ if is_solution => "classroom.watching",
            true => "classroom.solved",
            false if met == goals => "classroom.questions_left",
            false if findings.iter().any(|finding| finding.state == State::Broken) => "classroom.goal_broken",
            false => "classroom.goals_met",
        };
        count(id, language, met, goals)
    });
    view! {
        <div class="scoreboard">
            <span class="pips" aria-hidden="true">{all((0..goals).map(pip))}</span>
            <p role="status">{live(move || span("", summary.get()))}</p>
            {all(is_solution.then(|| back_button(attempt, language)))}
        </div>
    }
    .into_any()
}

pub fn back_button(attempt: Attempt, language: Language) -> AnyView {
    button("button", language.text("classroom.back_to_work"), move || {
        attempt.solution.set(None);
        attempt.show(language);
    })
}
