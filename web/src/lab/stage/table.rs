//! The cluster as a table, with each object under its owner.

use api::Key;
use lab::picture::{Group, Hue, Picture, PodFigure, Standing};
use leptos::prelude::*;

use super::{Scene, pods};
use crate::lab::ui::{Ui, all, live, memo, paragraph, rows};

const MOST_ROWS: usize = 200;

#[derive(Clone, PartialEq)]
struct Row {
    key: Key,
    depth: usize,
    hue: Hue,
    state: String,
    node: String,
}

pub fn table(Scene { ui, picture, .. }: Scene) -> AnyView {
    let listed = memo(move || list(ui, &picture.read()));
    let heading = |name| view! { <th scope="col">{ui.word("lab.table", name)}</th> }.into_any();
    let id = |row: &Row| format!("{}/{}", row.key.namespace, row.key).into();
    let rest = memo(move || {
        let pods: usize = picture.read().workloads.iter().flat_map(|it| &it.groups).map(|it| it.crowd.total).sum();
        pods.saturating_sub(listed.read().iter().filter(|row| row.key.kind == api::Kind::Pod).count())
    });
    let more =
        move || (rest.get() > 0).then(|| paragraph("nothing", &ui.about("lab.table.more", rest.get()))).into_any();
    view! {
        <table class="objects">
            <thead><tr>{all(["name", "kind", "state", "node", "actions"].map(heading))}</tr></thead>
            <tbody>{rows(move || listed.get(), id, move |it| row(ui, it))}</tbody>
        </table>
        {live(more)}
    }
    .into_any()
}

fn list(ui: Ui, picture: &Picture) -> Vec<Row> {
    let object = |(key, standing): &(Key, Standing), depth, hue| Row {
        key: key.clone(),
        depth,
        hue,
        state: ui.tell(&standing.message()),
        node: String::new(),
    };
    let pod = |pod: &PodFigure, depth| {
        let restarts = (pod.restarts > 0).then(|| ui.about("lab.restarts", pod.restarts));
        let state: Vec<_> =
            [Some(pods::status(ui, pod)), pods::countdown(ui, pod), restarts].into_iter().flatten().collect();
        Row { key: pod.key.clone(), depth, hue: pod.hue, state: state.join(" · "), node: pod.node.to_string() }
    };
    let mut rows = Vec::new();
    for workload in &picture.workloads {
        rows.extend(workload.owner.iter().map(|owner| object(owner, 0, Hue::default())));
        for Group { owner, hue, crowd, .. } in workload.history.iter().chain(&workload.groups) {
            rows.extend(owner.iter().map(|owner| object(owner, 1, *hue)));
            let (depth, room) = (workload.owner.iter().chain(owner).count(), MOST_ROWS.saturating_sub(rows.len()));
            rows.extend(crowd.figures.iter().take(room).map(|figure| pod(figure, depth)));
        }
    }
    rows.extend(picture.fixtures.iter().map(|it| object(&(it.key.clone(), it.standing.clone()), 0, Hue::default())));
    rows
}

fn row(ui: Ui, row: RwSignal<Row>) -> AnyView {
    let key = row.read_untracked().key.clone();
    let cell = |content: AnyView| view! { <td>{content}</td> }.into_any();
    let cells = [
        key.kind.name().into_any(),
        live(move || row.read().state.clone().into_any()),
        live(move || row.read().node.clone().into_any()),
        (key.kind == api::Kind::Pod).then(|| pods::delete_button(ui, key.clone())).into_any(),
    ];
    view! {
        <tr data-hue=move || row.read().hue.0 style=move || format!("--depth: {}", row.read().depth)>
            <th scope="row">{ui.link(&key, key.name.to_string())}</th>
            {all(cells.map(cell))}
        </tr>
    }
    .into_any()
}
