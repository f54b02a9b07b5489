//! Strategies side by side, each rolling out on a cluster of its own.

use gloo_timers::callback::Interval;
use lab::{Lane, Race, Runner, Strategy, Tally};
use leptos::prelude::*;
use wording::Language;

/// One tick of 100 ms passes in each lane this often, so the race runs at four times real speed.
const FRAME_MILLISECONDS: u32 = 25;

const STRATEGIES: [&str; 7] = ["1/0", "0/1", "1/1", "25%/25%", "50%/50%", "100%/0", "Recreate"];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    Running,
    Over,
}

/// Where a lane's Pods come from, and how far it has got.
#[derive(Clone, Copy)]
struct Track {
    strategy: RwSignal<Strategy>,
    lane: RwSignal<Option<Lane>, LocalStorage>,
}

#[component]
pub fn RaceFigure(race: Race, language: Language) -> impl IntoView {
    let track = |strategy: &Strategy| Track {
        strategy: RwSignal::new(strategy.clone()),
        lane: RwSignal::new_local(race.lane(strategy).ok()),
    };
    let tracks = StoredValue::new(race.strategies.iter().map(track).collect::<Vec<_>>());
    let (race, stage) = (StoredValue::new(race), RwSignal::new(Stage::Waiting));
    let line_up = move || {
        for track in tracks.get_value() {
            track.lane.set(race.read_value().lane(&track.strategy.get_untracked()).ok());
        }
        stage.set(Stage::Waiting);
    };
    let advance = move || {
        let moved =
            tracks.get_value().into_iter().filter(|track| track.lane.write().as_mut().is_some_and(Lane::advance));
        if moved.count() == 0 {
            stage.set(Stage::Over);
        }
    };
    // The effect holds the timer, which stops when it is dropped.
    Effect::new(move |_| (stage.get() == Stage::Running).then(|| Interval::new(FRAME_MILLISECONDS, advance)));
    let press = move |_| match stage.get() {
        Stage::Waiting => stage.set(Stage::Running),
        Stage::Running => {
            while stage.get() == Stage::Running {
                advance();
            }
        }
        Stage::Over => {
            line_up();
            stage.set(Stage::Running);
        }
    };
    let label =
        move || language.text(if stage.get() == Stage::Running { "book.race.finish" } else { "book.race.start" });
    let key = [("old", "book.race.old"), ("new", "book.race.new"), ("unready", "book.race.unready")];
    let lanes = tracks.get_value().into_iter().zip(1..);
    view! {
        <table class="race">
            <thead><tr>{Tally::HEADINGS.map(|id| view! { <th scope="col">{language.text(id)}</th> })}</tr></thead>
            {lanes.map(|(track, number)| view! { <LaneRows track number language changed=line_up /> }).collect_view()}
        </table>
        <div class="race-controls">
            <div class="key" aria-hidden="true">
                {key.map(|(class, id)| view! { <span><i class=class></i>{language.text(id)}</span> })}
            </div>
            <button type="button" class="button primary" on:click=press>{label}</button>
            <span class="visually-hidden" role="status">
                {move || (stage.get() == Stage::Over).then(|| language.text("book.race.over"))}
            </span>
        </div>
    }
}

#[component]
fn LaneRows(track: Track, number: i64, language: Language, changed: impl Fn() + 'static) -> impl IntoView {
    let tally: Memo<Tally> = Memo::new(move |_| track.lane.read().as_ref().map(Lane::tally).unwrap_or_default());
    let runners = Memo::new(move |_| track.lane.read().as_ref().map(Lane::runners).unwrap_or_default());
    let choose = move |event| {
        if let Ok(strategy) = Strategy::try_from(event_target_value(&event)) {
            track.strategy.set(strategy);
            changed();
        }
    };
    let first = track.strategy.get_untracked().to_string();
    let others = STRATEGIES.into_iter().filter(|name| *name != first).map(String::from);
    let options =
        [first.clone()].into_iter().chain(others).map(|name| view! { <option>{name}</option> }).collect_view();
    let cell = move |Runner { name, is_new, .. }| {
        let is_unready = move || !runners.read().iter().any(|runner| runner.name == name && runner.is_available);
        view! { <i class:new=is_new class:old=!is_new class:unready=is_unready></i> }
    };
    view! {
        <tbody>
            <tr>
                <th scope="row">
                    <select aria-label=language.say("book.race.lane", &[("number", number.into())]) on:change=choose>
                        {options}
                    </select>
                </th>
                {move || tally.get().figures().map(|figure| view! { <td>{figure}</td> })}
            </tr>
            <tr aria-hidden="true">
                <td colspan="5">
                    <div class="cells">
                        <For each=move || runners.get() key=|runner| runner.name.clone() children=cell />
                    </div>
                </td>
            </tr>
        </tbody>
    }
}
