//! The pages that go in someone else's frame, with nothing of the book's around them.

use maud::{Markup, html};
use wording::Language;

use crate::frame::Edition;

impl Edition<'_> {
    /// The script finds the exercises: in the site, in the address, or packed in the page.
    pub(super) fn embedded_exercises(self) -> Markup {
        html! {
            header #masthead hidden {}
            article #text data-kind="assignment" data-classroom="exercises" {
                h1.visually-hidden tabindex="-1" { (self.text("exercise.exercise")) }
                h2.visually-hidden { (self.word("embed.task")) }
                @for other in Language::ALL.into_iter().filter(|other| *other != self.language) {
                    a.language href={ "#/" (other.code()) } lang=(other.code()) { (other.text("book.language")) }
                }
                #cards {}
                @for cause in ["too_long", "not_taken", "not_resumed"] {
                    p.warning #(cause.replace('_', "-")) role="alert" hidden { (self.word(&format!("embed.{cause}"))) }
                }
                (self.phrases(&["no_exercise"]))
            }
            (self.desk_bar())
        }
    }

    pub(super) fn embedded_figure(self) -> Markup {
        html! {
            header #masthead hidden {}
            article #text data-kind="figure" data-classroom="figure" {
                h1.visually-hidden tabindex="-1" { (self.word("embed.figure")) }
                section #figure {}
                (self.phrases(&["bad_race"]))
            }
            (self.desk_bar())
        }
    }

    /// A lab that is all in the address.
    pub(super) fn embedded_link(self) -> Markup {
        html! { header #masthead hidden {} (self.without_text("embed", "shared", self.text("book.shared"))) }
    }
}
