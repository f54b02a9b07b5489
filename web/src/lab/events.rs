//! Kubernetes' own events, the newest first.

use api::{Key, Kind, Object, Order, Time};
use lab::Lab;
use leptos::prelude::*;

use super::ui::{Ui, all, live, paragraph, span};

const MOST_EVENTS: usize = 100;

pub fn events(ui: Ui) -> AnyView {
    let list = live(move || ui.live.read_stored(|lab| list(ui, lab, None)));
    view! { <div class="sheet" tabindex="0">{list}</div> }.into_any()
}

/// The events about one object, or about all.
pub fn list(ui: Ui, lab: &Lab, about: Option<&Key>) -> AnyView {
    let is_wanted = |event: &&Object| {
        let involved = &event["involvedObject"];
        about.is_none_or(|key| {
            involved["name"] == key.name.as_str()
                && involved["kind"] == key.kind.name()
                && involved["namespace"].str() == key.namespace
        })
    };
    let mut events: Vec<_> = lab.world().cluster().store().all(Kind::Event).filter(is_wanted).collect();
    if events.is_empty() {
        return paragraph("nothing", ui.text("lab.no-events"));
    }
    events.order_by_key(|event| -event.metadata()["resourceVersion"].str().parse().unwrap_or(0_i64));
    let row = |event: &Object| {
        let time = Time::read(&event["lastTimestamp"]).unwrap_or(event.created());
        let subject = if about.is_some() { "" } else { event["involvedObject"]["name"].str() };
        let repeats = Some(event["count"].int()).filter(|count| *count > 1).map(|count| format!(" ×{count}"));
        let reason = format!("{}{}", event["reason"].str(), repeats.unwrap_or_default());
        view! {
            <li class="entry" data-warning=event["type"] == "Warning">
                {span("when", ui.clock(time))}
                <span>{span("who", reason)} " " {span("subject", subject)}</span>
                {span("what", event["message"].str())}
            </li>
        }
        .into_any()
    };
    view! { <ol class="entries" lang="en">{all(events.into_iter().take(MOST_EVENTS).map(row))}</ol> }.into_any()
}
