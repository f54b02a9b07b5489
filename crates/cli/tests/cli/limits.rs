//! What would run or grow for ever, in the real program. The system kills it past 512 MB or a minute of CPU.

use std::fs;
use std::process::Command;

use crate::{COPYING_OR_RUNNING, assert_has};

/// The status, and what was printed on standard error. The stack is as small as wasm's.
fn run_capped(flags: &[&str], script: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("script"), script).unwrap();
    let capped = r#"ulimit -v 524288; ulimit -t 60; ulimit -s 1024; exec "$0" sh "$@" script >/dev/null 2>errors"#;
    let mut command = Command::new("sh");
    command.args(["-c", capped, env!("CARGO_BIN_EXE_reconcile")]).args(flags).current_dir(&folder);
    let mut child = COPYING_OR_RUNNING.lock().map(|_turn| command.spawn().unwrap()).unwrap();
    (child.wait().unwrap().code(), fs::read_to_string(folder.path().join("errors")).unwrap())
}

/// The script goes on after the refusal, and the cluster still works.
#[track_caller]
fn assert_refused(script: &str, limit: &str) {
    let afterwards = "kubectl create namespace after; kubectl get serviceaccount default --namespace=after";
    let (status, errors) = run_capped(&[], &format!("{script}\n{afterwards}"));
    assert_has(&errors, limit);
    assert_eq!(status, Some(0), "{errors}");
}

#[track_caller]
fn assert_ended(script: &str, limit: &str) {
    let (status, errors) = run_capped(&[], script);
    assert_has(&errors, limit);
    assert_eq!(status, Some(2), "{errors}");
}

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<'END'\n{manifest}\nEND")
}

fn job(spec: &str) -> String {
    let template = "{spec: {restartPolicy: Never, containers: [{name: a, image: busybox}]}}";
    apply(&format!("apiVersion: batch/v1\nkind: Job\nmetadata: {{name: a}}\nspec: {{{spec}, template: {template}}}"))
}

#[test]
fn two_billion_of_anything_are_refused() {
    assert_refused("kubectl create deployment web --image=nginx --replicas=2000000000", "limit is 10000 replicas");
    assert_refused(&job("parallelism: 2000000000"), "limit is 10000 replicas");
    assert_refused(&job("completions: 2000000000"), "limit is 25000 completions");
}

#[test]
fn a_manifest_that_is_too_large_or_too_deep_is_refused() {
    let levels: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    assert_refused(&apply(&format!("a0: &a0 x\n{levels}")), "excessive aliasing");
    assert_refused(&apply(&format!("a: {}", "[".repeat(10_000))), "max depth of 100");
    assert_refused(&apply(&r#"{"a":"#.repeat(10_000)), "max depth");
    assert_refused("head -c 4000000 /dev/zero | kubectl apply -f -", "limit of 3145728 bytes");
}

#[test]
fn a_patch_that_doubles_its_object_again_and_again_is_refused() {
    let copies: String = (0..60).map(|n| format!(r#",{{"op":"copy","from":"/x","path":"/x/{n}"}}"#)).collect();
    let patch = format!(r#"[{{"op":"add","path":"/x","value":{{}}}}{copies}]"#);
    assert_refused(&format!("kubectl patch namespace default --type=json -p '{patch}'"), "limit is 3145728 bytes");
}

#[test]
fn variables_and_arguments_that_double_again_and_again_keep_a_container_from_starting() {
    let doubling =
        |count: usize| -> String { (1..count).map(|n| format!(" --env='A{n}=$(A{0})$(A{0})'", n - 1)).collect() };
    for rest in [doubling(900), doubling(18) + " --" + &" '$(A17)'".repeat(900)] {
        let script = format!("kubectl run a --image=nginx --env=A0=x{rest}; sleep 5; kubectl events >&2");
        assert_refused(&script, "limit is 2097152 bytes of variables, or of arguments");
    }
}

#[test]
fn a_script_that_outgrows_the_shell_is_refused() {
    assert_refused("f() { f; }; f", "limit of 1000 frames");
    assert_refused(":() { : | : & }; :; sleep 1", "limit of 512 processes");
    assert_refused("sleep 1e18", "limit of 100 years");
    assert_refused("yes | sort", "limit of 16 MiB");
}

#[test]
fn a_script_that_never_waits_is_ended() {
    for script in ["while :; do :; done", "seq 1000000000000", "head -c 9000000 /dev/zero >a; while cp a b; do :; done"]
    {
        assert_ended(script, "limit of 300 turns without waiting");
    }
}

#[test]
fn a_script_that_polls_for_ever_is_ended() {
    assert_ended("until [ -f done ]; do sleep 1; done", "limit of 200000 turns");
}

#[test]
fn an_endless_command_in_a_container_is_ended() {
    let script = "kubectl run a --image=nginx; sleep 5; kubectl exec a -- yes";
    assert_refused(script, "limit of 300 turns without waiting");
}

#[test]
fn a_cron_job_stops_piling_up_jobs() {
    let script = r#"kubectl create cronjob a --image=nginx --schedule='* * * * *'
        kubectl patch cronjob a -p '{"spec":{"jobTemplate":{"spec":{"suspend":true}}}}'
        sleep 510m; kubectl events --for=cronjob/a --types=Warning >&2; sleep 30d
        kubectl delete $(kubectl get jobs -o name | head -n 1); sleep 1
        [ $(kubectl get jobs -o name | wc -l) = 500 ] || exit 1"#;
    assert_refused(script, "limit is 500 unfinished Jobs for one CronJob");
}

/// Fails unless the Pods of `web` can be deleted, and a new Pod then runs.
const RECOVERS: &str = "kubectl delete deployment web --cascade=foreground
    kubectl run after --image=busybox -- sh -c 'echo a >/a && sleep 1d'; sleep 5
    kubectl exec after -- cat /a || exit 1";

#[test]
fn replicas_that_each_fill_a_disk_run_out_of_space_together() {
    let fill = "head -c 1000000 /dev/zero >/0; for n in $(seq 50); do cp /0 /$n; done; sleep 1d";
    let script = format!(
        "kubectl create deployment web --image=busybox --replicas=20 -- sh -c '{fill}'
        sleep 60; kubectl logs deploy/web >&2
        kubectl run late --image=nginx; sleep 5; kubectl get pod late | grep CreateContainerConfigError || exit 1
        {RECOVERS}; sleep 15; kubectl get pod late | grep Running || exit 1"
    );
    assert_refused(&script, "No space left on device\n[simulator] the simulator's limit is 128 MiB of files");
}

#[test]
fn replicas_that_each_get_a_large_config_map_are_held_back() {
    let volume = r#""volumes": [{"name": "a", "configMap": {"name": "big"}}]"#;
    let variables = r#""containers": [{"name": "nginx", "envFrom": [{"configMapRef": {"name": "big"}}]}]"#;
    for spec in [volume, variables] {
        let script = format!(
            r#"printf %10000s >a; for n in $(seq 99); do cat a; done >b; kubectl create configmap big --from-file=b
            kubectl create deployment web --image=nginx --replicas=0
            kubectl patch deployment web -p '{{"spec": {{"replicas": 200, "template": {{"spec": {{{spec}}}}}}}}}'
            sleep 3; kubectl events --types=Warning | tail -n 1 >&2; {RECOVERS}"#
        );
        assert_refused(&script, "limit is 128 MiB of files, variables and arguments in all containers");
    }
}

/// Holds 10 MB in the shell's variables.
const HOARDS: &str = "a=$(printf %10000s); a=$a$a$a$a; a=$a$a$a$a; a=$a$a$a$a; a=$a$a$a$a; b=$a; c=$a; d=$a; sleep 1d";

#[test]
fn replicas_whose_shells_each_hold_much_are_killed_for_their_memory() {
    let script = format!(
        "kubectl create deployment web --image=busybox --replicas=60 -- sh -c '{HOARDS}'; sleep 6
        kubectl get pods -o yaml | grep 'reason: OOMKilled' || exit 1
        for pod in $(kubectl get pods -o name); do kubectl logs $pod; done >&2; {RECOVERS}
        kubectl run late --image=busybox --restart=Never -- sh -c '{HOARDS}'; sleep 9
        kubectl get pod late | grep Running || exit 1"
    );
    assert_refused(&script, "[simulator] killed: the limit is 128 MiB for what the shells of all containers hold");
}

#[test]
fn the_shells_of_probes_count_until_they_time_out() {
    let deployment = |replicas: u32, timeout: u32| {
        let probe = format!(r#"{{"timeoutSeconds": {timeout}, "exec": {{"command": ["sh", "-c", "{HOARDS}"]}}}}"#);
        let pod = format!(r#"{{"containers": [{{"name": "nginx", "readinessProbe": {probe}}}]}}"#);
        format!(
            r#"kubectl create deployment web --image=nginx --replicas=0
            kubectl patch deployment web -p '{{"spec": {{"replicas": {replicas}, "template": {{"spec": {pod}}}}}}}'"#
        )
    };
    assert_refused(&(deployment(15, 60) + "; sleep 9; kubectl events >&2"), "the limit is 128 MiB for what the shells");
    let one_after_another =
        deployment(1, 9) + "; sleep 200; kubectl events >events; grep 'timed out' events && ! grep MiB events";
    assert_eq!(run_capped(&[], &one_after_another), (Some(0), String::new()));
}

#[test]
fn replicas_that_each_fill_a_log_keep_only_its_end() {
    let script = format!(
        "kubectl create deployment web --image=busybox --replicas=300 -- sh -c 'head -c 250000 /dev/zero; sleep 1d'
        sleep 9; kubectl logs $(kubectl get pods -o name | tail -n 1) | head -c 99 >&2; {RECOVERS}"
    );
    assert_refused(&script, "[simulator] lines were dropped: the limit is 64 MiB for all logs");
}

#[test]
fn a_script_that_keeps_the_cluster_busy_is_ended() {
    let restarts = |then: &str| {
        format!(
            "kubectl create deployment web --image=nginx; while :; do kubectl rollout restart deploy/web; {then} done"
        )
    };
    let spins = "kubectl run a --image=busybox -- sh -c 'while :; do :; done'; sleep 30d".into();
    let crashes = "kubectl create deployment web --image=taskboard:1.4.0 --replicas=100; sleep 30d".into();
    for script in [restarts(""), restarts("sleep 1;"), restarts("kubectl rollout status deploy/web;"), spins, crashes] {
        let (status, errors) = run_capped(&["--work=5000"], &script);
        assert_has(&errors, "limit of 5000 units of work; `reconcile sh --work N` sets another limit");
        assert_eq!(status, Some(2), "{errors}");
    }
}

#[test]
fn a_hundredth_of_the_largest_job_completes_in_a_hundredth_of_the_usual_work() {
    let script = job("completions: 250") + "\nkubectl wait job/a --for=condition=Complete --timeout=7h";
    assert_eq!(run_capped(&[&format!("--work={}", lab::USUAL_WORK / 100)], &script), (Some(0), String::new()));
    assert_eq!(run_capped(&["--work=1000"], &script).0, Some(2));
}
