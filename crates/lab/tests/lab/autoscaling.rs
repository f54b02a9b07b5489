//! The autoscaler under load. The oracle has no metrics, so these follow the documented algorithm.
//!
//! A TaskBoard Pod uses 2m of CPU at rest and 5m for each request a second. Here it asks for 100m.

use crate::{run, session};

/// What `script` prints with `replicas` Pods under `rate` requests a second, and an autoscaler aiming at 50%.
/// `size` prints the replica count.
fn under_load(replicas: u32, rate: u32, behavior: &str, script: &str) -> String {
    run(&format!(
        r#"size() {{ kubectl get deploy board -o jsonpath='{{.spec.replicas}} '; }}
        load() {{ sim traffic start board --rate $1 >/dev/null; }}
        {{ kubectl create deployment board --image=taskboard:1.0.0 --port=8080 --replicas={replicas}
          kubectl set resources deploy/board --requests=cpu=100m; kubectl expose deploy board; sleep 30; load {rate}
          kubectl autoscale deploy board --min=1 --max=20 --cpu=50%
          kubectl patch hpa board -p '{{"spec":{{"behavior":{behavior}}}}}'; sleep 16; }} >/dev/null
        {script}"#
    ))
}

#[test]
fn replicas_are_pods_times_measured_over_target_rounded_up() {
    // 16 requests each is 82%, and 3 × 82 ÷ 50 = 4.92.
    let script = "size; sleep 600; size; kubectl get hpa board --no-headers | awk '{print $3, $4}'";
    assert_eq!(under_load(3, 48, "null", script), "5 5 cpu: 50%/50%\n");
}

#[test]
fn within_a_tenth_of_the_target_nothing_changes() {
    assert_eq!(under_load(5, 53, "null", "sleep 600; size; load 54; sleep 15; size"), "5 6 ");
}

#[test]
fn with_no_behavior_it_at_most_doubles_and_stops_at_the_maximum() {
    assert_eq!(under_load(1, 1000, "null", "for i in 1 2 3 4 5; do size; sleep 15; done"), "4 8 16 20 20 ");
}

#[test]
fn it_scales_down_only_after_five_quiet_minutes() {
    assert_eq!(under_load(3, 48, "null", "sleep 60; load 0; sleep 280; size; sleep 40; size"), "5 1 ");
}

#[test]
fn a_behavior_sets_the_window_and_the_pace() {
    let behavior =
        r#"{"scaleDown":{"stabilizationWindowSeconds":0,"policies":[{"type":"Pods","value":2,"periodSeconds":60}]}}"#;
    assert_eq!(under_load(7, 0, behavior, "for i in 1 2 3 4 5; do size; sleep 30; done"), "5 5 3 3 1 ");
    assert_eq!(under_load(2, 500, r#"{"scaleUp":{"selectPolicy":"Disabled"}}"#, "sleep 60; size"), "2 ");
}

#[test]
fn pods_that_are_not_ready_count_as_idle_and_so_hold_a_scale_up_back() {
    let stuck = "kubectl cordon worker-1 worker-2 worker-3 >/dev/null; load 48; sleep 120; size";
    assert_eq!(under_load(3, 29, "null", stuck), "5 ");
}

#[test]
fn a_container_with_no_request_makes_utilization_unknown() {
    let script = r#"kubectl set resources deploy/board --requests=cpu=0 >/dev/null
        kubectl patch deploy board --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/resources"}]' >/dev/null
        sleep 60; kubectl describe hpa board | grep -o -m1 'missing request for cpu'"#;
    assert_eq!(under_load(1, 9, "null", script), "missing request for cpu\n");
}

#[test]
fn top_shows_the_load() {
    assert_eq!(
        under_load(2, 20, "null", "kubectl top pods --no-headers | awk '{print $2, $3}'"),
        "52m 20Mi\n52m 20Mi\n"
    );
}

#[test]
fn a_change_of_load_unsettles_the_cluster_until_the_autoscaler_has_looked() {
    let mut session = session(0);
    let mut is_settled_after = |script: &str| {
        session.capture(script).unwrap();
        session.world().cluster().is_settled()
    };
    assert!(is_settled_after(
        "kubectl create deployment board --image=taskboard:1.0.0 --port=8080; kubectl expose deploy board
        kubectl set resources deploy/board --requests=cpu=100m; kubectl autoscale deploy board --max=4 --cpu=50%; sleep 600"
    ));
    assert!(!is_settled_after("sim traffic start board --rate 1"));
    assert!(is_settled_after("sleep 16"));
}
