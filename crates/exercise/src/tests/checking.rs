use super::{FOUR_READY, WEB, assert_has, documented, web};
use crate::Exercise;

fn problems(source: &str) -> String {
    let problems = Exercise::read(source).unwrap().check();
    problems.iter().map(|problem| format!("{}: {problem}", problem.line)).collect::<Vec<_>>().join("\n")
}

fn problems_with(fields: &str) -> String {
    problems(&format!("{WEB}seed: 1\n{fields}"))
}

#[test]
fn the_example_in_the_reference_is_sound() {
    assert_eq!(problems(documented("yaml")), "");
}

#[test]
fn the_start_must_be_unsolved_and_stay_so() {
    let solves_itself = "11: The goals are met without the reader doing anything.";
    assert_eq!(problems_with("goals: [{title: A, count: pods, atLeast: 3}]"), solves_itself);
    assert_eq!(
        problems_with("goals: [{title: A, run: 'kubectl get deploy web | grep -E \" [0-9]m\"'}]\nsteadyFor: 0"),
        solves_itself
    );
    let broken = problems_with("goals: [{title: A, when: throughout, count: pods, atLeast: 4}]");
    assert_has(&broken, "11: Goal 1 is broken before the reader does anything.");
}

#[test]
fn a_solution_that_suits_only_some_seeds_is_caught() {
    let goal = "goals:\n- title: A\n  count: pods\n  equals: ${{ count }}";
    let found = problems(&format!("{WEB}{goal}\nvary: {{count: [4, 5]}}"));
    assert_has(&found, "The solution does not meet goal 1. Expected `5`, but saw `4`.");
}

#[test]
fn a_wrong_attempt_must_fail_and_for_its_own_reason() {
    let goals = format!("goals: [{FOUR_READY}, {{title: B, get: svc/web}}]\nwrong:\n");
    let attempts = "- run: kubectl scale deploy web --replicas=4\n\
                    - {run: kubectl get pods, misses: 2}\n\
                    - run: |\n    true\n\n    kubectl scale deploy wbe --replicas=4";
    let found = problems_with(&(goals + attempts));
    assert_has(
        &found,
        "13: This wrong attempt meets every goal.\n14: This wrong attempt should miss goal 2, but meets it.",
    );
    assert_has(&found, "18: `kubectl scale deploy wbe --replicas=4` failed: ");
}

#[test]
fn a_set_up_that_fails_or_never_ends_is_reported() {
    for (script, reason) in [("kubectl get pod nobody", "not found"), ("while :; do :; done", "loop for ever")] {
        let found = problems(&format!("{}goals: [{FOUR_READY}]", WEB.replace("sleep 10", script)));
        assert!(found.starts_with("4: The set-up did not finish") && found.contains(reason), "{found}");
    }
}

#[test]
fn goals_that_cost_too_much_to_judge_are_refused_at_once() {
    let goal = "{title: A, run: 'while :; do :; done'},";
    let problem = web(&format!("goals: [{}]", goal.repeat(20))).task(0).err().unwrap();
    assert_has(&problem.to_string(), "Judging the goals takes more than the simulator's limit");
}

#[test]
fn the_simulator_answers_a_prediction() {
    let question = "question: Q, run: kubectl scale deploy web --replicas=5, measure: kubectl get pods -o name | wc -l";
    let task = web(&format!("questions: [{{{question}, choices: [3, {{value: 5, text: Five}}, 8]}}]")).task(0).unwrap();
    assert_eq!(task.answer_key(), [1]);
    let found = problems_with(&format!("questions: [{{{question}, choices: [3, 8]}}]"));
    assert_eq!(found, "11: The lab answers `5`, which is not among the choices.");
}
