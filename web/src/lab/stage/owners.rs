//! The cluster by owner: each workload, its ReplicaSets or Jobs, and their Pods.

use api::Key;
use lab::picture::{Group, Standing, Workload};
use lab::{Instrument, Subject};
use leptos::prelude::*;

use super::{Scene, budget, fixtures, identity, pods};
use crate::lab::ui::{Ui, all, button, live, memo, paragraph, rows, span, title, when};

pub fn owners(scene: Scene) -> AnyView {
    let Scene { ui, picture, .. } = scene;
    all([
        fixtures::fixtures(scene, |fixture| fixture.traffic.is_some()),
        when(move || picture.read().workloads.is_empty(), move || paragraph("nothing", ui.text("lab.empty"))),
        rows(move || picture.read().workloads.clone(), |it| identity(&it.owner), move |it| workload(scene, it)),
        fixtures::fixtures(scene, |fixture| fixture.traffic.is_none()),
    ])
}

/// An object's name, which opens it, and how it stands.
pub fn heading(ui: Ui, key: &Key, standing: &Standing) -> AnyView {
    let namespace =
        (!matches!(key.namespace.as_str(), "" | "default")).then(|| span("namespace", key.namespace.as_str()));
    all([ui.link(key, title(key)), namespace.into_any(), span("standing", ui.tell(&standing.message()))])
}

fn workload(scene: Scene, workload: RwSignal<Workload>) -> AnyView {
    let ui = scene.ui;
    let header = move || {
        let workload = workload.read();
        let Some((key, standing)) = workload.owner.clone() else {
            return all([span("link", ui.text("lab.ownerless")), span("standing", ui.text("lab.ownerless-note"))]);
        };
        let heading = heading(ui, &key, &standing);
        let ask = move || ui.live.desk.inspect(Subject::Object(key.clone()));
        let direct = workload.groups.iter().find(|group| group.owner.is_none());
        let images = direct.map(|group| span("images", &group.images)).into_any();
        all([heading, images, workload.is_waiting.then(|| button("ask", ui.text("lab.why"), ask)).into_any()])
    };
    let history = move || {
        let chip = |group: &Group| view! { <span class="old" data-hue=group.hue.0>{name(ui, group)}</span> }.into_any();
        let history = &workload.read().history;
        let caption = (!history.is_empty()).then(|| span("", ui.text("lab.history")));
        all(caption.into_iter().chain(history.iter().map(chip)))
    };
    let budget = memo(move || workload.read().budget.clone().filter(|_| ui.live.has(Instrument::Budget)));
    view! {
        <div class="workload" style=move || format!("--places: {}", workload.read().places.clamp(1, 30))>
            <header data-written=move || scene.is_written(workload.read().owner.as_ref().map(|(key, _)| key))>{live(header)}</header>
            {live(move || budget.read().as_ref().map(|it| budget::budget(ui, it)).into_any())}
            <div class="groups">
                {rows(move || workload.read().groups.clone(), |it| identity(&it.owner), move |it| group(scene, it))}
            </div>
            <div class="history">{live(history)}</div>
        </div>
    }
    .into_any()
}

fn name(ui: Ui, group: &Group) -> AnyView {
    let link = |(key, _): &(Key, _)| match group.revision {
        0 => ui.link(key, title(key)),
        revision => ui.link(key, ui.about("lab.revision", revision)),
    };
    group.owner.as_ref().map(link).into_any()
}

fn group(scene: Scene, group: RwSignal<Group>) -> AnyView {
    let ui = scene.ui;
    let header = move || {
        let group = group.read();
        let Some((key, standing)) = &group.owner else { return ().into_any() };
        let full_name = if group.revision == 0 { String::new() } else { title(key) };
        let parts = [
            span("images", &group.images),
            span("standing", ui.tell(&standing.message())),
            span("full-name", full_name),
        ];
        view! { <header>{name(ui, &group)} {all(parts)}</header> }.into_any()
    };
    let crowd = pods::crowd(scene, memo(move || group.read().crowd.clone()), memo(move || group.read().vacancies));
    let is_written = move || scene.is_written(group.read().owner.as_ref().map(|(key, _)| key));
    let is_owned = group.read_untracked().owner.is_some();
    view! {
        <div class="group" data-hue=move || group.read().hue.0 data-owned=is_owned data-written=is_written>
            {live(header)} {crowd}
        </div>
    }
    .into_any()
}
