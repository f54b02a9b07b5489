//! The DaemonSet controller: one Pod on every node that its template allows.

mod posts;
mod rolling;

use api::{Key, Kind, Object, SECOND, Text, Value, messages, pod};

use posts::{Daemon, Post, Standing};

use super::revisions::{self, History};
use super::{claim, pods};
use crate::events::Report;
use crate::{Actor, Change, Cluster};

const SOURCE: &str = "daemonset-controller";

/// A Pod that has failed is left until it is this old, so that a node which refuses every Pod causes no storm.
const REST: i64 = 10 * SECOND;

messages! {
    pub enum Reason in "daemonset" {
        Created { nodes: Vec<Text> },
        Refused { error: String },
        Unwanted { pods: Vec<Key> },
        Ended { pods: Vec<Key> },
        Doubled { pods: Vec<Key> },
        Retired { most: i64, unavailable: i64, spare: i64, pods: Vec<Key> },
        Surged { most: i64, surging: i64, spare: i64, nodes: Vec<Text> },
        Superseded { pods: Vec<Key> },
        Held { most: i64, busy: i64, old: usize },
        LeftToDelete { old: usize },
        Steady { nodes: usize, eligible: usize, ready: usize },
    }
}

/// A DaemonSet and the nodes, as one reconcile sees them.
struct Daemons<'a> {
    cluster: &'a mut Cluster,
    set: Object,
    /// The Pod to make, less its node.
    blank: Value,
    posts: Vec<Post>,
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::DaemonSet if claim::alters_intent(change) || change.alters(|it| (it.labels(), it.annotations())) => {
            cluster.enqueue(Actor::DaemonSet, change.key())
        }
        Kind::Pod => claim::wake_counters(cluster, change, Actor::DaemonSet, Kind::DaemonSet),
        Kind::Node if change.alters(|it| (it.labels(), &it.spec()["taints"])) => {
            let is_concerned =
                |set: &&Object| change.after().is_none_or(|node| posts::needs_work(&cluster.store, set, node));
            let sets = cluster.store.all(Kind::DaemonSet).filter(is_concerned);
            sets.for_each(|set| cluster.agenda.enqueue(Actor::DaemonSet, set.key()));
        }
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(set) = cluster.store.get(key).filter(|set| !set.is_terminating()).cloned() else { return };
    let pods = claim::claim(cluster, &set, Kind::Pod);
    let Some(history) = History::update(cluster, &set, revisions::POD_LABEL) else { return };
    let blank = posts::blank_pod(&set, history.latest());
    let posts = posts::survey(&cluster.store, &set, &blank, &pods, cluster.now);
    let mut daemons = Daemons { cluster, set, blank, posts };
    let version = daemons.cluster.store.version();
    daemons.staff();
    if daemons.cluster.store.version() == version {
        daemons.roll();
    }
    daemons.report(history.collisions);
    history.trim(daemons.cluster, &daemons.set, &|revision| pods.iter().any(|pod| hash(pod) == hash(revision)));
}

fn hash(object: &Object) -> &Value {
    &object.labels()[revisions::POD_LABEL]
}

impl Daemons<'_> {
    /// Gives each eligible node a Pod, and takes away those that should not be.
    fn staff(&mut self) {
        let (mut empty, mut unwanted, mut ended, mut doubled) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let surges = !self.is_on_delete() && self.limits().0 > 0;
        for post in &self.posts {
            for (at, Daemon { pod, is_new, .. }) in post.live().enumerate() {
                let does_its_job =
                    |older: &Daemon| !pod::is_finished(&older.pod) && (!surges || older.is_new == *is_new);
                if post.standing == Standing::Barred {
                    unwanted.push(pod.clone());
                } else if pod::is_finished(pod) {
                    ended.push(pod.clone());
                } else if post.live().take(at).any(does_its_job) {
                    doubled.push(pod.clone());
                }
            }
            // With no surge, the next Pod waits until the last has gone.
            let is_empty = if surges { post.live().next().is_none() } else { post.daemons.is_empty() };
            if post.standing == Standing::Eligible && is_empty {
                empty.push(post.node.clone());
            }
        }
        let (ended, resting): (Vec<_>, Vec<_>) =
            ended.into_iter().partition(|it| self.cluster.now - it.created() >= REST);
        if let Some(time) = resting.iter().map(Object::created).min().map(|time| time + REST) {
            self.cluster.revisit_at(Actor::DaemonSet, self.set.key(), time);
        }
        ended.iter().for_each(|pod| self.announce_end(pod));
        self.delete(&ended, |pods| Reason::Ended { pods });
        self.delete(&unwanted, |pods| Reason::Unwanted { pods });
        self.delete(&doubled, |pods| Reason::Doubled { pods });
        self.create(empty, |nodes| Reason::Created { nodes });
    }

    fn announce_end(&mut self, pod: &Object) {
        let found = |how| {
            format!("daemon pod {}/{} on node {}, will try to {how} it", pod.namespace(), pod.name(), pod::node(pod))
        };
        let report = match pod::phase(pod) {
            "Failed" => Report::warning(SOURCE, "FailedDaemonPod", format!("Found failed {}", found("kill"))),
            _ => Report::normal(SOURCE, "SucceededDaemonPod", format!("Found succeeded {}", found("delete"))),
        };
        self.cluster.record(&self.set, report);
    }

    fn create(&mut self, mut nodes: Vec<Text>, reason: impl FnOnce(Vec<Text>) -> Reason) {
        let mut pinned = nodes.iter().map(|node| posts::pinned(&self.blank, node));
        let batch = pods::create_slowly(self.cluster, SOURCE, &self.set, &mut pinned);
        nodes.truncate(batch.created.len());
        if !nodes.is_empty() {
            self.cluster.explain(reason(nodes));
        }
        if let Some(error) = batch.refusal {
            self.cluster.explain(Reason::Refused { error: error.message });
            self.cluster.retry(Actor::DaemonSet, self.set.key());
        }
    }

    fn delete(&mut self, victims: &[Object], reason: impl FnOnce(Vec<Key>) -> Reason) {
        victims.iter().for_each(|pod| pods::delete(self.cluster, SOURCE, &self.set, pod));
        if !victims.is_empty() {
            self.cluster.explain(reason(victims.iter().map(|pod| pod.key().clone()).collect()));
        }
    }

    fn eligible(&self) -> impl Iterator<Item = &Post> {
        self.posts.iter().filter(|post| post.standing == Standing::Eligible)
    }

    /// Counts nodes, each by its oldest Pod.
    fn report(&mut self, collisions: i64) {
        let count = |holds: &dyn Fn(&Daemon) -> bool| {
            self.eligible().filter(|it| it.daemons.first().is_some_and(holds)).count()
        };
        let (eligible, ready, available) =
            (self.eligible().count(), count(&|it| pod::is_ready(&it.pod)), count(&|it| it.is_available));
        let misplaced = self.posts.iter().filter(|it| it.standing != Standing::Eligible && !it.daemons.is_empty());
        let mut status = self.set.status().clone();
        status.set("observedGeneration", self.set.generation());
        status.set("desiredNumberScheduled", eligible);
        status.set("currentNumberScheduled", count(&|_| true));
        status.set("numberMisscheduled", misplaced.count());
        status.set("numberReady", ready);
        status.set_nonzero("updatedNumberScheduled", count(&|it| it.is_new));
        status.set_nonzero("numberAvailable", available);
        status.set_nonzero("numberUnavailable", eligible - available);
        status.set_nonzero("collisionCount", collisions);
        self.cluster.write_status(&self.set, status);

        let mut all = self.posts.iter().flat_map(|post| &post.daemons).map(|daemon| &daemon.pod);
        if let Some(pod) = all.clone().find(|it| it.is_terminating() || !pod::is_ready(it)) {
            self.cluster.waits_on(pod.key());
        }
        pods::wake_when_available(self.cluster, Actor::DaemonSet, &self.set, &mut all);
        self.cluster.explain_otherwise(Reason::Steady { nodes: self.cluster.store.count(Kind::Node), eligible, ready });
    }
}
