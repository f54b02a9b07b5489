//! A new cluster: its nodes, namespaces and built-in objects.

use api::{Kind, SECOND, Time, Value, value};

use crate::controllers::volumes::default_class;
use crate::kubelet::Kubelets;
use crate::names::Names;
use crate::network::SERVICE_NAME;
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
            totals: Default::default(),
            agenda: Default::default(),
            names: Names::new(setup.seed),
            watches: Default::default(),
            notes: Default::default(),
            events: Default::default(),
            scheduler: Default::default(),
            network: Default::default(),
            retries: Default::default(),
            job_streaks: Default::default(),
            autoscalers: Default::default(),
            evictions: Default::default(),
            missing_nodes: Default::default(),
            kubelets: Kubelets::new(&setup.images),
        };
        let namespaces = ["default", "kube-node-lease", "kube-public", "kube-system"];
        let namespaces = namespaces.map(|name| (Kind::Namespace, value!({"metadata": {"name": name}})));
        for (kind, value) in
            namespaces.into_iter().chain(api_server_service()).chain([(Kind::StorageClass, default_class())])
        {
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

/// The `kubernetes` Service has no selector: the API server lists itself as the endpoint.
fn api_server_service() -> [(Kind, Value); 3] {
    const ADDRESS: &str = "172.18.0.10";
    let metadata = |labels: Value| value!({"labels": labels, "name": "kubernetes", "namespace": "default"});
    let ports = value!([{"name": "https", "port": 6443, "protocol": "TCP"}]);
    let service = value!({
        "metadata": metadata(value!({"component": "apiserver", "provider": "kubernetes"})),
        "spec": {"clusterIP": "10.96.0.1", "ports": [{"name": "https", "port": 443, "targetPort": 6443}]},
    });
    let endpoints = value!({
        "metadata": metadata(value!({"endpointslice.kubernetes.io/skip-mirror": "true"})),
        "subsets": [{"addresses": [{"ip": ADDRESS}], "ports": &ports}],
    });
    let slice = value!({
        "addressType": "IPv4",
        "endpoints": [{"addresses": [ADDRESS], "conditions": {"ready": true}}],
        "metadata": metadata(value!({SERVICE_NAME: "kubernetes"})),
        "ports": ports,
    });
    [(Kind::Service, service), (Kind::Endpoints, endpoints), (Kind::EndpointSlice, slice)]
}
