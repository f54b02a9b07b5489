//! A kubelet's own Node object: registering it, and reporting on it.

use api::placement::ZONE;
use api::{ApiError, Key, Kind, Object, Text, Value, conditions, value};
use serde::{Deserialize, Serialize};

use crate::events::Report;
use crate::{Change, Cluster};

/// The label that holds a node's name.
pub(crate) const HOSTNAME: &str = "kubernetes.io/hostname";

/// A condition's type, its status, reason and message on a healthy node, and the event that announces that.
const HEALTH: [[&str; 5]; 4] = [
    [
        "MemoryPressure",
        "False",
        "KubeletHasSufficientMemory",
        "has sufficient memory available",
        "NodeHasSufficientMemory",
    ],
    ["DiskPressure", "False", "KubeletHasNoDiskPressure", "has no disk pressure", "NodeHasNoDiskPressure"],
    ["PIDPressure", "False", "KubeletHasSufficientPID", "has sufficient PID available", "NodeHasSufficientPID"],
    ["Ready", "True", "KubeletReady", "is posting ready status", "NodeReady"],
];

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

impl Cluster {
    /// Starts a kubelet, which registers its node.
    pub fn add_node(&mut self, spec: &NodeSpec) -> Result<(), ApiError> {
        let number = self.kubelets.registered + 1;
        let node = self.submit(Kind::Node, node_object(spec, number))?;
        self.kubelets.registered = number;
        self.announce(&node, "Starting", "Starting kubelet.".into());
        self.reconnect(&spec.name);
        Ok(())
    }

    /// Posts the node's status, as a kubelet does when it starts and when it reaches the API server again.
    pub(super) fn report_health(&mut self, name: &str) {
        let Some(node) = self.store.get(&Key::new(Kind::Node, "", name)).cloned() else { return };
        let mut status = node.status().clone();
        for [kind, holds, reason, message, event] in HEALTH {
            if conditions::get(&status, kind)["status"] != holds {
                self.announce_state(&node, event);
            }
            let condition = value!({
                "lastHeartbeatTime": self.now,
                "lastTransitionTime": self.now,
                "message": format!("kubelet {message}"),
                "reason": reason,
                "status": holds,
                "type": kind,
            });
            conditions::set(&mut status, condition);
        }
        self.write_status(&node, status);
    }

    pub(super) fn notice_cordon(&mut self, change: &Change) {
        let is_cordoned = |node: &Object| node.spec()["unschedulable"].is_true();
        if let Change::Modified { after, .. } = change
            && change.alters(is_cordoned)
            && self.is_connected(after.name())
        {
            self.announce_state(after, if is_cordoned(after) { "NodeNotSchedulable" } else { "NodeSchedulable" });
        }
    }

    fn announce_state(&mut self, node: &Object, state: &'static str) {
        self.announce(node, state, format!("Node {} status is now: {state}", node.name()));
    }

    fn announce(&mut self, node: &Object, reason: &'static str, message: String) {
        self.record(node, Report { host: node.name().clone(), ..Report::normal("kubelet", reason, message) });
    }
}

fn node_object(node: &NodeSpec, number: u32) -> Value {
    let room = value!({
        "cpu": &node.cpu,
        "hugepages-1Gi": "0",
        "hugepages-2Mi": "0",
        "memory": &node.memory,
        "pods": node.pods.to_string(),
    });
    let machine = format!("{number:032x}");
    value!({
        "metadata": {
            "annotations": {
                "node.alpha.kubernetes.io/ttl": "0",
                "volumes.kubernetes.io/controller-managed-attach-detach": "true",
            },
            "labels": {
                "beta.kubernetes.io/arch": "amd64",
                "beta.kubernetes.io/os": "linux",
                "kubernetes.io/arch": "amd64",
                HOSTNAME: &node.name,
                "kubernetes.io/os": "linux",
                ZONE: &node.zone,
            },
            "name": &node.name,
        },
        "spec": {},
        "status": {
            "addresses": [
                {"address": format!("172.18.{}.{}", (10 + number) / 256, (10 + number) % 256), "type": "InternalIP"},
                {"address": &node.name, "type": "Hostname"},
            ],
            "allocatable": &room,
            "capacity": room,
            "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
            "nodeInfo": {
                "architecture": "amd64",
                "bootID": format!("00000000-0000-4000-8000-{number:012x}"),
                "containerRuntimeVersion": "sim://1.0.0",
                "kernelVersion": "6.12.0",
                "kubeProxyVersion": "",
                "kubeletVersion": "v1.34.3",
                "machineID": &machine,
                "operatingSystem": "linux",
                "osImage": "Debian GNU/Linux 12 (bookworm)",
                "systemUUID": machine,
            },
        },
    })
}
