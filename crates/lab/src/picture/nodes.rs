//! Nodes, each with its Pods and what they have reserved.

use api::placement::ZONE;
use api::{Key, Kind, Object, Resources, Text, conditions, pod};

use super::census::{Census, Member};
use super::{Crowd, Standing};

/// How much of one resource the Pods' requests have taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub resource: &'static str,
    /// `500m/2`
    pub reading: String,
    /// From 0 to 1.
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeFigure {
    /// `None` gathers the Pods that are on no node.
    pub node: Option<(Key, Standing)>,
    pub zone: Text,
    pub is_ready: bool,
    pub gauges: Vec<Gauge>,
    pub crowd: Crowd,
}

pub(super) fn figures(census: &Census) -> Vec<NodeFigure> {
    let nodes: Vec<_> = census.cluster.store().all(Kind::Node).collect();
    let mut tenants = vec![Vec::new(); nodes.len() + 1];
    for member in census.members() {
        let at = nodes.binary_search_by_key(&pod::node(member.pod).as_str(), |node| node.name().as_str());
        tenants[at.unwrap_or(nodes.len())].push(*member);
    }
    let crowd = Crowd::of(census.cluster, &tenants[nodes.len()]);
    let nowhere = NodeFigure { node: None, zone: Text::default(), is_ready: true, gauges: Vec::new(), crowd };
    nodes.into_iter().zip(&tenants).map(|(node, members)| figure(census, node, members)).chain([nowhere]).collect()
}

fn figure(census: &Census, node: &Object, members: &[Member]) -> NodeFigure {
    let mut requested = Resources::default();
    for member in members.iter().filter(|member| !pod::is_finished(member.pod)) {
        requested.add(&Resources::requests(member.pod.spec()));
    }
    let allocatable = Resources::read(&node.status()["allocatable"]);
    let gauge = |resource| {
        let (used, all) = (requested.get(resource), allocatable.get(resource));
        let share = (used.milli() as f64 / all.milli().max(1) as f64).min(1.0);
        Gauge { resource, reading: format!("{used}/{all}"), share }
    };
    NodeFigure {
        node: Some((node.key().clone(), Standing::of(census.cluster, node))),
        zone: node.labels()[ZONE].text(),
        is_ready: conditions::is_true(node.status(), "Ready") && census.cluster.is_connected(node.name()),
        gauges: ["cpu", "memory"].map(gauge).into(),
        crowd: Crowd::of(census.cluster, members),
    }
}
