use lab::{Goal, Input};
use wording::Language;

use super::{assert_has, documented, play};
use crate::{Exercise, Grading, Submission, csv, grade};

const CARELESS: &str = "kubectl set image deployment/web web=nginx:1.26";

fn example() -> Exercise {
    Exercise::read(documented("yaml")).unwrap()
}

fn solved(seed: u64) -> Submission {
    let task = example().task(seed).unwrap();
    Submission { answers: vec![Some(0), Some(1)], ..task.submit(&task.solve().unwrap()) }
}

/// A result's line of the CSV.
fn row(json: &str) -> String {
    csv(&[grade(&example(), "a.json", json.as_bytes())], Language::En).lines().nth(1).unwrap().into()
}

#[test]
fn a_solution_replays_to_full_marks() {
    let row = row(&Submission { student: "李雷".into(), hints: 1, ..solved(7) }.to_json());
    assert!(row.starts_with(r#""a.json","李雷",100,true,3,3,2,2,1,false,7,"#) && row.ends_with(r#","","#), "{row}");
}

#[test]
fn a_result_of_version_1_is_graded_alike_in_every_release() {
    let command = |ms, text: &str| serde_json::json!({"at": {"ms": ms, "moves": 0}, "input": {"command": {"terminal": 0, "text": text}}});
    let strategy = r#"kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0}}}}'"#;
    let inputs = [command(20_000, strategy), command(25_000, CARELESS)];
    let result = serde_json::json!({
        "version": 1, "exercise": "careful-update", "seed": 3, "inputs": inputs, "at": {"ms": 90_000, "moves": 0}, "answers": [0, 1],
    });
    assert_has(&row(&format!("\u{feff}{result:#}").replace('\n', "\r\n")), ",100,true,");
    assert_has(&row(documented("json")), ",20,false,");
}

/// As version 1 saved it, with every field. Every later release must open this file.
#[test]
fn a_result_file_of_version_1_opens_whole() {
    let file = include_str!("version-1.json");
    let row = row(file);
    assert!(row.starts_with(r#""a.json","李雷",100,true,3,3,2,2,1,true,7,"#), "{row}");
    let [before, after] = [file, &Submission::read(file.as_bytes()).unwrap().to_json()]
        .map(|json| serde_json::from_str::<serde_json::Value>(json).unwrap());
    before.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(after[field], *value, "{field}"));
}

#[test]
fn a_claimed_score_counts_for_nothing() {
    let json = Submission { inputs: Vec::new(), answers: Vec::new(), ..solved(0) }.to_json();
    let row = row(&json.replacen('{', r#"{"score": 1, "solved": true,"#, 1));
    assert_has(&row, ",0,false,2,3,0,2,");
    assert_has(&row, "The replay ended in another state than the file records.");
}

#[test]
fn a_broken_goal_costs_its_share_and_is_explained() {
    let task = example().task(0).unwrap();
    let row = row(&task.submit(&play(&task, &format!("{CARELESS}\nsleep 30"))).to_json());
    assert_has(&row, ",40,false,2,3,0,2,");
    assert_has(&row, "Goal 3: Broken 2 s after the start.");
}

#[test]
fn the_run_that_is_graded_is_where_the_reader_ended() {
    let task = example().task(0).unwrap();
    let mut lab = task.solve().unwrap();
    lab.finish(Goal::At(lab.start().moment()));
    let submission = task.submit(&lab);
    assert_eq!(submission.inputs, []);
    assert_has(&row(&submission.to_json()), ",0,false,");
}

#[test]
fn a_file_that_cannot_be_graded_is_a_row_with_an_error() {
    let sound = solved(0);
    let far_off = Submission { at: lab::Moment { ms: i64::MAX, moves: 0 }, ..sound.clone() };
    for (json, error) in [
        (String::new(), "This is not a result file."),
        (sound.to_json()[..200].into(), "This is not a result file."),
        ("[".repeat(100_000), "This is not a result file."),
        (" ".repeat(Submission::MOST_BYTES + 1), "over the limit of 4096 KiB"),
        (r#"{"version": 2}"#.into(), "version 2"),
        (Submission { exercise: "other".into(), ..sound.clone() }.to_json(), "This is a result for `other`"),
        (far_off.to_json(), "a time that no run can reach"),
    ] {
        let row = row(&json);
        assert!(row.starts_with(r#""a.json",,,,,,,,,,,,,""#) && row.contains(error), "{row}");
    }
}

#[test]
fn another_seed_or_edition_does_not_pass_unnoticed() {
    let json = solved(0).to_json();
    let grade_against = |extra: &str| {
        let exercise = Exercise::read(&format!("{}{extra}", documented("yaml"))).unwrap();
        csv(&[grade(&exercise, "", json.as_bytes())], Language::En)
    };
    assert_has(&grade_against("seed: 5"), "This result has seed 0, and the exercise fixes it at 5.");
    assert_has(&grade_against("steadyFor: 5"), "another edition");
}

#[test]
fn a_replay_that_never_rests_is_stopped() {
    let task = example().task(0).unwrap();
    let mut lab = task.lab();
    lab.input(Input::Command { terminal: 0, text: "while sleep 0.1; do :; done".into() });
    let endless = Submission { at: lab::Moment { ms: lab::LONGEST_RUN, moves: 0 }, ..task.submit(&lab) };
    assert_has(&row(&endless.to_json()), "more than the limit of 500000 steps");
}

#[test]
fn grading_in_slices_gives_the_same_row() {
    let json = solved(1).to_json();
    let mut grading = Grading::new(&example(), "a.json", json.as_bytes());
    assert_eq!(grading.advance(&mut || false), None);
    let sliced = (0..1000).find_map(|_| grading.advance(&mut || false));
    assert_eq!(sliced, Some(grade(&example(), "a.json", json.as_bytes())));
}

#[test]
fn a_spreadsheet_finds_no_formula_in_a_name() {
    let sound = solved(0);
    for (student, cell) in [
        ("=1+1", r#""'=1+1""#),
        ("\t@SUM(A1)", r#""' @SUM(A1)""#),
        ("a;=1\r\n\"b\"", r#""a;'=1  ""b""""#),
        ("Anne-Marie, Li", r#""Anne-Marie, Li""#),
    ] {
        assert_has(&row(&Submission { student: student.into(), ..sound.clone() }.to_json()), &format!(",{cell},100,"));
    }
}
