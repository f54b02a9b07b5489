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

pub fn fixtures(Scene { ui, picture, .. }: Scene) -> AnyView {
    let fixtures = memo(move || picture.read().fixtures.clone());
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

/// Draws a wire from each Service that has traffic to each of its Pods, once they have all been laid out.
pub fn draw_wires(canvas: &HtmlElement, pods: &Spots) -> Option<()> {
    let (services, mut paths) = (canvas.query_selector_all("[data-targets]").ok()?, String::new());
    for at in 0..services.length() {
        let service: HtmlElement = services.get(at)?.unchecked_into();
        let (x, y) = (service.offset_left() + service.offset_width().min(120) / 2, service.offset_top());
        for pod in service.get_attribute("data-targets")?.split(' ').filter_map(|uid| pods.get(uid)) {
            let (to_x, to_y) = (pod.left + pod.width / 2, pod.top + pod.element.offset_height());
            let hue: u8 = pod.element.get_attribute("data-hue")?.parse().ok()?;
            let curve = format!("M{x} {y}C{x} {} {to_x} {} {to_x} {to_y}", y - 14, y - 6);
            write!(paths, r#"<path class="wire" data-hue="{hue}" d="{curve}"></path>"#).ok()?;
        }
    }
    let wires = canvas.query_selector(".wires").ok()??;
    (wires.inner_html() != paths).then(|| wires.set_inner_html(&paths))
}
