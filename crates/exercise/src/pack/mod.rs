//! Packing a built site with exercises in it: as a folder's files, as one HTML file, or as a SCORM zip.
//!
//! Files go in and bytes come out, so the builder page and `reconcile pack` share all of it.

mod scorm;
mod single_file;

use std::collections::BTreeMap;

use pulldown_cmark_escape::escape_html;
use wording::Language;

use crate::{Exercise, Flaw, Problem};

pub use scorm::{Lesson, Scoring, scorm};
pub use single_file::single_file;

/// A site's files, by their paths from its root.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const INDEX: &str = "index.html";

/// The files of a built site that exercises need.
pub const FILES: &[&str] = &[
    INDEX,
    "book.css",
    "book.js",
    "classroom.js",
    "app.css",
    "app.js",
    "app_bg.wasm",
    "app_rest.wasm",
    "editor.js",
    "descriptions.txt",
    "book/en/embed/pack.html",
    "book/zh/embed/pack.html",
];

const SCRIPT: &str = r#"<script src="book.js"></script>"#;
const FIRST_PAGE: &str = r#"data-first-page=""#;

/// A site that shows these exercises and nothing else.
pub fn exercises(mut site: Files, exercises: &[Exercise]) -> Result<Files, Problem> {
    let index = page_for(&site, exercises)?;
    let take = |name: &&str| site.remove_entry(*name).ok_or_else(|| not_a_site(name));
    let mut packed = FILES.iter().map(take).collect::<Result<Files, _>>()?;
    packed.insert(INDEX.into(), index.into());
    Ok(packed)
}

/// One exercise as one HTML file.
pub fn page_of(exercise: &Exercise, site: Files) -> Result<Vec<u8>, Problem> {
    single_file(&exercises(site, std::slice::from_ref(exercise))?).map(String::into_bytes)
}

/// One exercise as a SCORM zip.
pub fn zip_of(exercise: &Exercise, site: Files, language: Language) -> Result<Vec<u8>, Problem> {
    let title = exercise.title().text(language);
    Ok(scorm(&exercises(site, std::slice::from_ref(exercise))?, title, &[Lesson::whole(title)]))
}

/// The site's `index.html`, made to open on these exercises.
pub fn page_for(site: &Files, exercises: &[Exercise]) -> Result<String, Problem> {
    // With no `<` in it, the text cannot end its element or begin a comment.
    let sources = api::Value::from_iter(exercises.iter().map(|it| api::Value::from(it.source())));
    let json = sources.to_string().replace('<', "\\u003c");
    let script = format!(r#"<script type="application/json" id="exercises">{json}</script>{SCRIPT}"#);
    replace(&opening_on(site, "embed/pack")?, SCRIPT, &script)
}

/// The site's `index.html`, made to open on another page when its address names none.
pub fn opening_on(site: &Files, page: &str) -> Result<String, Problem> {
    let index = text_of(site, INDEX)?;
    let parts = index.split_once(FIRST_PAGE).and_then(|(before, rest)| Some((before, rest.split_once('"')?.1)));
    let (before, after) = parts.ok_or_else(|| not_a_site(FIRST_PAGE))?;
    Ok(format!("{before}{FIRST_PAGE}{}\"{after}", escaped(page)))
}

fn text_of<'s>(site: &'s Files, name: &str) -> Result<&'s str, Problem> {
    site.get(name).and_then(|bytes| str::from_utf8(bytes).ok()).ok_or_else(|| not_a_site(name))
}

fn replace(page: &str, tag: &str, with: &str) -> Result<String, Problem> {
    let (before, after) = page.split_once(tag).ok_or_else(|| not_a_site(tag))?;
    Ok([before, with, after].concat())
}

fn not_a_site(lacking: &str) -> Problem {
    Flaw::NotASite { lacking: lacking.into() }.into()
}

/// For HTML or XML, which allows no control characters.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    escape_html(&mut escaped, &text).expect("a string takes any text");
    escaped
}
