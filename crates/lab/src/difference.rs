//! An object's YAML, with what a write changed marked line by line.

use api::annotations::LAST_APPLIED;
use api::{Object, Value, yaml};
use similar::{Algorithm, ChangeTag, capture_diff_slices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Kept,
    Removed,
    Added,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub mark: Mark,
    pub text: String,
}

/// Every line of `after`, and in their places those that only `before` had.
pub fn lines(before: &Value, after: &Value) -> Vec<Line> {
    let [before, after] = [before, after].map(yaml::to_yaml);
    let [before, after] = [&before, &after].map(|text| text.lines().collect::<Vec<_>>());
    let line = |change: similar::Change<&str>| {
        let mark = match change.tag() {
            ChangeTag::Equal => Mark::Kept,
            ChangeTag::Delete => Mark::Removed,
            ChangeTag::Insert => Mark::Added,
        };
        Line { mark, text: change.value().into() }
    };
    let edits = capture_diff_slices(Algorithm::Myers, &before, &after);
    edits.iter().flat_map(|edit| edit.iter_changes(&before, &after)).map(line).collect()
}

/// Only the changed lines, each with the lines that it is nested in, and without the API server's bookkeeping.
pub fn in_brief(before: &Object, after: &Object) -> Vec<Line> {
    let [before, after] = [before, after].map(|object| {
        let mut value = object.to_value();
        value["metadata"]["annotations"].remove(LAST_APPLIED);
        value["metadata"].remove("generation");
        value["metadata"].remove("resourceVersion");
        value
    });
    let mut depth = 0;
    let is_wanted = |line: &Line| {
        let indent = line.text.len() - line.text.trim_start_matches([' ', '-']).len();
        let is_wanted = line.mark != Mark::Kept || indent < depth;
        if is_wanted {
            depth = indent;
        }
        is_wanted
    };
    let mut wanted: Vec<_> = lines(&before, &after).into_iter().rev().filter(is_wanted).collect();
    wanted.reverse();
    wanted
}
