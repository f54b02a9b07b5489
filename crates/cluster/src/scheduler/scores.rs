//! Choosing among the nodes that fit. Each criterion scores them from 0 to 100, and the weighted sum decides.

use api::{Text, Value, placement};
use fastrand::Rng;

use super::Reason;
use super::census::Berth;
use super::filters::Candidate;

/// The node with the highest score, chosen at random among equals.
pub(super) fn choose(candidate: &Candidate, fitting: &[&Berth], nodes: usize, mut dice: Rng) -> Option<(Text, Reason)> {
    let pod = candidate.pod.key().clone();
    if let [only] = fitting {
        return Some((only.name(), Reason::Only { pod, nodes, node: only.name() }));
    }
    let totals = totals(candidate, fitting);
    let score = *totals.iter().max()?;
    let best: Vec<_> = (0..fitting.len()).filter(|at| totals[*at] == score).collect();
    let node = fitting[best[dice.u32(..best.len() as u32) as usize]].name();
    let runner_up = (0..fitting.len()).filter(|at| totals[*at] < score).max_by_key(|at| totals[*at]);
    let reason = match runner_up.filter(|_| best.len() == 1) {
        Some(at) => {
            let (runner_up, second) = (fitting[at].name(), totals[at]);
            Reason::Best { pod, nodes, fitting: fitting.len(), node: node.clone(), score, runner_up, second }
        }
        None => Reason::Tied { pod, nodes, fitting: fitting.len(), tied: best.len(), node: node.clone() },
    };
    Some((node, reason))
}

fn totals(candidate: &Candidate, fitting: &[&Berth]) -> Vec<i64> {
    let spec = candidate.pod.spec();
    let each = |score: &dyn Fn(&Berth) -> i64| fitting.iter().map(|berth| score(berth)).collect::<Vec<_>>();
    let preferences = spec["affinity"]["nodeAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"].items();
    let untainted = of_highest(each(&|berth| soft_taints(spec, berth))).iter().map(|score| 100 - score).collect();
    let criteria = [
        (3, untainted),
        (2, of_highest(each(&|berth| preference(preferences, berth)))),
        (2, candidate.spread.scores(fitting)),
        (2, over_range(each(&|berth| candidate.affinity.pull(berth)))),
        (1, each(&|berth| emptiness(candidate, berth))),
        (1, each(&|berth| balance(candidate, berth))),
    ];
    (0..fitting.len()).map(|at| criteria.iter().map(|(weight, scores)| weight * scores[at]).sum()).collect()
}

fn of_highest(raw: Vec<i64>) -> Vec<i64> {
    let highest = raw.iter().copied().max().unwrap_or(0).max(1);
    raw.into_iter().map(|score| score * 100 / highest).collect()
}

fn over_range(raw: Vec<i64>) -> Vec<i64> {
    let lowest = raw.iter().copied().min().unwrap_or(0);
    of_highest(raw.into_iter().map(|score| score - lowest).collect())
}

fn soft_taints(spec: &Value, berth: &Berth) -> i64 {
    let minded = |taint: &&Value| taint["effect"] == "PreferNoSchedule" && placement::toleration(spec, taint).is_none();
    placement::taints(&berth.node).iter().filter(minded).count() as i64
}

fn preference(preferences: &[Value], berth: &Berth) -> i64 {
    let met = preferences.iter().filter(|it| placement::matches_term(&it["preference"], &berth.node));
    met.map(|it| it["weight"].int()).sum()
}

/// The shares of the node's CPU and memory that two loads would fill together.
fn fullness(berth: &Berth, a: [i64; 2], b: [i64; 2]) -> [f64; 2] {
    [0, 1].map(|at| ((a[at] as f64 + b[at] as f64) / berth.capacity[at].max(1) as f64).min(1.0))
}

fn emptiness(candidate: &Candidate, berth: &Berth) -> i64 {
    let free =
        fullness(berth, berth.used.load.assumed, candidate.load.assumed).map(|full| (100.0 - full * 100.0) as i64);
    (free[0] + free[1]) / 2
}

/// Favours a node whose CPU and memory would be about equally full. A Pod that asks for neither does not care.
fn balance(candidate: &Candidate, berth: &Berth) -> i64 {
    let [cpu, memory] = fullness(berth, berth.used.load.asked, candidate.load.asked);
    if candidate.load.asked == [0, 0] { 0 } else { (100.0 - (cpu - memory).abs() * 50.0) as i64 }
}
