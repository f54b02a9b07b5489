//! A rollout's ceiling and floor, worked out from the numbers in the prose.

use api::Value;
use api::rollout::{Bounds, percent, scaled_down, scaled_up};
use leptos::prelude::*;
use wording::Language;

use super::number::amount;

/// More would not fit in the picture.
const MOST_PODS: i64 = 100;

/// `numbers` are the replicas, maxSurge and maxUnavailable, as typed.
#[component]
pub fn BoundsFigure(numbers: [ArcRwSignal<String>; 3], language: Language) -> impl IntoView {
    let figure = move || match Limits::read(numbers.each_ref().map(|number| amount(&number.get()))) {
        Ok(limits) => limits.view(language).into_any(),
        Err(id) => view! { <p class="refused">{language.say(id, &[("most", MOST_PODS.into())])}</p> }.into_any(),
    };
    view! { <div class="bounds-figure" role="status">{figure}</div> }
}

struct Limits {
    replicas: i64,
    surge: Value,
    unavailable: Value,
}

impl Limits {
    /// Fails with the id of a text that says why.
    fn read([replicas, surge, unavailable]: [Option<Value>; 3]) -> Result<Self, &'static str> {
        let replicas = replicas.map(|count| count.int()).filter(|count| (1..=MOST_PODS).contains(count));
        let replicas = replicas.ok_or("book.bounds.bad_replicas")?;
        let surge = surge.filter(|surge| scaled_up(surge, replicas) <= MOST_PODS);
        let (surge, unavailable) = surge.zip(unavailable).ok_or("book.bounds.bad_amount")?;
        let is_zero = |amount: &Value| percent(amount).unwrap_or(amount.int()) == 0;
        if is_zero(&surge) && is_zero(&unavailable) {
            return Err("book.bounds.both_zero");
        }
        if percent(&unavailable) > Some(100) {
            return Err("book.bounds.over_100");
        }
        Ok(Self { replicas, surge, unavailable })
    }

    fn view(&self, language: Language) -> impl IntoView + use<> {
        let bounds = Bounds::rolling(self.replicas, &self.surge, &self.unavailable);
        let allowed = scaled_down(&self.unavailable, self.replicas);
        let adjustment = match bounds.unavailable - allowed {
            0 => None,
            1.. => Some(language.text("book.bounds.raised")),
            _ => Some(language.text("book.bounds.capped")),
        };
        let sum = |name, sum: String, total: i64, meaning, rounding: Option<String>| {
            view! {
                <dt>{language.text(name)}</dt>
                <dd>
                    <code>{sum} " = " <strong>{total}</strong></code>
                    " "
                    {language.text(meaning)}
                    <small>{rounding}</small>
                </dd>
            }
        };
        let ceiling = format!("{} + {}", self.replicas, bounds.surge);
        let floor = format!("{} − {}", self.replicas, bounds.unavailable);
        let rounded_up = self.rounding(language, &self.surge, bounds.surge);
        let rounded_down = self.rounding(language, &self.unavailable, allowed);
        view! {
            <dl>
                {sum("book.ceiling", ceiling, bounds.ceiling(), "book.bounds.at_most", rounded_up)}
                {sum("book.floor", floor, bounds.floor(), "book.bounds.at_least", rounded_down)}
            </dl>
            {adjustment.map(|text| view! { <p>{text}</p> })}
            {picture(bounds, language)}
        }
    }

    /// How a percentage came to a number of Pods.
    fn rounding(&self, language: Language, amount: &Value, pods: i64) -> Option<String> {
        let hundredths = percent(amount)? * self.replicas;
        let id = match pods * 100 - hundredths {
            0 => "book.bounds.exactly",
            1.. => "book.bounds.rounded_up",
            _ => "book.bounds.rounded_down",
        };
        let exact = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        let exact = exact.trim_end_matches('0').into();
        let facts =
            [("percent", amount.clone()), ("replicas", self.replicas.into()), ("exact", exact), ("pods", pods.into())];
        Some(language.say(id, &facts))
    }
}

/// A cell for each Pod up to the ceiling. It repeats the sums, so a screen reader skips it.
fn picture(bounds: Bounds, language: Language) -> impl IntoView {
    let bands = [
        ("stays", bounds.floor(), "book.bounds.must_stay"),
        ("spare", bounds.unavailable, "book.bounds.may_go"),
        ("surge", bounds.surge, "book.bounds.surge"),
    ];
    let cells = bands.iter().flat_map(|(class, pods, _)| (0..*pods).map(move |_| view! { <i class=*class></i> }));
    let key = bands.map(|(class, pods, id)| view! { <span><i class=class></i>{pods} " " {language.text(id)}</span> });
    view! {
        <div class="cells" aria-hidden="true">{cells.collect_view()}</div>
        <div class="key" aria-hidden="true">{key}</div>
    }
}
