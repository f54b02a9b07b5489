//! The relay of actors: who has just acted, and how much waits for each.

use cluster::Actor;
use lab::picture::{Relay, Station};
use lab::{Deed, Stride, Subject};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::ui::{Ui, all, depend_on, live, memo, rows, span};

/// Who made the step that is showing.
#[derive(Clone, Copy, PartialEq)]
enum Acting {
    Nobody,
    Client,
    Actor(Actor),
}

/// A station as it is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Stop {
    station: Station,
    class: &'static str,
    is_lit: bool,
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
    let stops = move || {
        let (Relay { line, others }, acting) = (&*relay.read(), acting.get());
        let stop = |station: &Station, class| Stop {
            station: *station,
            class,
            is_lit: acting == Acting::Actor(station.actor),
        };
        let asides = others.iter().map(|it| stop(it, "aside")).filter(|it| it.is_lit || it.station.is_stopped);
        line.iter().map(|it| stop(it, "")).chain(asides).collect()
    };
    let current = move || (acting.get() == Acting::Client).then_some("step");
    let client = |name| view! { <li aria-current=current>{span("station", name)}</li> }.into_any();
    let stations = all([
        client("kubectl"),
        client(ui.text("lab.api-server")),
        rows(stops, |it: &Stop| it.station.actor.id().into(), move |it| station(ui, it)),
    ]);
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        depend_on(acting);
        request_animation_frame(move || reveal_lit(list).unwrap_or_default());
    });
    view! { <ol class="relay" node_ref=list aria-label=ui.text("lab.relay")>{stations}</ol> }.into_any()
}

/// Scrolls a relay that does not fit just far enough to show the actor that is lit.
fn reveal_lit(list: NodeRef<html::Ol>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let lit: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    let least = lit.offset_left() + lit.offset_width() - list.offset_width();
    list.set_scroll_left(list.scroll_left().max(least).min(lit.offset_left()));
    Some(())
}

fn station(ui: Ui, stop: RwSignal<Stop>) -> AnyView {
    let actor = stop.read_untracked().station.actor;
    let state = move || {
        let Station { queued, is_stopped, .. } = stop.read().station;
        let count = if queued > 99 { "99+".into() } else { queued.to_string() };
        let queue =
            view! { <span class="queue" data-empty=queued == 0 title=ui.about("lab.queued", queued)>{count}</span> };
        all([is_stopped.then(|| span("stopped", ui.text("lab.stopped"))).into_any(), queue.into_any()])
    };
    let inspect = move |_| ui.live.desk.inspect(Subject::Actor(actor));
    view! {
        <li class=move || stop.read().class aria-current=move || stop.read().is_lit.then_some("step")>
            <button class="station" data-stopped=move || stop.read().station.is_stopped on:click=inspect>
                {ui.actor(actor)}
                {live(state)}
            </button>
        </li>
    }
    .into_any()
}
