//! One actor: its job, its queue and its last steps.

use cluster::Actor;
use lab::Stride;
use leptos::prelude::*;

use crate::lab::step_log;
use crate::lab::ui::{Ui, all, live, span, title};

const MOST_QUEUED: usize = 20;

pub fn actor(ui: Ui, actor: Actor) -> AnyView {
    let queue = move || {
        ui.live.read_timed(|lab| {
            let queue = lab.world().cluster().queued(actor);
            let links = queue.iter().take(MOST_QUEUED).map(|key| ui.link(key, title(key)));
            all([span("caption", ui.about("lab.queued", queue.len()))].into_iter().chain(links))
        })
    };
    let steps = move || ui.live.read_timed(|lab| step_log::list(ui, lab, &|entry| entry.is_in(Stride::Actor(actor))));
    view! {
        <div class="sheet" tabindex="0">
            <div class="queued">{live(queue)}</div>
            {live(steps)}
        </div>
    }
    .into_any()
}
