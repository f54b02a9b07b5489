//! What surrounds a page: the masthead, the contents, search, and the bar above the lab.

use maud::{Markup, html};
use wording::Language;

use crate::Course;
use crate::chapter::Chapter;
use crate::source::Part;

/// The pages that are not chapters, each with its title.
pub const BEYOND: [(&str, &str); 4] = [
    ("progress", "classroom.progress.title"),
    ("playground", "book.playground"),
    ("glossary", "book.glossary"),
    ("instructors", "classroom.instructors.title"),
];

/// The book in one language.
#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub course: &'a Course,
    pub language: Language,
}

impl<'a> Edition<'a> {
    pub fn chapters(self) -> &'a [Chapter] {
        &self.course.chapters[self.language]
    }

    /// By name, since two parts may use one number.
    pub fn chapters_in(self, part: &Part) -> impl Iterator<Item = &'a Chapter> {
        self.chapters().iter().filter(|chapter| part.chapters.get(&chapter.number) == Some(&chapter.name))
    }

    pub fn text(self, id: &'a str) -> &'a str {
        self.language.text(id)
    }

    pub fn href(self, route: &str) -> String {
        format!("#/{}/{route}", self.language.code())
    }

    /// `place` is what the contents button shows, and `page` the name in the route.
    pub fn masthead(self, page: &str, place: &str) -> Markup {
        let others = Language::ALL.into_iter().filter(|other| *other != self.language);
        html! {
            header #masthead {
                button.skip type="button" data-action="skip" { (self.text("book.skip_to_lab")) }
                a.brand href=(self.href(&self.chapters()[0].name)) lang="en" { "Reconcile" }
                button.place type="button" data-action="contents" aria-haspopup="dialog" {
                    (icon("M2 4h12M2 8h12M2 12h12"))
                    span.visually-hidden { (self.text("book.contents")) ": " }
                    span { (place) }
                }
                button type="button" data-action="search" aria-haspopup="dialog" aria-label=(self.text("book.search")) {
                    (icon("M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.3 10.3 14 14"))
                    span.roomy { (self.text("book.search")) }
                }
                a.roomy href=(self.href("progress")) { (self.text("classroom.progress.title")) }
                a.roomy href=(self.href("playground")) { (self.text("book.playground")) }
                @for other in others {
                    a.language href={ "#/" (other.code()) "/" (page) } data-language=(other.code()) lang=(other.code()) {
                        (other.text("book.language"))
                    }
                }
                button type="button" data-action="theme" aria-label=(self.text("book.dark_theme")) {
                    (icon("M13.5 9.6A6 6 0 0 1 6.4 2.5a6 6 0 1 0 7.1 7.1"))
                }
                (self.contents(page))
                (self.search())
                (self.storage_warnings())
            }
        }
    }

    fn contents(self, page: &str) -> Markup {
        let current = |name: &str| (name == page).then_some("page");
        html! {
            dialog #contents closedby="any" aria-label=(self.text("book.contents")) {
                .dialog-head { h2 { (self.text("book.contents")) } (self.close_button()) }
                nav aria-label=(self.text("book.contents")) {
                    @for part in &self.course.source.parts {
                        h3.eyebrow { (part.title[self.language]) }
                        ol {
                            @for chapter in self.chapters_in(part) {
                                li {
                                    a href=(self.href(&chapter.name)) aria-current=[current(&chapter.name)] {
                                        span.ordinal { (chapter.number) } " " (chapter.title())
                                    }
                                    @if chapter.name == page { (self.sections(chapter)) }
                                }
                            }
                        }
                    }
                    h3.eyebrow { (self.text("book.beyond")) }
                    ul {
                        @for (name, title) in BEYOND {
                            li { a href=(self.href(name)) aria-current=[current(name)] { (self.text(title)) } }
                        }
                        li.file { a href={ "reconcile-" (self.language.code()) ".html" } { (self.text("classroom.on_paper")) } }
                        li.file { a href="reconcile.html" download { (self.text("classroom.one_file")) } }
                    }
                }
            }
        }
    }

    fn sections(self, chapter: &Chapter) -> Markup {
        html! {
            ol {
                @for section in &chapter.sections[1..] {
                    li { a href={ (self.href(&chapter.name)) "/" (section.id) } { (section.title) } }
                }
            }
        }
    }

    fn search(self) -> Markup {
        let label = self.text("book.search_the_book");
        html! {
            dialog #search closedby="any" aria-label=(self.text("book.search")) {
                .dialog-head {
                    input type="search" aria-label=(label) placeholder=(label) autocomplete="off" autofocus;
                    (self.close_button())
                }
                p role="status" data-found=(self.text("book.found")) data-failed=(self.text("book.search_failed")) {}
                ol {}
            }
        }
    }

    fn close_button(self) -> Markup {
        html! { button.button type="button" data-action="close" { (self.text("book.close")) } }
    }

    /// The lab's title, the buttons that size it on a phone, and what to say while there is no lab.
    pub fn desk_bar(self) -> Markup {
        let sizes = [("text", "book.show_text"), ("both", "book.show_both"), ("lab", "book.show_lab")];
        html! {
            #desk-bar {
                .bar {
                    h2 #lab-heading tabindex="-1" { span.eyebrow { (self.text("book.lab")) } " " span #lab-title {} }
                    button.button.shortcut type="button" data-action="return" { (self.text("book.back_to_text")) }
                    .sizes role="group" aria-label=(self.text("book.layout")) {
                        @for (size, label) in sizes {
                            button type="button" data-action="layout" value=(size) { (self.text(label)) }
                        }
                    }
                }
                p.placeholder.loading { (self.text("book.loading")) }
                p.placeholder.unavailable { (self.text("book.unavailable")) }
                .placeholder.crashed role="alert" {
                    p { (self.text("book.crashed")) }
                    #rescued {}
                    button.button.primary type="button" data-action="reload" { (self.text("book.reload")) }
                    details { summary { (self.text("book.crash_details")) } pre #crash lang="en" {} }
                }
            }
        }
    }
}

fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
}
