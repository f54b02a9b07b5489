//! The prompt: continuation lines, history, completion and Ctrl-C.

use lab::{Input, Lab};
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use shell::Shell;
use web_sys::HtmlTextAreaElement;

use crate::lab::ui::{Ui, all, is_composing, live, span};

const MOST_CHOICES: usize = 60;

#[derive(Clone, Copy)]
struct Prompt {
    ui: Ui,
    /// The lines so far of a command that needs more, such as a heredoc.
    begun: RwSignal<String>,
    choices: RwSignal<Vec<String>>,
    /// The field's text, mirrored so that the field grows with it.
    typed: RwSignal<String>,
    /// How many commands back the arrows have gone, and what was being typed before.
    recalled: StoredValue<(usize, String)>,
    /// Whether the last key was Escape, after which Tab leaves.
    is_leaving: StoredValue<bool>,
}

pub fn prompt(ui: Ui, field: NodeRef<html::Textarea>) -> AnyView {
    let (begun, choices, typed) = (RwSignal::default(), RwSignal::default(), RwSignal::default());
    let prompt = Prompt { ui, begun, choices, typed, recalled: Default::default(), is_leaving: Default::default() };
    view! {
        {live(move || (!begun.read().is_empty()).then(|| span("command", begun.read().trim_end())).into_any())}
        <div class="prompt" data-continued=move || !begun.read().is_empty() data-typed=move || typed.get()>
            <textarea
                node_ref=field
                rows="1"
                aria-label=ui.text("lab.terminal.name")
                aria-describedby="terminal-keys"
                placeholder=move || (ui.live.read_stored(|lab| lab.inputs().is_empty()) && begun.read().is_empty()).then_some("kubectl get pods")
                autocapitalize="off"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="send"
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=move |event| prompt.press(&event)
            />
        </div>
        <div class="choices" aria-live="polite" lang="en">{live(move || all(choices.get().into_iter().map(|it| span("", it))))}</div>
    }
    .into_any()
}

impl Prompt {
    fn press(self, event: &KeyboardEvent) {
        if is_composing(event) {
            return;
        }
        let (field, key) = (event_target::<HtmlTextAreaElement>(event), event.key());
        let was_leaving = std::mem::replace(&mut *self.is_leaving.write_value(), key == "Escape");
        let (before, after) = split_at_cursor(&field);
        self.choices.set(Vec::new());
        match key.as_str() {
            _ if event.shift_key() || event.alt_key() || event.meta_key() => return,
            "Enter" => self.enter(&field),
            "Tab" if !was_leaving && !before.trim().is_empty() => self.complete(&field, &before, &after),
            "ArrowUp" if !before.contains('\n') => self.recall(&field, 1),
            "ArrowDown" if !after.contains('\n') => self.recall(&field, -1),
            "c" if event.ctrl_key() && field.selection_start() == field.selection_end() => self.interrupt(&field),
            "l" if event.ctrl_key() => self.ui.live.run("clear"),
            _ => return,
        }
        event.prevent_default();
    }

    fn terminal(self) -> usize {
        self.ui.live.desk.terminal.get_untracked()
    }

    fn fill(self, field: &HtmlTextAreaElement, text: &str) {
        field.set_value(text);
        self.typed.set(text.into());
    }

    fn take(self, field: &HtmlTextAreaElement) -> String {
        let text = std::mem::take(&mut *self.begun.write()) + &field.value();
        self.fill(field, "");
        self.recalled.set_value(Default::default());
        text
    }

    fn enter(self, field: &HtmlTextAreaElement) {
        match self.take(field) {
            text if text.trim().is_empty() => {}
            text if Shell::is_complete(&format!("{text}\n")) => {
                self.ui.live.input(Input::Command { terminal: self.terminal(), text });
            }
            text => self.begun.set(text + "\n"),
        }
    }

    fn interrupt(self, field: &HtmlTextAreaElement) {
        let is_busy = |lab: &Lab| lab.world().terminals().get(self.terminal()).is_some_and(|it| it.is_busy());
        if self.take(field).is_empty() || self.ui.live.peek(is_busy) {
            self.ui.live.input(Input::Interrupt { terminal: self.terminal() });
        }
    }

    fn complete(self, field: &HtmlTextAreaElement, before: &str, after: &str) {
        let mut completion = self.ui.live.peek(|lab| lab.world().complete(self.terminal(), before));
        self.fill(field, &format!("{}{after}", completion.text));
        let cursor = completion.text.encode_utf16().count() as u32;
        field.set_selection_range(cursor, cursor).ok();
        completion.choices.truncate(MOST_CHOICES);
        self.choices.set(completion.choices);
    }

    fn recall(self, field: &HtmlTextAreaElement, older: isize) {
        let (depth, unsent) = self.recalled.get_value();
        let unsent = if depth == 0 { field.value() } else { unsent };
        let history: Vec<_> = [unsent.clone()].into_iter().chain(self.ui.live.peek(history)).collect();
        if let Some(depth) = depth.checked_add_signed(older).filter(|depth| *depth < history.len()) {
            self.fill(field, &history[depth]);
            self.recalled.set_value((depth, unsent));
        }
    }
}

/// Every command of this branch, the latest first.
fn history(lab: &Lab) -> Vec<String> {
    let mut commands: Vec<_> =
        lab.inputs().iter().rev().filter_map(|it| it.input.command()).map(String::from).collect();
    commands.dedup();
    commands
}

fn split_at_cursor(field: &HtmlTextAreaElement) -> (String, String) {
    let units: Vec<_> = field.value().encode_utf16().collect();
    let cursor = field.selection_start().ok().flatten().unwrap_or(0) as usize;
    let (before, after) = units.split_at(cursor.min(units.len()));
    (String::from_utf16_lossy(before), String::from_utf16_lossy(after))
}
