//! A number in a sentence that the reader can change: by typing, with the arrow keys, or with its two buttons.

use api::Value;
use api::rollout::{parse_amount, percent};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wording::Language;

use crate::lab::ui::is_composing;

const PERCENT_STEP: i64 = 5;

#[component]
pub fn NumberField(name: &'static str, text: ArcRwSignal<String>, language: Language) -> impl IntoView {
    let text = RwSignal::from(text);
    let nudge = move |steps: i64| text.update(|text| *text = nudged(text, steps));
    let key = move |event: KeyboardEvent| {
        let steps = match event.key().as_str() {
            _ if is_composing(&event) => return,
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        nudge(steps);
    };
    let label = move |id| language.say(id, &[("name", name.into())]);
    view! {
        <button type="button" tabindex="-1" aria-label=label("book.bounds.less") on:click=move |_| nudge(-1)>"−"</button>
        <input
            aria-label=name
            maxlength="5"
            autocomplete="off"
            style:width=move || format!("{}.9ch", text.read().chars().count().max(1))
            bind:value=text
            on:keydown=key
        />
        <button type="button" tabindex="-1" aria-label=label("book.bounds.more") on:click=move |_| nudge(1)>"+"</button>
    }
}

/// What the reader has typed. A Chinese keyboard may give full-width digits and `％`.
pub fn amount(text: &str) -> Option<Value> {
    parse_amount(String::from(js_sys::JsString::from(text).normalize("NFKC")).trim())
}

fn nudged(text: &str, steps: i64) -> String {
    let amount = amount(text).unwrap_or_default();
    match percent(&amount) {
        Some(percent) => format!("{}%", (percent + steps * PERCENT_STEP).max(0)),
        None => (amount.int() + steps).max(0).to_string(),
    }
}
