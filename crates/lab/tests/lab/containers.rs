//! What happens inside containers, where the oracle cannot answer. These follow the Kubernetes documentation.

use lab::{Input, Lab, Output, Scenario, Session};
use shell::{Options, Role};

use crate::run;

const STATE: &str = "kubectl get pod app --no-headers | awk '{print $2, $3, $4}'";

/// Makes the Pod `app` from the fields of its container and of its spec, and then runs a script.
fn with_app(container: &str, spec: &str, script: &str) -> String {
    let pod = format!(
        "{{apiVersion: v1, kind: Pod, metadata: {{name: app}}, spec: {{containers: [{{name: app, {container}}}], {spec}}}}}"
    );
    run(&format!("kubectl apply -f - >/dev/null <<'EOF'\n---\n{pod}\nEOF\nsleep 10\n{script}"))
}

#[test]
fn removing_the_ready_file_makes_a_pod_unready_until_it_is_back() {
    let script = format!(
        "{STATE}; sleep 3600; kubectl exec app -- rm /tmp/ready; sleep 3; {STATE}; sleep 4; {STATE}
         kubectl exec app -- touch /tmp/ready; sleep 3; {STATE}"
    );
    for probe in ["httpGet: {path: /readyz, port: 8080}", "exec: {command: [cat, /tmp/ready]}"] {
        let container = format!("image: 'taskboard:1.0.0', readinessProbe: {{{probe}, periodSeconds: 2}}");
        assert_eq!(with_app(&container, "", &script), "1/1 Running 0\n1/1 Running 0\n0/1 Running 0\n1/1 Running 0\n");
    }
}

#[test]
fn exec_passes_on_input_output_and_status() {
    let script = "kubectl exec app -- sh -c 'echo $HOSTNAME $A; sleep 5; exit 3'; echo $?
        echo piped | kubectl exec -i app -- cat; echo dropped | kubectl exec app -- cat";
    let printed = with_app("image: nginx, env: [{name: A, value: b}]", "", script);
    assert_eq!(printed, "app b\ncommand terminated with exit code 3\n3\npiped\n");
}

#[test]
fn a_restart_loses_files_outside_volumes() {
    let container = "image: nginx, volumeMounts: [{name: data, mountPath: /data}]";
    let script = format!(
        "kubectl exec app -- sh -c 'touch /tmp/lost /data/kept; kill 1' 2>/dev/null; sleep 5; {STATE}
         kubectl exec app -- find /tmp /data -type f"
    );
    assert_eq!(with_app(container, "volumes: [{name: data, emptyDir: {}}]", &script), "1/1 Running 1\n/data/kept\n");
}

#[test]
fn two_mounts_of_one_volume_keep_each_other_s_writes() {
    let container = "image: nginx, volumeMounts: [{name: v, mountPath: /a, subPath: a}, {name: v, mountPath: /b}]";
    let script = "kubectl exec app -- sh -c 'echo 1 >/a/x; echo 2 >/b/y'; kubectl exec app -- cat /a/x /b/a/x /b/y";
    assert_eq!(with_app(container, "volumes: [{name: v, emptyDir: {}}]", script), "1\n1\n2\n");
}

#[test]
fn a_read_only_root_needs_a_volume_where_the_program_writes() {
    let strict = "image: 'taskboard:1.0.0', securityContext: {readOnlyRootFilesystem: true}";
    assert_eq!(with_app(strict, "", "kubectl logs app --tail=1"), "fatal: open /tmp/ready: read-only file system\n");
    let mounted = format!("{strict}, volumeMounts: [{{name: tmp, mountPath: /tmp}}]");
    let script = "kubectl logs app --tail=1; kubectl exec app -- touch /etc/x 2>&1 | head -1";
    let printed = with_app(&mounted, "volumes: [{name: tmp, emptyDir: {}}]", script);
    assert_eq!(printed, "ready on port 8080\ntouch: /etc/x: Read-only file system\n");
}

#[test]
fn a_user_other_than_root_writes_only_where_anyone_may() {
    let script = "kubectl exec app -- sh -c 'id -u; touch /tmp/x /x; true'";
    let printed = with_app("image: nginx", "securityContext: {runAsUser: 1000}", script);
    assert_eq!(printed, "1000\ntouch: /x: Permission denied\n");
}

#[test]
fn a_container_over_its_memory_limit_is_killed_and_restarted_in_the_same_pod() {
    let last = "kubectl get pod app -o jsonpath='{..lastState.terminated.reason} {..lastState.terminated.exitCode}'";
    let leaky = "image: 'taskboard:1.5.0', resources: {limits: {memory: 64Mi}}";
    let printed = with_app(leaky, "", &format!("sleep 30; {STATE}; sleep 10; {STATE}; {last}"));
    assert_eq!(printed, "1/1 Running 0\n1/1 Running 1\nOOMKilled 137");
    let stress =
        "image: polinux/stress, command: [stress, --vm, '1', --vm-bytes, 250M], resources: {limits: {memory: 100Mi}}";
    assert_eq!(with_app(stress, "", last), "OOMKilled 137");
}

#[test]
fn sigterm_reaches_a_server_only_if_it_is_pid_one() {
    let seconds = "start=$(date +%s); kubectl delete pod app >/dev/null; echo $(( ($(date +%s) - start) / 10 * 10 ))";
    for (command, expected) in
        [("taskboard", "0\n"), ("echo go; exec taskboard", "0\n"), ("taskboard; echo done", "30\n")]
    {
        let container = format!("image: 'taskboard:1.0.0', command: [sh, -c, '{command}']");
        assert_eq!(with_app(&container, "", seconds), expected, "{command}");
    }
}

#[test]
fn a_program_that_is_not_simulated_serves_and_says_so() {
    let container = "image: shop/api, command: [python, app.py], ports: [{containerPort: 5000}], \
                     readinessProbe: {httpGet: {port: 5000}}, livenessProbe: {exec: {command: [pg_isready]}}";
    let printed = with_app(
        container,
        "initContainers: [{name: migrate, image: shop/api, command: [rake]}]",
        &format!("sleep 60; {STATE}; kubectl logs app -c app"),
    );
    assert_eq!(printed, "1/1 Running 0\n[simulator] python is not simulated, and runs as a healthy server\n");
}

#[test]
fn a_script_gets_past_installing_packages_and_runs_in_its_working_folder() {
    let container =
        "image: alpine, workingDir: /srv/app, command: [sh, -c, 'apk add curl && touch x && ls $PWD/*; sleep 99']";
    let printed = with_app(container, "", "kubectl logs app");
    assert_eq!(printed, "[simulator] apk is not simulated, and installs nothing\n/srv/app/x\n");
}

#[test]
fn commands_that_start_a_server_listen() {
    for (image, command) in [
        ("nginx", "nginx -g \"daemon off;\""),
        ("busybox", "echo hi > /tmp/index.html; httpd -f -p 80 -h /tmp"),
        ("busybox", "while true; do printf \"HTTP/1.1 200 OK\\n\\nhi\" | nc -l -p 80; done"),
    ] {
        let container =
            format!("image: {image}, command: [sh, -c, '{command}'], readinessProbe: {{httpGet: {{port: 80}}}}");
        assert_eq!(with_app(&container, "", STATE), "1/1 Running 0\n", "{command}");
    }
}

#[test]
fn a_private_image_is_pulled_once_its_secret_exists() {
    let script = format!(
        "sleep 5; {STATE}
         kubectl create secret docker-registry login --docker-username=a --docker-password=b >/dev/null
         sleep 60; {STATE}"
    );
    let printed =
        with_app("image: 'registry.example.com/taskboard:1.0.0'", "imagePullSecrets: [{name: login}]", &script);
    assert_eq!(printed, "0/1 ImagePullBackOff 0\n1/1 Running 0\n");
}

#[test]
fn a_claim_keeps_its_files_from_one_pod_to_the_next() {
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, \
                 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}";
    let spec = r#"{"spec": {"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}], "containers": [
        {"name": "app", "image": "busybox", "command": ["sh", "-c", "echo x >> /v/f; wc -l < /v/f"],
         "volumeMounts": [{"name": "v", "mountPath": "/v"}]}]}}"#;
    let script = format!(
        "claim() {{ printf -- '---\\n{claim}' | kubectl apply -f - >/dev/null; }}
         visit() {{ kubectl run app --image=busybox --restart=Never --rm -i -q --overrides='{spec}'; }}
         claim; visit; visit; kubectl delete pvc data >/dev/null; claim; visit"
    );
    assert_eq!(run(&script), "1\n2\n1\n");
}

#[test]
fn an_attached_run_prints_the_output_and_cleans_up() {
    let script = "kubectl run once --image=busybox --restart=Never --rm -it -- sh -c 'echo a; sleep 3; echo b; exit 3'
        echo $?; echo 'echo piped' | kubectl run -i --rm -q shell --image=busybox; kubectl get pods";
    let printed = "a\nb\npod \"once\" deleted from default namespace\npod default/once terminated (Error)\n3\npiped\n";
    assert_eq!(run(script), format!("{printed}No resources found in default namespace.\n"));
}

#[test]
fn a_shell_in_a_container_takes_its_lines_from_the_terminal() {
    let mut lab = Lab::new(Scenario::default(), 0).unwrap();
    for text in ["kubectl run -it --rm box --image=busybox --restart=Never -- sh", "cd /tmp", "hostname", "exit", "pwd"]
    {
        lab.input(Input::Command { terminal: 0, text: text.into() });
    }
    lab.finish(lab.after(20_000));
    let blocks = lab.world().terminals()[0].blocks().iter();
    let printed: String =
        blocks.map(|block| if let Output::Text(_, text) = &block.output { text } else { "" }).collect();
    let session = "/ # cd /tmp\n/tmp # hostname\nbox\n/tmp # exit\n";
    assert_eq!(printed, format!("{session}pod \"box\" deleted from default namespace\n/home/reader\n"));
}

#[test]
fn a_lab_can_declare_its_own_images() {
    let images = r#"{"images": [{"name": "shop", "tags": ["1.#"], "log": ["shop {tag}"], "exit": {"afterSeconds": 5, "code": 9}}]}"#;
    let options = Options { role: Role::Interactive, ..Options::default() };
    let mut session = Session::new(&serde_json::from_str(images).unwrap(), 0, options).unwrap();
    let script = "for tag in 1.2 2.0; do kubectl run v${tag%.*} --image=shop:$tag --restart=Never >/dev/null; done
        sleep 10; kubectl logs v1; kubectl get pods -o jsonpath='{..exitCode} {..waiting.reason}'";
    assert_eq!(session.capture(script).unwrap().0, "shop 1.2\n9 ErrImagePull");
}

#[test]
fn a_container_that_prints_for_a_day_or_spins_keeps_a_bounded_log() {
    for (pause, seconds) in [("sleep 60", 86_400), (":", 0)] {
        let container = format!("image: busybox, command: [sh, -c, 'while true; do echo tick; {pause}; done']");
        assert_eq!(with_app(&container, "", &format!("sleep {seconds}; kubectl logs app | wc -l")), "1000\n");
    }
}
