//! Past steps, the newest first. Each can be rewound to.

use cluster::Actor;
use lab::{Deed, Entry, Goal, Lab, Stride};
use leptos::prelude::*;

use super::reasoning::Account;
use super::ui::{Ui, all, live, paragraph, prose, span};

const MOST_ROWS: usize = 80;

pub fn step_log(ui: Ui) -> AnyView {
    let (actor, name) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let option = |value: &'static str, label: &'static str| view! { <option value=value>{label}</option> }.into_any();
    let actors = Actor::ALL.iter().map(|actor| option(actor.id(), ui.actor(*actor)));
    let options = all([option("", ui.text("lab.log.anyone"))].into_iter().chain(actors));
    let entries = live(move || {
        let actor = Actor::ALL.iter().find(|it| it.id() == *actor.read());
        let stride = match (actor, ui.live.desk.stride.get()) {
            (Some(actor), _) => Stride::Actor(*actor),
            (None, Stride::Any) => Stride::Any,
            (None, _) => Stride::Change,
        };
        ui.live.read_timed(|lab| list(ui, lab, &|entry| entry.is_in(stride) && concerns(entry, name.read().trim())))
    });
    let filter = ui.text("lab.log.object");
    view! {
        <div class="filters">
            <select class="button" aria-label=ui.text("lab.log.actor") on:change=move |event| actor.set(event_target_value(&event))>
                {options}
            </select>
            <input type="search" aria-label=filter placeholder=filter on:input=move |event| name.set(event_target_value(&event)) />
        </div>
        <div class="sheet" tabindex="0">{entries}</div>
    }
    .into_any()
}

/// Whether it handled or wrote an object with this in its name.
fn concerns(entry: &Entry, name: &str) -> bool {
    let handled = if let Deed::Step(reasoning) = &entry.deed { Some(&reasoning.key) } else { None };
    let mut keys = handled.into_iter().chain(entry.writes.iter().map(|write| write.key()));
    name.is_empty() || keys.any(|key| key.to_string().contains(name))
}

/// The wanted steps of this branch, with those that a rewind has undone.
pub fn list(ui: Ui, lab: &Lab, is_wanted: &dyn Fn(&Entry) -> bool) -> AnyView {
    let now = lab.world().moment();
    let row = |entry: &Entry| {
        let (account, after) = (Account::of(ui, entry), entry.after);
        view! {
            <li class="entry" data-undone={ after > now }>
                <button class="when link" title=ui.text("lab.log.go") on:click=move |_| ui.live.seek(Goal::At(after))>
                    {ui.clock(after.time())}
                </button>
                <span>{span("who", account.who)} " " {span("subject", &account.subject)}</span>
                <span class="what">{prose(account.outcome())}</span>
            </li>
        }
        .into_any()
    };
    let entries = lab.furthest().journal().iter().rev().filter(|entry| is_wanted(entry));
    let rows: Vec<_> = entries.take(MOST_ROWS).map(|entry| row(entry)).collect();
    if rows.is_empty() {
        return paragraph("nothing", ui.text("lab.log.empty"));
    }
    view! { <ol class="entries" aria-label=ui.text("lab.panel.log")>{rows}</ol> }.into_any()
}
