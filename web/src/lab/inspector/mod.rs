//! A closer look at one object or one actor.

mod actor;
mod object;
mod why;

use lab::{Action, Lab, Subject};
use leptos::prelude::*;

use super::ui::{Ui, all, live, memo, paragraph, span};
pub use object::marked_lines;

pub fn inspector(ui: Ui) -> AnyView {
    let subject = memo(move || ui.live.desk.subject.get());
    live(move || subject.get().map(|subject| untrack(|| inspect(ui, subject))).into_any())
}

fn inspect(ui: Ui, subject: Subject) -> AnyView {
    let (about, sheet) = match subject.clone() {
        Subject::Actor(actor) => (paragraph("role", ui.word("actor.role", actor.id())), actor::actor(ui, actor)),
        Subject::Object(key) => {
            let sheet = object::object(ui, key.clone());
            let uid = move |lab: &Lab| lab.world().cluster().store().get(&key).map(|it| format!("UID {}", it.uid()));
            (live(move || span("uid", ui.live.read_stored(&uid).unwrap_or_default())), sheet)
        }
    };
    let heading = ui.subject(&subject);
    let actions = memo(move || ui.live.read_stored(|lab| lab.world().actions(&subject)));
    view! {
        <div class="identity">
            <strong tabindex="-1">{heading}</strong>
            {about}
            <div class="actions">{live(move || all(actions.get().into_iter().map(|it| action(ui, it))))}</div>
        </div>
        {sheet}
    }
    .into_any()
}

fn action(ui: Ui, Action { verb, command }: Action) -> AnyView {
    let (label, title) = (ui.tell(&verb.message()), command.clone());
    view! { <button class="button" title=title on:click=move |_| ui.live.run(&command)>{label}</button> }.into_any()
}
