//! The book's labs and live figures. The text around them is plain HTML, which `script/` shows and navigates.

mod host;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wording::Language;

fn main() {
    console_error_panic_hook::set_once();
    let Some(pane) = document().get_element_by_id("lab") else { return };
    let language = Language::from_code(&host::language()).unwrap_or_default();
    leptos::mount::mount_to(pane.unchecked_into(), move || view! { <p>{language.code()}</p> }).forget();
}
