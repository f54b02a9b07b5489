//! replicas = ⌈Pods × measured ÷ target⌉, unless measured is within a tenth of the target.
//!
//! 3 Pods at 80% of their requests, with a target of 50%, give ⌈3 × 80 ÷ 50⌉ = 5.

use std::collections::BTreeMap;

use api::{Key, Object, Quantity, Text, Value, pod, value};

use super::Reason;
use crate::Cluster;

pub(super) struct Proposal {
    pub replicas: i64,
    /// The metric, as Kubernetes' messages name it.
    pub name: String,
    pub status: Value,
    pub reasons: Vec<Reason>,
}

/// Some Pods' use of a resource and their requests for it, in thousandths.
#[derive(Clone, Copy, Default)]
struct Sum {
    pods: i64,
    used: i128,
    requested: i128,
}

impl Sum {
    fn plus(self, other: Self) -> Self {
        Self { pods: self.pods + other.pods, used: self.used + other.used, requested: self.requested + other.requested }
    }
}

#[derive(Clone, Copy)]
enum Target {
    /// A percentage of the requests.
    Utilization(i128),
    /// An amount for each Pod.
    Average(i128),
}

impl Target {
    fn level(self) -> i128 {
        let (Self::Utilization(level) | Self::Average(level)) = self;
        level.max(1)
    }

    /// In the target's own unit.
    fn measure(self, sum: Sum) -> i128 {
        match self {
            Self::Utilization(_) => sum.used * 100 / sum.requested.max(1),
            Self::Average(_) => sum.used / i128::from(sum.pods.max(1)),
        }
    }

    fn is_met(self, measured: i128) -> bool {
        (measured - self.level()).abs() * 10 <= self.level()
    }

    fn replicas(self, sum: Sum) -> i64 {
        ((self.measure(sum) * i128::from(sum.pods) + self.level() - 1) / self.level()).min(i32::MAX.into()) as i64
    }

    fn show(self, amount: i128) -> String {
        match self {
            Self::Utilization(_) => format!("{amount}%"),
            Self::Average(_) => Quantity::from_milli(amount as i64).to_string(),
        }
    }
}

/// The Pods that were measured, those that are still starting, and those that gave no reading.
#[derive(Default)]
struct Readings {
    known: Sum,
    starting: Sum,
    silent: Sum,
}

pub(super) fn propose(
    cluster: &Cluster,
    metric: &Value,
    pods: &[Object],
    loads: &BTreeMap<Key, i64>,
    current: i64,
) -> Result<Proposal, String> {
    let field = if metric["type"] == "ContainerResource" { "containerResource" } else { "resource" };
    let (source, resource) = (&metric[field], metric[field]["name"].text());
    if !matches!(resource.as_str(), "cpu" | "memory") {
        return Err("only the cpu and memory of Pods are simulated".into());
    }
    let (target, unit, name) = match source["target"]["averageUtilization"].as_int() {
        Some(percent) => {
            (Target::Utilization(percent.into()), "utilization", "resource utilization (percentage of request)")
        }
        None => {
            (Target::Average(Quantity::read(&source["target"]["averageValue"]).milli().into()), "usage", "resource")
        }
    };
    let readings =
        read(cluster, source, target, pods, loads).map_err(|why| format!("failed to get {resource} {unit}: {why}"))?;
    let (known, measured) = (readings.known, target.measure(readings.known));
    let current_value = value!({
        "averageUtilization": matches!(target, Target::Utilization(_)).then_some(measured as i64),
        "averageValue": Quantity::from_milli((known.used / i128::from(known.pods)) as i64).to_string(),
    });
    let status = value!({field: {"container": &source["container"], "current": current_value, "name": &resource}, "type": &metric["type"]});
    let (replicas, reasons) = work_out(&readings, target, current, &resource);
    Ok(Proposal { replicas, name: format!("{resource} {name}"), status, reasons })
}

fn work_out(readings: &Readings, target: Target, current: i64, resource: &Text) -> (i64, Vec<Reason>) {
    let (Readings { known, starting, silent }, resource) = (readings, resource.clone());
    let (level, goal) = (target.measure(*known), target.level());
    let (measured, shown_target, proposed) = (target.show(level), target.show(goal), target.replicas(*known));
    if target.is_met(level) {
        return (
            current,
            vec![Reason::WithinTolerance { resource, measured, target: shown_target, replicas: current }],
        );
    }
    let formula =
        Reason::Formula { resource: resource.clone(), pods: known.pods, measured, target: shown_target, proposed };

    // Pods with no reading are taken to be idle when it would scale up, and busy when it would scale down.
    let busy = match target {
        Target::Utilization(percent) => silent.requested * percent.max(100) / 100,
        Target::Average(amount) => amount * i128::from(silent.pods),
    };
    let assumed = if level > goal { silent.plus(*starting) } else { Sum { used: busy, ..*silent } };
    if assumed.pods == 0 {
        return (proposed, vec![formula]);
    }
    let all = known.plus(assumed);
    let (cautious, wanted) = (target.measure(all), target.replicas(all));
    let proposed = match (level > goal, cautious > goal) {
        _ if target.is_met(cautious) => current,
        (true, true) => wanted.max(current),
        (false, false) => wanted.min(current),
        _ => current,
    };
    (proposed, vec![formula, Reason::Cautious { resource, doubtful: assumed.pods as usize, proposed }])
}

fn read(
    cluster: &Cluster,
    source: &Value,
    target: Target,
    pods: &[Object],
    loads: &BTreeMap<Key, i64>,
) -> Result<Readings, String> {
    let (resource, mut readings) = (source["name"].str(), Readings::default());
    let counts = |container: &str| source["container"].as_str().is_none_or(|only| only == container);
    for pod in pods.iter().filter(|it| pod::is_active(it)) {
        let mut sum = Sum { pods: 1, ..Sum::default() };
        for container in pod.spec()["containers"].items().iter().filter(|it| counts(it["name"].str())) {
            let request = &container["resources"]["requests"][resource];
            if request.is_null() && matches!(target, Target::Utilization(_)) {
                return Err(format!(
                    "missing request for {resource} in container {} of Pod {}",
                    container["name"].str(),
                    pod.name()
                ));
            }
            sum.requested += i128::from(Quantity::read(request).milli());
        }
        let usage = cluster.metrics(pod, loads);
        let group = if pod::phase(pod) == "Pending" || (resource == "cpu" && !usage.is_empty() && !pod::is_ready(pod)) {
            &mut readings.starting
        } else if usage.is_empty() {
            &mut readings.silent
        } else {
            let amount = |it: &crate::Usage| {
                if resource == "cpu" { it.millicores.into() } else { i128::from(it.memory_bytes) * 1000 }
            };
            sum.used = usage.iter().filter(|it| counts(&it.container)).map(amount).sum();
            &mut readings.known
        };
        *group = group.plus(sum);
    }
    if readings.known.pods == 0 {
        return Err("did not receive metrics for targeted pods (pods might be unready)".into());
    }
    Ok(readings)
}
