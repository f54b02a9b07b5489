//! What happens on a panic: the page says so, and the reader keeps their files.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lab::Record;

use crate::host;
use crate::shelf::Slot;

/// A copy of what matters in the lab that is showing. A panic may strike while the lab itself is borrowed.
pub struct Lifeboat {
    pub slot: Option<Slot>,
    /// It has the files without the commands, which on a reload would only replay the panic.
    pub record: Record,
    pub files: BTreeMap<String, String>,
}

thread_local! {
    static LIFEBOAT: RefCell<Option<Lifeboat>> = const { RefCell::new(None) };
}

pub fn provision(lifeboat: Lifeboat) {
    LIFEBOAT.set(Some(lifeboat));
}

pub fn watch() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        let files = LIFEBOAT.take().map(Lifeboat::launch).unwrap_or_default();
        host::crashed(&panic.to_string(), &serde_json::to_string(&files).unwrap_or_default());
    }));
}

impl Lifeboat {
    fn launch(self) -> BTreeMap<String, String> {
        if let Some(slot) = self.slot {
            slot.save(&self.record).ok();
        }
        self.files
    }
}
