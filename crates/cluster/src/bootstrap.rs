//! A new cluster: its nodes, namespaces and built-in objects.

use api::{Kind, SECOND, Text, Time, Value, value};
use serde::{Deserialize, Serialize};

use crate::kubelet::Kubelets;
use crate::names::Names;
use crate::{Cluster, Image, Store};

/// Every cluster is ready at 2026-01-05T09:00:00Z, a Monday.
pub const START: Time = Time(1_767_603_600_000);

/// How long before [`START`] the built-in objects were made.
const BOOT: i64 = 10 * SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeSpec {
    pub name: Text,
    pub zone: Text,
    pub cpu: Text,
    pub memory: Text,
    pub pods: i64,
}

impl NodeSpec {
    /// `worker-N`, with 2 CPUs, 4Gi and room for 110 Pods. Every third is in zone-b.
    pub fn worker(number: usize) -> Self {
        let zone = if number.is_multiple_of(3) { "zone-b" } else { "zone-a" };
        Self {
            name: format!("worker-{number}").into(),
            zone: zone.into(),
            cpu: "2".into(),
            memory: "4Gi".into(),
            pods: 110,
        }
    }
}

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
            kubelets: Kubelets::new(&setup.images),
        };
        for name in ["default", "kube-node-lease", "kube-public", "kube-system"] {
            cluster.add_built_in(Kind::Namespace, value!({"metadata": {"name": name}}));
        }
        cluster.add_built_in(Kind::Service, kubernetes_service());
        for (index, node) in setup.nodes.iter().enumerate() {
            cluster.add_built_in(Kind::Node, node_object(node, index + 1));
        }
        cluster.run_until(START);
        cluster
    }

    fn add_built_in(&mut self, kind: Kind, value: Value) {
        // A node that a lab describes wrongly is left out, as its kubelet would fail to register.
        self.submit(kind, value).ok();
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

fn node_object(node: &NodeSpec, number: usize) -> Value {
    let room = value!({"cpu": &node.cpu, "memory": &node.memory, "pods": node.pods.to_string()});
    value!({
        "metadata": {
            "labels": {"kubernetes.io/hostname": &node.name, "topology.kubernetes.io/zone": &node.zone},
            "name": &node.name,
        },
        "spec": {},
        "status": {
            "addresses": [{"address": format!("172.18.0.{}", 10 + number), "type": "InternalIP"}],
            "allocatable": &room,
            "capacity": room,
            "conditions": [{"status": "True", "type": "Ready"}],
            "nodeInfo": {"kubeletVersion": "v1.34.3"},
        },
    })
}
