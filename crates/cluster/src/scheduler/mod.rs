//! The scheduler: for each Pod with no node, it filters out the nodes that cannot take it, scores the rest, and binds
//! it to the best.

mod affinity;
mod census;
mod filters;
mod scores;
mod spread;
mod volumes;

use api::{Key, Kind, Object, Order, SECOND, Text, conditions, messages, pod};

use census::Census;
use filters::{Candidate, Refusal};
pub(crate) use volumes::SELECTED_NODE;

use crate::events::Report;
use crate::{Actor, Change, Cluster, Sorted};

const NAME: &str = "default-scheduler";
const SCHEDULED: &str = "PodScheduled";

/// A reason is given for this many refused nodes at most.
const EXPLAINED: usize = 6;

/// How often a Pod is tried again though nothing seems to have changed.
const SWEEP: i64 = 300 * SECOND;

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

/// What could give a place to a Pod that found none. Each also stands for those after it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hope {
    /// A Pod arrives, for one whose place depends on where others are.
    Company,
    /// A Pod leaves, or a node or a claim changes.
    Room,
    NewNode,
}

#[derive(Clone, Default)]
pub(crate) struct Scheduler {
    census: Census,
    /// By [`Hope`].
    waiting: [Sorted<Key>; 3],
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let scheduler = &mut cluster.scheduler;
    let hope = match change.kind() {
        Kind::Pod => {
            if pod::node(change.object()).is_empty() && change.alters(|it| (it.generation(), it.labels())) {
                cluster.agenda.enqueue(Actor::Scheduler, change.key());
            }
            let [before, after] = [change.before(), change.after()].map(|it| it.filter(|it| census::is_present(it)));
            if before.map(census::traits) == after.map(census::traits) {
                return;
            }
            scheduler.census.update_pod(before, after);
            match before {
                None => Hope::Company,
                Some(before) if after.is_some_and(|after| after.labels() == before.labels()) => return,
                Some(_) => Hope::Room,
            }
        }
        Kind::Node => {
            scheduler.census.update_node(change);
            if change.before().is_none() { Hope::NewNode } else { Hope::Room }
        }
        Kind::PersistentVolumeClaim | Kind::PersistentVolume | Kind::StorageClass => Hope::Room,
        _ => return,
    };
    let waiting = scheduler.waiting[..=hope as usize].iter_mut().filter(|pods| !pods.is_empty());
    let mut keys: Vec<_> = waiting.flat_map(|pods| std::mem::take(pods).keys().cloned().collect::<Vec<_>>()).collect();
    keys.order_by_key(|key| cluster.store.get(key).map(Object::created));
    keys.iter().for_each(|key| cluster.agenda.enqueue(Actor::Scheduler, key));
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    for pods in &mut cluster.scheduler.waiting {
        pods.remove(key);
    }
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
            return give_up(cluster, &pod, message, Hope::Room);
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
    cluster.store.note_reads(nodes);
    let choice = scores::choose(&candidate, &fitting, nodes, cluster.names.dice(&[&key.name]));
    match choice {
        Some((node, reason)) => place(cluster, &pod, &node, reason, &claims),
        None => {
            cluster.explain(Reason::Unschedulable { pod: key.clone(), nodes });
            give_up(cluster, &pod, filters::summary(&refusals), hope(&pod, &refusals));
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
        cluster.scheduler.waiting[Hope::Room as usize].insert(key.clone(), ());
        return;
    }
    let mut value = pod.to_value();
    value["spec"].set("nodeName", node);
    conditions::set(
        &mut value["status"],
        pod::condition(SCHEDULED, true, cluster.now.into(), pod.generation(), [None; 2]),
    );
    cluster.bind(value);
    let message = format!("Successfully assigned {}/{} to {node}", key.namespace, key.name);
    cluster.record(pod, Report { action: "Binding", ..Report::normal(NAME, "Scheduled", message) });
    cluster.explain(reason);
}

fn hope(pod: &Object, refusals: &[Refusal]) -> Hope {
    let (spec, reasons) = (pod.spec(), || refusals.iter().flat_map(|refusal| &refusal.reasons));
    // Kubernetes 1.34 does not notice the departure of a Pod whose own anti-affinity was the obstacle.
    let is_shunned = reasons().any(|it| matches!(it, Reason::Unwelcome { .. }))
        && reasons().all(|it| matches!(it, Reason::Unwelcome { .. } | Reason::NotSelected { .. }));
    if spec["affinity"]["podAffinity"].is_set() || spec["topologySpreadConstraints"].is_set() {
        Hope::Company
    } else if is_shunned && spec["affinity"]["podAntiAffinity"].is_null() {
        Hope::NewNode
    } else {
        Hope::Room
    }
}

fn give_up(cluster: &mut Cluster, pod: &Object, message: String, hope: Hope) {
    cluster.scheduler.waiting[hope as usize].insert(pod.key().clone(), ());
    if hope == Hope::NewNode {
        cluster.revisit_at(Actor::Scheduler, pod.key(), cluster.now + SWEEP);
    }
    let (mut status, why) = (pod.status().clone(), [Some("Unschedulable"), Some(message.as_str())]);
    conditions::set(&mut status, pod::condition(SCHEDULED, false, cluster.now.into(), pod.generation(), why));
    if status != *pod.status() {
        cluster.write_status(pod, status);
        cluster.record(pod, Report { action: "Scheduling", ..Report::warning(NAME, "FailedScheduling", message) });
    }
}
