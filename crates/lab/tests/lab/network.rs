//! Services, DNS and traffic. The oracle has no network, so these follow the Kubernetes documentation.

use crate::run;

/// Three replicas behind a Service, with `extra` in the container and `strategy` in the spec.
fn board(strategy: &str, extra: &str) -> String {
    format!(
        "kubectl apply -f - >/dev/null <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {{name: board}}
spec:
  replicas: 3
  strategy: {strategy}
  selector: {{matchLabels: {{app: board}}}}
  template:
    metadata: {{labels: {{app: board}}}}
    spec:
      containers:
      - {{name: api, image: 'taskboard:1.0.0', ports: [{{name: http, containerPort: 8080}}], {extra}}}
EOF
kubectl expose deploy board --port=80 --target-port=http --type=NodePort >/dev/null; sleep 20
"
    )
}

const PROBE: &str = "readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 1},";
const PRE_STOP: &str = "lifecycle: {preStop: {sleep: {seconds: 3}}},";

/// The causes of the requests that fail while `action` plays out.
fn losses(strategy: &str, extra: &str, action: &str) -> String {
    let report = "sleep 120; sim traffic status | sed -n 's/.* failed: //p'";
    run(&format!("{}{{ sim traffic start board; {action}; }} >/dev/null; {report}", board(strategy, extra)))
}

const UPDATE: &str = "kubectl set image deploy/board api=taskboard:1.1.0";

#[test]
fn a_probe_and_a_pre_stop_hook_make_an_update_cost_nothing() {
    assert_eq!(losses("{}", &[PROBE, PRE_STOP].concat(), UPDATE), "");
}

#[test]
fn without_a_pre_stop_hook_a_pod_stops_before_the_rules_change() {
    assert!(losses("{}", PROBE, UPDATE).starts_with("connection refused\n"));
}

#[test]
fn without_a_readiness_probe_a_cold_pod_gets_requests() {
    assert!(losses("{}", PRE_STOP, "kubectl set image deploy/board api=taskboard:1.2.0").contains("HTTP 503\n"));
}

#[test]
fn recreate_leaves_the_service_with_no_endpoints() {
    assert!(losses("{type: Recreate}", &[PROBE, PRE_STOP].concat(), UPDATE).contains("no endpoints\n"));
}

#[test]
fn a_lost_node_takes_its_share_of_requests_until_it_is_noticed() {
    let script = "{ sim traffic start board --rate 30; sim node disconnect worker-1; } >/dev/null; sleep 100";
    assert_eq!(
        run(&format!("{}{script}; sim traffic status", board("{}", PROBE))),
        "service/board: 30 requests a second, 2490 served, 510 failed
    2490 served by revision 1 (taskboard:1.0.0)
     510 failed: timed out
"
    );
}

#[test]
fn a_service_answers_by_name_by_address_and_on_every_node() {
    let script = r#"
        get() { kubectl get svc board -o jsonpath="$1"; }
        for host in board board.default board.default.svc.cluster.local $(get {.spec.clusterIP}) \
            worker-2:$(get {.spec.ports[0].nodePort}); do curl -s http://$host/ | cut -d' ' -f1,2; done | uniq -c
        for i in $(seq 30); do curl -s board; done | sort -u | wc -l
        curl -s -o /dev/null -w '%{http_code}\n' board/missing
        curl -fsS board/missing; curl -sS board.other; curl -sS -m 2 board:81; echo $?"#;
    let expected = "      5 TaskBoard 1.0.0\n3\n404
curl: (22) The requested URL returned error: 404
curl: (6) Could not resolve host: board.other
curl: (28) Connection timed out after 2000 milliseconds\n28\n";
    assert_eq!(run(&(board("{}", PROBE) + script)), expected);
}

#[test]
fn a_headless_service_names_its_ready_pods() {
    let script = r#"
        { kubectl create service clusterip db --clusterip=None --tcp=80
          kubectl run db-0 --image=nginx -l app=db --overrides='{"spec":{"hostname":"db-0","subdomain":"db"}}'
          kubectl run db-1 --image=nginx:1.161 -l app=db --overrides='{"spec":{"hostname":"db-1","subdomain":"db"}}'
          kubectl run client --image=busybox -- sleep 3600; sleep 10; } >/dev/null
        [ "$(nslookup db | sed -n 's/^Address: //p')" = "$(kubectl get pod db-0 -o jsonpath={.status.podIP})" ] && echo same
        kubectl exec client -- wget -qO- db-0.db | grep '<h1>'
        kubectl exec client -- wget -qO- db-1.db 2>&1 | head -1"#;
    assert_eq!(run(script), "same\n<h1>Welcome to nginx!</h1>\nwget: bad address 'db-1.db'\n");
}

#[test]
fn nothing_outside_the_cluster_can_be_reached() {
    assert_eq!(run("curl http://example.com"), "curl: (6) Could not resolve host: example.com\n");
}

#[test]
fn a_stopped_controller_catches_up_from_the_state_it_finds() {
    let script = "sim controller stop replicaset; kubectl delete pods --all >/dev/null; sleep 60; kubectl get pods
        sim controller start replicaset; sleep 20; kubectl get pods --no-headers | grep -c Running";
    let expected =
        "controller/replicaset stopped\nNo resources found in default namespace.\ncontroller/replicaset running\n3\n";
    assert_eq!(run(&(board("{}", PROBE) + script)), expected);
}

#[test]
fn an_added_node_takes_a_pending_pod_and_a_removed_one_loses_it() {
    let script = r#"
        kubectl run big --image=nginx --override-type=strategic \
            --overrides='{"spec":{"containers":[{"name":"big","resources":{"requests":{"cpu":"3"}}}]}}'
        sim node add large --cpu 4; sleep 5; kubectl get pod big -o jsonpath='{.spec.nodeName} {.status.phase}{"\n"}'
        sim node remove large; sleep 60; kubectl get pods"#;
    let expected = "pod/big created\nnode/large added\nlarge Running\nnode/large removed\nNo resources found in default namespace.\n";
    assert_eq!(run(script), expected);
}
