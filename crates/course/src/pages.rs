//! Each kind of page, as the fragment of HTML that the book's script puts in place.

use std::collections::BTreeSet;

use lab::Settings;
use maud::{Markup, PreEscaped, html};
use serde_json::json;

use crate::chapter::{Chapter, Section};
use crate::frame::Edition;
use crate::source::Ordinal;

impl Edition<'_> {
    /// Every page, by its route.
    pub fn pages(self) -> Vec<(String, Markup)> {
        let chapters = (0..self.chapters().len()).map(|at| (self.chapters()[at].name.clone(), self.chapter(at)));
        chapters.chain(self.other_pages()).collect()
    }

    /// The pages that are not chapters.
    pub fn other_pages(self) -> Vec<(String, Markup)> {
        let embedded = self.course.source.labs.keys().map(|lab| (format!("embed/{lab}"), self.embedded(lab)));
        let others = [
            ("glossary", self.glossary()),
            ("playground", self.lab_alone("playground", self.text("book.playground"))),
            ("shared", self.lab_alone("shared", self.text("book.shared"))),
        ];
        let others = others.into_iter().chain(self.classroom_pages());
        embedded.chain(others.map(|(name, page)| (name.to_owned(), page))).collect()
    }

    fn chapter(self, at: usize) -> Markup {
        let chapter = &self.chapters()[at];
        let neighbours = [("prev", "book.previous", at.checked_sub(1)), ("next", "book.next", Some(at + 1))];
        let labs: BTreeSet<_> = chapter.sections.iter().map(|section| &section.lab).collect();
        html! {
            (self.masthead(&chapter.name, &format!("{} · {}", chapter.number, chapter.title())))
            article #text data-kind="chapter" {
                @for section in &chapter.sections { (self.section(chapter, section)) }
                nav.neighbours aria-label=(self.text("book.chapters")) {
                    @for (relation, label, at) in neighbours {
                        @if let Some(neighbour) = at.and_then(|at| self.chapters().get(at)) {
                            a rel=(relation) href=(self.href(&neighbour.name)) {
                                span.eyebrow { (self.text(label)) } " " (neighbour.title())
                            }
                        }
                    }
                }
                @for lab in labs { (self.definition(lab)) }
            }
            (self.desk_bar())
        }
    }

    fn section(self, chapter: &Chapter, section: &Section) -> Markup {
        html! {
            section data-section=(section.id) data-lab=(section.lab) {
                @if section.id == chapter.sections[0].id {
                    @let kind = if let Ordinal::Chapter(_) = chapter.number { "book.chapter" } else { "book.appendix" };
                    p.eyebrow { (self.language.say(kind, &[("number", chapter.number.to_string().into())])) }
                    h1 tabindex="-1" { (section.title) }
                } @else {
                    h2 tabindex="-1" { a href={ (self.href(&chapter.name)) "/" (section.id) } { (section.title) } }
                }
                (PreEscaped(&section.html))
                button.button.shortcut type="button" data-action="skip" { (self.text("book.skip_to_lab")) }
            }
        }
    }

    fn glossary(self) -> Markup {
        let title = self.text("book.glossary");
        html! {
            (self.masthead("glossary", title))
            article #text data-kind="reference" {
                h1 tabindex="-1" { (title) }
                @for (id, term) in &self.course.source.glossary {
                    section.entry data-section=(id) {
                        h2 tabindex="-1" {
                            a href={ (self.href("glossary")) "/" (id) } { (term[self.language].name) }
                            @for other in wording::Language::ALL {
                                @if term[other].name != term[self.language].name {
                                    " " small lang=(other.code()) { (term[other].name) }
                                }
                            }
                        }
                        p { (term[self.language].meaning) }
                    }
                }
            }
            (self.desk_bar())
        }
    }

    fn lab_alone(self, name: &str, title: &str) -> Markup {
        html! { (self.masthead(name, title)) (self.without_text("lab", name, title)) }
    }

    fn embedded(self, lab: &str) -> Markup {
        html! { header #masthead hidden {} (self.without_text("embed", lab, &self.course.source.labs[lab].title[self.language])) }
    }

    pub fn without_text(self, kind: &str, lab: &str, title: &str) -> Markup {
        html! {
            div #text data-kind=(kind) {
                section data-lab=(lab) { h1.visually-hidden tabindex="-1" { (title) } }
                (self.definition(lab))
            }
            (self.desk_bar())
        }
    }

    /// What the app needs to open a lab. One with no file is the empty default cluster, with its clock running.
    pub fn definition(self, name: &str) -> Markup {
        let lab = self.course.source.labs.get(name);
        let settings = lab.map(|it| Settings { seed: it.seed, view: it.view.clone(), scenario: it.scenario.clone() });
        let settings = json!(settings.unwrap_or_default());
        let title = lab.map(|lab| &lab.title[self.language]);
        html! { template data-defines=(name) data-title=[title] data-settings=(settings) {} }
    }

    /// Every section and term, as `[route, chapter, title, text]`.
    pub fn search_index(self) -> String {
        let sections = self.chapters().iter().flat_map(|chapter| {
            let entry =
                |it: &Section| json!([format!("{}/{}", chapter.name, it.id), chapter.title(), it.title, it.text]);
            chapter.sections.iter().map(entry)
        });
        let terms = self.course.source.glossary.iter().map(|(id, term)| {
            let term = &term[self.language];
            json!([format!("glossary/{id}"), self.text("book.glossary"), term.name, term.meaning])
        });
        serde_json::Value::from_iter(sections.chain(terms)).to_string()
    }
}
