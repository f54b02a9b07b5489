//! A new cluster: its nodes, namespaces and built-in objects.

use api::{Kind, SECOND, Time, Value, value};

use crate::kubelet::Kubelets;
use crate::names::Names;
use crate::{Cluster, Image, NodeSpec, Store};

/// Every cluster is ready at 2026-01-05T09:00:00Z, a Monday.
pub const START: Time = Time(1_767_603_600_000);

/// How long before [`START`] the built-in objects were made.
const BOOT: i64 = 10 * SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: u64,
    pub nodes: Vec<NodeSpec>,
    /// A lab's own, beside the built-in ones.
    pub images: Vec<Image>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seed: 0, nodes: (1..=3).map(NodeSpec::worker).collect(), images: Vec::new() }
    }
}

impl Cluster {
    pub fn new(setup: &Setup) -> Self {
        let mut cluster = Self {
            now: START + -BOOT,
            store: Store::default(),
            agenda: Default::default(),
            names: Names::new(setup.seed),
            watches: Default::default(),
            notes: Default::default(),
            events: Default::default(),
            scheduler: Default::default(),
            evictions: Default::default(),
            missing_nodes: Default::default(),
            kubelets: Kubelets::new(&setup.images),
        };
        let namespaces = ["default", "kube-node-lease", "kube-public", "kube-system"];
        let namespaces = namespaces.map(|name| (Kind::Namespace, value!({"metadata": {"name": name}})));
        for (kind, value) in namespaces.into_iter().chain([(Kind::Service, kubernetes_service())]) {
            cluster.submit(kind, value).expect("the built-in objects are valid");
        }
        for node in &setup.nodes {
            // A node that a lab describes wrongly is left out, as its kubelet would fail to register.
            cluster.add_node(node).ok();
        }
        cluster.run_until(START);
        cluster
    }
}

fn kubernetes_service() -> Value {
    value!({
        "metadata": {
            "labels": {"component": "apiserver", "provider": "kubernetes"},
            "name": "kubernetes",
            "namespace": "default",
        },
        "spec": {
            "clusterIP": "10.96.0.1",
            "ports": [{"name": "https", "port": 443, "protocol": "TCP", "targetPort": 6443}],
        },
    })
}
