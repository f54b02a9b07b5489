//! One lab on the shelf: opening it afresh, from saved work or from a link, and keeping it saved.

use gloo_timers::callback::Timeout;
use lab::{Goal, Input, Instrument, Lab, Moment, Record, Scenario, Settings, Stamped, View};
use leptos::prelude::*;

use super::notice::Notice;
use super::storage::Slot;
use crate::crash::{self, Lifeboat};
use crate::lab::LiveLab;

const SAVE_AFTER_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Opened {
    pub live: LiveLab,
    pub(super) notices: RwSignal<Vec<Notice>>,
    /// A notice that has been dismissed stays so, though its cause may come up with every keystroke.
    pub(super) dismissed: RwSignal<Vec<Notice>>,
    /// Where it is saved. A lab from a link has no slot, so it can overwrite nothing.
    pub(super) slot: StoredValue<Option<Slot>, LocalStorage>,
    /// Where a replay is going, and the digest that it should find there, or `""` if any will do.
    replay: RwSignal<Option<(Goal, String)>>,
    /// Whether its clock runs when it comes into view.
    runs: StoredValue<bool>,
}

impl Opened {
    /// A lab of the book, as the reader last left it.
    pub fn own(name: &str, settings: &str) -> Self {
        let Settings { seed, view, scenario } = serde_json::from_str(settings).unwrap_or_default();
        let slot = Slot::new(name);
        let saved = slot.load();
        let was_rewound = matches!(&saved, Ok(Some(record)) if is_rewound(&record.inputs, record.at));
        let opened = Self::new(saved, scenario, seed, view.instruments);
        opened.slot.set_value(Some(slot));
        opened.runs.set_value(!view.paused && !was_rewound);
        opened
    }

    /// Paused, at the moment that was shared.
    pub fn shared(link: &str) -> Self {
        let record = lab::link::decode(link).map_err(Notice::of_link);
        let opened = Self::new(record.map(Some), Scenario::default(), 0, Instrument::ALL.into());
        if opened.notices.read_untracked().is_empty() {
            opened.tell(Notice::Shared);
        }
        opened
    }

    /// A lab that is already made. One that holds saved inputs comes with the moment and digest that they led to.
    pub fn prepared(lab: Lab, view: &View, slot: Option<Slot>, end: Option<(Moment, String)>) -> Self {
        let was_rewound = end.as_ref().is_some_and(|(at, _)| is_rewound(lab.inputs(), *at));
        let replay = end.map(|(at, digest)| (Goal::At(at), digest));
        let opened = Self::around(lab, view.instruments.clone(), Vec::new(), replay);
        opened.slot.set_value(slot);
        opened.runs.set_value(!view.paused && !was_rewound);
        opened
    }

    /// Opens the record if there is one, or else the scenario.
    fn new(
        record: Result<Option<Record>, Notice>,
        scenario: Scenario,
        seed: u64,
        instruments: Vec<Instrument>,
    ) -> Self {
        let mut notices = Vec::from_iter(record.as_ref().err().cloned());
        let record = record.ok().flatten();
        let mut replay = record.as_ref().map(|record| (Goal::At(record.at), record.digest.clone()));
        let lab = match record {
            None => Lab::new(scenario, seed).ok(),
            Some(record) => Lab::open(&record).map(|(lab, _)| lab).ok().or_else(|| {
                notices.push(Notice::BadSetup);
                replay.iter_mut().for_each(|(_, digest)| digest.clear());
                let scenario = Scenario { files: record.scenario.files.clone(), ..Scenario::default() };
                Lab::open(&Record { scenario, ..record }).map(|(lab, _)| lab).ok()
            }),
        };
        let lab = lab.expect("the book's build has run its own labs' set-up, and an empty one succeeds");
        Self::around(lab, instruments, notices, replay)
    }

    fn around(lab: Lab, instruments: Vec<Instrument>, notices: Vec<Notice>, replay: Option<(Goal, String)>) -> Self {
        let opened = Self {
            live: LiveLab::new(lab, instruments),
            notices: RwSignal::new(notices),
            dismissed: RwSignal::default(),
            slot: StoredValue::new_local(None),
            replay: RwSignal::new(replay),
            runs: StoredValue::new(false),
        };
        Effect::new(move || opened.check_replay());
        // The effect holds the timer, so each act puts the save off.
        Effect::new(move |_| {
            opened.provision();
            Timeout::new(SAVE_AFTER_MILLISECONDS, move || opened.save())
        });
        opened
    }

    pub(super) fn enter(self) {
        untrack(|| self.provision());
        match self.replay.get_untracked() {
            Some((goal, _)) => self.live.pursue(goal),
            None if self.runs.get_value() => self.live.play(),
            None => {}
        }
    }

    pub(super) fn leave(self) {
        if !untrack(|| self.is_replaying()) {
            self.runs.set_value(self.live.is_playing());
        }
        self.live.pause();
    }

    pub fn is_replaying(self) -> bool {
        self.replay.read().is_some()
    }

    pub fn stop_replay(self) {
        self.replay.set(None);
        self.live.abandon();
    }

    fn check_replay(self) {
        let Some((_, digest)) = self.replay.get().filter(|_| !self.live.is_pursuing()) else { return };
        if !digest.is_empty() && digest != self.live.peek(|lab| lab.world().digest()) {
            self.tell(Notice::Differs);
        }
        self.replay.set(None);
        if self.is_showing() && self.runs.get_value() {
            self.live.play();
        }
    }

    pub(super) fn save(self) {
        if let Some(slot) = self.slot.get_value().filter(|_| self.replay.read_untracked().is_none()) {
            self.report_saving(slot.save(&untrack(|| self.live.record())));
        }
    }

    /// Says once that saving fails, and takes that back if it works again.
    fn report_saving(self, outcome: Result<(), Notice>) {
        match outcome {
            Ok(()) => self.notices.write().retain(|notice| !matches!(notice, Notice::Unsaved | Notice::OtherTab)),
            Err(notice) => self.tell(notice),
        }
    }

    /// It tracks the reader's acts, as reading the files does.
    fn provision(self) {
        let mut files = self.live.files();
        if self.replay.read_untracked().is_some() {
            // A panic in the replay would come before these had been written.
            self.live.peek(|lab| files.extend(lab.inputs().iter().filter_map(saved_file)));
        }
        if self.is_showing() {
            let record = self.live.peek(|lab| lab.record_afresh(&files));
            crash::provision(Lifeboat { slot: self.slot.get_value(), record, files });
        }
    }

    fn is_showing(self) -> bool {
        super::current().is_some_and(|current| current.notices == self.notices)
    }

    pub fn tell(self, notice: Notice) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }
}

fn is_rewound(inputs: &[Stamped], at: Moment) -> bool {
    inputs.last().is_some_and(|last| last.at > at)
}

fn saved_file(stamped: &Stamped) -> Option<(String, String)> {
    let Input::File { path, text } = &stamped.input else { return None };
    Some((path.clone(), text.clone()?))
}
