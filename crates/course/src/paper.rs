//! The whole book in one language as one plain page, with no script, to print or to read anywhere.
//!
//! Each heading's id is its route in the site, so the links between pages lead to the right place here too.

use exercise::Exercise;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::chapter::Chapter;
use crate::frame::Edition;
use crate::source::Ordinal;

impl Edition<'_> {
    pub fn on_paper(self) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(self.language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Reconcile" }
                    link rel="icon" href="data:,";
                    style { (PreEscaped(include_str!("paper.css"))) }
                }
                body {
                    // A link to the playground leads to where the page says that it has none.
                    header id=(self.anchor("playground")) {
                        h1 lang="en" { "Reconcile" }
                        p { (self.text("exercise.paper.about")) }
                    }
                    (self.printed_contents())
                    main {
                        @for chapter in self.chapters() { (self.printed_chapter(chapter)) }
                        (self.printed_glossary())
                    }
                }
            }
        }
    }

    fn anchor(self, route: &str) -> String {
        self.href(route).split_off(1)
    }

    fn printed_contents(self) -> Markup {
        html! {
            nav aria-label=(self.text("book.contents")) {
                @for part in &self.course.source.parts {
                    h2 { (part.title[self.language]) }
                    ol {
                        @for chapter in self.chapters_in(part) {
                            @let (style, value) = match chapter.number {
                                Ordinal::Chapter(number) => ("1", number),
                                Ordinal::Appendix(letter) => ("A", u32::from(letter) % 32),
                            };
                            li type=(style) value=(value) { a href=(self.href(&chapter.name)) { (chapter.title()) } }
                        }
                    }
                }
                p { a href=(self.href("glossary")) { (self.text("book.glossary")) } }
            }
        }
    }

    fn printed_chapter(self, chapter: &Chapter) -> Markup {
        let exercises = chapter.exercises.iter().map(|placed| &self.course.source.exercises[&placed.id]);
        html! {
            article id=(self.anchor(&chapter.name)) {
                @for (at, section) in chapter.sections.iter().enumerate() {
                    section id=(self.anchor(&format!("{}/{}", chapter.name, section.id))) {
                        @if at == 0 { h1 { (chapter.number) " · " (section.title) } } @else { h2 { (section.title) } }
                        (PreEscaped(&section.html))
                    }
                }
                @if !chapter.exercises.is_empty() {
                    section.solutions {
                        h2 { (self.text("exercise.paper.solutions")) }
                        @for exercise in exercises { (self.printed_solution(exercise)) }
                    }
                }
            }
        }
    }

    fn printed_solution(self, exercise: &Exercise) -> Markup {
        let (sample, language) = (exercise.sample(), self.language);
        html! {
            h3 { (sample.title.text(language)) }
            ol { @for hint in &sample.hints { li { (PreEscaped(hint.html(language))) } } }
            @if !sample.solution.is_empty() { pre.listing lang="en" { code { (sample.solution.trim_end()) } } }
            @if let Some(explanation) = &sample.explanation { (PreEscaped(explanation.html(language))) }
        }
    }

    fn printed_glossary(self) -> Markup {
        html! {
            article id=(self.anchor("glossary")) {
                h1 { (self.text("book.glossary")) }
                dl {
                    @for (id, term) in &self.course.source.glossary {
                        dt id=(self.anchor(&format!("glossary/{id}"))) { (term[self.language].name) }
                        dd { (term[self.language].meaning) }
                    }
                }
            }
        }
    }
}
