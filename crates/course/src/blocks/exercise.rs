//! An exercise's place in a chapter: an empty block, ` ```exercise NAME `, for `exercises/NAME.yaml`.

use exercise::Exercise;
use maud::{Markup, PreEscaped, html};
use wording::Language;

use crate::chapter::{Draft, Placed};

pub fn write(draft: &mut Draft, name: &str, body: &str) -> Result<Markup, String> {
    if name.is_empty() || !body.trim().is_empty() {
        return Err("an exercise is placed by an empty block that begins ```exercise NAME".into());
    }
    let (source, language) = (draft.source, draft.language);
    let exercise = source.exercises.get(name).ok_or_else(|| source.absence(&source.exercise_path(name)))?;
    let section = draft.section();
    section.text += &format!(" {} {} ", exercise.title().text(language), exercise.sample().brief.text(language));
    let placed = Placed { id: name.into(), section: section.id.clone() };
    draft.chapter.exercises.push(placed);
    Ok(card(exercise, language))
}

/// What can be read of an exercise before the app brings it to life, and on paper.
fn card(exercise: &Exercise, language: Language) -> Markup {
    let sample = exercise.sample();
    html! {
        .exercise data-exercise=(exercise.id()) {
            p.eyebrow { (language.text("exercise.exercise")) }
            h3 { (sample.title.text(language)) }
            .brief { (PreEscaped(sample.brief.html(language))) }
            ul.goals { @for goal in &sample.goals { li { (PreEscaped(goal.title.phrase(language))) } } }
        }
    }
}
