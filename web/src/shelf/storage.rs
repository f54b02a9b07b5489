//! A lab's work in the browser's storage, which may be blocked, full, damaged or shared with another tab.

use std::cell::RefCell;
use std::rc::Rc;

use lab::{Record, Stamped};
use leptos::prelude::window;
use web_sys::Storage;

use super::notice::Notice;

#[derive(Clone)]
pub struct Slot {
    key: String,
    /// The inputs that this tab last read or wrote. Any others in storage are another tab's.
    known: Rc<RefCell<Vec<Stamped>>>,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Slot {
    /// Every site on an origin shares its storage, so the key names this copy of the book.
    pub fn new(lab: &str) -> Self {
        let path = window().location().pathname().unwrap_or_default();
        Self { key: format!("reconcile:{}:{lab}", path.trim_end_matches("index.html")), known: Rc::default() }
    }

    fn text(&self) -> Option<String> {
        storage()?.get_item(&self.key).ok()?
    }

    fn stored_inputs(&self) -> Vec<Stamped> {
        self.text().and_then(|text| Record::read(text.as_bytes()).ok()).map(|record| record.inputs).unwrap_or_default()
    }

    /// What cannot be read is moved to another key, where no later work will overwrite it.
    pub fn load(&self) -> Result<Option<Record>, Notice> {
        let (Some(storage), Some(text)) = (storage(), self.text()) else { return Ok(None) };
        let Ok(record) = Record::read(text.as_bytes()) else {
            storage.remove_item(&self.key).ok();
            storage.set_item(&format!("{}:unreadable", self.key), &text).ok();
            return Err(Notice::Damaged(text));
        };
        self.known.replace(record.inputs.clone());
        Ok(Some(record))
    }

    /// A lab with no inputs is forgotten, so that it opens next time as the book then defines it.
    pub fn save(&self, record: &Record) -> Result<(), Notice> {
        let is_news = record.inputs != *self.known.borrow();
        if self.stored_inputs() != *self.known.borrow() {
            return if is_news { Err(Notice::OtherTab) } else { Ok(()) };
        }
        let write = |storage: Storage| match &record.inputs[..] {
            [] => storage.remove_item(&self.key).ok(),
            _ => storage.set_item(&self.key, &serde_json::to_string(record).ok()?).ok(),
        };
        if storage().and_then(write).is_none() && is_news {
            return Err(Notice::Unsaved);
        }
        self.known.replace(record.inputs.clone());
        Ok(())
    }

    /// Lets the next save overwrite another tab's work.
    pub fn claim(&self) {
        self.known.replace(self.stored_inputs());
    }
}
