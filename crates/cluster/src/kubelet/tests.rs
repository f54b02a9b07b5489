//! What kubectl cannot show: the kubelet's steps, and its hooks for other parts of the simulator.

use api::{Key, Kind, Object, Value, pod, value};

use crate::{Actor, Awaited, Cluster, Fault, Setup, Unanswered, WriteOptions};

fn key() -> Key {
    Key::new(Kind::Pod, "default", "web")
}

fn with_pod(mut container: Value) -> Cluster {
    let mut cluster = Cluster::new(&Setup::default());
    container.set("name", "app");
    let spec = value!({"containers": [container], "nodeName": "worker-1"});
    let pod = value!({"metadata": {"name": "web", "namespace": "default"}, "spec": spec});
    cluster.create(Kind::Pod, pod, WriteOptions::default()).unwrap();
    cluster
}

fn probed(image: &str, probe: &str, path: &str, port: i64) -> Cluster {
    let mut container = value!({"image": image});
    container.set(probe, value!({"httpGet": {"path": path, "port": port}}));
    with_pod(container)
}

fn web(cluster: &Cluster) -> Object {
    cluster.get(&key()).unwrap().clone()
}

/// The kubelet's steps over some seconds, each as its time and its reasons.
fn steps(cluster: &mut Cluster, seconds: i64) -> Vec<String> {
    let (start, mut steps) = (cluster.now(), Vec::new());
    loop {
        while let Some(step) = cluster.step() {
            if step.reasoning.actor == Actor::Kubelet {
                let reasons = step.reasoning.reasons.iter().map(|reason| reason.message().id.replace("kubelet.", " "));
                steps.push(format!("{}{}", (cluster.now() - start) as f64 / 1000.0, reasons.collect::<String>()));
            }
        }
        match cluster.next_tick().filter(|tick| *tick <= start.plus_seconds(seconds)) {
            Some(tick) => cluster.begin_tick(tick),
            None => break cluster.run_until(start.plus_seconds(seconds)),
        }
    }
    steps
}

#[test]
fn a_healthy_pod_takes_three_steps_to_come_none_to_stay_and_two_to_go() {
    let mut cluster = probed("nginx:1.25", "readinessProbe", "/", 80);
    assert_eq!(steps(&mut cluster, 600), ["0 Pull", "1.9 Started", "2 Ready"]);
    cluster.discard(&key());
    assert_eq!(steps(&mut cluster, 600), ["0 Deleted Sigterm Stopped", "1 Concluded Removed"]);
    assert!(cluster.kubelets.workers.keys_where(|_| true).is_empty() && cluster.pod_at("10.244.1.3").is_none());
}

#[test]
fn a_resting_probe_takes_up_its_beat_when_the_container_hangs() {
    let mut cluster = probed("nginx:1.25", "livenessProbe", "/", 80);
    assert_eq!(steps(&mut cluster, 1003), ["0 Pull", "1.9 Started"]);
    cluster.inject(&web(&cluster), None, Fault::Hang);
    assert_eq!(cluster.request(web(&cluster).uid(), 80, "/"), Err(Unanswered::Hangs));
    let explained: Vec<_> = steps(&mut cluster, 600).into_iter().filter(|step| step.contains(' ')).collect();
    let restart = "58 Sigkill Stopped Cached Restarted";
    assert_eq!(explained, ["8 ProbeFailed", "18 ProbeFailed", "28 ProbeKills Sigterm", restart]);
}

#[test]
fn a_pod_that_fails_for_good_leaves_the_cluster_settled_and_its_events_few() {
    for (image, probe) in [
        ("nginx:typo", "readinessProbe"),
        ("taskboard:1.4.0", "readinessProbe"),
        ("nginx", "readinessProbe"),
        ("nginx", "livenessProbe"),
    ] {
        let mut cluster = probed(image, probe, "/missing", 80);
        steps(&mut cluster, 120);
        for _ in 0..60 {
            steps(&mut cluster, 61);
            assert!(cluster.is_settled(), "{image} {probe}");
        }
        assert!(cluster.store().count(Kind::Event) < 20);
    }
}

#[test]
fn the_countdown_of_a_back_off_ends_at_the_restart() {
    let mut cluster = with_pod(value!({"image": "taskboard:1.4.0"}));
    steps(&mut cluster, 50);
    let countdown = cluster.countdown(&web(&cluster)).unwrap();
    assert_eq!(countdown.awaited, Awaited::CrashBackOff);
    let restarts = |cluster: &Cluster| web(cluster).status()["containerStatuses"][0]["restartCount"].int();
    cluster.run_until(countdown.until);
    assert_eq!(restarts(&cluster), 3);
    steps(&mut cluster, 1);
    assert_eq!(restarts(&cluster), 4);
}

#[test]
fn a_node_that_is_cut_off_runs_on_unheard_and_catches_up() {
    let mut cluster = with_pod(value!({"image": "nginx:1.25"}));
    steps(&mut cluster, 10);
    cluster.disconnect("worker-1");
    let before = web(&cluster);
    cluster.inject(&before, None, Fault::Crash);
    assert_eq!(cluster.request(before.uid(), 80, "/"), Err(Unanswered::Refused));
    steps(&mut cluster, 10);
    assert_eq!((web(&cluster), cluster.request(before.uid(), 80, "/").map(|it| it.status)), (before.clone(), Ok(200)));
    cluster.reconnect("worker-1");
    steps(&mut cluster, 1);
    assert!(pod::is_ready(&web(&cluster)) && web(&cluster).status()["containerStatuses"][0]["restartCount"].int() == 1);
}

#[test]
fn cpu_follows_the_load_up_to_the_limit() {
    let mut cluster = with_pod(value!({"image": "taskboard:1.0.0", "resources": {"limits": {"cpu": "200m"}}}));
    steps(&mut cluster, 10);
    let used = |load| cluster.usage(&web(&cluster), load).pop().map(|usage| usage.millicores);
    assert_eq!([0, 10, 100].map(used), [Some(2), Some(52), Some(200)]);
}
