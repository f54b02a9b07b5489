//! The terminals: their tabs, their output, and what a blocked command waits for.

mod output;
mod prompt;

use lab::{Input, MOST_TERMINALS};
use leptos::html;
use leptos::prelude::*;

use super::ui::{Ui, all, button, live, memo, paragraph, span, toggle, when};
pub use output::hint_text;

pub fn terminal(ui: Ui) -> AnyView {
    let (screen, field) = (NodeRef::<html::Div>::new(), NodeRef::<html::Textarea>::new());
    let focus = move |event: leptos::ev::MouseEvent| {
        let is_selecting = window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed());
        let is_on_button = event_target::<web_sys::Element>(&event).tag_name() == "BUTTON";
        if let Some(field) = field.get_untracked().filter(|_| !is_selecting && !is_on_button) {
            field.focus().ok();
        }
    };
    let is_large = ui.live.desk.is_terminal_large;
    let resize = move || is_large.set(!is_large.get_untracked());
    view! {
        <section class="terminal" aria-label=ui.text("lab.terminal.section")>
            <header class="tabs">
                {tabs(ui, field)}
                {toggle("tab icon enlarge", ui.text("lab.terminal.enlarge"), move || is_large.get(), resize)}
                <p class="keys" id="terminal-keys">{ui.text("lab.terminal.keys")}</p>
            </header>
            <div class="screen" node_ref=screen on:click=focus>
                <div class="flow">
                    {output::output(ui, screen)}
                    {blocked(ui)}
                    {prompt::prompt(ui, field)}
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn tabs(ui: Ui, field: NodeRef<html::Textarea>) -> AnyView {
    let (current, opened) = (ui.live.desk.terminal, RwSignal::new(1));
    let count =
        memo(move || ui.live.read(|lab| lab.world().terminals().len().max(opened.get()).max(current.get() + 1)));
    let switch = move |number: usize| {
        opened.set(count.get_untracked().max(number + 1));
        current.set(number);
        field.get_untracked().map(|field| field.focus());
    };
    let tab = move |number: usize| {
        let label = if number == 0 { ui.text("lab.terminal.first").into() } else { (number + 1).to_string() };
        toggle("tab", label, move || current.get() == number, move || switch(number))
    };
    let add = move || {
        let label = ui.text("lab.terminal.add");
        view! { <button class="tab" aria-label=label title=label on:click=move |_| switch(count.get_untracked())>"+"</button> }
            .into_any()
    };
    all([live(move || all((0..count.get()).map(tab))), when(move || count.get() < MOST_TERMINALS, add)])
}

/// Under a command that has not ended: what it waits for, a way to stop it, and what was typed ahead.
fn blocked(ui: Ui) -> AnyView {
    let current = ui.live.desk.terminal;
    let waiting = memo(move || {
        ui.live.read(|lab| {
            let terminal = lab.world().terminals().get(current.get()).filter(|terminal| terminal.is_busy())?;
            let what = match (lab.world().waiting_for(terminal), terminal.shell().waiting_on()) {
                (Some(message), _) => ui.tell(&message),
                (None, Some(command)) => ui.about("lab.terminal.running", command),
                (None, None) => ui.text("lab.terminal.busy").into(),
            };
            let is_editing = matches!(lab.world().editor(), lab::Editor::Open { .. });
            let needs_time = !ui.live.clock.is_playing.get() && !is_editing;
            let ahead: Vec<_> = terminal.typed_ahead().iter().map(|command| command.to_string()).collect();
            Some((if needs_time { ui.about("lab.terminal.paused", what) } else { what }, ahead))
        })
    });
    let interrupt = move || ui.live.input(Input::Interrupt { terminal: current.get_untracked() });
    when(
        move || waiting.read().is_some(),
        move || {
            let what = live(move || paragraph("", waiting.read().as_ref().map_or("", |(what, _)| what)));
            let queued = move |command: &String| {
                let parts = all([span("", command), span("turn", ui.text("lab.terminal.queued"))]);
                view! { <div class="ahead">{parts}</div> }.into_any()
            };
            let ahead = live(move || all(waiting.read().iter().flat_map(|it| &it.1).map(queued)));
            view! { <div class="blocked">{what} {button("", ui.text("lab.terminal.interrupt"), interrupt)}</div> {ahead} }
                .into_any()
        },
    )
}
