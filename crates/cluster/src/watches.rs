//! Watches that clients hold: every change to one kind, in order.

use std::collections::BTreeMap;

use api::Kind;

use crate::{Change, Cluster};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WatchId(u32);

#[derive(Clone, Default)]
pub(crate) struct Watches {
    open: BTreeMap<WatchId, (Kind, Vec<Change>)>,
    opened: u32,
}

impl Watches {
    pub fn is_open(&self, kind: Kind) -> bool {
        self.open.values().any(|(watched, _)| *watched == kind)
    }

    pub fn record(&mut self, change: &Change) {
        for (_, unread) in self.open.values_mut().filter(|(kind, _)| *kind == change.kind()) {
            unread.push(change.clone());
        }
    }
}

impl Cluster {
    /// Changes pile up until they are read, so a client closes its watch when it ends.
    pub fn open_watch(&mut self, kind: Kind) -> WatchId {
        self.watches.opened += 1;
        let id = WatchId(self.watches.opened);
        self.watches.open.insert(id, (kind, Vec::new()));
        id
    }

    pub fn read_watch(&mut self, id: WatchId) -> Vec<Change> {
        self.watches.open.get_mut(&id).map(|(_, unread)| std::mem::take(unread)).unwrap_or_default()
    }

    pub fn close_watch(&mut self, id: WatchId) {
        self.watches.open.remove(&id);
    }
}
