//! Why an object is as it is: each actor's last thought, down the chain of what holds what back.

use api::Key;
use cluster::Reasoning;
use lab::Lab;
use leptos::prelude::*;
use wording::Card;

use crate::lab::reasoning::{Account, working};
use crate::lab::ui::{Ui, all, paragraph, span};

pub fn why(ui: Ui, lab: &Lab, key: &Key) -> AnyView {
    let chain = lab.world().why(key);
    if chain.is_empty() {
        return paragraph("nothing", ui.text("lab.inspector.no-thought"));
    }
    view! { <ol class="why">{all(chain.iter().map(|reasoning| link(ui, reasoning)))}</ol> }.into_any()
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
