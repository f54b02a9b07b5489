//! What the page's script offers to the app.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = reconcile)]
extern "C" {
    /// The URL of a file of the site.
    pub fn asset(path: &str) -> String;

    pub fn download(name: &str, media_type: &str, text: &str);

    #[wasm_bindgen(js_name = loadRest)]
    pub fn load_rest();

    /// `files` is a JSON object of texts by path.
    pub fn crashed(message: &str, files: &str);
}
