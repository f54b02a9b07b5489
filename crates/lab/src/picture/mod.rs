//! A cluster as the page draws it: plain data, grouped by owner or by node.

mod census;
mod hue;
mod nodes;
mod owners;
mod pods;
mod relay;
mod standing;
mod traffic;

use api::{Key, Kind, Object};
use cluster::Cluster;

use census::Census;
pub use hue::Hue;
pub use nodes::{Gauge, NodeFigure};
pub(crate) use owners::is_waiting;
pub use owners::{Budget, Group, Workload};
pub use pods::{Countdown, Crowd, Health, PodFigure, Tally};
pub use relay::{Relay, Station};
pub use standing::Standing;
pub use traffic::Traffic;

/// The kinds that have no Pods, and are drawn as one line each.
const FIXTURES: [Kind; 7] = [
    Kind::Service,
    Kind::HorizontalPodAutoscaler,
    Kind::PodDisruptionBudget,
    Kind::ResourceQuota,
    Kind::PersistentVolumeClaim,
    Kind::ConfigMap,
    Kind::Secret,
];

/// How much room each Pod gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    #[default]
    Cards,
    Tiles,
    Dots,
    Counts,
}

impl Density {
    /// A rollout can have every Pod twice over for a moment, and that must not change the drawing's scale.
    fn of(wanted: usize, pods: usize) -> Self {
        match wanted.max(pods.div_ceil(2)) {
            0..=6 => Self::Cards,
            7..=60 => Self::Tiles,
            61..1000 => Self::Dots,
            _ => Self::Counts,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub key: Key,
    pub standing: Standing,
    /// The requests to a Service, if any have been sent.
    pub traffic: Option<Traffic>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub density: Density,
    pub workloads: Vec<Workload>,
    pub fixtures: Vec<Fixture>,
    /// Empty unless the picture was made by node.
    pub nodes: Vec<NodeFigure>,
}

impl Picture {
    pub fn by_owner(cluster: &Cluster) -> Self {
        Self::of(&Census::take(cluster))
    }

    pub fn by_node(cluster: &Cluster) -> Self {
        let census = Census::take(cluster);
        Self { nodes: nodes::figures(&census), ..Self::of(&census) }
    }

    fn of(census: &Census) -> Self {
        let (store, workloads) = (census.cluster.store(), owners::workloads(census));
        let wanted = workloads.iter().fold(0, |sum: usize, workload| sum.saturating_add(workload.places));
        let objects = FIXTURES.into_iter().flat_map(|kind| store.all(kind)).filter(|object| !is_built_in(object));
        let fixture = |object: &Object| Fixture {
            key: object.key().clone(),
            standing: Standing::of(census.cluster, object),
            traffic: Traffic::of(census.cluster, object.key()),
        };
        Self {
            density: Density::of(wanted, store.count(Kind::Pod)),
            workloads,
            fixtures: objects.map(fixture).collect(),
            nodes: Vec::new(),
        }
    }
}

fn is_built_in(object: &Object) -> bool {
    match object.kind() {
        Kind::Service => object.namespace() == "default" && object.name() == "kubernetes",
        Kind::ConfigMap => object.name() == "kube-root-ca.crt" || object.namespace() == "kube-system",
        _ => false,
    }
}
