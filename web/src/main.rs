//! The book's labs and live figures. The text around them is plain HTML, which `script/` shows and navigates, so that
//! reading never waits for wasm. These are the functions that it calls.

mod crash;
mod exercise;
mod figures;
mod host;
mod instructor;
mod lab;
mod shelf;

use wasm_bindgen::prelude::wasm_bindgen;
use wording::Language;

fn main() {
    crash::watch();
    shelf::mount();
}

fn language(code: &str) -> Language {
    Language::from_code(code).unwrap_or_default()
}

/// `split` puts a call to this before each way into the second file of wasm.
#[wasm_bindgen]
pub fn load_rest() {
    host::load_rest();
}

/// `settings` is a [`::lab::Settings`], as JSON.
#[wasm_bindgen]
pub fn show_lab(name: &str, settings: &str, code: &str) {
    shelf::show(name, language(code), || shelf::Opened::own(name, settings));
}

#[wasm_bindgen]
pub fn show_shared(link: &str, code: &str) {
    shelf::show(&format!("shared/{link}"), language(code), || shelf::Opened::shared(link));
}

#[wasm_bindgen]
pub fn run_and_play(command: &str) {
    if let Some(live) = shelf::showing() {
        live.run_in_turn(command);
        live.play();
    }
}

#[wasm_bindgen]
pub fn run_and_pause(command: &str) {
    if let Some(live) = shelf::showing() {
        live.pause();
        live.run_in_turn(command);
        live.skip_to_turn();
    }
}

#[wasm_bindgen]
pub fn mount_figures(code: &str) {
    figures::mount(language(code));
}
