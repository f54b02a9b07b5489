//! What the page's script offers to the app.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = reconcile)]
extern "C" {
    pub fn asset(path: &str) -> String;
    pub fn language() -> String;
}
