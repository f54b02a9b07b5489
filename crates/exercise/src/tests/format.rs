use std::collections::BTreeSet;

use api::yaml;
use wording::Language;

use super::{FOUR_READY, WEB, assert_has, documented, web};
use crate::{Exercise, write};

fn refusal(source: &str) -> String {
    Exercise::read(source).map_or_else(|problem| format!("{}: {problem}", problem.line), |_| "accepted".into())
}

fn hint(vary: &str, hint: &str, seed: u64) -> String {
    let exercise = web(&format!("goals: [{FOUR_READY}]\nvary: {vary}\nhints:\n- {hint}"));
    exercise.variant(seed).unwrap().hints[0].text(Language::En).into()
}

#[test]
fn a_mistake_is_reported_at_its_line() {
    for (fields, error) in [
        ("", "1: An exercise needs a goal or a question."),
        ("goal: []", "10: There is no field `goal` here."),
        ("goals:\n- title: A\n  get: pods\n  equal: 3", "13: `goals[0]`: There is no field `equal` here."),
        ("goals:\n- get: pods", "11: `goals[0]`: The field `title` is missing."),
        ("goals:\n- title: A\n  get: pods\n  run: ls", "11: `goals[0]`: A goal has exactly one of"),
        ("goals:\n- title: A\n  count: pods", "11: `goals[0]`: Say what is expected"),
        ("goals:\n- title: A\n  get: poods", "12: `goals[0].get`: error: the server doesn't have a resource type"),
        ("goals:\n- title: A\n  run: ls\n  when: throughout", "13: `goals[0].when`: A script cannot be checked"),
        ("goals:\n- title: A\n  run: ls\n  selector: a=b", "13: `goals[0].selector`: `selector` means nothing beside"),
        ("goals:\n- title: A\n  run: ls\n  equals: 1.20", "13: `goals[0].equals`: Put this in quotes"),
        ("goals:\n- title: A\n  run: ls\n  atLeast: many", "13: `goals[0].atLeast`: This must be a number"),
        ("goals:\n- title: A\n  run: ls\n  matches: (", "13: `goals[0].matches`"),
        ("goals:\n- title: {en: One, two}\n  run: ls", "11: `goals[0].title.two`: This must be text"),
        ("goals:\n- title: ${{ count }}\n  run: ls", "11: `goals[0].title`: `count` is not a name under `vary`"),
        ("goals: []\ngoals: []", "11: `goals` is given twice"),
        ("goals:\n- title：A\n  run: ls", "11: "),
        (
            "questions:\n- question: Q\n  choices:\n  - {text: A, because: B}",
            "12: `questions[0].choices`: A question needs",
        ),
        ("questions:\n- {question: Q, measure: ls, choices: [1, 1]}", "11: `questions[0].choices`: A question needs"),
    ] {
        let refusal = refusal(&format!("{WEB}{fields}"));
        assert!(refusal.starts_with(error), "{fields}\ngave {refusal}");
    }
}

#[test]
fn a_later_version_is_refused_before_its_fields_are() {
    assert_has(&refusal("version: 2\nnovelty: true"), "1: `version`: This file is of version 2");
}

#[test]
fn what_is_not_an_exercise_is_refused() {
    for source in ["", "[]", "text", "apiVersion: v1\nkind: Pod", "\0", "{"] {
        assert_ne!(refusal(source), "accepted");
    }
    let legacy = Exercise::from_bytes(b"version: 1\ntitle: \xc1\xb7\xcf\xb0").err().unwrap();
    assert_eq!((legacy.line, legacy.to_string()), (2, "Save the file as UTF-8.".into()));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let long = "x".repeat(10_000);
    for (fields, error) in [
        (format!("# {}", long.repeat(27)), "over the limit of 256 KiB"),
        (format!("brief: {long}{long}"), "`brief`: This is over the limit of 16 KiB"),
        (format!("hints: [{}]", "a,".repeat(21)), "at most 20"),
        ("nodes: 51".into(), "from 0 to 50"),
        (format!("vary: {{a: [{long}]}}\nfiles: {{a: \"{}\"}}", "${{a}}".repeat(30)), "over the limit of 256 KiB"),
        (format!("brief: &a {long}\nfiles: {{a: [{}]}}", "*a,".repeat(30)), "over the limit of 256 KiB"),
        (format!("brief: {}", "[".repeat(10_000)), "100"),
    ] {
        assert_has(&refusal(&format!("{WEB}goals: [{FOUR_READY}]\n{fields}")), error);
    }
}

#[test]
fn layout_and_line_ends_do_not_change_an_exercise() {
    let clean = Exercise::read(documented("yaml")).unwrap();
    let pasted = format!("\u{feff}# 注释\n---\n{}", clean.source()).replace('\n', "\r\n");
    let rewritten = write(&yaml::parse(clean.source()).unwrap().value);
    assert!(rewritten.starts_with("version: 1\nid: careful-update\ntitle:"), "{rewritten}");
    for source in [pasted, rewritten] {
        assert_eq!(Exercise::read(&source).unwrap().fingerprint(), clean.fingerprint());
    }
}

#[test]
fn expressions_are_filled_in() {
    let vary = "{count: [4], tag: ['1.20'], case: [{surge: 50%, peak: 6}]}";
    let text = "${{ 2 * count - 1 - 2 + case.peak }} of ${{tag}} at ${{ case.surge }}, not $${{ this }} or $((1))";
    assert_eq!(hint(vary, text, 0), "11 of 1.20 at 50%, not ${{ this }} or $((1))");
}

#[test]
fn every_combination_of_values_has_a_seed() {
    let picks = (0..100).map(|seed| hint("{a: {from: 1, to: 3}, b: [p, q, r]}", "${{ a }}${{ b }}", seed));
    assert_eq!(picks.collect::<BTreeSet<_>>().len(), 9);
}

#[test]
fn a_seed_picks_the_same_values_in_every_release() {
    let picks = [0, 1, 5, 4_000_000_000].map(|seed| hint("{a: {from: 0, to: 999}}", "${{ a }}", seed));
    assert_eq!(picks, ["653", "654", "224", "978"]);
}

#[test]
fn nodes_and_images_need_only_what_differs() {
    let fields = "nodes: [{cpu: 500m}, {name: big}]\nimages: [{name: shop, warmSeconds: 20}]";
    let exercise = web(&format!("goals: [{FOUR_READY}]\n{fields}"));
    let scenario = &exercise.sample().scenario;
    let nodes: Vec<_> = scenario.nodes.iter().map(|node| format!("{} {}", node.name, node.cpu)).collect();
    assert_eq!((nodes.join(", ").as_str(), scenario.images[0].warm_seconds), ("worker-1 500m, big 2", 20));
}

#[test]
fn no_damage_to_a_file_makes_its_reader_panic() {
    let (lines, mut random): (Vec<_>, _) = (documented("yaml").lines().collect(), fastrand::Rng::with_seed(1));
    let values = [
        "",
        "[]",
        "{}",
        "[[]]",
        "-1",
        "1e99",
        "true",
        "${{",
        "${{}}",
        "${{ - }}",
        "é=)]",
        "{é: 1}",
        "9223372036854775807",
    ];
    let refused = (0..400).filter(|_| {
        let (mut damaged, at) = (lines.clone(), random.usize(..lines.len()));
        let line = format!("{}: {}", lines[at].split(':').next().unwrap(), random.choice(values).unwrap());
        damaged[at] = &line;
        Exercise::read(&damaged.join("\n")).is_err()
    });
    assert!(refused.count() > 100);
}
