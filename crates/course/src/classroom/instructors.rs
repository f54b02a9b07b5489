//! The instructors' front page, with its snippets to embed, and the grading page.

use maud::{Markup, html};

use super::status;
use crate::frame::Edition;

impl Edition<'_> {
    pub(super) fn instructors(self) -> Markup {
        let figures = self.chapters().iter().flat_map(|chapter| {
            let with_figure = chapter.sections.iter().filter(|section| section.html.contains("<figure"));
            with_figure.map(|section| (format!("figure/{}/{}", chapter.name, section.id), &section.title))
        });
        let choice = html! {
            select #embedded {
                (self.exercise_options("exercise/"))
                optgroup label=(self.word("instructors.labs")) {
                    @for (name, lab) in &self.course.source.labs { option value=(name) { (lab.title[self.language]) } }
                }
                optgroup label=(self.word("instructors.figures")) {
                    @for (route, title) in figures { option value=(route) { (title) } }
                }
            }
        };
        let contents = html! {
            .doors {
                @for page in ["builder", "grading"] {
                    a href=(self.href(page)) {
                        strong { (self.word(&format!("{page}.title"))) } " " (self.word(&format!("instructors.{page}")))
                    }
                }
            }
            h2 { (self.word("instructors.embed")) }
            p { (self.word("instructors.about_embed")) }
            (self.field("instructors.what", choice))
            (self.snippet())
        };
        self.sheet("instructors", contents)
    }

    /// A group of options for each chapter that has exercises.
    fn exercise_options(self, prefix: &str) -> Markup {
        html! {
            @for chapter in self.chapters().iter().filter(|chapter| !chapter.exercises.is_empty()) {
                optgroup label={ (self.word("instructors.exercises")) " · " (chapter.title()) } {
                    @for placed in &chapter.exercises { option value={ (prefix) (placed.id) } { (self.title_of(placed)) } }
                }
            }
        }
    }

    /// A link and an iframe to copy.
    pub(super) fn snippet(self) -> Markup {
        let themes = [("", "snippet.auto"), ("light", "snippet.light"), ("dark", "snippet.dark")];
        let themes =
            html! { select #theme { @for (value, label) in themes { option value=(value) { (self.word(label)) } } } };
        html! {
            .snippet {
                (self.field("snippet.theme", themes))
                (self.field("snippet.link", html! { input.code #link readonly; }))
                (self.field("snippet.iframe", html! { textarea.code #iframe readonly rows="3" {} }))
                p.warning #from-file hidden { (self.word("snippet.from_file")) }
                .actions {
                    @for field in ["link", "iframe"] {
                        button.button type="button" data-action="copy" data-field=(field) {
                            (self.word(&format!("snippet.copy_{field}")))
                        }
                    }
                    a #visit href=(self.href("instructors")) target="_blank" { (self.word("snippet.visit")) }
                }
                (status())
                (self.phrases(&["copied", "copy_by_hand"]))
            }
        }
    }

    pub(super) fn grading(self) -> Markup {
        let choice = html! {
            select #graded { option value="" disabled selected { (self.word("grading.choose")) } (self.exercise_options("")) }
        };
        let contents = html! {
            section {
                h2 { (self.word("grading.exercise")) }
                .actions { (self.field("grading.built_in", choice)) (self.picker("exercise-file", "grading.own")) }
                (status())
            }
            section {
                h2 { (self.word("grading.results")) }
                .actions {
                    label.button.primary { (self.word("grading.add")) input.visually-hidden #results type="file" multiple; }
                    span { (self.word("grading.drop")) }
                }
                (status())
                table #marks hidden {
                    thead {
                        tr {
                            @for column in ["file", "student", "score", "help", "notes"] {
                                th scope="col" { (self.word(&format!("grading.{column}"))) }
                            }
                        }
                    }
                    tbody {}
                }
                .actions #graded-all hidden {
                    (self.main_action("csv", "grading.csv")) (self.action("clear-results", "grading.clear"))
                }
            }
            (self.phrases(&["too_large", "grading_against", "choose_exercise", "graded", "hints_used", "saw_solution"]))
        };
        self.sheet("grading", contents)
    }
}
