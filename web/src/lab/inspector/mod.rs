//! A closer look at one object or one actor.

mod actor;
mod object;
mod why;

use leptos::prelude::*;

use super::desk::Subject;
use super::ui::{Ui, live};
pub use object::marked_lines;

pub fn inspector(ui: Ui) -> AnyView {
    live(move || {
        let subject = ui.live.desk.subject.get();
        untrack(|| match subject {
            Some(Subject::Object(key)) => object::object(ui, key),
            Some(Subject::Actor(actor)) => actor::actor(ui, actor),
            None => ().into_any(),
        })
    })
}
