//! The latest step in words: who acted, what it saw, what it worked out and what it did.

use api::Kind;
use cluster::{Actor, Change, Reasoning};
use lab::{Deed, Entry, Stride};
use leptos::prelude::*;
use wording::{Card, Sum};

use super::ui::{Ui, all, live, memo, paragraph, span, title, toggle};

/// How many of a command's writes are named.
const MOST_WRITES: usize = 3;

/// A step, worded.
#[derive(Clone, PartialEq)]
pub struct Account {
    pub who: &'static str,
    /// The object that it handled, or the command.
    pub subject: String,
    /// One for each of its reasons.
    pub cards: Vec<Card>,
}

impl Account {
    pub fn of(ui: Ui, entry: &Entry) -> Self {
        match &entry.deed {
            Deed::Step(reasoning) => Self::of_reasoning(ui, reasoning),
            Deed::Command(text) => Self {
                who: ui.text(if entry.writes.is_empty() { "lab.you" } else { "lab.api-server" }),
                subject: text.lines().next().unwrap_or_default().chars().take(200).collect(),
                cards: vec![command_card(ui, &entry.writes)],
            },
        }
    }

    pub fn of_reasoning(ui: Ui, reasoning: &Reasoning) -> Self {
        let cards = reasoning.reasons.iter().map(|reason| ui.language.card(&reason.message())).collect();
        Self { who: ui.actor(reasoning.actor), subject: title(&reasoning.key), cards }
    }

    /// The reason to show first: the first that has arithmetic.
    fn chief(&self) -> usize {
        self.cards.iter().position(|card| !card.math.is_empty()).unwrap_or(0)
    }

    pub fn outcome(&self) -> &str {
        self.cards.get(self.chief()).map_or("", |card| &card.did)
    }
}

fn command_card(ui: Ui, writes: &[Change]) -> Card {
    let writes: Vec<_> = writes.iter().filter(|write| write.kind() != Kind::Event).collect();
    let write = |write: &&Change| {
        let id = match write {
            Change::Added(_) => "lab.command.added",
            Change::Deleted(_) => "lab.command.deleted",
            Change::Modified { after, .. } if after.is_terminating() => "lab.command.marked",
            Change::Modified { .. } => "lab.command.modified",
        };
        ui.about(id, format!("{} `{}`", write.kind(), write.key().name))
    };
    let mut did: Vec<_> = writes.iter().take(MOST_WRITES).map(write).collect();
    did.extend((writes.len() > MOST_WRITES).then(|| ui.about("lab.command.more", writes.len() - MOST_WRITES)));
    let [saw, rule] = ["lab.command.saw", "lab.command.rule"].map(|id| ui.text(id).into());
    Card { saw, math: Vec::new(), rule, did: did.join(" ") }
}

fn latest(ui: Ui) -> Memo<Option<Account>> {
    memo(move || ui.live.read(|lab| Some(Account::of(ui, lab.showing(ui.live.desk.stride.get())?))))
}

pub fn reasoning(ui: Ui) -> AnyView {
    let (account, turned_to) = (latest(ui), RwSignal::new(None::<(Account, usize)>));
    let page = memo(move || match (&*account.read(), &*turned_to.read()) {
        (Some(account), Some((turned, page))) if account == turned => *page,
        (account, _) => account.as_ref().map_or(0, Account::chief),
    });
    let heading = move || {
        let Some(account) = account.get() else { return span("who", ui.text("lab.no-step")) };
        let turn = |at: usize| {
            let account = account.clone();
            let turn = move || turned_to.set(Some((account.clone(), at)));
            toggle("page", (at + 1).to_string(), move || page.get() == at, turn)
        };
        let pages = (account.cards.len() > 1).then(|| {
            let pages = all((0..account.cards.len()).map(turn));
            view! { <span class="pages">{ui.text("lab.decisions")} {pages}</span> }.into_any()
        });
        all([span("who", account.who), span("subject", &account.subject)].into_iter().chain(pages))
    };
    let body = move || match account.read().as_ref().and_then(|account| account.cards.get(page.get())) {
        Some(card) => columns(ui, card),
        None => paragraph("invitation", ui.text("lab.invitation")),
    };
    view! {
        <section class="reasoning" aria-label=ui.text("lab.reasoning")>
            <header>{live(heading)} {stride(ui)}</header>
            <div class="thought" tabindex="0">{live(body)}</div>
        </section>
    }
    .into_any()
}

fn columns(ui: Ui, card: &Card) -> AnyView {
    let column = |heading, body: AnyView| view! { <div>{span("caption", ui.text(heading))} {body}</div> }.into_any();
    let middle = if card.math.is_empty() { "lab.rule" } else { "lab.worked-out" };
    all([
        column("lab.saw", paragraph("", &card.saw)),
        column(middle, working(card)),
        column("lab.did", paragraph("did", &card.did)),
    ])
}

/// A card's arithmetic and its rule.
pub fn working(card: &Card) -> AnyView {
    let line = |Sum { figure, label }: &Sum| {
        let class = if figure.starts_with(['=', '≈']) { "sum result" } else { "sum" };
        view! { <div class=class>{span("figure", figure)} " " {paragraph("", label)}</div> }.into_any()
    };
    let sums = view! { <div class="sums">{all(card.math.iter().map(line))}</div> };
    all([sums.into_any(), paragraph("", &card.rule)])
}

fn stride(ui: Ui) -> AnyView {
    let chosen = ui.live.desk.stride;
    let strides = || [Stride::Change, Stride::Any].into_iter().chain(Actor::ALL.iter().copied().map(Stride::Actor));
    let option = |(stride, at): (Stride, usize)| {
        let label = match stride {
            Stride::Change => ui.text("lab.stride.change"),
            Stride::Any => ui.text("lab.stride.any"),
            Stride::Actor(actor) => ui.actor(actor),
        };
        view! { <option value=at selected=stride == chosen.get_untracked()>{label}</option> }.into_any()
    };
    let choose =
        move |event| chosen.set(strides().nth(event_target_value(&event).parse().unwrap_or(0)).unwrap_or_default());
    let options = all(strides().zip(0..).map(option));
    view! { <label class="stride">{ui.text("lab.stride.label")} <select on:change=choose>{options}</select></label> }
        .into_any()
}

/// Speaks one summary a step while the lab is paused, and while it plays only that it has settled.
pub fn announcer(ui: Ui) -> AnyView {
    let account = latest(ui);
    let summary = memo(move || {
        let is_settled = ui.live.read(|lab| lab.world().is_settled() && !lab.inputs().is_empty());
        match ui.live.clock.is_playing.get() || ui.live.is_pursuing() {
            true if is_settled => ui.text("lab.has-settled").into(),
            true => String::new(),
            false => account.read().as_ref().map_or(String::new(), |it| format!("{}: {}", it.who, it.outcome())),
        }
    });
    view! { <p class="visually-hidden" aria-live="polite">{live(move || span("", summary.read().replace('`', "")))}</p> }
        .into_any()
}
