//! The CPU and memory that containers use.

use std::collections::BTreeMap;

use api::{Key, Object, Quantity, Text, Time, pod};

use super::Container;
use super::server::MEBIBYTE;
use crate::Cluster;

/// A shell that never blocks keeps one core busy.
const ONE_CORE: i64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    pub container: Text,
    /// Held to its limit.
    pub millicores: i64,
    pub memory_bytes: i64,
}

impl Container {
    fn usage(&self, requests_per_second: i64, now: Time) -> Usage {
        let image = &self.plan.image;
        let idle = if self.server.is_some() { image.idle_millicores.into() } else { 0 };
        let spinning = if self.main.as_ref().is_some_and(|main| main.busy_turns() > 0) { ONE_CORE } else { 0 };
        let wanted = requests_per_second.saturating_mul(image.cpu_per_request.into()).saturating_add(idle + spinning);
        let limit = Quantity::read(&self.plan.spec["resources"]["limits"]["cpu"]).milli();
        Usage {
            container: self.name().into(),
            millicores: if limit > 0 { wanted.min(limit) } else { wanted },
            memory_bytes: self.server.as_ref().map_or(MEBIBYTE, |server| server.memory(image, now)),
        }
    }
}

impl Cluster {
    /// What the metrics API has on a Pod, under [`Cluster::loads`]. A node that is cut off reports nothing.
    pub fn metrics(&self, pod: &Object, loads: &BTreeMap<Key, i64>) -> Vec<Usage> {
        let load = loads.get(pod.key()).copied().unwrap_or(0);
        if self.is_connected(pod::node(pod)) { self.usage(pod, load) } else { Vec::new() }
    }

    /// What each running container of a Pod uses under a load, which falls on the first of them that listens.
    pub fn usage(&self, pod: &Object, mut requests_per_second: i64) -> Vec<Usage> {
        let running = self.kubelets.runtime.sandbox(pod.uid()).into_iter().flat_map(|sandbox| sandbox.running());
        let usage = |container: &Container| {
            let load = if container.listeners.is_empty() { 0 } else { std::mem::take(&mut requests_per_second) };
            container.usage(load, self.now)
        };
        running.map(usage).collect()
    }
}
