//! What every view is given, a lab and a language, and the small pieces that views are made of.

use std::collections::BTreeMap;
use std::sync::Arc;

use api::{Key, Message, SECOND, Text, Time, Value};
use cluster::Actor;
use lab::{Instrument, Subject};
use leptos::prelude::*;
use wording::Language;

use super::LiveLab;

#[derive(Clone, Copy)]
pub struct Ui {
    pub live: LiveLab,
    pub language: Language,
}

impl Ui {
    pub fn text(self, id: &'static str) -> &'static str {
        self.language.text(id)
    }

    /// The text of `group.name`.
    pub fn word(self, group: &str, name: &str) -> &'static str {
        self.language.find(&format!("{group}.{name}")).unwrap_or_default()
    }

    /// A text with one blank, `{it}`.
    pub fn about(self, id: &str, it: impl Into<Value>) -> String {
        self.language.say(id, &[("it", it.into())])
    }

    pub fn tell(self, message: &Message) -> String {
        self.language.say(message.id, &message.facts)
    }

    pub fn actor(self, actor: Actor) -> &'static str {
        self.word("actor.name", actor.id())
    }

    /// `01:05`, from the lab's start.
    pub fn clock(self, time: Time) -> String {
        let seconds = (time - self.live.peek(|lab| lab.start().now())) / SECOND;
        let (sign, seconds) = (if seconds < 0 { "−" } else { "" }, seconds.abs());
        let hours = if seconds >= 3600 { format!("{}:", seconds / 3600) } else { String::new() };
        format!("{sign}{hours}{:02}:{:02}", seconds / 60 % 60, seconds % 60)
    }

    /// A view that is there if the lab has the instrument.
    pub fn instrument(self, instrument: Instrument, view: fn(Ui) -> AnyView) -> AnyView {
        self.live.has(instrument).then(|| view(self)).into_any()
    }

    /// A button that opens an object in the inspector.
    pub fn link(self, key: &Key, label: String) -> AnyView {
        let (title, key) = (key.to_string(), key.clone());
        let inspect = move |_| self.live.desk.inspect(Subject::Object(key.clone()));
        view! { <button class="link" title=title on:click=inspect>{label}</button> }.into_any()
    }

    pub fn subject(self, subject: &Subject) -> String {
        match subject {
            Subject::Object(key) => title(key),
            Subject::Actor(actor) => self.actor(*actor).into(),
        }
    }
}

/// `Deployment web`
pub fn title(key: &Key) -> String {
    format!("{} {}", key.kind, key.name)
}

/// A text in which backticks mark code.
pub fn prose(text: &str) -> AnyView {
    let piece = |(at, piece): (usize, &str)| match at % 2 {
        0 => piece.to_owned().into_any(),
        _ => view! { <code>{piece.to_owned()}</code> }.into_any(),
    };
    text.split('`').enumerate().map(piece).collect::<Vec<_>>().into_any()
}

pub fn span(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <span class=class>{text.into()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{prose(text)}</p> }.into_any()
}

pub fn button(class: &'static str, label: impl Into<String>, mut press: impl FnMut() + 'static) -> AnyView {
    let press: Box<dyn FnMut(leptos::ev::MouseEvent)> = Box::new(move |_| press());
    view! { <button class=class on:click=press>{label.into()}</button> }.into_any()
}

/// A button that shows whether its choice is the present one.
pub fn toggle(
    class: &'static str,
    label: impl Into<String>,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    mut press: impl FnMut() + 'static,
) -> AnyView {
    fn erased(
        class: &'static str,
        label: String,
        is_on: Memo<bool>,
        press: Box<dyn FnMut(leptos::ev::MouseEvent)>,
    ) -> AnyView {
        view! { <button class=class aria-pressed=move || is_on.get().to_string() on:click=press>{label}</button> }
            .into_any()
    }
    erased(class, label.into(), memo(is_on), Box::new(move |_| press()))
}

/// A memo whose machinery is compiled once for each type of value, and not for each closure.
pub fn memo<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(compute: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    erased(Box::new(compute))
}

/// Has the effect or memo under way run again when `memo` changes. `track` would leave an unread memo asleep.
pub fn depend_on<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}

/// Sets a signal unless it has that value, since `set` would wake all that reads it. Gives whether it changed.
pub fn change_to<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) -> bool {
    let differs = *signal.read_untracked() != value;
    if differs {
        signal.set(value);
    }
    differs
}

/// Whether a key belongs to an input method that is composing Chinese text. Safari says so only by the key code.
pub fn is_composing(event: &leptos::ev::KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// A part of a view that is drawn again whenever something that it reads changes. Elements are reused by position.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

/// A view that is there while a condition holds.
pub fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let holds = memo(holds);
    live(move || if holds.get() { untrack(&view) } else { ().into_any() })
}

/// Views side by side.
pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    views.into_iter().collect::<Vec<_>>().into_any()
}

/// A list in which each item keeps its own elements, and so its focus and its animations, as the others change.
/// An item is a signal and not a memo of the list, so a change wakes only the row that it is in.
pub fn rows<T: PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    id: fn(&T) -> Text,
    row: impl Fn(RwSignal<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let held = StoredValue::new(BTreeMap::<Text, ArcRwSignal<T>>::new());
    let ids = memo(move || {
        let (items, mut held) = (items(), held.write_value());
        let before = std::mem::take(&mut *held);
        let hold = |item: T| {
            let id = id(&item);
            let signal = match before.get(&id) {
                Some(signal) => {
                    if *signal.read_untracked() != item {
                        signal.set(item);
                    }
                    signal.clone()
                }
                None => ArcRwSignal::new(item),
            };
            held.insert(id.clone(), signal);
            id
        };
        items.into_iter().map(hold).collect::<Vec<_>>()
    });
    let find = move |id: &Text| held.read_value().get(id).cloned();
    keyed(ids, Arc::new(move |id| find(&id).map(|item| row(item.into())).into_any()))
}

pub fn keyed(ids: Memo<Vec<Text>>, row: Arc<dyn Fn(Text) -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=move || ids.get() key=Text::clone children=move |id| row(id) /> }.into_any()
}
