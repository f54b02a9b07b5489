//! A block of commands that the reader runs with a click: ` ```run output wait=30 `.
//!
//! | Option | Meaning |
//! | --- | --- |
//! | `output` | show what the commands print |
//! | `fails` | the last command is meant to fail |
//! | `step` | leave the clock paused, for the reader to step |
//! | `wait=N` | N seconds pass before the next block |

use maud::{Markup, html};

use super::READING_TIME;
use crate::chapter::Draft;

/// In characters. A line no longer than this fits on a phone.
const SHORT_LINE: usize = 30;
const LAST_COLUMN: usize = 28;

pub fn write(draft: &mut Draft, options: &str, script: &str) -> Result<Markup, String> {
    let mut wait = READING_TIME;
    for option in options.split_whitespace().filter(|option| !["output", "fails", "step"].contains(option)) {
        let seconds = option.strip_prefix("wait=").and_then(|seconds| seconds.parse().ok());
        wait = seconds.ok_or(format!("a run block takes output, fails, step and wait=SECONDS, not `{option}`"))?;
    }
    let has = |flag| options.split_whitespace().any(|option| option == flag);
    let rehearsal = draft.rehearsal()?;
    let printed = if has("fails") { rehearsal.run_failing(script) } else { rehearsal.run(script) }?;
    rehearsal.wait(wait)?;
    draft.section().text.push_str(&script.replace('\n', " "));
    let language = draft.language;
    Ok(html! {
        .command data-step[has("step")] data-fails[has("fails")] data-wait=(wait) {
            .script {
                (listing(script))
                button.button.run type="button" { (language.text("book.run")) }
            }
            @if has("output") {
                pre.output.wraps[can_wrap(&printed)] lang="en" tabindex="0" { samp { (lines(&printed, |line| html! { (line) })) } }
            }
        }
    })
}

/// Whether wrapping would leave every column in place: none begins further right than a page can show.
fn can_wrap(printed: &str) -> bool {
    printed.lines().all(|line| line.trim_end().rfind("  ").is_none_or(|gap| gap < LAST_COLUMN))
}

/// A line that may wrap is an element, so that it can hang. Its text is unchanged.
fn lines(text: &str, write: fn(&str) -> Markup) -> Markup {
    html! {
        @for line in text.trim_end().split_inclusive('\n') {
            @if line.len() > SHORT_LINE { span.line { (write(line)) } } @else { (write(line)) }
        }
    }
}

/// Each word is kept whole, so that a long command never wraps at the dash of a flag.
pub fn listing(script: &str) -> Markup {
    let words = |line: &str| {
        html! {
            @for piece in line.split_inclusive(' ') {
                @let word = piece.trim_end();
                @if word.contains('-') { span { (word) } } @else { (word) }
                (piece[word.len()..])
            }
        }
    };
    html! { pre.input lang="en" { code { (lines(script, words)) } } }
}
