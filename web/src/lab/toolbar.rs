//! The controls of time, and the menu of faults.

use lab::{Action, Instrument, Stride};
use leptos::prelude::*;

use super::ui::{Ui, all, button, live, memo, span, toggle};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 5.0, 15.0, 60.0];

pub fn toolbar(ui: Ui, extra: Option<AnyView>) -> AnyView {
    let lab = ui.live;
    let is_playing = lab.clock.is_playing;
    let at_start = memo(move || lab.read(|it| it.latest(lab.desk.stride.get()).is_none()));
    let pause = move || {
        lab.abandon();
        lab.pause();
    };
    let skip = move |_| lab.pursue(lab.peek(lab::Lab::settled));
    view! {
        <div class="toolbar" data-crowded=lab.has(Instrument::Faults) role="group" aria-label=ui.text("lab.controls")>
            {titled("button icon reset", ui.text("lab.reset"), Box::new(move |_| lab.reset()))}
            <div class="joined">
                <button class="button icon back" aria-disabled=move || at_start.get().to_string() on:click=move |_| lab.back()>
                    {ui.text("lab.back")}
                </button>
                {button("button primary icon step", ui.text("lab.step"), move || lab.step())}
            </div>
            <div class="joined pace">
                {toggle("button icon play", ui.text("lab.play"), move || is_playing.get(), move || lab.play())}
                {toggle("button icon pause", ui.text("lab.pause"), move || !is_playing.get(), pause)}
                {speed(ui)}
                {titled("button icon fast-forward", ui.text("lab.skip"), Box::new(skip))}
            </div>
            {position(ui)}
            {ui.instrument(Instrument::Faults, faults)}
            {extra}
        </div>
    }
    .into_any()
}

/// A narrow toolbar shows only its icon.
fn titled(class: &'static str, label: &'static str, press: Box<dyn FnMut(leptos::ev::MouseEvent)>) -> AnyView {
    view! { <button class=class title=label on:click=press>{label}</button> }.into_any()
}

fn speed(ui: Ui) -> AnyView {
    let speed = ui.live.clock.speed;
    let option = |it: f64| view! { <option value=it selected=it == speed.get_untracked()>{format!("{it}×")}</option> };
    let choose = move |event| {
        speed.set(event_target_value(&event).parse().unwrap_or(1.0));
        ui.live.wake();
    };
    let options = all(SPEEDS.map(|it| option(it).into_any()));
    let label = ui.text("lab.speed");
    let menu = view! { <select class="button" aria-label=label title=label on:change=choose>{options}</select> };
    view! { <div class="speed">{span("", label)} {menu}</div> }.into_any()
}

/// The clock, the count of steps, and whether anything is left to happen.
fn position(ui: Ui) -> AnyView {
    let time = memo(move || ui.live.read(|lab| ui.clock(lab.world().now())));
    let state = memo(move || {
        ui.live.read(|lab| {
            let step = ui.about("lab.step-count", lab.latest(Stride::Any).map_or(0, |entry| entry.number as i64));
            let state = match lab.world() {
                _ if ui.live.is_pursuing() => "lab.working",
                _ if lab.is_rewound() => "lab.rewound",
                world if world.is_settled() => "lab.settled",
                _ => return step,
            };
            format!("{step} · {}", ui.text(state))
        })
    });
    view! {
        <p class="position">{live(move || span("clock", time.get()))} {live(move || span("state", state.get()))}</p>
    }
    .into_any()
}

fn faults(ui: Ui) -> AnyView {
    // The menu is drawn up as it opens, so that its items hold still while the cluster runs.
    let opened = Trigger::new();
    let item = move |Action { verb, command }: &Action| {
        let (label, command) = (all([span("", ui.tell(&verb.message())), span("command", command)]), command.clone());
        let run = move |_| ui.live.run(&command);
        view! { <button popovertarget="faults" popovertargetaction="hide" on:click=run>{label}</button> }.into_any()
    };
    let items = live(move || {
        opened.track();
        let section =
            |(subject, faults): &(_, Vec<_>)| all([span("caption", ui.subject(subject)), all(faults.iter().map(item))]);
        all(ui.live.peek(|lab| lab.world().faults()).iter().map(section))
    });
    view! {
        <button class="button break" popovertarget="faults" on:click=move |_| opened.notify()>{ui.text("lab.break")}</button>
        <div class="menu" id="faults" popover="auto" role="group" aria-label=ui.text("lab.break")>{items}</div>
    }
    .into_any()
}
