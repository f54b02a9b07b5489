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
                pre.output.refusal[has("fails")] lang="en" tabindex="0" { samp { (printed.trim_end()) } }
            }
        }
    })
}

/// Each word is kept whole, so that a long command never wraps at the dash of a flag.
pub fn listing(script: &str) -> Markup {
    html! {
        pre.input lang="en" {
            code {
                @for piece in script.trim_end().split_inclusive([' ', '\n']) {
                    @let word = piece.trim_end();
                    @if word.contains('-') { span { (word) } } @else { (word) }
                    (piece[word.len()..])
                }
            }
        }
    }
}
