//! The bridge to the text widget of `web/editor/`, whose script is fetched when it is first needed.

use lab::Preview;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::Document;
use crate::host;
use crate::lab::descriptions;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type ReconcileEditor;

    #[wasm_bindgen(constructor)]
    fn new(parent: &HtmlElement, host: EditorHost) -> ReconcileEditor;

    #[wasm_bindgen(method)]
    fn show(this: &ReconcileEditor, path: &str, text: &str, label: &str, described_by: &str);

    #[wasm_bindgen(method)]
    fn mark(this: &ReconcileEditor, lines: Vec<usize>, class: &str);

    #[wasm_bindgen(method, js_name = goTo)]
    fn go_to(this: &ReconcileEditor, line: usize);

    #[wasm_bindgen(method)]
    fn destroy(this: &ReconcileEditor);
}

/// What the widget asks of the lab. Its interface is `web/editor/host.ts`.
#[wasm_bindgen]
struct EditorHost(Document);

#[wasm_bindgen]
impl EditorHost {
    pub fn edited(&self, text: String) {
        self.0.edit(text);
    }

    pub fn apply(&self) {
        self.0.apply();
    }

    pub fn suggest(&self, text: &str, line: usize, column: usize) -> String {
        serde_json::to_string(&lab::suggest(text, line, column)).unwrap_or_default()
    }

    pub fn describe(&self, text: String, line: usize) -> js_sys::Promise {
        let live = self.0.ui.live;
        js_sys::Promise::new(&mut |resolve, _| {
            let text = text.clone();
            descriptions::fetch(move || {
                let help = live.peek(|lab| lab.world().explain_line(&text, line));
                resolve.call1(&JsValue::NULL, &help.unwrap_or_default().into()).ok();
            });
        })
    }
}

/// Puts the widget in `surface` and keeps it in step with the document and its preview.
pub fn mount(document: Document, surface: NodeRef<html::Div>, preview: RwSignal<Option<Preview>, LocalStorage>) {
    let (ui, widget) = (document.ui, RwSignal::new_local(None::<ReconcileEditor>));
    load_script(move || {
        if let Some(surface) = surface.try_get_untracked().flatten() {
            widget.set(Some(ReconcileEditor::new(&surface, EditorHost(document))));
        }
    });
    on_cleanup(move || widget.try_get_untracked().flatten().iter().for_each(ReconcileEditor::destroy));
    Effect::new(move || {
        let Some(widget) = widget.get() else { return };
        let (path, line) = (document.path.get(), ui.live.desk.line);
        widget.show(&path, &document.text.read(), &ui.about("lab.editor.name", path.as_str()), "editor-keys");
        if line.get() > 0 {
            let line = std::mem::take(&mut *line.write_untracked());
            request_animation_frame(move || widget.go_to(line));
        }
    });
    Effect::new(move || {
        let (Some(widget), preview) = (widget.get(), preview.get().unwrap_or_default()) else { return };
        let lines = preview.hints.iter().filter_map(|hint| Some(hint.at.as_ref()?.1.line)).collect();
        widget.mark(lines, if preview.is_refused { "at-fault" } else { "noted" });
    });
}

fn load_script(then: impl FnOnce() + 'static) -> Option<()> {
    if window().get("ReconcileEditor").is_some() {
        request_animation_frame(then);
        return Some(());
    }
    let script: HtmlElement = document().create_element("script").ok()?.unchecked_into();
    script.set_attribute("src", &host::asset("editor.js")).ok()?;
    // The script has just taken a frame's time to run.
    script.set_onload(Some(Closure::once_into_js(|| request_animation_frame(then)).unchecked_ref()));
    document().body()?.append_child(&script).ok().map(drop)
}
