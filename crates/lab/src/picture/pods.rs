//! Pods as they are drawn: one by one, and counted.

use api::{Key, Kind, Object, PodSummary, SECOND, Text, Time, pod};
use cluster::{Actor, Cluster};

use super::Hue;
use super::census::Member;

/// How many Pods of one crowd are given one by one.
const MOST_FIGURES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Available,
    /// Ready, but not yet for `minReadySeconds`.
    Maturing,
    Unready,
    Starting,
    Unscheduled,
    Failing,
    Done,
    Leaving,
}

impl Health {
    pub(super) fn of(pod: &Object, min_ready_seconds: i64, now: Time) -> Self {
        match pod::phase(pod) {
            _ if pod.is_terminating() => Self::Leaving,
            "Succeeded" => Self::Done,
            "Failed" => Self::Failing,
            _ if pod::is_available(pod, min_ready_seconds, now) => Self::Available,
            _ if pod::is_ready(pod) => Self::Maturing,
            _ if pod::node(pod).is_empty() => Self::Unscheduled,
            _ => match PodSummary::of(pod).status.trim_start_matches("Init:") {
                "Running" | "NotReady" => Self::Unready,
                "Pending" | "ContainerCreating" | "PodInitializing" => Self::Starting,
                progress if progress.contains('/') => Self::Starting,
                _ => Self::Failing,
            },
        }
    }

    /// Its name in the wording and the stylesheet.
    pub fn id(self) -> &'static str {
        ["available", "maturing", "unready", "starting", "unscheduled", "failing", "done", "leaving"][self as usize]
    }
}

/// What a Pod's countdown runs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Availability,
    Probe,
    Retry,
    Kill,
}

impl Awaited {
    pub fn id(self) -> &'static str {
        ["availability", "probe", "retry", "kill"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodFigure {
    pub key: Key,
    pub uid: Text,
    /// What tells it from its siblings: the end of a generated name, or else all of it.
    pub label: Text,
    pub hue: Hue,
    pub health: Health,
    /// As `kubectl get pods` has it.
    pub status: Text,
    pub restarts: i64,
    pub node: Text,
    /// With the seconds left, rounded up.
    pub countdown: Option<(Awaited, i64)>,
}

impl PodFigure {
    fn of(cluster: &Cluster, member: &Member) -> Self {
        let Member { pod, hue, health, .. } = *member;
        let PodSummary { status, restarts, .. } = PodSummary::of(pod);
        let is_numbered = pod.controller().is_some_and(|owner| owner["kind"] == Kind::StatefulSet.name());
        let suffix = pod.name().strip_prefix(pod.metadata()["generateName"].str()).filter(|_| !is_numbered);
        let seconds_to = |time: Time| (time - cluster.now()).saturating_add(SECOND - 1) / SECOND;
        Self {
            key: pod.key().clone(),
            uid: pod.uid().into(),
            label: suffix.unwrap_or(pod.name()).into(),
            hue,
            health,
            status,
            restarts,
            node: pod::node(pod).into(),
            countdown: deadline(cluster, member).map(|(what, time)| (what, seconds_to(time))).filter(|it| it.1 > 0),
        }
    }
}

fn deadline(cluster: &Cluster, &Member { pod, health, min_ready_seconds, .. }: &Member) -> Option<(Awaited, Time)> {
    let next_look = || cluster.timer(Actor::Kubelet, pod.key());
    Some(match health {
        Health::Leaving => (Awaited::Kill, Time::read(&pod.metadata()["deletionTimestamp"])?),
        Health::Maturing => (Awaited::Availability, pod::available_at(pod, min_ready_seconds)?),
        Health::Unready => (Awaited::Probe, next_look()?),
        Health::Failing => (Awaited::Retry, next_look()?),
        _ => return None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub health: Health,
    pub hue: Hue,
    pub count: usize,
}

/// The Pods of one owner or one node.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crowd {
    /// The oldest first, and no more than can be drawn.
    pub figures: Vec<PodFigure>,
    pub tallies: Vec<Tally>,
    pub total: usize,
}

impl Crowd {
    pub(super) fn of(cluster: &Cluster, members: &[Member]) -> Self {
        let mut shown: Vec<_> = members.iter().take(MOST_FIGURES).collect();
        // A StatefulSet's Pod keeps its place when it is replaced.
        shown.sort_by_cached_key(|Member { pod, .. }| match pod.labels()["statefulset.kubernetes.io/pod-name"].str() {
            "" => pod.created().0,
            name => name.len() as i64,
        });
        let mut tallies: Vec<Tally> = Vec::new();
        for &Member { health, hue, .. } in members {
            match tallies.binary_search_by_key(&(health, hue), |tally| (tally.health, tally.hue)) {
                Ok(at) => tallies[at].count += 1,
                Err(at) => tallies.insert(at, Tally { health, hue, count: 1 }),
            }
        }
        let figures = shown.into_iter().map(|member| PodFigure::of(cluster, member)).collect();
        Self { figures, tallies, total: members.len() }
    }
}
