//! One reader's go at one exercise: its lab, how its goals stand, and what the reader has answered and been shown.

use std::rc::Rc;

use exercise::{Submission, Task, Verdict};
use gloo_timers::callback::Timeout;
use js_sys::{Date, Function};
use lab::Stamped;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use wording::Language;

use crate::lab::LiveLab;
use crate::shelf::{self, Opened};

/// Judging may run a copy of the lab ahead. It waits this many milliseconds at least, and long enough to take no more
/// than a fifth of the page's time.
const JUDGE_AFTER: f64 = 250.0;
const REST_PER_WORK: f64 = 4.0;

/// What the reader has done beside the lab.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Notes {
    pub seed: u64,
    pub student: String,
    pub answers: Vec<Option<usize>>,
    pub hints: u32,
    pub saw_solution: bool,
}

impl Notes {
    pub fn read(json: &str) -> Self {
        serde_json::from_slice(json.as_bytes()).unwrap_or_default()
    }

    pub fn of(result: &Submission) -> Self {
        let Submission { seed, student, answers, hints, saw_solution, .. } = result.clone();
        Self { seed, student, answers, hints, saw_solution }
    }
}

/// A change in any of these is worth a report. The clock alone is not.
#[derive(PartialEq)]
struct Standing {
    score: f64,
    notes: Notes,
    inputs: Vec<Stamped>,
}

struct Works {
    task: Rc<Task>,
    report: Function,
    /// As it was last reported, or else as the reader found it.
    standing: Option<Standing>,
    judging: Option<Timeout>,
    rest: f64,
    /// Of the solution.
    viewings: u32,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    /// It names the attempt's labs on the shelf.
    number: usize,
    own: Opened,
    /// The solution plays in a lab of its own, so that watching it costs the reader none of their work.
    pub solution: RwSignal<Option<Opened>>,
    /// Of the solution while that is being watched. It is empty until the first judgement.
    pub verdict: RwSignal<Verdict>,
    /// Of the reader's own work.
    pub score: RwSignal<f64>,
    pub notes: RwSignal<Notes>,
    works: StoredValue<Works, LocalStorage>,
}

impl Attempt {
    pub fn new(number: usize, task: Task, own: Opened, notes: Notes, report: Function) -> Self {
        let notes = RwSignal::new(Notes { seed: task.variant.seed, ..notes });
        let works = StoredValue::new_local(Works {
            task: task.into(),
            report,
            standing: None,
            judging: None,
            rest: 0.0,
            viewings: 0,
        });
        let (solution, verdict, score) = Default::default();
        let attempt = Self { number, own, solution, verdict, score, notes, works };
        attempt.judge();
        Effect::new(move || attempt.judge_soon());
        attempt
    }

    pub fn task(self) -> Rc<Task> {
        self.works.read_value().task.clone()
    }

    pub fn live(self) -> LiveLab {
        self.own.live
    }

    pub fn shelf_name(self) -> String {
        let viewing = self.solution.get_untracked().map_or(0, |_| self.works.read_value().viewings);
        format!("attempt/{}/{viewing}", self.number)
    }

    pub fn show(self, language: Language) {
        shelf::show(&self.shelf_name(), language, || self.solution.get_untracked().unwrap_or(self.own));
    }

    /// Takes notes that were made elsewhere, and so need no report.
    pub fn adopt(self, notes: Notes) {
        let notes = Notes { seed: self.task().variant.seed, ..notes };
        self.works.write_value().standing.iter_mut().for_each(|standing| standing.notes = notes.clone());
        self.notes.set(notes);
    }

    pub fn start_over(self) {
        self.solution.set(None);
        self.own.stop_replay();
        self.own.live.reset();
        self.notes.write().answers.clear();
    }

    /// Each viewing has a new lab, since the reader may have acted in the last.
    pub fn watch_solution(self, language: Language) -> Result<(), String> {
        let task = self.task();
        let lab = task.lab().replaying(task.solve().map_err(|problem| problem.say(language))?.inputs().to_vec());
        let opened = super::lasting_owner().with(|| Opened::prepared(lab, &task.variant.view, None, None));
        self.works.write_value().viewings += 1;
        self.notes.write().saw_solution = true;
        self.solution.set(Some(opened));
        self.show(language);
        opened.live.play();
        Ok(())
    }

    /// The result file, of the reader's own work up to where they now are in it.
    pub fn result(self) -> Submission {
        let Notes { student, answers, hints, saw_solution, .. } = self.notes.get_untracked();
        Submission { student, answers, hints, saw_solution, ..self.own.live.peek(|lab| self.task().submit(lab)) }
    }

    pub fn is_replaying(self) -> bool {
        self.own.is_replaying()
    }

    fn judge_soon(self) {
        self.notes.track();
        self.solution.get().unwrap_or(self.own).live.read(|_| ());
        let mut works = self.works.write_value();
        if !self.is_replaying() && works.judging.is_none() {
            works.judging = Some(Timeout::new(works.rest.max(JUDGE_AFTER) as u32, move || self.judge()));
        }
    }

    fn judge(self) {
        self.works.write_value().judging = None;
        if untrack(|| self.is_replaying()) {
            return;
        }
        let (task, began) = (self.task(), Date::now());
        let solution = self.solution.get_untracked();
        let verdict = solution.unwrap_or(self.own).live.peek(|lab| task.judge(lab));
        self.works.write_value().rest = (Date::now() - began) * REST_PER_WORK;
        if solution.is_none() {
            self.score.set(task.score(&verdict, &self.notes.read_untracked().answers));
        }
        self.verdict.set(verdict);
        self.report();
    }

    /// Merely opening an attempt reports nothing, since a host may hold better work that it has yet to hand over.
    fn report(self) {
        let inputs = self.own.live.peek(|lab| lab.inputs_taken().to_vec());
        let (score, notes) = (self.score.get_untracked(), self.notes.get_untracked());
        let standing = Standing { score, notes: notes.clone(), inputs };
        let is_news = self.works.read_value().standing.as_ref().is_some_and(|before| *before != standing);
        self.works.write_value().standing = Some(standing);
        if is_news {
            let (notes, result) = (serde_json::to_string(&notes).unwrap_or_default(), self.result().to_json());
            let json = format!(r#"{{"score":{score},"notes":{notes},"result":{result}}}"#);
            let report = self.works.read_value().report.clone();
            report.call1(&JsValue::NULL, &json.into()).ok();
        }
    }
}
