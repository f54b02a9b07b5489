//! One object: why it waits, its YAML, its events and its logs.

use api::{Key, Kind, Object};
use lab::Lab;
use lab::difference::{self, Line, Mark};
use leptos::prelude::*;

use super::why::why;
use crate::lab::events;
use crate::lab::ui::{Ui, all, live, paragraph, span, toggle};

#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Why,
    Yaml,
    Events,
    Logs,
}

pub fn object(ui: Ui, key: Key) -> AnyView {
    let (kind, key) = (key.kind, StoredValue::new(key));
    let find = move |lab: &Lab| lab.world().cluster().store().get(&key.read_value()).cloned();
    let is_waiting = ui.live.peek(|lab| lab.world().is_waiting(&key.read_value()));
    let aspect = RwSignal::new(if is_waiting { Aspect::Why } else { Aspect::Yaml });

    let tab = |(it, id): (Aspect, _)| toggle("tab", ui.text(id), move || aspect.get() == it, move || aspect.set(it));
    let logs = (kind == Kind::Pod).then_some((Aspect::Logs, "lab.inspector.logs"));
    let tabs =
        [(Aspect::Why, "lab.why"), (Aspect::Yaml, "lab.inspector.yaml"), (Aspect::Events, "lab.inspector.events")];
    let sheet = move || {
        ui.live.read_timed(|lab| match (aspect.get(), find(lab)) {
            (Aspect::Events, _) => events::list(ui, lab, Some(&key.read_value())),
            (_, None) => paragraph("nothing", ui.text("lab.inspector.gone")),
            (Aspect::Why, Some(object)) => why(ui, lab, object.key()),
            (Aspect::Yaml, Some(object)) => yaml(ui, lab, &object),
            (Aspect::Logs, Some(pod)) => match lab.world().logs(pod.key()) {
                logs if logs.is_empty() => paragraph("nothing", ui.text("lab.inspector.no-logs")),
                logs => view! { <pre class="logs" lang="en">{logs}</pre> }.into_any(),
            },
        })
    };
    view! {
        <div class="tabs aspects">{all(tabs.into_iter().chain(logs).map(tab))}</div>
        <div class="sheet" tabindex="0">{live(sheet)}</div>
    }
    .into_any()
}

/// What the last step that wrote the object changed, and then all of it with those lines marked.
fn yaml(ui: Ui, lab: &Lab, object: &Object) -> AnyView {
    let last_write = lab.world().journal().iter().rev().find_map(|entry| {
        Some((entry.number, entry.writes.iter().find(|write| write.key() == object.key())?.before()))
    });
    let Some((step, Some(before))) = last_write else { return marked_lines(&difference::lines(object, object)) };
    all([
        paragraph("legend", &ui.about("lab.inspector.changed", step as i64)),
        marked_lines(&difference::in_brief(before, object)),
        paragraph("legend", ui.text("lab.inspector.whole")),
        marked_lines(&difference::lines(before, object)),
    ])
}

pub fn marked_lines(lines: &[Line]) -> AnyView {
    let run = |run: &[Line]| {
        let text: String = run.iter().flat_map(|line| [&line.text, "\n"]).collect();
        match run[0].mark {
            Mark::Kept => span("", text),
            Mark::Removed => view! { <del>{text}</del> }.into_any(),
            Mark::Added => view! { <ins>{text}</ins> }.into_any(),
        }
    };
    view! { <pre class="yaml" lang="en">{all(lines.chunk_by(|a, b| a.mark == b.mark).map(run))}</pre> }.into_any()
}
