//! The scheduler: for each Pod with no node, it filters out the nodes that cannot take it, scores the rest, and binds
//! it to the best.

mod affinity;
mod census;
mod filters;
mod scores;
mod spread;
mod volumes;

use api::{Key, Kind, Object, Text, Value, conditions, messages, pod, value};
use rpds::RedBlackTreeSet;

use census::Census;
use filters::{Candidate, Refusal};

use crate::events::Report;
use crate::{Actor, Change, Cluster};

const NAME: &str = "default-scheduler";

/// A reason is given for this many refused nodes at most.
const EXPLAINED: usize = 6;

messages! {
    pub enum Reason in "scheduler" {
        Best { pod: Key, nodes: usize, fitting: usize, node: Text, score: i64, runner_up: Text, second: i64 },
        Tied { pod: Key, nodes: usize, fitting: usize, tied: usize, node: Text },
        Only { pod: Key, nodes: usize, node: Text },
        Unschedulable { pod: Key, nodes: usize },
        Gated { pod: Key },
        NotMine { pod: Key, scheduler: Text },
        ClaimUnusable { pod: Key, why: String },
        Provisioning { pod: Key, claim: Key, node: Text },

        NotNamed { node: Text },
        Cordoned { node: Text },
        Tainted { node: Text, taint: String },
        NotSelected { node: Text },
        PortTaken { node: Text, port: i64 },
        Full { node: Text, most: i64 },
        Insufficient { node: Text, resource: Text, allocatable: String, taken: String, free: String, asked: String },
        VolumeElsewhere { node: Text, claim: Text },
        NoTopology { node: Text, topology: Text },
        Skewed { node: Text, topology: Text, here: i64, least: i64, skew: i64, most: i64 },
        NoCompany { node: Text, topology: Text },
        Avoided { node: Text, topology: Text },
        Unwelcome { node: Text, topology: Text },
    }
}

#[derive(Clone, Default)]
pub(crate) struct Scheduler {
    census: Census,
    /// Pods that found no place, until something changes that could make room.
    waiting: RedBlackTreeSet<Key>,
    /// Those whose place depends on where other Pods are, and so may also be helped by a Pod that arrives.
    sociable: RedBlackTreeSet<Key>,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let scheduler = &mut cluster.scheduler;
    let (mut arrival, mut room) = (false, false);
    match change.kind() {
        Kind::Pod => {
            if change.alters(census::presence) {
                let [before, after] =
                    [change.before(), change.after()].map(|it| it.filter(|it| census::is_present(it)));
                scheduler.census.update_pod(before, after);
                (room, arrival) = (before.is_some(), after.is_some());
            }
            if pod::node(change.object()).is_empty() && change.alters(|it| (it.generation(), it.labels())) {
                cluster.agenda.enqueue(Actor::Scheduler, change.key());
            }
        }
        Kind::Node => {
            scheduler.census.update_node(change);
            room = change.alters(|it| (it.spec(), it.labels(), &it.status()["allocatable"]));
        }
        Kind::PersistentVolumeClaim | Kind::PersistentVolume | Kind::StorageClass => room = true,
        _ => {}
    }
    for (pods, may_fit) in [(&mut scheduler.waiting, room), (&mut scheduler.sociable, room || arrival)] {
        if may_fit && !pods.is_empty() {
            std::mem::take(pods).iter().for_each(|key| cluster.agenda.enqueue(Actor::Scheduler, key));
        }
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    cluster.scheduler.waiting.remove_mut(key);
    cluster.scheduler.sociable.remove_mut(key);
    let Some(pod) = cluster.store.get(key).filter(|it| pod::node(it).is_empty() && pod::is_active(it)).cloned() else {
        return;
    };
    if pod.spec()["schedulerName"] != NAME {
        return cluster.explain(Reason::NotMine { pod: key.clone(), scheduler: pod.spec()["schedulerName"].text() });
    }
    if !pod.spec()["schedulingGates"].is_zero() {
        return cluster.explain(Reason::Gated { pod: key.clone() });
    }
    let claims = match volumes::claims(&cluster.store, &pod) {
        Ok(claims) => claims,
        Err((claim, why)) => {
            let message = format!("0/{} nodes are available: {why}. not found", cluster.store.count(Kind::Node));
            cluster.explain(Reason::ClaimUnusable { pod: key.clone(), why });
            cluster.waits_on(&claim);
            return give_up(cluster, &pod, message);
        }
    };

    let census = &cluster.scheduler.census;
    let candidate = Candidate::new(&cluster.store, census, &pod, &claims);
    let (mut fitting, mut refusals) = (Vec::new(), Vec::new());
    for berth in census.berths() {
        match candidate.check(berth) {
            Ok(()) => fitting.push(berth),
            Err(refusal) => refusals.push(refusal),
        }
    }
    let nodes = fitting.len() + refusals.len();
    let choice = scores::choose(&candidate, &fitting, nodes, cluster.names.dice(&[&key.name]));
    match choice {
        Some((node, reason)) => place(cluster, &pod, &node, reason, &claims),
        None => {
            cluster.explain(Reason::Unschedulable { pod: key.clone(), nodes });
            give_up(cluster, &pod, filters::summary(&refusals));
        }
    }
    let reasons = refusals.into_iter().take(EXPLAINED).flat_map(|Refusal { reasons, .. }| reasons);
    reasons.for_each(|reason| cluster.explain(reason));
}

fn place(cluster: &mut Cluster, pod: &Object, node: &Text, reason: Reason, claims: &[Object]) {
    let key = pod.key();
    if let Some(claim) = volumes::provision(cluster, claims, node) {
        cluster.explain(Reason::Provisioning { pod: key.clone(), claim: claim.clone(), node: node.clone() });
        cluster.waits_on(&claim);
        return cluster.scheduler.waiting.insert_mut(key.clone());
    }
    let mut value = pod.to_value();
    value["spec"].set("nodeName", node);
    conditions::set(&mut value["status"], scheduled(cluster, pod, "True"));
    cluster.bind(value);
    let message = format!("Successfully assigned {}/{} to {node}", key.namespace, key.name);
    cluster.record(pod, Report { action: "Binding", ..Report::normal(NAME, "Scheduled", message) });
    cluster.explain(reason);
}

fn give_up(cluster: &mut Cluster, pod: &Object, message: String) {
    let is_sociable =
        pod.spec()["affinity"]["podAffinity"].is_set() || pod.spec()["topologySpreadConstraints"].is_set();
    let Scheduler { waiting, sociable, .. } = &mut cluster.scheduler;
    if is_sociable { sociable } else { waiting }.insert_mut(pod.key().clone());

    let (mut status, mut condition) = (pod.status().clone(), scheduled(cluster, pod, "False"));
    condition.set("reason", "Unschedulable");
    condition.set("message", &message);
    conditions::set(&mut status, condition);
    if status != *pod.status() {
        cluster.write_status(pod, status);
        cluster.record(pod, Report { action: "Scheduling", ..Report::warning(NAME, "FailedScheduling", message) });
    }
}

fn scheduled(cluster: &Cluster, pod: &Object, status: &str) -> Value {
    value!({
        "lastProbeTime": null,
        "lastTransitionTime": cluster.now,
        "observedGeneration": pod.generation(),
        "status": status,
        "type": "PodScheduled",
    })
}
