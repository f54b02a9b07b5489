//! Kubernetes' descriptions of its fields. They are large, so they are fetched when something may need them.

use std::cell::Cell;

use api::schema::Descriptions;
use lab::{DESCRIPTIONS, Input};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use crate::host;

thread_local! {
    static FETCHES: Cell<u32> = const { Cell::new(0) };
}

/// `kubectl explain` waits for them, so an input that may run it is held back: it must take the same virtual time
/// in every replay.
pub fn are_missing_for(input: &Input) -> bool {
    DESCRIPTIONS.get().is_none() && input.command().is_some_and(|text| text.contains("explain"))
}

pub fn are_on_their_way() -> bool {
    FETCHES.get() > 0
}

/// Fetches them unless they are here. `then` runs even if that fails.
pub fn fetch(then: impl FnOnce() + 'static) {
    FETCHES.set(FETCHES.get() + 1);
    spawn_local(async move {
        if DESCRIPTIONS.get().is_none()
            && let Some(text) = download().await
        {
            DESCRIPTIONS.get_or_init(|| Descriptions::new(text));
        }
        FETCHES.set(FETCHES.get() - 1);
        then();
    });
}

async fn download() -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&host::asset("descriptions.txt"))).await.ok()?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
