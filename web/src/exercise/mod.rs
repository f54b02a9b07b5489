//! Exercises, as the classroom's script opens them. It decides where work is kept and when an exercise has the lab.

mod attempt;
mod card;
mod goals;
mod questions;

use std::any::Any;
use std::cell::RefCell;

use exercise::{Exercise, Problem, Submission, Task};
use js_sys::Function;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;
use wording::Language;

use crate::language;
use crate::shelf::{Notice, Opened, Slot};
use attempt::{Attempt, Notes};

thread_local! {
    static ATTEMPTS: RefCell<Vec<Attempt>> = RefCell::default();
    static OWNER: Owner = Owner::new_root(None);
}

/// Attempts last as long as the page, as the shelf's labs do.
fn lasting_owner() -> Owner {
    OWNER.with(Owner::clone)
}

#[wasm_bindgen]
pub struct AttemptHandle {
    attempt: Attempt,
    /// Dropping it unmounts the card.
    card: RefCell<Option<Box<dyn Any>>>,
}

#[wasm_bindgen]
impl AttemptHandle {
    pub fn title(&self, code: &str) -> String {
        self.attempt.task().variant.title.text(language(code)).into()
    }

    /// An attempt is on one card at a time.
    pub fn mount(&self, card: HtmlElement, code: &str) {
        let (attempt, language) = (self.attempt, language(code));
        self.card.take();
        card.set_text_content(None);
        let view: Box<dyn FnOnce() -> AnyView> = Box::new(move || card::card(attempt, language));
        self.card.replace(Some(Box::new(lasting_owner().with(|| mount_to(card, view)))));
    }

    pub fn show(&self, code: &str) {
        self.attempt.show(language(code));
    }

    pub fn adopt(&self, notes: &str) {
        self.attempt.adopt(Notes::read(notes));
    }

    pub fn script(&self) -> String {
        self.attempt.live().peek(exercise::capture_solution)
    }
}

/// An exercise whose lab this browser keeps, in the slot of this name.
#[wasm_bindgen]
pub fn open_saved(
    source: &str,
    slot: &str,
    notes: &str,
    report: Function,
    code: &str,
) -> Result<AttemptHandle, String> {
    let (slot, notes) = (Slot::new(slot), Notes::read(notes));
    let (record, notice) = slot.load().map_or_else(|notice| (None, Some(notice)), |record| (record, None));
    let task = prepare(source, record.as_ref().map_or(notes.seed, |record| record.seed), language(code))?;
    let (inputs, end) = record.map(|record| (record.inputs, (record.at, record.digest))).unzip();
    let lab = task.lab().replaying(inputs.unwrap_or_default());
    let own = lasting_owner().with(|| Opened::prepared(lab, &task.variant.view, Some(slot), end));
    Ok(begin(task, own, notice, notes, report))
}

/// An exercise that someone else keeps, as a result file. That is empty for one that has not been begun.
#[wasm_bindgen]
pub fn open_hosted(
    source: &str,
    result: &str,
    seed: u32,
    report: Function,
    code: &str,
) -> Result<AttemptHandle, String> {
    let id = read(source, language(code))?.id().to_owned();
    let saved = Submission::read(result.as_bytes()).ok().filter(|saved| saved.exercise == id);
    let notice = (saved.is_none() && !result.is_empty()).then(|| Notice::Damaged(result.into()));
    let notes = saved.as_ref().map_or(Notes { seed: seed.into(), ..Notes::default() }, Notes::of);
    let task = prepare(source, notes.seed, language(code))?;
    let (inputs, end) = saved.map(|saved| (saved.inputs, (saved.at, saved.digest))).unzip();
    let lab = task.lab().replaying(inputs.unwrap_or_default());
    let own = lasting_owner().with(|| Opened::prepared(lab, &task.variant.view, None, end));
    Ok(begin(task, own, notice, notes, report))
}

fn begin(task: Task, own: Opened, notice: Option<Notice>, notes: Notes, report: Function) -> AttemptHandle {
    notice.into_iter().for_each(|notice| own.tell(notice));
    let attempt = lasting_owner().with(|| Attempt::new(ATTEMPTS.with_borrow(Vec::len), task, own, notes, report));
    ATTEMPTS.with_borrow_mut(|attempts| attempts.push(attempt));
    AttemptHandle { attempt, card: RefCell::default() }
}

fn prepare(source: &str, seed: u64, language: Language) -> Result<Task, String> {
    read(source, language)?.task(seed).map_err(|problem| with_line(&problem, language))
}

pub fn read(source: &str, language: Language) -> Result<Exercise, String> {
    Exercise::read(source).map_err(|problem| with_line(&problem, language))
}

pub fn with_line(problem: &Problem, language: Language) -> String {
    language.say("classroom.at_line", &[("line", (problem.line as i64).into()), ("text", problem.say(language).into())])
}

/// What goes above the lab of this name, if that is an exercise's. On a phone the card may be out of sight.
pub fn banner(shelf_name: &str, language: Language) -> Option<AnyView> {
    let attempt = ATTEMPTS.with_borrow(|attempts| attempts.iter().copied().find(|it| it.shelf_name() == shelf_name))?;
    Some(goals::banner(attempt, language))
}
