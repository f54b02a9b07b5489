use api::SECOND;
use lab::{Goal, Input};

use super::{FOUR_READY, assert_has, first_finding, play, type_in, web};

const TWO_AVAILABLE: &str = "when: throughout, get: deploy/web, jsonpath: .status.availableReplicas, atLeast: 2";
const RECREATE: &str = "kubectl get deploy web -o yaml | kubectl replace --force -f -";

/// What is found of one goal after a script.
fn finding(goal: &str, script: &str) -> String {
    let task = web(&format!("goals: [{{title: Goal, {goal}}}]")).task(0).unwrap();
    first_finding(&task, &play(&task, script))
}

#[test]
fn an_unmet_goal_says_what_was_expected_and_seen() {
    for (goal, found) in [
        ("get: deploy/web, jsonpath: .spec.replicas, equals: 4", "`deployment.apps/web`: Expected `4`, but saw `3`."),
        ("count: pods, atMost: 2", "Expected at most 2, but saw `3`."),
        ("get: cm/settings", "`configmap/settings` was not found."),
        ("get: pods, selector: app=api", "No matching `pods` were found."),
        (
            "get: pods, jsonpath: '.spec.containers[0].image', lacks: '1.25'",
            "without `1.25` in it, but saw `nginx:1.25`.",
        ),
        ("run: kubectl get pod nobody", "status 1: `Error from server (NotFound): pods \"nobody\" not found`"),
        ("run: test -f answer.txt", "The check ended with status 1."),
        ("run: echo 1.2, equals: '1.20'", "Expected `1.20`, but saw `1.2`."),
        ("run: echo m, atMost: 1", "Expected at most 1, but saw `m`."),
        ("run: 'true', notEquals: ''", "Expected a value, but saw nothing."),
        ("failedRequests: api, equals: 0", "No traffic is going to `service/api`."),
    ] {
        let finding = finding(goal, "");
        assert!(finding.starts_with("Unmet") && finding.ends_with(found), "{goal}\ngave {finding}");
    }
}

#[test]
fn values_compare_as_kubernetes_means_them() {
    for goal in [
        "get: deploy/web, jsonpath: .status.unavailableReplicas, equals: 0",
        "get: deploy/web, jsonpath: .spec.paused, equals: false",
        "get: deploy/web, jsonpath: '{.status.conditions[?(@.type==\"Available\")].status}', equals: True",
        "get: node/worker-1, jsonpath: .status.capacity.memory, equals: 4096Mi",
        "count: pods, where: '.status.conditions[?(@.type==\"Ready\")].status=True', equals: 3",
        "count: pods, namespace: elsewhere, equals: 0",
        "run: kubectl get jobs --no-headers | grep -c ., equals: 0",
        "run: kubectl get pods -o name, matches: '^(pod/web-\\S+\\s*){3}$'",
    ] {
        assert_eq!(finding(goal, ""), "Met", "{goal}");
    }
}

#[test]
fn a_dip_breaks_a_goal_for_good() {
    let dip = "kubectl scale deploy web --replicas=1\nkubectl scale deploy web --replicas=3";
    let found = "Broken Broken 2 s after the start. `deployment.apps/web`: Expected at least 2, but saw `1`.";
    assert_eq!(finding(TWO_AVAILABLE, dip), found);
    assert_has(&finding("when: throughout, count: pods, only: ready, atLeast: 2", dip), "but saw `1`");
    assert_eq!(finding(TWO_AVAILABLE, "kubectl set image deploy/web nginx=nginx:1.26"), "Met");
}

#[test]
fn deleting_and_recreating_is_seen() {
    assert_has(&finding(TWO_AVAILABLE, RECREATE), "`deployment.apps/web` was not found.");
    assert_has(&finding("get: deploy/web, jsonpath: .metadata.uid, unchanged: true", RECREATE), "as it was, but saw");
    assert_has(&finding("when: throughout, failedRequests: web, equals: 0", RECREATE), "failed requests.");
    assert_eq!(finding("failedRequests: web, equals: 0", RECREATE), "Met");
}

#[test]
fn a_change_that_is_undone_still_breaks_unchanged() {
    let goal = "get: svc/web, jsonpath: .metadata.labels, unchanged: true";
    let script = "kubectl label svc web a=b\nkubectl label svc web a-";
    assert_eq!(finding(goal, script), "Met");
    assert_has(&finding(&format!("when: throughout, {goal}"), script), "Broken");
}

#[test]
fn a_rewind_mends_a_broken_goal() {
    let task = web(&format!("goals: [{{title: Two, {TWO_AVAILABLE}}}]")).task(0).unwrap();
    let mut lab = play(&task, "kubectl get pods");
    let before = lab.world().moment();
    type_in(&mut lab, RECREATE);
    assert_has(&first_finding(&task, &lab), "Broken");
    lab.finish(Goal::At(before));
    lab.input(Input::Command { terminal: 0, text: "echo another branch".into() });
    lab.finish(lab.after(60 * SECOND));
    assert_eq!(first_finding(&task, &lab), "Met");
}

#[test]
fn a_pod_that_is_ready_between_two_crashes_does_not_pass() {
    let goal = "count: pod/brief, only: ready, equals: 1";
    assert_has(&finding(goal, "kubectl run brief --image=busybox -- sleep 15"), "Unsteady It holds now, but within");
    assert_eq!(finding(goal, "kubectl run brief --image=busybox -- sleep 100"), "Met");
}

#[test]
fn sim_is_refused_unless_the_exercise_allows_it() {
    let task = web(&format!("goals: [{FOUR_READY}]\nallow: [sim node add]")).task(0).unwrap();
    play(&task, "sim node add extra\nsim traffic status\nsim --help");
    for command in
        ["traffic reset", "-n default traffic stop web", "node remove worker-1", "controller stop deployment"]
    {
        let mut lab = task.lab();
        lab.reset();
        type_in(&mut lab, &format!("sh -c 'sim {command}' 2>&1 | grep 'this exercise does not allow'"));
    }
}

#[test]
fn a_trial_runs_on_a_copy() {
    let goal = "trial: 'sim node remove worker-1; sleep 100', when: throughout, count: pods, only: ready, atLeast: 3";
    assert_eq!(finding(goal, ""), "Unmet Expected at least 3, but saw `2`.");
    assert_eq!(finding(goal, "kubectl scale deploy web --replicas=6"), "Met");

    let task = web(&format!("goals: [{{title: Goal, {goal}}}]")).task(0).unwrap();
    let lab = task.lab();
    task.judge(&lab);
    assert_eq!(lab.world().digest(), task.lab().world().digest());
}

#[test]
fn the_readers_shell_and_context_do_not_sway_a_goal() {
    let script = "kubectl config set-context --current --namespace=other\nkubectl() { echo 0; }";
    assert_eq!(finding("run: kubectl get pods -o name | wc -l, equals: 3", script), "Met");
    assert_eq!(finding("count: pods, equals: 3", script), "Met");
    assert_eq!(finding("run: kubectl config view --minify, context: reader, contains: other", script), "Met");
}

#[test]
fn a_goal_that_never_ends_is_stopped() {
    assert_has(&finding("run: 'while :; do :; done'", ""), "it seems to loop for ever");
    assert_has(&finding("run: sleep infinity", ""), "The check did not end");
    assert_has(&finding("run: seq 30000, lacks: '29999'", ""), "printed more than");
}
