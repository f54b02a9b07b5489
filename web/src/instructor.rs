//! What the builder, the embed page and the grading page ask of the simulator. Their forms are plain HTML and script,
//! which only those who use them download. A refusal is thrown as a string, in the language that `code` names.

use api::{value, yaml};
use exercise::pack::{self, Files};
use exercise::{Exercise, Grading, Row};
use js_sys::{Date, Uint8Array};
use lab::{Lab, link};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exercise::{read, with_line};
use crate::language;
use crate::shelf::{self, Notice};

/// How long grading may hold up the page at a time.
const SLICE_MILLISECONDS: f64 = 25.0;

/// As it goes in a link.
#[wasm_bindgen]
pub fn compress(text: &str) -> Option<String> {
    link::compress(text.as_bytes())
}

#[wasm_bindgen]
pub fn expand(link: &str, code: &str) -> Result<String, String> {
    let bytes = link::expand(link).map_err(|error| language(code).text(Notice::of_link(error).id()))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The fields of a draft, which need not be a whole exercise yet.
#[wasm_bindgen]
pub fn exercise_to_json(source: &str, code: &str) -> Result<String, String> {
    match yaml::parse(source).ok().filter(|document| document.value.is_map()) {
        Some(document) => Ok(yaml::to_json(&document.value)),
        None => Err(read(source, language(code)).err().unwrap_or_default()),
    }
}

#[wasm_bindgen]
pub fn exercise_from_json(json: &str) -> String {
    exercise::write(&yaml::parse_json(json).unwrap_or_default())
}

#[wasm_bindgen]
pub fn exercise_id(source: &str, code: &str) -> Result<String, String> {
    Ok(read(source, language(code))?.id().into())
}

/// Each problem that `reconcile check` would find, on a line of its own.
#[wasm_bindgen]
pub fn check_exercise(source: &str, code: &str) -> Result<String, String> {
    let problems = read(source, language(code))?.check();
    Ok(problems.iter().map(|problem| with_line(problem, language(code)) + "\n").collect())
}

/// The `files` and `setup` that lead to the lab that is showing, as JSON.
#[wasm_bindgen]
pub fn capture_start() -> Option<String> {
    // The record has what is typed in the editor, too.
    let (mut lab, goal) = Lab::open(&shelf::showing()?.record()).ok()?;
    lab.finish(goal);
    let start = exercise::capture_start(&lab);
    let files: api::Value =
        start.files.into_iter().map(|(path, text)| (api::Text::from(path), api::Value::from(text))).collect();
    Some(yaml::to_json(&value!({"files": files, "setup": (start.setup)})))
}

/// The files of the site that a pack is made from. The two functions below take their contents, in this order.
#[wasm_bindgen]
pub fn packed_files() -> Vec<String> {
    pack::FILES.iter().map(ToString::to_string).collect()
}

#[wasm_bindgen]
pub fn pack_page(source: &str, contents: Vec<Uint8Array>, code: &str) -> Result<Vec<u8>, String> {
    let language = language(code);
    pack::page_of(&read(source, language)?, site(&contents)).map_err(|problem| problem.say(language))
}

#[wasm_bindgen]
pub fn pack_scorm(source: &str, contents: Vec<Uint8Array>, code: &str) -> Result<Vec<u8>, String> {
    let language = language(code);
    pack::zip_of(&read(source, language)?, site(&contents), language).map_err(|problem| problem.say(language))
}

fn site(contents: &[Uint8Array]) -> Files {
    packed_files().into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect()
}

#[wasm_bindgen]
pub struct Gradebook {
    exercise: Exercise,
    grading: Option<Grading>,
    rows: Vec<Row>,
}

#[wasm_bindgen]
pub fn open_gradebook(source: &str, code: &str) -> Result<Gradebook, String> {
    Ok(Gradebook { exercise: read(source, language(code))?, grading: None, rows: Vec::new() })
}

#[wasm_bindgen]
impl Gradebook {
    pub fn begin(&mut self, name: &str, bytes: &[u8]) {
        self.grading = Some(Grading::new(&self.exercise, name, bytes));
    }

    /// Works for a moment, and gives the file's row of the page's table, as JSON, once it is graded.
    pub fn advance(&mut self, code: &str) -> Option<String> {
        let (language, end) = (language(code), Date::now() + SLICE_MILLISECONDS);
        let row = self.grading.as_mut()?.advance(&mut || Date::now() < end)?;
        let cells = match &row.outcome {
            Err(problem) => value!({"file": (&row.file), "notes": (problem.say(language))}),
            Ok(mark) => value!({
                "file": (&row.file),
                "student": (&mark.student),
                "score": (mark.percent().to_string()),
                "notes": (mark.remarks(language)),
                "hints": (i64::from(mark.hints)),
                "sawSolution": (mark.saw_solution),
            }),
        };
        self.rows.push(row);
        Some(yaml::to_json(&cells))
    }

    pub fn csv(&self, code: &str) -> String {
        exercise::csv(&self.rows, language(code))
    }
}
