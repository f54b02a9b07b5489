//! What a Service's spec says about it.

use crate::Value;

pub fn is_headless(spec: &Value) -> bool {
    spec["clusterIP"] == "None"
}

/// Whether its type opens a port on every node.
pub fn has_node_ports(spec: &Value) -> bool {
    matches!(spec["type"].str(), "NodePort" | "LoadBalancer")
}

/// Whether it can be reached from outside the cluster.
pub fn is_external(spec: &Value) -> bool {
    has_node_ports(spec) || (spec["type"] == "ClusterIP" && !spec["externalIPs"].is_zero())
}

/// Whether a load balancer has to ask each node if it runs one of the Pods.
pub fn needs_health_check(spec: &Value) -> bool {
    spec["type"] == "LoadBalancer" && spec["externalTrafficPolicy"] == "Local"
}
