//! Pods as they are drawn: one by one, and counted.

use std::sync::Arc;

use api::{Key, Kind, Object, Order, PodSummary, SECOND, Text, Time, pod};
use cluster::{Awaited, Cluster};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    /// The name, in the wording, of what it runs to.
    pub to: &'static str,
    /// Rounded up.
    pub seconds: i64,
}

impl Countdown {
    fn of(cluster: &Cluster, &Member { pod, health, min_ready_seconds, .. }: &Member) -> Option<Self> {
        let (to, until) = if health == Health::Maturing {
            ("availability", pod::available_at(pod, min_ready_seconds)?)
        } else {
            let countdown = cluster.countdown(pod)?;
            let to = match countdown.awaited {
                Awaited::PreStop => "pre-stop",
                Awaited::GracePeriod => "kill",
                Awaited::CrashBackOff => "restart",
                Awaited::PullBackOff | Awaited::Retry => "retry",
                Awaited::Pull => "pull",
                Awaited::Start => return None,
                Awaited::StartupProbe | Awaited::ReadinessProbe | Awaited::LivenessProbe => "probe",
            };
            (to, countdown.until)
        };
        let seconds = (until - cluster.now()).saturating_add(SECOND - 1) / SECOND;
        (seconds > 0).then_some(Self { to, seconds })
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
    pub countdown: Option<Countdown>,
}

impl PodFigure {
    fn of(cluster: &Cluster, member: &Member) -> Self {
        let Member { pod, hue, health, .. } = *member;
        let PodSummary { status, restarts, .. } = PodSummary::of(pod);
        let is_numbered = pod.controller().is_some_and(|owner| owner["kind"] == Kind::StatefulSet.name());
        let suffix = pod.name().strip_prefix(pod.metadata()["generateName"].str()).filter(|_| !is_numbered);
        Self {
            key: pod.key().clone(),
            uid: pod.uid().into(),
            label: suffix.unwrap_or(pod.name()).into(),
            hue,
            health,
            status,
            restarts,
            node: pod::node(pod).into(),
            countdown: Countdown::of(cluster, member),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub health: Health,
    pub hue: Hue,
    pub pods: Arc<Vec<Key>>,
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
        shown.order_by_key(|Member { pod, .. }| match pod.labels()["statefulset.kubernetes.io/pod-name"].str() {
            "" => pod.created().0,
            name => name.len() as i64,
        });
        let mut tallies: Vec<Tally> = Vec::new();
        for &Member { pod, health, hue, .. } in members {
            match tallies.binary_search_by_key(&(health, hue), |tally| (tally.health, tally.hue)) {
                Ok(at) => Arc::make_mut(&mut tallies[at].pods).push(pod.key().clone()),
                Err(at) => tallies.insert(at, Tally { health, hue, pods: Arc::new(vec![pod.key().clone()]) }),
            }
        }
        let figures = shown.into_iter().map(|member| PodFigure::of(cluster, member)).collect();
        Self { figures, tallies, total: members.len() }
    }
}
