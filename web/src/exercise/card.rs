//! An exercise as it stands in the text: its brief, goals and questions, its hints and solution, and handing it in.

use exercise::Localised;
use leptos::prelude::*;
use wording::Language;

use super::attempt::Attempt;
use super::{goals, questions};
use crate::host;
use crate::lab::ui::{all, button, live, memo, paragraph, span, when};

pub fn card(attempt: Attempt, language: Language) -> AnyView {
    let variant = &attempt.task().variant;
    let is_solved = memo(move || attempt.score.get() == 1.0);
    let (title, code) = (variant.title.text(language).to_owned(), variant.title.code(language).to_owned());
    let solved = move || {
        let explanation = attempt.task().variant.explanation.as_ref().map(|text| blocks(text, language));
        let verdict = paragraph("solved", language.text("classroom.solved"));
        view! { <div class="explanation">{all([verdict].into_iter().chain(explanation))}</div> }.into_any()
    };
    let parts = all([
        blocks(&variant.brief, language),
        goals::list(attempt, language),
        questions::list(attempt, language),
        when(move || is_solved.get(), solved),
        hints(attempt, language),
        when(move || attempt.solution.get().is_some(), move || solution(attempt, language)),
        actions(attempt, language),
    ]);
    view! {
        <p class="eyebrow">{language.text("exercise.exercise")} {span("earned", language.text("classroom.phrase.exercise_done"))}</p>
        <h3 lang=code>{title}</h3>
        {parts}
    }
    .into_any()
}

/// An instructor's Markdown. The crate that renders it lets through nothing that runs or loads.
pub fn blocks(text: &Localised, language: Language) -> AnyView {
    // A listing may scroll sideways, which the keyboard must be able to do.
    let html = text.html(language).replace("<pre>", r#"<pre tabindex="0">"#);
    view! { <div class="brief" lang=text.code(language).to_owned() inner_html=html /> }.into_any()
}

pub fn phrase(text: &Localised, language: Language) -> AnyView {
    view! { <span lang=text.code(language).to_owned() inner_html=text.phrase(language) /> }.into_any()
}

pub fn listing(script: &str) -> AnyView {
    view! { <pre class="input" lang="en">{script.trim_end().to_owned()}</pre> }.into_any()
}

pub fn count(id: &str, language: Language, some: usize, all: usize) -> String {
    language.say(id, &[("some", (some as i64).into()), ("all", (all as i64).into())])
}

fn hints(attempt: Attempt, language: Language) -> AnyView {
    let hints = &attempt.task().variant.hints;
    let hint = |(hint, number): (&Localised, usize)| {
        let (hint, label) = (hint.clone(), count("classroom.hint_of", language, number, hints.len()));
        let show = move || aside(&label, blocks(&hint, language));
        when(move || attempt.notes.read().hints as usize >= number, show)
    };
    view! { <div aria-live="polite">{all(hints.iter().zip(1..).map(hint))}</div> }.into_any()
}

fn solution(attempt: Attempt, language: Language) -> AnyView {
    aside(language.text("classroom.solution"), listing(&attempt.task().variant.solution))
}

fn aside(label: &str, contents: AnyView) -> AnyView {
    view! { <div class="aside">{all([paragraph("eyebrow", label), contents])}</div> }.into_any()
}

/// Every button stays where it is once pressed, so that the keyboard's focus is never lost.
fn actions(attempt: Attempt, language: Language) -> AnyView {
    let (variant, is_handing_in, refusal) =
        (&attempt.task().variant, RwSignal::new(false), RwSignal::new(String::new()));
    let hints = variant.hints.len() as u32;
    let start =
        if attempt.live().peek(|lab| lab.inputs().is_empty()) { "classroom.start" } else { "classroom.continue" };
    let hint = live(move || {
        let label = match attempt.notes.read().hints {
            0 => "classroom.hint",
            shown if shown < hints => "classroom.next_hint",
            _ => "classroom.no_more_hints",
        };
        button("button", language.text(label), move || {
            attempt.notes.update(|it| it.hints = hints.min(it.hints.saturating_add(1)))
        })
    });
    let watch = live(move || match attempt.solution.get() {
        None => button("button", language.text("classroom.watch"), move || {
            refusal.set(attempt.watch_solution(language).err().unwrap_or_default());
        }),
        Some(_) => goals::back_button(attempt, language),
    });
    let buttons = [
        (hints > 0).then_some(hint),
        (!variant.solution.is_empty()).then_some(watch),
        Some(button("button", language.text("classroom.start_over"), move || attempt.start_over())),
        Some(button("button", language.text("classroom.hand_in"), move || is_handing_in.update(|is| *is = !*is))),
    ];
    let below = all([
        when(move || is_handing_in.get(), move || hand_in(attempt, language)),
        live(move || paragraph("refusal", &refusal.read())),
    ]);
    view! {
        <div class="actions">
            <button class="button primary start" data-action="skip">
                <span class="idle">{language.text(start)}</span>
                <span class="active">{language.text("classroom.go_to_lab")}</span>
            </button>
            {all(buttons.into_iter().flatten())}
        </div>
        {below}
    }
    .into_any()
}

fn hand_in(attempt: Attempt, language: Language) -> AnyView {
    let rename = move |event| attempt.notes.write().student = event_target_value(&event);
    let download = move || {
        attempt.live().catch_up();
        let result = attempt.result();
        let name = [result.exercise.as_str(), result.student.trim()].join("-");
        host::download(&format!("{}.json", name.trim_end_matches('-')), "application/json", &result.to_json());
    };
    let (student, button) =
        (attempt.notes.get_untracked().student, button("button", language.text("classroom.download"), download));
    view! {
        <div class="aside hand-in">
            {paragraph("", language.text("classroom.about_result"))}
            <label>
                {language.text("classroom.your_name")}
                <input autocomplete="name" maxlength="100" value=student on:input=rename />
            </label>
            {button}
        </div>
    }
    .into_any()
}
