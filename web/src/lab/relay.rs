//! The relay of actors: who has just acted, and how much waits for each.

use cluster::Actor;
use lab::Subject;
use lab::picture::{Relay, Station};
use lab::{Deed, Stride};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::ui::{Ui, all, depend_on, live, memo, span};

/// Who made the step that is showing.
#[derive(Clone, Copy, PartialEq)]
enum Acting {
    Nobody,
    Client,
    Actor(Actor),
}

pub fn relay(ui: Ui) -> AnyView {
    let relay = memo(move || ui.live.read(|lab| Relay::of(lab.world().cluster())));
    let acting = memo(move || {
        let stride = if ui.live.desk.stride.get() == Stride::Any { Stride::Any } else { Stride::Change };
        ui.live.read(|lab| match lab.showing(stride).map(|entry| &entry.deed) {
            Some(Deed::Step(reasoning)) => Acting::Actor(reasoning.actor),
            Some(Deed::Command(_)) => Acting::Client,
            None => Acting::Nobody,
        })
    });
    let stations = move || {
        let (Relay { line, others }, acting) = (relay.get(), acting.get());
        let is_notable = |it: &&Station| it.is_stopped || acting == Acting::Actor(it.actor);
        let asides = others.iter().filter(is_notable).map(|it| station(ui, "aside", *it, acting));
        let current = (acting == Acting::Client).then_some("step");
        let client = ["kubectl", ui.text("lab.api-server")]
            .map(|name| view! { <li aria-current=current>{span("station", name)}</li> }.into_any());
        all(client.into_iter().chain(line.iter().map(|it| station(ui, "", *it, acting))).chain(asides))
    };
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        depend_on(acting);
        request_animation_frame(move || reveal_lit(list).unwrap_or_default());
    });
    view! { <ol class="relay" node_ref=list aria-label=ui.text("lab.relay")>{live(stations)}</ol> }.into_any()
}

/// Scrolls a relay that does not fit just far enough to show the actor that is lit.
fn reveal_lit(list: NodeRef<html::Ol>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let lit: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    let least = lit.offset_left() + lit.offset_width() - list.offset_width();
    list.set_scroll_left(list.scroll_left().max(least).min(lit.offset_left()));
    Some(())
}

fn station(ui: Ui, class: &'static str, Station { actor, queued, is_stopped }: Station, acting: Acting) -> AnyView {
    let count = if queued > 99 { "99+".into() } else { queued.to_string() };
    view! {
        <li class=class aria-current=(acting == Acting::Actor(actor)).then_some("step")>
            <button class="station" data-stopped=is_stopped on:click=move |_| ui.live.desk.inspect(Subject::Actor(actor))>
                {ui.actor(actor)}
                {is_stopped.then(|| span("stopped", ui.text("lab.stopped")))}
                <span class="queue" data-empty=queued == 0 title=ui.about("lab.queued", queued)>{count}</span>
            </button>
        </li>
    }
    .into_any()
}
