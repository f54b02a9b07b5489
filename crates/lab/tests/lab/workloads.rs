//! What the StatefulSet, DaemonSet, Job and CronJob controllers guarantee, under random actions and faults.

use std::collections::BTreeMap;

use api::{Key, Kind, Object, conditions, pod};
use cluster::{Actor, Change, Cluster};
use fastrand::Rng;
use lab::{Entry, Stride};

use crate::chance::{self, MEND, pick, play};
use crate::{run, session};

const SEEDS: u64 = 16;

const SERVER: &str = "selector: {matchLabels: {app: web}}, \
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: 'nginx:1.20'}]}}";

fn apply(kind: &str, spec: &str) -> String {
    let version = Kind::named(kind).unwrap().api_version();
    format!(
        "kubectl apply -f - <<'END'\napiVersion: {version}\nkind: {kind}\nmetadata: {{name: web}}\nspec: {{{spec}}}\nEND\n"
    )
}

/// `first`, then random actions among faults and deleted Pods, then everything mended.
fn history(dice: &mut Rng, first: String, action: &dyn Fn(&mut Rng) -> String) -> Vec<String> {
    let middle = (0..8).map(|_| match dice.u8(..4) {
        0 => chance::fault(dice),
        1 => "kubectl delete --wait=false $(kubectl get pods -o name | tail -n 1)".into(),
        _ => action(dice),
    });
    [first].into_iter().chain(middle).chain([MEND.into()]).collect()
}

fn web(cluster: &Cluster, kind: Kind) -> &Object {
    cluster.get(&Key::new(kind, "default", "web")).unwrap()
}

fn pods(cluster: &Cluster) -> impl Iterator<Item = &Object> {
    cluster.store().all(Kind::Pod)
}

fn created_by(actor: Actor, entry: &Entry) -> impl Iterator<Item = &Object> {
    let added =
        entry.writes.iter().filter(move |it| matches!(it, Change::Added(_)) && entry.is_in(Stride::Actor(actor)));
    added.map(Change::object).filter(|it| it.kind() == Kind::Pod)
}

fn ordinal(pod: &Object) -> i64 {
    pod.labels()["apps.kubernetes.io/pod-index"].str().parse().unwrap()
}

#[test]
fn a_statefulset_starts_an_ordinal_only_when_its_last_pod_has_stopped_and_all_below_are_ready() {
    for seed in 0..SEEDS {
        let dice = &mut Rng::with_seed(seed);
        let policy = pick(dice, &["OrderedReady", "Parallel"]);
        let first = apply("StatefulSet", &format!("replicas: 3, podManagementPolicy: {policy}, {SERVER}"));
        let commands = history(dice, first, &|dice| match dice.bool() {
            true => format!("kubectl scale sts web --replicas={}", dice.u8(..6)),
            false => format!("kubectl set image sts/web web=nginx:1.2{}", dice.u8(..4)),
        });
        let lab = play(seed, &commands, &|cluster, entry| {
            for new in created_by(Actor::StatefulSet, entry).filter(|_| policy == "OrderedReady") {
                let ready_below = pods(cluster).filter(|it| ordinal(it) < ordinal(new) && pod::is_ready(it));
                assert_eq!(ready_below.count() as i64, ordinal(new), "seed {seed}");
            }
            for gone in entry.writes.iter().filter(|it| it.kind() == Kind::Pod && it.after().is_none()) {
                assert_eq!(
                    cluster.usage(gone.object(), 0),
                    [],
                    "seed {seed}: {} lost its name while running",
                    gone.key()
                );
            }
        });
        let (cluster, set) = (lab.world().cluster(), web(lab.world().cluster(), Kind::StatefulSet));
        let image = |spec: &api::Value| spec["containers"][0]["image"].clone();
        let state: Vec<_> = pods(cluster).map(|it| (ordinal(it), pod::is_ready(it), image(it.spec()))).collect();
        let wanted = (0..set.spec()["replicas"].int()).map(|at| (at, true, image(&set.spec()["template"]["spec"])));
        assert_eq!(state, wanted.collect::<Vec<_>>(), "seed {seed}");
    }
}

#[test]
fn a_daemonset_keeps_one_pod_a_node_or_two_while_it_surges() {
    for seed in 0..SEEDS {
        let (dice, surge) = (&mut Rng::with_seed(seed), seed as usize % 2);
        let limits = format!("updateStrategy: {{rollingUpdate: {{maxSurge: {surge}, maxUnavailable: {}}}}}", 1 - surge);
        let update = |dice: &mut Rng| format!("kubectl set image ds/web web=nginx:1.2{}", dice.u8(..4));
        let commands = history(dice, apply("DaemonSet", &format!("{limits}, {SERVER}")), &update);
        let lab = play(seed, &commands, &|cluster, _| {
            let mut counts = BTreeMap::<_, usize>::new();
            pods(cluster)
                .filter(|it| pod::is_active(it))
                .for_each(|it| *counts.entry(it.spec()["affinity"].to_string()).or_default() += 1);
            assert!(counts.values().all(|count| *count <= 1 + surge), "seed {seed}: {counts:?}");
        });
        let status = web(lab.world().cluster(), Kind::DaemonSet).status();
        let counts = ["numberAvailable", "updatedNumberScheduled"].map(|field| status[field].int());
        assert_eq!((counts, pods(lab.world().cluster()).count()), ([3, 3], 3), "seed {seed}");
    }
}

#[test]
fn a_job_never_runs_more_than_its_parallelism_and_completes_exactly() {
    for seed in 0..SEEDS {
        let dice = &mut Rng::with_seed(seed);
        let (completions, parallelism, mode) =
            (dice.i64(1..8), dice.usize(1..4), pick(dice, &["Indexed", "NonIndexed"]));
        let task =
            "template: {spec: {restartPolicy: Never, containers: [{name: w, image: busybox, command: [sleep, '9']}]}}";
        let spec = format!(
            "completions: {completions}, parallelism: {parallelism}, completionMode: {mode}, backoffLimit: 99, {task}"
        );
        let suspend = |on: bool| format!(r#"kubectl patch job web -p '{{"spec":{{"suspend":{on}}}}}'"#);
        let mut commands = history(dice, apply("Job", &spec), &|dice| suspend(dice.bool()));
        commands.push(suspend(false));
        let lab = play(seed, &commands, &|cluster, _| {
            assert!(pods(cluster).filter(|it| pod::is_active(it)).count() <= parallelism, "seed {seed}");
        });
        let status = web(lab.world().cluster(), Kind::Job).status();
        assert_eq!(
            (status["succeeded"].int(), conditions::is_true(status, "Complete")),
            (completions, true),
            "seed {seed}"
        );
    }
}

fn cronjob(extra: &str, seconds: u32) -> String {
    let pod = format!(
        "{{restartPolicy: Never, containers: [{{name: w, image: 'busybox:1.36', command: [sleep, '{seconds}']}}]}}"
    );
    apply("CronJob", &format!("schedule: '* * * * *', {extra} jobTemplate: {{spec: {{template: {{spec: {pod}}}}}}}"))
}

#[test]
fn forbid_and_replace_never_leave_two_jobs_running() {
    for seed in 0..SEEDS / 2 {
        let dice = &mut Rng::with_seed(seed);
        let first = cronjob(&format!("concurrencyPolicy: {},", pick(dice, &["Forbid", "Replace"])), dice.u32(30..200));
        play(seed, &history(dice, first, &|_| "sleep 45".into()), &|cluster, _| {
            let has_ended =
                |job: &Object| ["Complete", "Failed"].iter().any(|end| conditions::is_true(job.status(), end));
            assert!(cluster.store().all(Kind::Job).filter(|job| !has_ended(job)).count() <= 1, "seed {seed}");
        });
    }
}

#[test]
fn a_cronjob_that_missed_more_than_a_hundred_runs_warns_and_runs_once() {
    let script = "sim controller stop cronjob; sleep 9030; sim controller start cronjob; sleep 10
        kubectl get jobs -o name | wc -l; kubectl get events --field-selector type=Warning -o custom-columns=:.reason";
    assert!(run(&(cronjob("", 1) + script)).ends_with("running\n1\n\nTooManyMissedTimes\n"));
}

#[test]
fn a_week_of_a_cronjob_leaves_no_more_objects_than_a_day() {
    let mut session = session(0);
    let mut objects_after = |script: &str| {
        session.capture(script).unwrap();
        Kind::ALL.iter().map(|kind| session.world().cluster().store().count(*kind)).sum::<usize>()
    };
    let after_a_day = objects_after(&(cronjob("", 1) + "sleep 86430"));
    assert!(objects_after("sleep 6d") <= after_a_day);
}

#[test]
fn a_file_on_a_claim_outlives_the_pod_and_one_elsewhere_does_not() {
    let claims = "volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]";
    let server = SERVER.replace("name: web,", "name: web, volumeMounts: [{name: data, mountPath: /data}],");
    let script = "kubectl create service clusterip web --clusterip=None --tcp=80; sleep 10
        kubectl exec web-0 -- sh -c 'echo kept >/data/note; echo lost >/tmp/note'
        kubectl delete pod web-0; sleep 10; echo; kubectl exec web-0 -- cat /data/note /tmp/note 2>/dev/null
        curl -s -o /dev/null -w '%{http_code}' web-0.web";
    let printed = run(&(apply("StatefulSet", &format!("serviceName: web, {claims}, {server}")) + script));
    assert!(printed.ends_with("\n\nkept\n200"), "{printed}");
}
