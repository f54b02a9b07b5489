//! The requests that flow to a Service, and the Pods that they reach.

use api::{Key, Text};
use cluster::Cluster;

/// No more Pods than this are drawn one by one.
const MOST_TARGETS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Traffic {
    /// Requests a second.
    pub rate: i64,
    pub served: i64,
    pub failed: i64,
    /// Whether some are failing at this moment.
    pub is_failing: bool,
    /// The UIDs of the Pods that they are sent to. That can be one that is stopping, as the rules lag behind.
    pub targets: Vec<Text>,
}

impl Traffic {
    pub(super) fn of(cluster: &Cluster, service: &Key) -> Option<Self> {
        let flow = cluster.flows().get(service)?;
        let backends = cluster.backends(service).iter().take(if flow.rate > 0 { MOST_TARGETS } else { 0 });
        Some(Self {
            rate: flow.rate,
            served: flow.total_served(),
            failed: flow.total_failed(),
            is_failing: flow.rate > 0 && flow.outages.back().is_some_and(|outage| outage.to == cluster.now()),
            targets: backends.filter_map(|it| Some(cluster.store().get(it.pod.as_ref()?)?.uid().into())).collect(),
        })
    }
}
