//! The actors in their order, with what waits for each.

use api::Kind;
use cluster::{Actor, Cluster};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    pub actor: Actor,
    pub queued: usize,
    pub is_stopped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Relay {
    /// The way from a workload of this cluster to its containers.
    pub line: Vec<Station>,
    pub others: Vec<Station>,
}

impl Relay {
    pub fn of(cluster: &Cluster) -> Self {
        let has = |kind: &Kind| cluster.store().count(*kind) > 0;
        let mut kinds: Vec<_> =
            [Kind::StatefulSet, Kind::DaemonSet, Kind::CronJob, Kind::Job].into_iter().filter(has).collect();
        if kinds.is_empty() || has(&Kind::Deployment) || has(&Kind::ReplicaSet) {
            kinds.extend([Kind::Deployment, Kind::ReplicaSet]);
        }
        let is_on_line = |Station { actor, .. }: &Station| {
            matches!(actor, Actor::Scheduler | Actor::Kubelet)
                || kinds.iter().any(|kind| kind.name().eq_ignore_ascii_case(actor.id()))
        };
        let station = |&actor: &Actor| Station {
            actor,
            queued: cluster.queued(actor).len(),
            is_stopped: cluster.is_stopped(actor),
        };
        let (line, others) = Actor::ALL.iter().map(station).partition(is_on_line);
        Self { line, others }
    }
}
