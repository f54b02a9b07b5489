//! Why an object is as it is: each actor's last thought, down the chain of what holds what back.

use api::Key;
use cluster::{Actor, Reasoning};
use lab::Lab;
use leptos::prelude::*;
use wording::Card;

use crate::lab::reasoning::{Account, working};
use crate::lab::ui::{Ui, all, paragraph, span};

pub fn why(ui: Ui, lab: &Lab, key: &Key) -> AnyView {
    let chain = lab.world().why(key);
    let (cluster, last) =
        (lab.world().cluster(), chain.last().map_or(key, |link| link.waits_on.as_ref().unwrap_or(&link.key)));
    let queue = |&actor: &Actor| {
        let id = if cluster.is_stopped(actor) { "lab.inspector.stopped" } else { "lab.inspector.queued" };
        view! { <li><div class="thinker">{span("who", ui.actor(actor))}</div> {paragraph("", &ui.about(id, &last.name))}</li> }.into_any()
    };
    let queues = Actor::ALL.iter().filter(|actor| cluster.queued(**actor).contains(last)).map(queue);
    let links: Vec<_> = chain.iter().map(|reasoning| link(ui, reasoning)).chain(queues).collect();
    if links.is_empty() {
        return paragraph("nothing", ui.text("lab.inspector.no-thought"));
    }
    view! { <ol class="why">{links}</ol> }.into_any()
}

fn link(ui: Ui, reasoning: &Reasoning) -> AnyView {
    let Account { who, subject, cards } = Account::of_reasoning(ui, reasoning);
    let thought = |card: &Card| all([paragraph("", &card.saw), working(card), paragraph("did", &card.did)]);
    view! {
        <li>
            <div class="thinker">{span("who", who)} {ui.link(&reasoning.key, subject)} {span("when", ui.clock(reasoning.time))}</div>
            {cards.last().map(thought)}
        </li>
    }
    .into_any()
}
