//! The handle through which the page reads a lab and acts on it.

use std::collections::BTreeMap;

use lab::{Drafts, Goal, Input, Instrument, Lab, Record};
use leptos::prelude::*;

use super::clock::Clock;
use super::descriptions;
use super::desk::{Desk, Panel};
use super::pulse::Pulse;

/// It lasts as long as the reactive owner under which it was made, and starts paused.
#[derive(Clone, Copy)]
pub struct LiveLab {
    lab: StoredValue<Lab, LocalStorage>,
    changed: Trigger,
    /// Counts what the reader has done that a record would hold. Running on the clock does not count.
    acts: RwSignal<usize>,
    pulse: Pulse,
    instruments: StoredValue<Vec<Instrument>>,
    pub(super) drafts: RwSignal<Drafts>,
    pub(super) clock: Clock,
    pub(super) desk: Desk,
}

impl LiveLab {
    pub fn new(lab: Lab, instruments: Vec<Instrument>) -> Self {
        if lab.inputs().iter().any(|stamped| descriptions::are_missing_for(&stamped.input)) {
            descriptions::fetch(|| ());
        }
        let (is_empty, desk) = (lab.scenario().setup.is_empty(), Desk::new());
        desk.panel.set((is_empty && instruments.contains(&Instrument::Editor)).then_some(Panel::Editor));
        Self {
            lab: StoredValue::new_local(lab),
            changed: Trigger::new(),
            acts: RwSignal::new(0),
            pulse: Pulse::new(),
            instruments: StoredValue::new(instruments),
            drafts: RwSignal::default(),
            clock: Clock::new(),
            desk,
        }
    }

    /// Reads the lab, and has the effect or memo under way run again whenever the lab moves.
    pub fn read<T>(self, read: impl FnOnce(&Lab) -> T) -> T {
        self.changed.track();
        self.peek(read)
    }

    /// As [`LiveLab::read`], for what depends only on the cluster's objects.
    pub(super) fn read_stored<T>(self, read: impl FnOnce(&Lab) -> T) -> T {
        self.pulse.stored.track();
        self.peek(read)
    }

    /// As [`LiveLab::read_stored`], for what also changes by the second.
    pub(super) fn read_timed<T>(self, read: impl FnOnce(&Lab) -> T) -> T {
        self.pulse.second.track();
        self.read_stored(read)
    }

    /// Reads the lab as it is now.
    pub fn peek<T>(self, read: impl FnOnce(&Lab) -> T) -> T {
        read(&self.lab.read_value())
    }

    pub(super) fn change<T>(self, change: impl FnOnce(&mut Lab) -> T) -> T {
        let outcome = self.change_unseen(change);
        self.redraw();
        outcome
    }

    pub(super) fn change_unseen<T>(self, change: impl FnOnce(&mut Lab) -> T) -> T {
        change(&mut self.lab.write_value())
    }

    pub(super) fn redraw(self) {
        self.changed.notify();
        self.pulse.follow(self.lab, self.acts.get_untracked());
    }

    pub(super) fn note_act(self) {
        *self.acts.write() += 1;
        self.redraw();
    }

    /// What it takes to replay this lab, unsaved text included. It tracks the reader's acts, and not the clock.
    pub fn record(self) -> Record {
        self.acts.track();
        self.peek(|lab| self.drafts.read().record(lab))
    }

    /// The reader's files as the editor shows them. It tracks what [`LiveLab::record`] does.
    pub fn files(self) -> BTreeMap<String, String> {
        self.acts.track();
        let drafts = self.drafts.read();
        self.peek(|lab| {
            let with_text = |path: String| drafts.text(lab.furthest(), &path).map(|text| (path, text));
            drafts.paths(lab.furthest()).into_iter().filter_map(with_text).collect()
        })
    }

    pub(super) fn has(self, instrument: Instrument) -> bool {
        self.instruments.read_value().contains(&instrument)
    }

    pub fn open_file(self, path: &str) {
        self.desk.file.set(path.into());
        self.desk.panel.set(Some(Panel::Editor));
    }

    /// Runs a command in the terminal that is showing, at once even if that is busy.
    pub fn run(self, command: &str) {
        self.input(Input::Click { terminal: self.desk.terminal.get_untracked(), text: command.into() });
    }

    /// Runs a command after what the terminal is running, or at once if that would not end.
    pub fn run_in_turn(self, command: &str) {
        self.catch_up();
        self.input(self.peek(|lab| lab.world().in_turn(self.desk.terminal.get_untracked(), command)));
    }

    /// Goes on to where the last command that waits for its turn begins.
    pub fn skip_to_turn(self) {
        if let Some(moment) = self.peek(|lab| lab.world().last_turn(self.desk.terminal.get_untracked())) {
            self.pursue(Goal::At(moment));
        }
    }

    pub(super) fn input(self, input: Input) {
        if descriptions::are_missing_for(&input) {
            descriptions::fetch(move || self.take(input))
        } else {
            self.take(input)
        }
    }

    fn take(self, input: Input) {
        self.catch_up();
        self.change_unseen(|lab| {
            self.drafts.write().save(lab);
            lab.input(input);
        });
        self.note_act();
        self.wake();
    }

    pub fn reset(self) {
        self.abandon();
        self.change_unseen(|lab| self.drafts.write().reset(lab));
        self.desk.terminal.set(0);
        self.note_act();
        self.wake();
    }
}
