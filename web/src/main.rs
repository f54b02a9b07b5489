//! The book's labs and live figures. The text around them is plain HTML, which `script/` shows and navigates.

mod host;
mod lab;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wording::Language;

fn main() {
    console_error_panic_hook::set_once();
    let Some(pane) = document().get_element_by_id("lab") else { return };
    let language = Language::from_code(&host::language()).unwrap_or_default();
    let Ok(playground) = ::lab::Lab::new(Default::default(), 0) else { return };
    let view = move || {
        let live = lab::LiveLab::new(playground, ::lab::Instrument::ALL.into());
        live.play();
        view! { <lab::LabView live language /> }
    };
    leptos::mount::mount_to(pane.unchecked_into(), view).forget();
}
