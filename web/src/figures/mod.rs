//! The live figures of a chapter. Each takes the place of the still table that the page came with.

mod bounds;
mod number;
mod race;

use std::any::Any;
use std::cell::RefCell;

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, NodeList};
use wording::Language;

use bounds::BoundsFigure;
use number::NumberField;
use race::RaceFigure;

thread_local! {
    /// Dropping one of these unmounts its view.
    static MOUNTED: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
}

/// Brings the page's figures to life, and ends those of the page before.
pub fn mount(language: Language) {
    MOUNTED.take();
    for figure in elements(document().query_selector_all("figure[data-figure]").ok()) {
        match figure.get_attribute("data-figure").as_deref() {
            Some("bounds") => mount_bounds(figure, language),
            Some("race") => mount_race(figure, language),
            _ => None,
        };
    }
}

fn mount_bounds(figure: HtmlElement, language: Language) -> Option<()> {
    let section = figure.closest("section").ok()??;
    let field = |name: &'static str| {
        let place = elements(section.query_selector_all(&format!("[data-number={name}]")).ok()).next()?;
        let text = ArcRwSignal::new(place.text_content()?);
        let shared = text.clone();
        replace(place, move || view! { <NumberField name text=shared language /> }.into_any());
        Some(text)
    };
    let numbers = [field("replicas")?, field("maxSurge")?, field("maxUnavailable")?];
    replace(figure, move || view! { <BoundsFigure numbers language /> }.into_any());
    Some(())
}

fn mount_race(figure: HtmlElement, language: Language) -> Option<()> {
    let race = serde_json::from_str(&figure.get_attribute("data-settings")?).ok()?;
    replace(figure, move || view! { <RaceFigure race language /> }.into_any());
    Some(())
}

fn replace(contents_of: HtmlElement, view: impl FnOnce() -> AnyView + 'static) {
    contents_of.set_text_content(None);
    let handle = mount_to(contents_of, view);
    MOUNTED.with_borrow_mut(|mounted| mounted.push(Box::new(handle)));
}

fn elements(list: Option<NodeList>) -> impl Iterator<Item = HtmlElement> {
    (0..).map_while(move |at| list.as_ref()?.item(at)?.dyn_into().ok())
}
