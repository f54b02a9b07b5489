//! The objects that have no Pods of their own, and the requests that flow from a Service to its endpoints.

use std::fmt::Write;

use lab::picture::{Fixture, Traffic};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Scene;
use super::motion::Spots;
use super::owners::heading;
use crate::lab::ui::{Ui, all, live, memo, span};

pub fn fixtures(Scene { ui, picture, .. }: Scene, is_wanted: fn(&Fixture) -> bool) -> AnyView {
    let fixtures = memo(move || picture.read().fixtures.iter().filter(|it| is_wanted(it)).cloned().collect::<Vec<_>>());
    let fixture = move |Fixture { key, standing, traffic }: &Fixture| {
        let targets = traffic.as_ref().map(|traffic| traffic.targets.join(" "));
        let is_failing = traffic.as_ref().is_some_and(|traffic| traffic.is_failing);
        view! {
            <div class="fixture" data-targets=targets data-failing=is_failing>
                {heading(ui, key, standing)}
                {traffic.as_ref().map(|it| counts(ui, it))}
            </div>
        }
        .into_any()
    };
    view! { <div class="fixtures">{live(move || all(fixtures.read().iter().map(fixture)))}</div> }.into_any()
}

fn counts(ui: Ui, traffic: &Traffic) -> AnyView {
    let sent = [("rate", traffic.rate.into()), ("served", traffic.served.into())];
    let failed = span(if traffic.failed > 0 { "lost" } else { "" }, ui.about("lab.traffic.failed", traffic.failed));
    view! { <span class="traffic">{ui.language.say("lab.traffic.served", &sent)} " · " {failed}</span> }.into_any()
}

/// Draws a wire from each Service that has traffic to each of its Pods, once they have all been laid out. A wire goes
/// down the margin and along the foot of a row, so it crosses no text. The wires take the requests in turn.
pub fn draw_wires(canvas: &HtmlElement, pods: &Spots) -> Option<()> {
    let services = canvas.query_selector_all("[data-targets]").ok()?;
    let (mut ways, mut requests) = (String::new(), String::new());
    for at in 0..services.length() {
        let service: HtmlElement = services.get(at)?.unchecked_into();
        let (x, y) = (service.offset_left(), service.offset_top() + service.offset_height() / 2);
        let targets: Vec<_> =
            service.get_attribute("data-targets")?.split(' ').filter_map(|uid| pods.get(uid)).collect();
        for (turn, pod) in targets.iter().enumerate() {
            let (middle, foot) = (pod.left + pod.width / 2, pod.top + pod.element.offset_height());
            let hue: u8 = pod.element.get_attribute("data-hue")?.parse().ok()?;
            let way = format!("M{x} {y}H9q-3 0-3 3V{foot}q0 4 4 4H{}q4 0 4-4", middle - 4);
            let style = format!("--turn:{turn};--turns:{}", targets.len());
            write!(requests, r#"<path class="wire" data-hue="{hue}" style="{style}" d="{way}"></path>"#).ok()?;
            ways.push_str(&way);
        }
    }
    let paths = format!(r#"<path d="{ways}"></path>{requests}"#);
    let wires = canvas.query_selector(".wires").ok()??;
    (wires.inner_html() != paths).then(|| wires.set_inner_html(&paths))
}
