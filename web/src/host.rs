//! What the page's script offers to the app.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = reconcile)]
extern "C" {
    pub fn language() -> String;
}
