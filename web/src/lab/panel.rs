//! The panel beside the terminal, which holds the editor, the log of steps, the events or the inspector.

use lab::Instrument;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::desk::Panel;
use super::ui::{Ui, all, live, toggle, when};
use super::{editor, events, inspector, step_log};

pub fn panel(ui: Ui) -> AnyView {
    let desk = ui.live.desk;
    let is_open = move |panel| desk.panel.get() == Some(panel);
    let tab = move |panel: Panel| {
        let is_offered = move || match panel {
            Panel::Editor => ui.live.has(Instrument::Editor),
            Panel::Log | Panel::Events => ui.live.has(Instrument::Log),
            Panel::Inspector => desk.subject.read().is_some(),
        };
        let open = move || desk.panel.set(Some(panel));
        let view = move || toggle("tab", ui.word("lab.panel", panel.id()), move || is_open(panel), open);
        when(move || is_offered() || is_open(panel), view)
    };
    let body = move |panel, view: fn(Ui) -> AnyView| when(move || is_open(panel), move || view(ui));
    let close = move || {
        let label = ui.text("lab.panel.close");
        let close = view! { <button class="close" aria-label=label on:click=move |_| desk.panel.set(None) /> };
        desk.panel.get().map(|_| close).into_any()
    };
    let section = NodeRef::<html::Section>::new();
    let shown = move || (desk.panel.get(), desk.subject.get());
    Effect::watch(shown, move |_, _, _| request_animation_frame(move || reveal(section).unwrap_or_default()), false);
    view! {
        <section class="panel" node_ref=section aria-label=ui.text("lab.panel.name")>
            <header class="tabs">
                {all([Panel::Editor, Panel::Log, Panel::Events, Panel::Inspector].map(tab))}
                {live(close)}
            </header>
            {editor::editor(ui)}
            {body(Panel::Log, step_log::step_log)}
            {body(Panel::Events, events::events)}
            {body(Panel::Inspector, inspector::inspector)}
        </section>
    }
    .into_any()
}

/// On a phone the panel opens out of sight, and by keyboard the inspector is many stops from a Pod.
fn reveal(section: NodeRef<html::Section>) -> Option<()> {
    let section = section.try_get_untracked()??;
    let lab = section.closest(".lab[data-panel]").ok()??;
    lab.set_scroll_top(lab.scroll_height());
    section.query_selector(".identity strong").ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
