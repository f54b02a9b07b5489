//! Steady traffic to a Service. It takes no steps: nothing changes between two ticks, so the requests of each gap are
//! counted together, dealt to the endpoints in turn.

use std::collections::{BTreeMap, VecDeque};

use api::{Key, Object, SECOND, Text, Time, rollout};

use super::{Backend, Loss};
use crate::Cluster;
use crate::controllers::autoscaler;

const MOST_OUTAGES: usize = 256;

/// Single requests count towards a Service's load for this long.
const WINDOW: i64 = 10 * SECOND;

/// Who answered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Served {
    /// Of the Pod's ReplicaSet, or 0.
    pub revision: i64,
    pub image: Text,
}

/// A stretch of time in which a steady share of the requests was bound to fail.
#[derive(Clone, Debug, PartialEq)]
pub struct Outage {
    pub from: Time,
    pub to: Time,
    /// So many of so many endpoints were failing.
    pub share: (usize, usize),
    pub failed: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flow {
    /// Requests a second. At 0 the flow has stopped, and keeps its counts.
    pub rate: i64,
    /// The Service's port, or else its first.
    pub port: Option<i64>,
    pub path: Text,
    pub served: BTreeMap<Served, i64>,
    pub failed: BTreeMap<Loss, i64>,
    /// The most recent ones, oldest first.
    pub outages: VecDeque<Outage>,
    since: Time,
}

impl Flow {
    pub fn total_served(&self) -> i64 {
        self.served.values().sum()
    }

    pub fn total_failed(&self) -> i64 {
        self.failed.values().sum()
    }

    /// How many requests have gone, at the present rate, by `time`.
    fn sent_by(&self, time: Time) -> i64 {
        (time - self.since) * self.rate / SECOND
    }

    fn count(&mut self, outcomes: Vec<Result<Served, Loss>>, from: Time, to: Time) {
        let (first, last, endpoints) = (self.sent_by(from), self.sent_by(to), outcomes.len());
        let (mut failing, mut failed) = (0, 0);
        for (turn, outcome) in (0..).zip(outcomes) {
            let dealt = |sent: i64| (sent + endpoints as i64 - 1 - turn) / endpoints as i64;
            let count = dealt(last) - dealt(first);
            if outcome.is_err() {
                (failing, failed) = (failing + 1, failed + count);
            }
            match outcome {
                _ if count == 0 => {}
                Ok(served) => *self.served.entry(served).or_default() += count,
                Err(loss) => *self.failed.entry(loss).or_default() += count,
            }
        }
        let share = (failing, endpoints);
        match self.outages.back_mut() {
            _ if failing == 0 => {}
            Some(last) if (last.to, last.share) == (from, share) => (last.to, last.failed) = (to, last.failed + failed),
            _ => self.outages.push_back(Outage { from, to, share, failed }),
        }
        if self.outages.len() > MOST_OUTAGES {
            self.outages.pop_front();
        }
    }
}

impl Cluster {
    /// By the Service that each goes to.
    pub fn flows(&self) -> &BTreeMap<Key, Flow> {
        &self.network.flows
    }

    /// Starts a flow, or changes one and keeps its counts.
    pub fn set_traffic(&mut self, service: &Key, rate: i64, port: Option<i64>, path: &str) {
        let earlier = self.network.flows.remove(service).map(|it| (it.served, it.failed, it.outages));
        let (served, failed, outages) = earlier.unwrap_or_default();
        let flow = Flow { rate, port, path: path.into(), served, failed, outages, since: self.now };
        self.network.flows.insert(service.clone(), flow);
        autoscaler::await_looks(self);
    }

    /// Counts from 0 again. Past outages stay, for the chart.
    pub fn reset_traffic(&mut self, service: &Key) {
        if let Some(flow) = self.network.flows.get_mut(service) {
            (flow.served, flow.failed, flow.since) = (BTreeMap::new(), BTreeMap::new(), self.now);
        }
    }

    /// Counts the requests from now until `time`.
    pub(crate) fn pass_traffic(&mut self, time: Time) {
        if self.network.flows.is_empty() {
            return;
        }
        let mut flows = std::mem::take(&mut self.network.flows);
        for (service, flow) in flows.iter_mut().filter(|(_, flow)| flow.rate > 0) {
            flow.count(self.outcomes(service, flow), self.now, time);
        }
        self.network.flows = flows;
    }

    /// What a request would meet at each endpoint.
    fn outcomes(&self, service: &Key, flow: &Flow) -> Vec<Result<Served, Loss>> {
        let ports = self.store.get(service).map_or(&[][..], |service| service.spec()["ports"].items());
        let Some(port) = ports.iter().find(|it| flow.port.is_none_or(|port| it["port"].int() == port)) else {
            return vec![Err(Loss::NoService)];
        };
        let outcome = |backend: &Backend| match self.ask_backend(backend, port["name"].str(), &flow.path)?.status {
            status @ 400.. => Err(Loss::Status(status)),
            _ => Ok(self.served_by(backend.pod.as_ref().and_then(|pod| self.store.get(pod)))),
        };
        match self.backends(service) {
            [] => vec![Err(Loss::NoEndpoints)],
            backends => backends.iter().map(outcome).collect(),
        }
    }

    fn served_by(&self, pod: Option<&Object>) -> Served {
        Served {
            revision: pod.and_then(|pod| self.store.controller_of(pod)).map_or(0, rollout::revision),
            image: pod.map(|pod| pod.spec()["containers"][0]["image"].text()).unwrap_or_default(),
        }
    }

    pub(super) fn count_hit(&mut self, service: &Key) {
        if let Some(route) = self.network.routes.get_mut(service) {
            while route.hits.pop_front_if(|hit| self.now - *hit >= WINDOW).is_some() {}
            route.hits.push_back(self.now);
        }
    }

    /// The requests a second that each Pod is getting, from steady traffic and from clients such as a `wget` loop.
    pub fn loads(&self) -> BTreeMap<Key, i64> {
        let mut loads = BTreeMap::new();
        for (service, route) in self.network.routes.iter() {
            let hits = route.hits.iter().filter(|hit| self.now - **hit < WINDOW).count() as i64;
            let rate = self.network.flows.get(service).map_or(0, |flow| flow.rate) + hits * SECOND / WINDOW;
            let endpoints = route.backends.len() as i64;
            for (turn, pod) in (0..).zip(route.backends.iter().filter_map(|backend| backend.pod.clone())) {
                *loads.entry(pod).or_default() += (rate + endpoints - 1 - turn) / endpoints;
            }
        }
        loads
    }
}
