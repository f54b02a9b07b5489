//! A rollout's budget: one cell for each Pod up to the ceiling, filled if it is available and outlined if it is only
//! wanted. The filled cells must reach the floor.

use lab::picture::{Budget, Hue};
use leptos::prelude::*;

use crate::lab::ui::{Ui, all, span};

/// Past this many, cells would be too thin to tell apart, and each stands for several Pods.
const MOST_CELLS: i64 = 60;

pub fn budget(ui: Ui, Budget { bounds, shares }: &Budget) -> AnyView {
    let available = shares.iter().map(|share| ("available", share.hue, share.available.min(share.wanted)));
    let wanted = shares.iter().map(|share| ("wanted", share.hue, (share.wanted - share.available).max(0)));
    let layers: Vec<_> = available.chain(wanted).collect();
    let total = |class| layers.iter().filter(|layer| layer.0 == class).map(|layer| layer.2).sum::<i64>();
    let (available, wanted) = (total("available"), total("available") + total("wanted"));

    let length = bounds.ceiling().max(wanted).max(1);
    let cells = length.min(MOST_CELLS);
    let cell = |at: i64| {
        let mut pod = at * length / cells;
        let layer = layers.iter().find(|layer| {
            pod -= layer.2;
            pod < 0
        });
        let (class, hue, _) = layer.copied().unwrap_or(("spare", Hue::default(), 0));
        view! { <i class=class data-hue=hue.0 /> }.into_any()
    };
    let limit = |class: &'static str, id, count: i64| {
        let place = format!("--at: {:.4}", count as f64 / length as f64);
        view! { <span class=class style=place>{ui.about(id, count)}</span> }.into_any()
    };
    let reading = ui.language.say("lab.budget.reading", &[("available", available.into()), ("wanted", wanted.into())]);
    view! {
        <div class="budget" role="group" aria-label=ui.text("lab.budget.name") title=ui.text("lab.budget.help")>
            {span("reading", reading)}
            <div class="cells" style=format!("--cells: {cells}")>
                {all((0..cells).map(cell))}
                {limit("limit floor", "lab.floor", bounds.floor())}
                {limit("limit ceiling", "lab.ceiling", bounds.ceiling())}
            </div>
        </div>
    }
    .into_any()
}
