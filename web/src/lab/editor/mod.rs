//! The editor of the reader's files, and of whatever `kubectl edit` opens.

mod files;
mod verdict;
mod widget;

use lab::Input;
use leptos::html;
use leptos::prelude::*;

use super::desk::Panel;
use super::ui::{Ui, all, button, change_to, live, memo, span, when};
pub use files::take_drop;

/// What the editor offers in a lab that has no file yet.
const STARTER: (&str, &str) = ("web.yaml", include_str!("starter.yaml"));

/// The text that is showing.
#[derive(Clone, Copy)]
struct Document {
    ui: Ui,
    /// The name and the text that `kubectl edit` has opened, while it waits.
    opened: Memo<Option<(String, String)>>,
    /// That text as the reader has changed it.
    amended: RwSignal<Option<String>>,
    paths: Memo<Vec<String>>,
    path: Memo<String>,
    text: Memo<String>,
}

impl Document {
    fn new(ui: Ui) -> Self {
        let (lab, amended) = (ui.live, RwSignal::new(None::<String>));
        let opened = memo(move || {
            lab.read(|it| match it.world().editor() {
                lab::Editor::Open { name, text } => Some((name.clone(), text.clone())),
                _ => None,
            })
        });
        let paths = memo(move || match lab.read_timed(|it| lab.drafts.read().paths(it.world())) {
            paths if paths.is_empty() => vec![STARTER.0.to_owned()],
            paths => paths,
        });
        let path = memo(move || match (opened.get(), lab.desk.file.get()) {
            (Some((name, _)), _) => name,
            (None, file) if paths.read().contains(&file) => file,
            (None, _) => paths.read()[0].clone(),
        });
        let text = memo(move || match opened.get() {
            Some((_, text)) => amended.get().unwrap_or(text),
            None => lab.read_timed(|it| lab.drafts.read().text(it.world(), &path.read())).unwrap_or(STARTER.1.into()),
        });
        Self { ui, opened, amended, paths, path, text }
    }

    fn edit(self, text: String) {
        if self.opened.read_untracked().is_some() {
            return self.amended.set(Some(text));
        }
        // Chosen by name from now on, the file stays in view when another comes to sort before it.
        let path = self.path.get_untracked();
        self.ui.live.drafts.write().write(&path, text);
        change_to(self.ui.live.desk.file, path);
    }

    fn apply(self) {
        let text = self.text.get_untracked();
        if self.opened.read_untracked().is_some() {
            return self.close(Some(text));
        }
        self.edit(text);
        let (live, path) = (self.ui.live, self.path.get_untracked());
        live.run(&live.peek(|lab| lab.world().application(live.desk.terminal.get_untracked(), &path)));
    }

    /// Answers `kubectl edit`.
    fn close(self, text: Option<String>) {
        self.amended.set(None);
        self.ui.live.input(Input::Edit { text });
    }
}

pub fn editor(ui: Ui) -> AnyView {
    let (document, panel, was_shown) = (Document::new(ui), ui.live.desk.panel, RwSignal::new(false));
    let is_shown = memo(move || panel.get() == Some(Panel::Editor));
    Effect::new(move || {
        document.amended.set(None);
        if document.opened.read().is_some() {
            panel.set(Some(Panel::Editor));
            ui.live.desk.line.set(1);
        }
    });
    Effect::new(move || {
        if is_shown.get() {
            was_shown.set(true);
        }
    });
    // Once shown it is only ever hidden, so that it keeps its cursor and its undo history.
    when(move || was_shown.get(), move || body(document, is_shown))
}

fn body(document: Document, is_shown: Memo<bool>) -> AnyView {
    let (ui, surface) = (document.ui, NodeRef::<html::Div>::new());
    let preview = verdict::follow(document, is_shown);
    widget::mount(document, surface, preview);
    let is_editing = memo(move || document.opened.read().is_some());
    let bar = move || match is_editing.get() {
        true => span("editing", format!("kubectl edit · {}", document.path.get())),
        false => untrack(|| files::bar(document)),
    };
    let cancel = move || button("button", ui.text("lab.editor.cancel"), move || document.close(None));
    let apply = button("button primary", ui.text("lab.editor.apply"), move || document.apply());
    view! {
        <div class="editor" hidden=move || !is_shown.get()>
            <div class="files">{live(bar)}</div>
            <div class="surface" node_ref=surface />
            <p class="keys" id="editor-keys">{ui.text("lab.editor.keys")}</p>
            {verdict::verdict(document, preview, all([when(move || is_editing.get(), cancel), apply]))}
        </div>
    }
    .into_any()
}
