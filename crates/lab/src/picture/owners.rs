//! Workloads, each with what it owns.

use api::rollout::{self, Bounds};
use api::{Key, Kind, Object, Order, Text, conditions, pod};

use super::census::Census;
use super::{Crowd, Hue, Standing};
use crate::Share;
use crate::series::sample;

const WORKLOADS: [Kind; 6] =
    [Kind::Deployment, Kind::ReplicaSet, Kind::StatefulSet, Kind::DaemonSet, Kind::CronJob, Kind::Job];

/// A long Job is given room for this many Pods until it has made more.
const MOST_COMPLETIONS: i64 = 10;

/// A rolling update's limits, and how much of them is used.
#[derive(Clone, Debug, PartialEq)]
pub struct Budget {
    pub bounds: Bounds,
    pub shares: Vec<Share>,
}

/// The Pods of one controller.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// The ReplicaSet or Job between the workload and the Pods, if there is one.
    pub owner: Option<(Key, Standing)>,
    pub hue: Hue,
    /// Of a Deployment's ReplicaSet, else 0.
    pub revision: i64,
    pub images: String,
    /// How many Pods it wants and lacks.
    pub vacancies: usize,
    pub crowd: Crowd,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    /// `None` gathers the Pods that have no owner.
    pub owner: Option<(Key, Standing)>,
    /// How many Pods a group should have room for.
    pub places: usize,
    pub groups: Vec<Group>,
    /// Empty ReplicaSets from before the last rollout.
    pub history: Vec<Group>,
    pub budget: Option<Budget>,
    /// Whether it has yet to reach what its spec asks for.
    pub is_waiting: bool,
}

pub(super) fn workloads(census: &Census) -> Vec<Workload> {
    let store = census.cluster.store();
    let tops = WORKLOADS.into_iter().flat_map(|kind| store.all(kind));
    let tops = tops.filter(|object| store.controller_of(object).is_none());
    tops.map(|object| workload(census, object)).chain(ownerless(census)).collect()
}

fn ownerless(census: &Census) -> Option<Workload> {
    let crowd = Crowd::of(census.cluster, census.family(""));
    let places = crowd.total;
    let group = Group { owner: None, hue: Hue::default(), revision: 0, images: String::new(), vacancies: 0, crowd };
    let groups = vec![group];
    (places > 0).then(|| Workload { owner: None, places, groups, history: Vec::new(), budget: None, is_waiting: false })
}

fn workload(census: &Census, object: &Object) -> Workload {
    let store = census.cluster.store();
    let (history, groups) = match object.kind() {
        Kind::Deployment => revisions(census, object),
        Kind::CronJob => (Vec::new(), store.controlled_by(object, Kind::Job).map(|job| group(census, job)).collect()),
        _ => (Vec::new(), vec![Group { owner: None, ..group(census, object) }]),
    };
    let is_rolling = object.kind() == Kind::Deployment && object.spec()["strategy"]["rollingUpdate"].is_set();
    let budget = is_rolling.then(|| sample(census.cluster, object));
    Workload {
        owner: Some((object.key().clone(), Standing::of(census.cluster, object))),
        places: places(object),
        groups,
        history,
        budget: budget.map(|sample| Budget { bounds: sample.bounds, shares: sample.shares.to_vec() }),
        is_waiting: is_waiting(object),
    }
}

/// A Deployment's history, and the ReplicaSets that get a row: any with Pods, and the last two revisions.
fn revisions(census: &Census, deployment: &Object) -> (Vec<Group>, Vec<Group>) {
    let mut sets: Vec<_> = census.cluster.store().controlled_by(deployment, Kind::ReplicaSet).collect();
    // By age and not by revision, so that an undo moves no row.
    sets.order_by_key(|set| (set.created(), Hue::of_owner(set)));
    let revisions: Vec<_> = sets.iter().map(|set| rollout::revision(set)).collect();
    let is_history = |group: &Group| {
        group.crowd.total + group.vacancies == 0 && revisions.iter().filter(|it| **it > group.revision).count() > 1
    };
    sets.into_iter().map(|set| group(census, set)).partition(is_history)
}

fn group(census: &Census, owner: &Object) -> Group {
    let members = census.family(owner.uid());
    let containers = owner.spec()["template"]["spec"]["containers"].items();
    let counted = members.iter().filter(|member| pod::is_active(member.pod)).count();
    Group {
        owner: Some((owner.key().clone(), Standing::of(census.cluster, owner))),
        hue: Hue::of_owner(owner),
        revision: rollout::revision(owner),
        images: containers.iter().map(|it| it["image"].text()).collect::<Vec<Text>>().join(", "),
        vacancies: (owner.spec()["replicas"].int() as usize).saturating_sub(counted),
        crowd: Crowd::of(census.cluster, members),
    }
}

fn places(workload: &Object) -> usize {
    let spec = workload.spec();
    let places = match workload.kind() {
        Kind::DaemonSet => workload.status()["desiredNumberScheduled"].int(),
        Kind::Job => spec["completions"].int().min(MOST_COMPLETIONS).max(spec["parallelism"].int()),
        Kind::CronJob => 1,
        _ => spec["replicas"].int(),
    };
    places as usize
}

pub(crate) fn is_waiting(workload: &Object) -> bool {
    let (status, wanted) = (workload.status(), places(workload) as i64);
    let falls_short = |counts: &[&str]| counts.iter().any(|count| status[*count].int() != wanted);
    workload.is_terminating()
        || match workload.kind() {
            Kind::Deployment | Kind::StatefulSet => falls_short(&["replicas", "updatedReplicas", "availableReplicas"]),
            Kind::ReplicaSet => falls_short(&["replicas", "availableReplicas"]),
            Kind::DaemonSet => falls_short(&["updatedNumberScheduled", "numberAvailable"]),
            Kind::Job => !conditions::is_true(status, "Complete"),
            Kind::Pod => !pod::is_ready(workload) && pod::phase(workload) != "Succeeded",
            Kind::PersistentVolumeClaim => status["phase"] == "Pending",
            _ => false,
        }
}
