//! Tables that are worked out, and places for the figures that the app brings to life.

use api::rollout::{Bounds, parse_amount};
use maud::{Markup, html};

use super::read_yaml;
use crate::chapter::Draft;

/// A table of ceilings and floors. Each line of the block is `REPLICAS MAXSURGE MAXUNAVAILABLE`.
pub fn bounds(draft: &mut Draft, body: &str) -> Result<Markup, String> {
    let rows: Vec<_> = body.lines().map(bounds_row).collect::<Result<_, _>>()?;
    Ok(html! {
        table.bounds {
            thead {
                tr {
                    @for field in ["replicas", "maxSurge", "maxUnavailable"] { th scope="col" { code { (field) } } }
                    @for bound in ["book.ceiling", "book.floor"] { th scope="col" { (draft.language.text(bound)) } }
                }
            }
            tbody { @for row in rows { (row) } }
        }
    })
}

fn bounds_row(line: &str) -> Result<Markup, String> {
    let malformed = || format!("expected replicas, maxSurge and maxUnavailable, as in `4 25% 0`, not `{line}`");
    let [replicas, surge, unavailable] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    let count = replicas.parse::<u16>().map_err(|_| malformed())?.into();
    let limits = parse_amount(surge).zip(parse_amount(unavailable)).ok_or_else(malformed)?;
    let bounds = Bounds::rolling(count, &limits.0, &limits.1);
    let rounded = |written: &str, pods: i64| html! { (written) @if written != pods.to_string() { " → " (pods) } };
    Ok(html! {
        tr {
            td { (replicas) }
            td { (rounded(surge, bounds.surge)) }
            td { (rounded(unavailable, bounds.unavailable)) }
            td { strong { (bounds.ceiling()) } }
            td { strong { (bounds.floor()) } }
        }
    })
}

/// ` ```figure bounds ` follows the numbers in its section's prose. ` ```figure race ` holds a [`lab::Race`].
pub fn live(draft: &mut Draft, name: &str, body: &str) -> Result<Markup, String> {
    let (settings, still) = match name {
        "bounds" => (None, bounds(draft, body)?),
        "race" => {
            let race: lab::Race = read_yaml(draft, body)?;
            (serde_json::to_string(&race).ok(), race_results(draft, &race)?)
        }
        _ => return Err(format!("a figure is bounds or race, not `{name}`")),
    };
    Ok(html! { figure data-figure=(name) data-settings=[settings] { (still) } })
}

fn race_results(draft: &Draft, race: &lab::Race) -> Result<Markup, String> {
    let mut rows = Vec::new();
    for strategy in &race.strategies {
        let mut lane = race.lane(strategy).map_err(|stuck| stuck.to_string())?;
        while lane.advance() {}
        rows.push(
            html! { tr { th scope="row" { (strategy) } @for figure in lane.tally().figures() { td { (figure) } } } },
        );
    }
    Ok(html! {
        table {
            thead { tr { @for heading in lab::Tally::HEADINGS { th scope="col" { (draft.language.text(heading)) } } } }
            tbody { @for row in rows { (row) } }
        }
    })
}
