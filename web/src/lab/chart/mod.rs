//! A Deployment's Pods by revision over time, against its floor and ceiling. The chart is also the scrubber.

mod plot;

use api::Time;
use cluster::TICK;
use lab::picture::Hue;
use lab::{Goal, Lab, Moment};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::ui::{Ui, all, live, memo, span};
use plot::{Plot, SIZE, plot};

pub fn chart(ui: Ui) -> AnyView {
    let plot = memo(move || ui.live.read_timed(|lab| plot(ui, lab)));
    let place = memo(move || ui.live.read(|lab| plot.read().timeline.place(lab.world().now())));
    let is_rewound = memo(move || ui.live.read(Lab::is_rewound));
    view! {
        <section class="chart" aria-label=ui.text("lab.chart.name")>
            <div class="plot" data-rewound=move || is_rewound.get() style=move || format!("--now: {:.4}", place.get())>
                {live(move || drawing(&plot.read()))}
                {scrubber(ui, plot, place)}
            </div>
        </section>
    }
    .into_any()
}

fn drawing(plot: &Plot) -> AnyView {
    let path = |class: &'static str, hue: Hue, outline: &str| {
        view! { <path class=class data-hue=hue.0 d=outline.to_owned() /> }.into_any()
    };
    let areas = plot.areas.iter().map(|((class, hue), outline)| path(class, *hue, outline));
    let paths = all(areas.chain([path("limits", Hue::default(), &plot.limits)]));
    let label = |class: &'static str, text: &str, at: f64| {
        view! { <span class=class style=format!("--at: {at:.4}")>{text.to_owned()}</span> }.into_any()
    };
    let levels =
        plot.levels.iter().zip(["level ceiling", "level floor"]).map(|((text, at), class)| label(class, text, *at));
    let commands = plot.commands.iter().map(|(at, text)| label("given", text, *at));
    view! {
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">{paths}</svg>
        {span("caption", &plot.caption)}
        {all(levels.chain(commands))}
    }
    .into_any()
}

fn scrubber(ui: Ui, plot: Memo<Plot>, place: Memo<f64>) -> AnyView {
    let seek = move |time: Time| {
        let (start, end) = ui.live.peek(|lab| (lab.start().moment(), lab.furthest().moment()));
        let tick = Moment::end_of(Time(time.0 / TICK * TICK));
        ui.live.seek(Goal::At(if time <= start.time() { start } else { tick.min(end) }));
    };
    let drag = move |event| {
        let place = event_target_value(&event).parse().unwrap_or(0.0) / SIZE;
        let time = plot.read_untracked().timeline.time_at(place);
        seek(time);
    };
    // One notch of the slider can be less than a tick, so the arrows go by seconds.
    let nudge = move |event: KeyboardEvent| {
        let seconds = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => -1,
            "ArrowRight" | "ArrowUp" => 1,
            _ => return,
        };
        event.prevent_default();
        seek(ui.live.peek(|lab| lab.world().now()).plus_seconds(seconds));
    };
    let time = memo(move || ui.live.read(|lab| ui.clock(lab.world().now())));
    view! {
        <input
            type="range"
            max="1000"
            aria-label=ui.text("lab.chart.scrubber")
            title=ui.text("lab.chart.help")
            aria-valuetext=move || time.get()
            prop:value=move || place.get() * SIZE
            on:input=drag
            on:keydown=nudge
        />
    }
    .into_any()
}
