//! The editor's files: choosing one, and bringing them in and out.

use leptos::ev::DragEvent;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileList, HtmlInputElement};

use super::Document;
use crate::lab::ui::{Ui, all, live, toggle};

/// The largest file that can be brought in, in bytes.
const LARGEST: f64 = 1_000_000.0;

pub fn bar(document: Document) -> AnyView {
    let Document { ui, paths, path, text, .. } = document;
    let tab = move |name: String| {
        let (label, chosen) = (name.clone(), name.clone());
        toggle("tab", label, move || *path.read() == name, move || ui.live.open_file(&chosen))
    };
    let add = move |_| {
        let name =
            (2..).map(|number| format!("file-{number}.yaml")).find(|name| !paths.read_untracked().contains(name));
        document.edit(text.get_untracked());
        put(ui, &name.unwrap_or_default(), String::new());
    };
    let pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        take(ui, input.files());
        input.set_value("");
    };
    let address = move || format!("data:text/plain;charset=utf-8,{}", js_sys::encode_uri_component(&text.read()));
    let [new, open, download] = ["lab.editor.new", "lab.editor.open", "lab.editor.download"].map(|id| ui.text(id));
    view! {
        <div class="tabs">{live(move || all(paths.get().into_iter().map(tab)))}</div>
        <button class="tool icon add" aria-label=new title=new on:click=add />
        <label class="tool icon upload" title=open>
            <input class="visually-hidden" type="file" multiple aria-label=open on:change=pick />
        </label>
        <a class="tool icon download" aria-label=download title=download download=move || path.get() href=address />
    }
    .into_any()
}

pub fn take_drop(ui: Ui, event: &DragEvent) {
    let files = event.data_transfer().and_then(|transfer| transfer.files()).filter(|files| files.length() > 0);
    if files.is_some() {
        event.prevent_default();
        take(ui, files);
    }
}

fn take(ui: Ui, files: Option<FileList>) {
    for file in files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))) {
        if file.size() > LARGEST {
            window().alert_with_message(&ui.about("lab.editor.too-large", file.name())).ok();
            continue;
        }
        spawn_local(async move {
            if let Some(text) = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
                put(ui, &file.name(), text);
            }
        });
    }
}

fn put(ui: Ui, path: &str, text: String) {
    ui.live.drafts.write().write(path, text);
    ui.live.open_file(path);
}
