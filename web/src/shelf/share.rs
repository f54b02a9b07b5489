//! The Share button, and the link that it makes.

use lab::link;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use wording::Language;

use crate::lab::LiveLab;

#[derive(Clone)]
pub enum Link {
    Made(String),
    Copied(String),
    TooLarge,
}

#[component]
pub fn ShareButton(live: LiveLab, link: RwSignal<Option<Link>>, language: Language) -> impl IntoView {
    let share = move |_| {
        let Some(lab) = link::encode(&live.record()) else { return link.set(Some(Link::TooLarge)) };
        let here = window().location().href().unwrap_or_default();
        let address = format!("{}#/{}/shared/{lab}", here.split('#').next().unwrap_or_default(), language.code());
        link.set(Some(Link::Made(address.clone())));
        // A page that is not on HTTPS has no clipboard, and a frame may be refused it.
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() {
            spawn_local(async move {
                if JsFuture::from(clipboard.write_text(&address)).await.is_ok() {
                    link.try_set(Some(Link::Copied(address)));
                }
            });
        }
    };
    view! { <button class="button share" on:click=share>{language.text("book.share.button")}</button> }
}

#[component]
pub fn SharedLink(link: RwSignal<Option<Link>>, language: Language) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        link.track();
        field.get().inspect(|field| field.select());
    });
    let show = move |made: Link| {
        let (id, address) = match made {
            Link::Made(address) => ("book.share.copy", Some(address)),
            Link::Copied(address) => ("book.share.copied", Some(address)),
            Link::TooLarge => ("book.share.too_large", None),
        };
        let label = language.text("book.share.link");
        view! {
            <div class="notice link">
                <p role="alert">{language.text(id)}</p>
                {address.map(|address| view! { <input readonly aria-label=label prop:value=address node_ref=field /> })}
                <button class="button" on:click=move |_| link.set(None)>{language.text("book.close")}</button>
            </div>
        }
    };
    move || link.get().map(show)
}
