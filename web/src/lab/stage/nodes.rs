//! The cluster by node: where each Pod runs, and how much room is left there.

use lab::picture::{Gauge, NodeFigure};
use leptos::prelude::*;

use super::{Scene, identity, pods};
use crate::lab::ui::{Ui, all, live, memo, rows, span};

pub fn nodes(scene: Scene) -> AnyView {
    let nodes = rows(move || scene.picture.read().nodes.clone(), |it| identity(&it.node), move |it| node(scene, it));
    view! { <div class="nodes">{nodes}</div> }.into_any()
}

fn node(scene: Scene, node: RwSignal<NodeFigure>) -> AnyView {
    let ui = scene.ui;
    let header = move || {
        let figure = node.read();
        let Some((key, standing)) = &figure.node else { return span("standing", ui.text("lab.no-node")) };
        let standing = format!("{} · {}", ui.tell(&standing.message()), figure.zone);
        let gauges = view! { <div class="gauges">{all(figure.gauges.iter().map(|it| gauge(ui, it)))}</div> };
        all([ui.link(key, key.name.to_string()), span("standing", standing), gauges.into_any()])
    };
    let is_nowhere = node.read_untracked().node.is_none();
    let is_hidden = move || is_nowhere && node.read().crowd.total == 0;
    view! {
        <div class="node" data-nowhere=is_nowhere data-lost=move || !node.read().is_ready hidden=is_hidden>
            <header>{live(header)}</header>
            {pods::crowd(scene, memo(move || node.read().crowd.clone()), memo(|| 0))}
        </div>
    }
    .into_any()
}

fn gauge(ui: Ui, Gauge { resource, reading, share }: &Gauge) -> AnyView {
    let label = format!("{} {reading}", ui.word("lab.resource", resource));
    view! { <span class="gauge" title=ui.text("lab.resource.help") style=format!("--share: {share:.3}")>{label}</span> }
        .into_any()
}
