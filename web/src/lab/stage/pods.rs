//! Pods: as cards or tiles while they are few, then as dots, then as counts.

use lab::Subject;
use lab::picture::{Countdown, Crowd, Density, Health, PodFigure, Tally};
use leptos::prelude::*;
use web_sys::Element;

use super::Scene;
use crate::lab::desk::Layout;
use crate::lab::ui::{Ui, all, live, memo, rows, span};

/// Some Pods, followed by an outline for each one that is wanted and not yet made.
pub fn crowd(scene: Scene, crowd: Memo<Crowd>, vacancies: Memo<usize>) -> AnyView {
    let Scene { ui, density, .. } = scene;
    let drawing = memo(move || density.get().max(Density::Tiles));
    live(move || match drawing.get() {
        Density::Cards | Density::Tiles => {
            let pods = rows(move || crowd.read().figures.clone(), |pod| pod.uid.clone(), move |it| pod(scene, it));
            let vacancy = move |_| span("vacancy", ui.text("lab.vacancy"));
            view! { <div class="pods">{pods} {live(move || all((0..vacancies.get()).map(vacancy)))}</div> }.into_any()
        }
        Density::Dots => live(move || tallies(ui, &crowd.read().tallies, dots)),
        Density::Counts => live(move || tallies(ui, &crowd.read().tallies, bar)),
    })
}

fn pod(scene: Scene, pod: RwSignal<PodFigure>) -> AnyView {
    let Scene { ui, density, .. } = scene;
    let PodFigure { key, uid, label, .. } = pod.get_untracked();
    let subject = key.clone();
    let state = move || {
        let pod = pod.read();
        let (state, health) = (status(ui, &pod), ui.word("lab.health", pod.health.id()));
        let restarts = (pod.restarts > 0).then(|| {
            view! { <span class="restarts" title=ui.about("lab.restarts", pod.restarts)>{format!("↻{}", pod.restarts)}</span> }
        });
        let lines = match (density.get(), pod.countdown) {
            (Density::Cards, _) => [
                view! { <span class="state" lang=(!is_running(&pod)).then_some("en")>{state}</span> }.into_any(),
                span("detail", countdown(ui, &pod).unwrap_or_else(|| whereabouts(ui, &pod))),
            ],
            (_, Some(Countdown { seconds, .. })) => [span("state", health), span("left", format!("{seconds}s"))],
            (_, None) => [span("state", health), ().into_any()],
        };
        all(lines.into_iter().chain([restarts.into_any()]))
    };
    let summary = move || {
        let pod = pod.read();
        let countdown = countdown(ui, &pod).unwrap_or_default();
        format!("{}\n{} {countdown}\nUID {}\n{}", pod.key.name, pod.status, pod.uid, pod.node)
    };
    view! {
        <div
            class="pod"
            title=summary
            data-uid=uid.to_string()
            data-hue=move || pod.read().hue.0
            data-health=move || pod.read().health.id()
            data-inspected=move || ui.live.desk.is_inspecting(&pod.read().key)
            data-written=move || scene.is_written(Some(&pod.read().key))
        >
            <button
                class="name"
                aria-label=ui.about("lab.inspect-pod", &key.name)
                on:click=move |_| ui.live.desk.inspect(Subject::Object(subject.clone()))
            >
                {label.to_string()}
            </button>
            {live(state)}
            {delete_button(ui, key)}
        </div>
    }
    .into_any()
}

/// What a Pod's place in the picture does not tell: its node or, on a node, the rest of its name.
fn whereabouts(ui: Ui, pod: &PodFigure) -> String {
    match ui.live.desk.layout.get_untracked() {
        Layout::Nodes => pod.key.name.trim_end_matches(pod.label.as_str()).trim_end_matches('-').into(),
        _ => pod.node.to_string(),
    }
}

/// kubectl's word for a Pod, except that "Running" does not say whether it is ready.
pub fn status(ui: Ui, pod: &PodFigure) -> String {
    if is_running(pod) { ui.word("lab.health", pod.health.id()).into() } else { pod.status.to_string() }
}

fn is_running(pod: &PodFigure) -> bool {
    matches!(pod.health, Health::Available | Health::Maturing | Health::Unready)
}

pub fn countdown(ui: Ui, pod: &PodFigure) -> Option<String> {
    pod.countdown.map(|Countdown { to, seconds }| ui.about(&format!("lab.countdown.{to}"), seconds))
}

pub fn delete_button(ui: Ui, pod: api::Key) -> AnyView {
    let label = ui.about("lab.delete-pod", &pod.name);
    let delete = move |_| ui.live.run(&ui.live.peek(|lab| lab.world().deletion(&pod)));
    view! { <button class="close" aria-label=label.clone() title=label on:click=delete /> }.into_any()
}

fn tallies(ui: Ui, tallies: &[Tally], draw: fn(Ui, &Tally) -> AnyView) -> AnyView {
    let count = |alike: &[Tally]| {
        let (health, count) = (alike[0].health.id(), alike.iter().map(|tally| tally.pods.len()).sum::<usize>());
        span("count", format!("{count} {}", ui.word("lab.health", health)))
    };
    view! {
        <div class="swarm" aria-hidden="true">{all(tallies.iter().map(|tally| draw(ui, tally)))}</div>
        <div class="counts">{all(tallies.chunk_by(|a, b| a.health == b.health).map(count))}</div>
    }
    .into_any()
}

/// The dots share one handler, which knows a Pod by its place among them.
fn dots(ui: Ui, tally: &Tally) -> AnyView {
    let (dots, pods) = ("<i></i>".repeat(tally.pods.len()), tally.pods.clone());
    let inspect = move |event: leptos::ev::MouseEvent| {
        let before = event_target::<Element>(&event).previous_element_sibling();
        if let Some(pod) = pods.get(std::iter::successors(before, Element::previous_element_sibling).count()) {
            ui.live.desk.inspect(Subject::Object(pod.clone()));
        }
    };
    view! { <span class="dots" data-hue=tally.hue.0 data-health=tally.health.id() inner_html=dots on:click=inspect /> }
        .into_any()
}

fn bar(_: Ui, tally: &Tally) -> AnyView {
    let share = format!("flex-grow: {}", tally.pods.len());
    view! { <span class="bar" data-hue=tally.hue.0 data-health=tally.health.id() style=share /> }.into_any()
}
