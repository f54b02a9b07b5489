//! The way of one request: from an address, through a Service's rules, to a Pod.

use std::net::Ipv4Addr;

use api::placement::node_ip;
use api::{Key, Kind, Object, Text, Value, pod};

use super::dns::Answer;
use super::{Backend, Origin};
use crate::{Cluster, Response, Unanswered};

/// Why a request got no good answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// The Service is missing, or has no such port.
    NoService,
    NoEndpoints,
    /// The Pod is there, and nothing listens.
    Refused,
    /// The Pod hangs, has gone, or is on a node that is cut off.
    Timeout,
    /// An answer of 400 or above.
    Status(u16),
}

impl Cluster {
    pub(super) fn resolve(&self, host: &str, origin: &Origin) -> Option<Text> {
        let node = self.store.get(&Key::new(Kind::Node, "", host));
        match host {
            // On the reader's machine, as with a local cluster, the node ports are on localhost.
            "localhost" | "127.0.0.1" => origin.ip.clone().or_else(|| self.store.all(Kind::Node).next().map(node_ip)),
            _ if host.parse::<Ipv4Addr>().is_ok() => Some(host.into()),
            _ => match self.search(host, &origin.namespace).map(|(_, answer)| answer) {
                Some(Answer::Addresses(addresses)) => addresses.into_iter().next(),
                Some(Answer::Alias(name)) => match self.search(&name, &origin.namespace)?.1 {
                    Answer::Addresses(addresses) => addresses.into_iter().next(),
                    Answer::Alias(_) => None,
                },
                None => node.map(node_ip),
            },
        }
    }

    /// Sends one request. A Service picks one of its endpoints at random.
    pub(super) fn send(&mut self, ip: &str, port: i64, target: &str) -> Result<Response, Loss> {
        let node = self.store.all(Kind::Node).find(|node| node_ip(node) == ip);
        if node.is_some_and(|node| !self.is_connected(node.name())) {
            return Err(Loss::Timeout);
        }
        let opening = |service: &Object| {
            let is_it = |it: &&Value| match node {
                Some(_) => it["nodePort"].int() == port,
                None => service.spec()["clusterIP"] == ip && it["port"].int() == port,
            };
            service.spec()["ports"].items().iter().find(is_it).map(|it| (service.key().clone(), it["name"].text()))
        };
        let Some((service, port_name)) = self.store.all(Kind::Service).find_map(opening) else {
            return if node.is_some() { Err(Loss::Refused) } else { self.ask_pod(ip, port, target) };
        };
        self.count_hit(&service);
        self.network.requests += 1;
        let backends = self.backends(&service);
        let mut dice = self.names.dice(&["request", &self.network.requests.to_string()]);
        let backend = backends.get(dice.u32(..backends.len().max(1) as u32) as usize).ok_or(Loss::NoEndpoints)?;
        self.ask_backend(backend, &port_name, target)
    }

    pub(super) fn ask_backend(&self, backend: &Backend, port_name: &str, target: &str) -> Result<Response, Loss> {
        let port = backend.ports.find("name", port_name)["port"].as_int().ok_or(Loss::NoEndpoints)?;
        self.ask_pod(&backend.ip, port, target)
    }

    fn ask_pod(&self, ip: &str, port: i64, target: &str) -> Result<Response, Loss> {
        let (key, uid) = self.pod_at(ip).ok_or(Loss::Timeout)?;
        if self.store.get(key).is_some_and(|it| !self.is_connected(pod::node(it))) {
            return Err(Loss::Timeout);
        }
        self.request(uid, port, target)
            .map_err(|why| if why == Unanswered::Refused { Loss::Refused } else { Loss::Timeout })
    }
}
