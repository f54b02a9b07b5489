//! Scripts that can never finish end with an error, and leave the prompt usable.

use lab::{Lab, Scenario, Stuck};

use crate::{run, session};

#[test]
fn a_watch_on_a_settled_cluster_is_ended() {
    assert_eq!(run("kubectl get pods -w"), "`kubectl get pods -w` would never end: nothing in the cluster will change");
}

#[test]
fn a_sleep_past_the_end_of_time_is_refused() {
    assert_eq!(session(0).capture("sleep 32d"), Err(Stuck::TooLong));
}

#[test]
fn a_function_named_k_replaces_the_alias_and_does_not_call_itself() {
    assert_eq!(
        run("k() { kubectl -n kube-system \"$@\"; }\nk get pods"),
        "No resources found in kube-system namespace.\n"
    );
}

#[test]
fn the_prompt_works_after_an_endless_script() {
    let mut session = session(0);
    assert_eq!(session.capture("while :; do sleep 3600; done"), Err(Stuck::TooLong));
    assert_eq!(session.capture("echo still here"), Ok(("still here\n".into(), 0)));
}

#[test]
fn a_loop_that_never_waits_is_ended() {
    assert_eq!(session(0).capture("while :; do :; done"), Err(Stuck::NeverWaits(300)));
}

#[test]
fn a_pod_that_fails_is_not_replaced_for_ever() {
    let script = r#"kubectl create deployment web --image=nginx --replicas=0
        kubectl patch deploy web -p '{"spec":{"replicas":1,"template":{"spec":{"nodeName":"worker-1","nodeSelector":{"a":"b"}}}}}'
        sleep 3000; kubectl get deploy web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}'"#;
    assert!(run(script).ends_with("the simulator's limit is 500 finished Pods for one ReplicaSet"));
}

#[test]
fn what_containers_compute_counts_towards_the_limit_of_a_set_up() {
    let setup = "kubectl create deployment spin --image=busybox --replicas=200 -- sh -c 'while :; do :; done'; sleep 3";
    let scenario = Scenario { setup: setup.into(), ..Scenario::default() };
    assert_eq!(Lab::new(scenario, 0).err(), Some(Stuck::TooMuchWork(30_000)));
}

#[test]
fn a_surge_of_any_percentage_can_be_shared_out_among_replica_sets() {
    let script = r#"kubectl create deployment web --image=nginx --replicas=200; sim controller stop replicaset
        kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":"9223372036854775807%"}}}}'
        kubectl rollout restart deploy/web; kubectl scale deploy/web --replicas=201; sleep 1
        kubectl get rs -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/max-replicas}'"#;
    assert!(run(script).ends_with("2147483848 2147483848"), "{}", run(script));
}

#[test]
fn a_node_with_the_least_memory_that_a_link_can_state_kills_its_containers() {
    let node = cluster::NodeSpec { memory: i64::MIN.to_string().into(), ..cluster::NodeSpec::worker(1) };
    let scenario = lab::Scenario { nodes: vec![node], ..Default::default() };
    let script = "kubectl run web --image=nginx --restart=Never; sleep 9; kubectl get pod web";
    let (printed, _) = lab::Session::new(&scenario, 0, Default::default()).unwrap().capture(script).unwrap();
    assert!(printed.contains("OOMKilled"), "{printed}");
}

#[test]
fn a_script_that_keeps_the_cluster_or_itself_busy_is_ended() {
    let web = "kubectl create deployment web --image=nginx --replicas=20";
    let misplaced = r#"{"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db"}, "spec": {
        "selector": {"matchLabels": {"a": "b"}}, "template": {"metadata": {"labels": {"a": "b"}}, "spec": {
        "nodeName": "worker-1", "nodeSelector": {"a": "b"}, "containers": [{"name": "a", "image": "a"}]}}}}"#;
    for script in [
        format!("{web}; while :; do kubectl rollout restart deploy/web; done"),
        format!("{web}; while :; do kubectl rollout restart deploy/web; kubectl rollout status deploy/web; done"),
        format!("{web}; while :; do kubectl get pods -o yaml >/dev/null; sleep 1; done"),
        format!("echo '{misplaced}' | kubectl apply -f -; sleep 30d"),
        "kubectl run a --image=busybox -- sh -c 'while :; do :; done'; sleep 30d".into(),
        "while :; do seq 999 >/dev/null; sleep 1; done".into(),
    ] {
        let mut session = session(0).allowing(5000);
        assert_eq!(session.capture(&script), Err(Stuck::TooBusy(5000)), "{script}");
        assert_eq!(session.capture("kubectl get nodes -o name | wc -l"), Ok(("3\n".into(), 0)));
    }
}

#[test]
fn a_job_does_not_read_its_finished_pods_again() {
    let reads = |completions: u32| {
        let mut session = session(0);
        let script = format!(
            r#"kubectl create job a --image=busybox --dry-run=client -o json -- true |
                kubectl patch --local -f - -o json -p '{{"spec": {{"completions": {completions}}}}}' | kubectl apply -f -
            kubectl wait job/a --for=condition=Complete --timeout=1h"#
        );
        assert_eq!(session.capture(&script).map(|(_, status)| status), Ok(0));
        session.world().cluster().store().reads()
    };
    assert!(reads(200) < 11 * reads(20));
}
