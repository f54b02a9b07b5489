//! The pages for progress, embedding and instructors. They are plain HTML, which the classroom's script fills in.

mod builder;
mod embed;
mod instructors;
mod progress;

use maud::{Markup, html};

use crate::chapter::Placed;
use crate::frame::Edition;

impl<'a> Edition<'a> {
    pub fn classroom_pages(self) -> [(&'static str, Markup); 9] {
        [
            ("progress", self.progress()),
            ("instructors", self.instructors()),
            ("builder", self.builder()),
            ("grading", self.grading()),
            ("embed/exercise", self.embedded_exercises()),
            ("embed/link", self.embedded_exercises()),
            ("embed/pack", self.embedded_exercises()),
            ("embed/figure", self.embedded_figure()),
            ("embed/shared", self.embedded_link()),
        ]
    }

    /// What the masthead says when progress cannot be kept.
    pub fn storage_warnings(self) -> Markup {
        html! {
            .warnings {
                @for cause in ["unsaved", "damaged"] {
                    .warning data-warning=(cause) role="alert" hidden {
                        p { (self.word(&format!("warning.{cause}"))) }
                        button.button type="button" { (self.text("book.notice.dismiss")) }
                    }
                }
            }
        }
    }

    fn word(self, name: &str) -> &'a str {
        self.language.find(&format!("classroom.{name}")).unwrap_or_else(|| panic!("classroom.{name} has no wording"))
    }

    fn title_of(self, placed: &Placed) -> &'a str {
        self.course.source.exercises[&placed.id].title().text(self.language)
    }

    /// What the script may need to say on this page.
    fn phrases(self, names: &[&str]) -> Markup {
        html! { div hidden { @for name in names { span data-phrase=(name) { (self.word(&format!("phrase.{name}"))) } } } }
    }

    /// A page of the book with no lab.
    fn sheet(self, name: &str, contents: Markup) -> Markup {
        let title = self.word(&format!("{name}.title"));
        html! {
            (self.masthead(name, title))
            article #text data-kind="reference" data-classroom=(name) {
                h1 tabindex="-1" { (title) }
                p { (self.word(&format!("{name}.intro"))) }
                (contents)
            }
            (self.desk_bar())
        }
    }

    fn action(self, action: &str, label: &str) -> Markup {
        html! { button.button type="button" data-action=(action) { (self.word(label)) } }
    }

    fn main_action(self, action: &str, label: &str) -> Markup {
        html! { button.button.primary type="button" data-action=(action) { (self.word(label)) } }
    }

    /// A button that chooses one file.
    fn picker(self, id: &str, label: &str) -> Markup {
        html! { label.button { (self.word(label)) input.visually-hidden #(id) type="file"; } }
    }

    fn field(self, label: &str, control: Markup) -> Markup {
        html! { label.field { span { (self.word(label)) } (control) } }
    }
}

/// Where a section says how its last action went.
fn status() -> Markup {
    html! { p.status role="status" {} }
}
