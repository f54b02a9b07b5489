mod checking;
mod format;
mod goals;
mod grading;
mod packing;
mod words;

use api::SECOND;
use lab::Lab;
use wording::Language;

use crate::script::{self, Script};
use crate::{Exercise, Task};

const REFERENCE: &str = include_str!("../../../../docs/exercise-format.md");

/// The first block of the reference that is in this language.
fn documented(language: &str) -> &'static str {
    REFERENCE.split(&format!("```{language}\n")).nth(1).and_then(|rest| rest.split("```").next()).unwrap()
}

/// Three replicas behind a Service that has traffic. The fields that follow begin on line 10.
const WEB: &str = "\
version: 1
id: web
title: Web
setup: |
  kubectl create deployment web --image=nginx:1.25 --replicas=3
  kubectl expose deployment web --port=80
  sleep 10
  sim traffic start web
solution: kubectl scale deployment web --replicas=4
";

const FOUR_READY: &str = "{title: Four, get: deploy/web, jsonpath: .status.readyReplicas, equals: 4}";

fn web(fields: &str) -> Exercise {
    Exercise::read(&format!("{WEB}{fields}")).unwrap()
}

/// A task's lab, ten seconds after a script has been typed in it.
fn play(task: &Task, script: &str) -> Lab {
    let mut lab = task.lab();
    type_in(&mut lab, script);
    lab
}

fn type_in(lab: &mut Lab, script: &str) {
    Script { text: script.into(), line: 1 }.perform(lab).unwrap();
    script::wait(lab, 10 * SECOND).unwrap();
}

/// The first goal's state, and what is said of it.
fn first_finding(task: &Task, lab: &Lab) -> String {
    let finding = task.judge(lab).goals.remove(0);
    format!("{:?} {}", finding.state, finding.say(Language::En)).trim_end().into()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
