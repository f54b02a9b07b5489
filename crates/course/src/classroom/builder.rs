//! The builder's form. `data-field-name` ties a control to a field of the exercise, and `data-key` to a field of an
//! item in a list. A menu with `data-names` chooses which field that is.

use maud::{Markup, html};

use super::status;
use crate::frame::Edition;

const MEASURES: [&str; 4] = ["get", "count", "run", "failedRequests"];
const EXPECTATIONS: [&str; 8] =
    ["equals", "notEquals", "atLeast", "atMost", "contains", "lacks", "matches", "unchanged"];
const PHRASES: [&str; 8] =
    ["too_large", "nothing_done", "preview_first", "replace_draft", "captured", "recorded", "checking", "checked"];

impl Edition<'_> {
    pub(super) fn builder(self) -> Markup {
        let title = self.word("builder.title");
        let steps = [
            ("describe", self.describe()),
            ("set_up", self.set_up()),
            ("goals", self.goals()),
            ("solve", self.solve()),
        ];
        html! {
            (self.masthead("builder", title))
            article #text data-kind="chapter" data-classroom="builder" {
                fieldset #builder disabled {
                    section data-lab="builder" {
                        h1 tabindex="-1" { (title) }
                        p { (self.word("builder.intro")) }
                        .actions { (self.picker("open-exercise", "builder.open")) (self.action("new-draft", "builder.new")) }
                        (status())
                        p.warning #draft-unsaved role="alert" hidden { (self.word("builder.unsaved")) }
                    }
                    @for (name, contents) in steps { (self.step(name, html! { fieldset.step { (contents) } })) }
                    (self.step("leave", self.leave()))
                }
                (self.definition("builder"))
                (self.phrases(&PHRASES))
            }
            (self.desk_bar())
        }
    }

    fn step(self, name: &str, contents: Markup) -> Markup {
        html! {
            section data-section=(name) data-lab="builder" {
                h2 tabindex="-1" { (self.word(&format!("builder.{name}"))) }
                (contents)
                button.button.shortcut type="button" data-action="skip" { (self.text("book.skip_to_lab")) }
            }
        }
    }

    fn describe(self) -> Markup {
        html! {
            .pair {
                (self.field("builder.name", html! { input data-field-name="title"; }))
                (self.field("builder.id", html! { input.code data-field-name="id" spellcheck="false"; }))
            }
            (self.field("builder.brief", html! { textarea data-field-name="brief" {} }))
        }
    }

    fn set_up(self) -> Markup {
        html! {
            p { (self.word("builder.about_start")) }
            .actions { (self.main_action("capture", "builder.capture")) (self.action("show-workbench", "builder.workbench")) }
            (status())
            (self.script("builder.setup", "setup"))
            p.files { (self.word("builder.files")) code #files {} }
        }
    }

    fn goals(self) -> Markup {
        let input =
            |key: &str, example: &str| html! { input.code data-key=(key) placeholder=(example) spellcheck="false"; };
        let menu = |key: &str, names: &[&str]| {
            html! {
                select data-names=(key) { @for name in names { option value=(name) { (self.word(&format!("builder.{name}"))) } } }
            }
        };
        let when = html! {
            select data-key="when" {
                option value="" { (self.word("builder.end")) }
                option value="throughout" { (self.word("builder.throughout")) }
            }
        };
        let row = html! {
            (self.field("builder.goal_title", html! { input data-key="title"; }))
            .pair {
                (self.field("builder.measure", menu("measure", &MEASURES)))
                (self.field("builder.target", input("measure", "deployment/web")))
                (self.field("builder.selector", input("selector", "app=web")))
                (self.field("builder.jsonpath", input("jsonpath", ".status.readyReplicas")))
                (self.field("builder.expect", menu("expectation", &EXPECTATIONS)))
                (self.field("builder.value", input("expectation", "3")))
                (self.field("builder.when", when))
                (self.action("remove-row", "builder.remove"))
            }
        };
        html! { p { (self.word("builder.about_goals")) } (list("goals", row)) (self.adder("goals", "builder.add_goal")) }
    }

    fn solve(self) -> Markup {
        let row = |label, control| html! { (self.field(label, control)) (self.action("remove-row", "builder.remove")) };
        html! {
            p { (self.word("builder.about_solve")) }
            .actions { (self.main_action("preview", "builder.preview")) }
            #preview {}
            .actions {
                (self.action("record-solution", "builder.record_solution"))
                button.button type="button" data-action="record-wrong" data-to="wrong" { (self.word("builder.record_wrong")) }
            }
            (status())
            (self.script("builder.solution", "solution"))
            (list("wrong", row("builder.wrong", html! { textarea.code data-key="run" spellcheck="false" {} })))
            (self.field("builder.explanation", html! { textarea data-field-name="explanation" {} }))
            (list("hints", row("builder.hint", html! { textarea data-key="" {} })))
            (self.adder("hints", "builder.add_hint"))
        }
    }

    fn leave(self) -> Markup {
        html! {
            p { (self.word("builder.about_file")) }
            (self.field("builder.source", html! { textarea.code #source spellcheck="false" {} }))
            (status())
            #ways-out hidden {
                div {
                    .actions {
                        (self.main_action("check", "builder.check"))
                        (self.action("save-file", "builder.save_file"))
                        (self.action("save-page", "builder.save_page"))
                        (self.action("save-scorm", "builder.save_scorm"))
                    }
                    (status())
                }
                (self.snippet())
            }
        }
    }

    fn script(self, label: &str, name: &str) -> Markup {
        self.field(label, html! { textarea.code data-field-name=(name) spellcheck="false" {} })
    }

    fn adder(self, list: &str, label: &str) -> Markup {
        html! { .actions { button.button type="button" data-action="add-row" data-to=(list) { (self.word(label)) } } }
    }
}

/// An empty list, and the row that the script copies for each of its items.
fn list(name: &str, row: Markup) -> Markup {
    html! { ol.rows data-list=(name) {} template data-row=(name) { li { (row) } } }
}
