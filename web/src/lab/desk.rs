//! What the reader has open. None of it is part of the run.

use api::Key;
use lab::{Stride, Subject};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Owners,
    Nodes,
    Table,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Editor,
    Log,
    Events,
    Inspector,
}

impl Panel {
    pub fn id(self) -> &'static str {
        ["editor", "log", "events", "inspector"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub layout: RwSignal<Layout>,
    pub panel: RwSignal<Option<Panel>>,
    pub subject: RwSignal<Option<Subject>>,
    pub stride: RwSignal<Stride>,
    pub terminal: RwSignal<usize>,
    pub is_terminal_large: RwSignal<bool>,
    /// The editor's file, or `""` for the first that there is.
    pub file: RwSignal<String>,
    /// A line that the editor has yet to go to, or 0.
    pub line: RwSignal<usize>,
}

impl Desk {
    pub fn new() -> Self {
        Self {
            layout: RwSignal::new(Layout::Owners),
            panel: RwSignal::new(None),
            subject: RwSignal::new(None),
            stride: RwSignal::default(),
            terminal: RwSignal::default(),
            is_terminal_large: RwSignal::default(),
            file: RwSignal::default(),
            line: RwSignal::default(),
        }
    }

    pub fn inspect(self, subject: Subject) {
        self.subject.set(Some(subject));
        self.panel.set(Some(Panel::Inspector));
    }

    pub fn is_inspecting(self, key: &Key) -> bool {
        self.panel.get() == Some(Panel::Inspector)
            && matches!(&*self.subject.read(), Some(Subject::Object(subject)) if subject == key)
    }
}
