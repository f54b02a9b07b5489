//! Fenced blocks. The first word after the fence says which kind.

mod command;
mod exercise;
mod figure;
mod prediction;
mod question;

use maud::{Markup, html};
use serde::de::DeserializeOwned;

use crate::chapter::Draft;

/// How many seconds pass in a lab after a block, unless it says otherwise: the reader is reading.
const READING_TIME: u32 = 10;

pub fn write(draft: &mut Draft, info: &str, body: &str) -> Result<Markup, String> {
    let (kind, options) = info.split_once(' ').unwrap_or((info, ""));
    match kind {
        "predict" => return prediction::write(draft, body),
        "question" => return question::write(draft, body),
        _ => draft.note(format!("```{info}\n{body}")),
    }
    match kind {
        "run" => command::write(draft, options, body),
        "exercise" => exercise::write(draft, options.trim(), body),
        "bounds" => figure::bounds(draft, body),
        "figure" => figure::live(draft, options, body),
        "yaml" | "sh" | "text" => Ok(html! { pre.listing lang="en" tabindex="0" { code { (body.trim_end()) } } }),
        _ => {
            Err(format!("a block is run, predict, question, exercise, bounds, figure, yaml, sh or text, not `{kind}`"))
        }
    }
}

/// Reads a block's YAML. An error moves the draft to the line at fault.
fn read_yaml<T: DeserializeOwned>(draft: &mut Draft, body: &str) -> Result<T, String> {
    serde_yaml::from_str(body).map_err(|error| {
        draft.line += error.location().map_or(0, |at| at.line());
        error.to_string()
    })
}
