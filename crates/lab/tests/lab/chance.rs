//! Random Deployments, and random things to do to them, for the property tests.

use cluster::Cluster;
use fastrand::Rng;
use lab::{Entry, Goal, Input, Lab, Moment, Scenario, Stride};

/// Types each command, and lets a random time pass after it, then as long as the lab takes to settle. `check` sees the
/// cluster after every step.
pub fn play(seed: u64, commands: &[String], check: &dyn Fn(&Cluster, &Entry)) -> Lab {
    let (mut lab, mut dice) = (Lab::new(Scenario::default(), seed).unwrap(), Rng::with_seed(seed));
    for (count, command) in (1..).zip(commands) {
        lab.input(Input::Command { terminal: 0, text: command.clone() });
        let wait =
            if count == commands.len() { 3_000_000 } else { *dice.choice(&[100, 500, 1500, 4000, 20_000]).unwrap() };
        let (end, mut seen) = (Moment::end_of(lab.world().now() + wait), lab.world().moment());
        let mut one_move = [true, false].into_iter().cycle();
        while !lab.run(Goal::At(end), &mut || one_move.next().unwrap()) {
            if let Some(entry) = lab.latest(Stride::Any).filter(|entry| entry.after > seen) {
                seen = entry.after;
                check(lab.world().cluster(), entry);
            }
        }
    }
    lab
}

pub fn pick<'a>(dice: &mut Rng, choices: &[&'a str]) -> &'a str {
    dice.choice(choices).unwrap()
}

/// A command that applies a valid Deployment named `web`.
pub fn apply(dice: &mut Rng, strategy: &str) -> String {
    let (replicas, ready, history) = (dice.u8(0..=12), pick(dice, &["0", "0", "3"]), dice.u8(0..4));
    let probe =
        pick(dice, &["", "readinessProbe: {httpGet: {path: /, port: 80}, initialDelaySeconds: 2, periodSeconds: 2},"]);
    format!(
        "kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  minReadySeconds: {ready}
  revisionHistoryLimit: {history}
  strategy: {strategy}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers: [{{name: web, {probe} image: 'nginx:1.20'}}]
EOF"
    )
}

pub fn rolling(dice: &mut Rng) -> String {
    let surge = pick(dice, &["0", "1", "2", "10%", "25%", "100%"]);
    let unavailable = pick(dice, &["0", "1", "3", "10%", "25%", "100%"][usize::from(surge == "0")..]);
    format!("{{rollingUpdate: {{maxSurge: {surge}, maxUnavailable: {unavailable}}}}}")
}

/// Something that might go wrong under `web`. [`MEND`] undoes what does not mend itself.
pub fn fault(dice: &mut Rng) -> String {
    let (node, pod) = (dice.u8(1..=3), "$(kubectl get pods -o name | head -n 1)");
    match dice.u8(..6) {
        0 | 1 => format!("sim node {} worker-{node}", pick(dice, &["disconnect", "disconnect", "reconnect"])),
        2 => format!("sim container {} {pod}", pick(dice, &["crash", "oom"])),
        3 => format!("kubectl drain worker-{node} --force --timeout=5s"),
        4 => format!("kubectl taint node worker-{node} trouble:NoExecute"),
        _ => format!("sleep {}", pick(dice, &["60", "400"])),
    }
}

pub const MEND: &str = "for n in 1 2 3; do sim node reconnect worker-$n; kubectl uncordon worker-$n; \
                        kubectl taint node worker-$n trouble-; done";

/// Something that a reader might do to `web`.
pub fn action(dice: &mut Rng) -> String {
    let any = |kind: &str| format!("$(kubectl get {kind} -o name | head -n 1)");
    match dice.u8(..12) {
        0..3 => format!("kubectl set image deploy/web web=nginx:1.2{}", dice.u8(..4)),
        3 => "kubectl set image deploy/web web=nginx:1.161".into(),
        4 | 5 => format!("kubectl scale deploy/web --replicas={}", dice.u8(0..=12)),
        6 => format!("kubectl rollout {} deploy/web", pick(dice, &["pause", "resume", "undo", "restart"])),
        7 | 8 => format!("kubectl delete --wait=false {}", any("pods")),
        9 => format!("kubectl delete --wait=false {}", any("rs")),
        10 => format!("kubectl scale {} --replicas={}", any("rs"), dice.u8(..4)),
        _ => format!("kubectl label {} app=stray --overwrite", any("pods")),
    }
}
