//! What Apply would do, worked out as the reader types.

use api::Hint;
use gloo_timers::callback::Timeout;
use lab::Preview;
use leptos::prelude::*;

use super::Document;
use crate::lab::inspector::marked_lines;
use crate::lab::terminal::hint_text;
use crate::lab::ui::{Ui, all, button, depend_on, live, paragraph, toggle, when};

/// How long the typing or the cluster has to rest before the text is checked again, in milliseconds.
const REST: u32 = 250;

const MOST_EFFECTS: usize = 20;

/// The preview of the document, kept up to date while it is showing. A file that is no manifest has none.
pub fn follow(document: Document, is_shown: Memo<bool>) -> RwSignal<Option<Preview>, LocalStorage> {
    let (preview, timer) = (RwSignal::new_local(None), StoredValue::new_local(None::<Timeout>));
    let check = move || {
        timer.set_value(None);
        let (path, text) = (document.path.get_untracked(), document.text.get_untracked());
        let is_manifest = [".yaml", ".yml", ".json"].iter().any(|ending| path.ends_with(ending));
        let is_checked = is_manifest && !text.trim().is_empty() && document.opened.read_untracked().is_none();
        let latest = is_checked.then(|| document.ui.live.peek(|lab| lab.world().preview_apply(&path, &text)));
        if *preview.read_untracked() != latest {
            preview.set(latest);
        }
    };
    Effect::new(move || {
        depend_on(document.text);
        timer.set_value(Some(Timeout::new(REST, check)));
    });
    // A cluster that never rests is still checked against, now and then.
    Effect::new(move || {
        if is_shown.get() && document.ui.live.read_stored(|_| timer.read_value().is_none()) {
            timer.set_value(Some(Timeout::new(2 * REST, check)));
        }
    });
    preview
}

pub fn verdict(document: Document, preview: RwSignal<Option<Preview>, LocalStorage>, buttons: AnyView) -> AnyView {
    let (ui, wants_difference) = (document.ui, RwSignal::new(false));
    let differs = move || preview.read().as_ref().is_some_and(|preview| !preview.difference.is_empty());
    let difference = move || {
        let lines = live(move || preview.read().as_ref().map(|preview| marked_lines(&preview.difference)).into_any());
        view! { <div class="difference" tabindex="0">{lines}</div> }.into_any()
    };
    let flip = move || wants_difference.update(|wanted| *wanted = !*wanted);
    let compare = move || toggle("button", ui.text("lab.editor.difference"), move || wants_difference.get(), flip);
    view! {
        {when(move || wants_difference.get() && differs(), difference)}
        <footer>
            <div class="verdict" role="status" tabindex="0">
                {live(move || preview.read().as_ref().map(|preview| findings(ui, preview)).into_any())}
            </div>
            {when(differs, compare)}
            {buttons}
        </footer>
    }
    .into_any()
}

fn findings(ui: Ui, preview: &Preview) -> AnyView {
    let hint = |hint: &Hint| {
        let go = |line| button("place link", ui.about("lab.line", line), move || ui.live.desk.line.set(line));
        view! { <p class="hint">{hint.at.as_ref().map(|(_, position)| go(position.line))} {hint_text(ui, hint)}</p> }
            .into_any()
    };
    let class = if preview.is_refused { "refusal" } else { "warning" };
    let errors = Some(preview.errors.trim_end().to_owned()).filter(|errors| !errors.is_empty());
    let errors = errors.map(|errors| view! { <p class=class lang="en">{errors}</p> }.into_any());
    let effects = preview.effects.iter().take(MOST_EFFECTS).map(|effect| paragraph("", &ui.tell(&effect.message())));
    let is_idle = preview.effects.is_empty() && !preview.is_refused;
    let idle = is_idle.then(|| paragraph("nothing-new", ui.text("lab.editor.unchanged")));
    let (hints, effects) = (all(preview.hints.iter().map(hint)), all(effects.chain(idle)));
    all(if preview.is_refused { [hints, errors.into_any(), effects] } else { [effects, hints, errors.into_any()] })
}
