//! The lab in the browser: views of a [`lab::Lab`], which holds every fact that they show.

mod chart;
mod clock;
mod descriptions;
mod desk;
mod editor;
mod events;
mod inspector;
mod live;
mod panel;
mod pulse;
mod reasoning;
mod relay;
mod stage;
mod step_log;
mod terminal;
mod toolbar;
pub mod ui;

use lab::Instrument;
use leptos::html;
use leptos::prelude::*;
use wording::Language;

use desk::Panel;
pub use live::LiveLab;
use ui::Ui;

/// A whole lab. Its children go at the end of the toolbar.
#[component]
pub fn LabView(live: LiveLab, language: Language, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (ui, root) = (Ui { live, language }, NodeRef::<html::Div>::new());
    let panel = move || live.desk.panel.get().map(Panel::id);
    let drag_over = |event: leptos::ev::DragEvent| event.prevent_default();
    view! {
        <div
            class="lab"
            data-panel=panel
            data-enlarged=move || live.desk.is_terminal_large.get()
            node_ref=root
            on:focusin=stage::keep_focus(live, root)
            on:dragover=drag_over
            on:drop=move |event| editor::take_drop(ui, &event)
        >
            {toolbar::toolbar(ui, children.map(|children| children()))}
            {ui.instrument(Instrument::Relay, relay::relay)}
            {stage::stage(ui)}
            {ui.instrument(Instrument::Reasoning, reasoning::reasoning)}
            {ui.instrument(Instrument::Chart, chart::chart)}
            {terminal::terminal(ui)}
            {panel::panel(ui)}
            {reasoning::announcer(ui)}
        </div>
    }
}
