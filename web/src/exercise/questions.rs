//! An exercise's questions. They have the markup of a chapter's, and so the same looks.

use exercise::{Choice, Question};
use leptos::prelude::*;
use wording::Language;

use super::attempt::Attempt;
use super::card::{blocks, listing, phrase};
use crate::lab::ui::{all, memo, paragraph, when};

pub fn list(attempt: Attempt, language: Language) -> AnyView {
    let task = attempt.task();
    let keyed = task.variant.questions.iter().zip(task.answer_key()).enumerate();
    all(keyed.map(|(at, (it, right))| question(attempt, at, it.clone(), *right, language)))
}

fn question(attempt: Attempt, at: usize, question: Question, right: usize, language: Language) -> AnyView {
    let answer = memo(move || attempt.notes.read().answers.get(at).copied().flatten());
    let (picked, group) = (RwSignal::new(None), format!("{}/{at}", attempt.shelf_name()));
    let choice = |(number, choice): (usize, &Choice)| {
        let because = choice.because.clone();
        let why =
            move || view! { <div class="why">{all(because.as_ref().map(|it| blocks(it, language)))}</div> }.into_any();
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    data-right=number == right
                    disabled=move || answer.get().is_some()
                    prop:checked=move || answer.get().or(picked.get()) == Some(number)
                    on:change=move |_| picked.set(Some(number))
                />
                {phrase(&choice.text, language)}
            </label>
            {all(choice.because.is_some().then(|| when(move || answer.get().is_some(), why)))}
        }
        .into_any()
    };
    let check = move |_| {
        let Some(choice) = picked.write().take() else { return };
        let answers = &mut attempt.notes.write().answers;
        answers.resize(answers.len().max(at + 1), None);
        answers[at] = Some(choice);
    };
    let answered = memo(move || answer.get().map_or("", |choice| if choice == right { "right" } else { "wrong" }));
    let is_worded = question.choices.iter().any(|it| it.because.is_some() || it.text.text(language).len() > 12);
    let (legend, script) = (phrase(&question.question, language), all(question.script().map(listing)));
    let choices = all(question.choices.iter().enumerate().map(choice));
    let outcome = when(move || answer.get().is_some(), move || outcome(&question, right, language));
    view! {
        <div class="asked" data-answered=move || Some(answered.get()).filter(|it| !it.is_empty())>
            <fieldset>
                <legend>{legend}</legend>
                {script}
                <div class=if is_worded { "choices worded" } else { "choices" }>
                    {choices}
                    <button class="button primary reveal" aria-disabled=move || picked.get().is_none().to_string() on:click=check>
                        {language.text("book.check")}
                    </button>
                </div>
            </fieldset>
            <div aria-live="polite">{outcome}</div>
        </div>
    }
    .into_any()
}

fn outcome(question: &Question, right: usize, language: Language) -> AnyView {
    view! {
        {paragraph("verdict right", language.text("book.right"))}
        <p class="verdict wrong">{language.text("book.wrong")} " " {phrase(&question.choices[right].text, language)}</p>
        {all(question.because.as_ref().map(|because| blocks(because, language)))}
    }
    .into_any()
}
