//! The memory that all containers and volumes hold together. Each has limits of its own, but replicas multiply those.

use api::Time;
use shell::{Entry, FileSystem, Files};

use super::{Address, Container, Runtime};

/// For files, variables and arguments. From here on no file grows, no volume is set up and no container starts.
const MOST_STORED: usize = 128 << 20;

/// Past this, a log that grows keeps only its last few lines.
const MOST_LOGGED: usize = 64 << 20;

/// For what the shells of commands, probes and hooks have come to hold. One that grows past this is killed.
const MOST_IN_SHELLS: usize = 128 << 20;

/// A shell may grow by this much before it counts, so an ordinary one runs however much the others hold.
pub(super) const SHELL_ALLOWANCE: usize = 4 << 10;

/// About what it takes to keep a file, a folder or a volume, besides its contents.
const ENTRY_BYTES: usize = 256;

/// Bytes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Held {
    pub stored: usize,
    logged: usize,
    in_shells: usize,
}

/// Files, and the bytes that they count for.
#[derive(Clone, Default)]
pub(crate) struct Tree {
    pub files: Files,
    pub(super) bytes: usize,
}

impl Held {
    pub fn replace(&mut self, old: Self, new: Self) {
        self.stored = self.stored + new.stored - old.stored;
        self.logged = self.logged + new.logged - old.logged;
        self.in_shells = self.in_shells + new.in_shells - old.in_shells;
    }
}

impl Tree {
    pub fn weighed(files: Files) -> Self {
        Self { bytes: ENTRY_BYTES + files.paths().map(|path| weight(&files, &path)).sum::<usize>(), files }
    }
}

/// The bytes that whatever is at `path` counts for.
pub(super) fn weight(files: &Files, path: &str) -> usize {
    match files.entry(path) {
        Ok(Entry::File { size, .. }) => ENTRY_BYTES + path.len() + size as usize,
        Ok(Entry::Directory) => ENTRY_BYTES + path.len(),
        Err(_) => 0,
    }
}

pub(super) fn refusal() -> String {
    format!("the simulator's limit is {} MiB of files, variables and arguments in all containers", MOST_STORED >> 20)
}

pub(super) fn shell_refusal() -> String {
    format!("killed: the limit is {} MiB for what the shells of all containers hold", MOST_IN_SHELLS >> 20)
}

impl Container {
    fn holds(&self) -> Held {
        let has_shell = self.exit.is_none() && !self.plan.argv.is_empty();
        let written = self.root.as_ref().map_or(0, |root| root.bytes);
        let in_shells = if self.exit.is_none() { self.in_shells } else { 0 };
        Held { stored: self.plan.env.bytes(&self.plan.argv, has_shell) + written, logged: self.log.weight(), in_shells }
    }
}

impl Runtime {
    pub(crate) fn bytes(&self) -> usize {
        self.held.stored + self.held.logged + self.held.in_shells
    }

    pub(super) fn room(&self) -> usize {
        MOST_STORED.saturating_sub(self.held.stored)
    }

    pub(in crate::kubelet) fn check_room(&self) -> Result<(), String> {
        if self.room() > 0 { Ok(()) } else { Err(refusal()) }
    }

    pub(super) fn has_room_for_shells(&self, more: usize) -> bool {
        self.held.in_shells + more <= MOST_IN_SHELLS
    }

    /// Brings the totals up to date with what one container holds.
    pub(super) fn recount(&mut self, at: &Address, now: Time) {
        let Some((old, new)) = self.container(at).map(|it| (it.counted, it.holds())).filter(|(old, new)| old != new)
        else {
            return;
        };
        let is_too_long = new.logged > old.logged && self.held.logged + new.logged - old.logged > MOST_LOGGED;
        let Some(container) = self.container_mut(at) else { return };
        if is_too_long {
            container.log.cut(now, MOST_LOGGED);
        }
        let new = Held { logged: container.log.weight(), ..new };
        container.counted = new;
        self.held.replace(old, new);
    }
}
