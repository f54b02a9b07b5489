//! Every question and exercise of the book, each with a place for the reader's mark.

use maud::{Markup, html};

use super::status;
use crate::chapter::Chapter;
use crate::frame::Edition;

const PHRASES: [&str; 10] = [
    "exercise_new",
    "exercise_tried",
    "exercise_done",
    "question_new",
    "question_tried",
    "question_done",
    "too_large",
    "not_progress",
    "newer_progress",
    "imported",
];

impl Edition<'_> {
    pub(super) fn progress(self) -> Markup {
        let total = |count: fn(&Chapter) -> usize| self.chapters().iter().map(count).sum::<usize>();
        let tallies = [("exercise", total(|it| it.exercises.len())), ("question", total(|it| it.questions.len()))];
        let contents = html! {
            section.summary {
                @for (kind, all) in tallies {
                    p data-tally=(kind) { strong { "0" } " / " (all) " " (self.word(&format!("progress.{kind}s"))) }
                }
                .actions { (self.action("export", "progress.export")) (self.picker("import", "progress.import")) }
                (status())
                p.warning #set-aside hidden { (self.word("warning.damaged")) }
            }
            @for chapter in self.chapters() { (self.marks_of(chapter)) }
            (self.phrases(&PHRASES))
        };
        self.sheet("progress", contents)
    }

    fn marks_of(self, chapter: &Chapter) -> Markup {
        let reset = self.language.say("classroom.progress.reset_what", &[("chapter", chapter.title().into())]);
        html! {
            section.chapter {
                h2 { a href=(self.href(&chapter.name)) { span.ordinal { (chapter.number) } " " (chapter.title()) } }
                button.button type="button" data-action="ask-reset" aria-label=(reset) { (self.word("progress.reset")) }
                .confirm.warning hidden {
                    p { (self.word("progress.sure")) }
                    (self.action("reset-chapter", "progress.forget"))
                    (self.action("keep", "progress.keep"))
                }
                ul.tasks {
                    @for placed in &chapter.exercises {
                        li data-mark={ "exercise/" (placed.id) } {
                            a href={ (self.href(&chapter.name)) "/" (placed.section) } { (self.title_of(placed)) }
                            " " span.state {}
                        }
                    }
                }
                @if !chapter.questions.is_empty() { (self.question_marks(chapter)) }
            }
        }
    }

    fn question_marks(self, chapter: &Chapter) -> Markup {
        let name =
            |number: usize| self.language.say("classroom.progress.question", &[("number", (number as i64).into())]);
        html! {
            .answers {
                ul {
                    @for (number, id) in (1..).zip(&chapter.questions) {
                        li data-mark={ "question/" (chapter.name) "/" (id) } {
                            span.visually-hidden { (name(number)) " " span.state {} }
                        }
                    }
                }
                p data-tally="question" { strong { "0" } " / " (chapter.questions.len()) " " (self.word("progress.questions")) }
            }
        }
    }
}
