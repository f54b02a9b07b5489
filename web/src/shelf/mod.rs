//! Every lab that the reader has opened. One is showing; the others wait, paused, as they were left.

mod notice;
mod opened;
mod share;
mod storage;

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::ev;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wording::Language;

use crate::lab::{LabView, LiveLab};
pub use notice::Notice;
use notice::Notices;
pub use opened::Opened;
use share::{ShareButton, SharedLink};
pub use storage::Slot;

thread_local! {
    /// Each with the owner that keeps its signals alive.
    static LABS: RefCell<BTreeMap<String, (Opened, Owner)>> = RefCell::default();
    static SHOWING: ArcRwSignal<Option<(String, Language)>> = ArcRwSignal::default();
}

pub fn mount() {
    let Some(pane) = document().get_element_by_id("lab") else { return };
    let bench = |(name, language): (String, Language)| {
        let banner = crate::exercise::banner(&name, language);
        find(&name).map(|opened| view! { {banner} <Bench opened language /> })
    };
    // A keyed list of one, so that no element of a lab is reused for the next.
    let keys = || SHOWING.with(Get::get);
    mount_to(pane.unchecked_into(), move || view! { <For each=keys key=Clone::clone children=bench /> }).forget();
    // The clock runs without saving, so its last reading is taken as the reader leaves.
    window_event_listener(ev::pagehide, |_| LABS.with_borrow(|labs| labs.values().for_each(|(lab, _)| lab.save())));
}

/// Shows a lab, which is opened if this is the first time.
pub fn show(name: &str, language: Language, open: impl FnOnce() -> Opened) {
    let left = current();
    let before = SHOWING.with(|showing| showing.write().replace((name.into(), language)));
    if before.is_none_or(|(shown, _)| shown != name) {
        left.into_iter().for_each(Opened::leave);
        let opened = find(name).unwrap_or_else(|| {
            let owner = Owner::new();
            let opened = owner.with(open);
            LABS.with_borrow_mut(|labs| labs.insert(name.into(), (opened, owner)));
            opened
        });
        opened.enter();
    }
}

pub fn showing() -> Option<LiveLab> {
    current().map(|opened| opened.live)
}

fn current() -> Option<Opened> {
    find(&SHOWING.with(GetUntracked::get_untracked)?.0)
}

fn find(name: &str) -> Option<Opened> {
    LABS.with_borrow(|labs| labs.get(name).map(|(opened, _)| *opened))
}

#[component]
fn Bench(opened: Opened, language: Language) -> impl IntoView {
    let (live, link) = (opened.live, RwSignal::new(None));
    view! {
        <Notices opened language />
        <SharedLink link language />
        // An input would have to wait for the whole replay, and a link can ask for a very long one.
        <div class="bench" inert=move || opened.is_replaying()>
            <LabView live language><ShareButton live link language /></LabView>
        </div>
    }
}
