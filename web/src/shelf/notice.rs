//! What the reader must be told about a lab's link or its saved work.

use lab::RecordError;
use leptos::prelude::*;
use wording::Language;

use super::Opened;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Notice {
    Shared,
    BadLink,
    TooLarge,
    Newer,
    BadSetup,
    Differs,
    /// It holds what was in storage.
    Damaged(String),
    Unsaved,
    OtherTab,
}

impl Notice {
    pub fn of_link(error: RecordError) -> Self {
        match error {
            RecordError::Version(_) => Self::Newer,
            RecordError::OutOfRange => Self::TooLarge,
            RecordError::Malformed | RecordError::Setup(_) => Self::BadLink,
        }
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Shared => "book.notice.shared",
            Self::BadLink => "book.notice.bad_link",
            Self::TooLarge => "book.notice.too_large",
            Self::Newer => "book.notice.newer",
            Self::BadSetup => "book.notice.bad_setup",
            Self::Differs => "book.notice.differs",
            Self::Damaged(_) => "book.notice.damaged",
            Self::Unsaved => "book.notice.unsaved",
            Self::OtherTab => "book.notice.other_tab",
        }
    }
}

#[component]
pub fn Notices(opened: Opened, language: Language) -> impl IntoView {
    let overwrite = move |_| {
        opened.slot.read_value().iter().for_each(super::Slot::claim);
        opened.save();
    };
    let show = move |notice: Notice| {
        let remedy = match &notice {
            Notice::Damaged(text) => {
                let href = format!("data:application/json,{}", js_sys::encode_uri_component(text));
                view! { <a href=href download="saved-lab.json">{language.text("book.notice.download")}</a> }.into_any()
            }
            Notice::OtherTab => {
                view! { <button class="button" on:click=overwrite>{language.text("book.notice.overwrite")}</button> }
                    .into_any()
            }
            _ => ().into_any(),
        };
        let (text, dismissed) = (language.text(notice.id()), notice.clone());
        view! {
            <div class="notice" role="alert" hidden=move || opened.dismissed.read().contains(&notice)>
                <p>{text}</p>
                {remedy}
                <button class="button" on:click=move |_| opened.dismissed.write().push(dismissed.clone())>
                    {language.text("book.notice.dismiss")}
                </button>
            </div>
        }
    };
    view! {
        <div class="notice" role="status" hidden=move || !opened.is_replaying()>
            <p>{language.text("book.notice.replaying")}</p>
            <button class="button" on:click=move |_| opened.stop_replay()>{language.text("book.notice.stop")}</button>
        </div>
        <For each=move || opened.notices.get() key=Notice::clone children=show />
    }
}
