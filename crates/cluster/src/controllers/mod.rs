//! The controllers of the controller manager, and the parts that they share.

pub(crate) mod autoscaler;
pub(crate) mod claim;
pub(crate) mod cronjob;
pub(crate) mod daemonset;
pub(crate) mod deployment;
pub(crate) mod disruption;
pub(crate) mod endpoints;
pub(crate) mod garbage_collector;
pub(crate) mod job;
pub(crate) mod job_ttl;
pub(crate) mod namespace;
pub(crate) mod node;
pub(crate) mod pod_gc;
pub(crate) mod pods;
pub(crate) mod quota;
pub(crate) mod replicaset;
pub(crate) mod revisions;
pub(crate) mod statefulset;
pub(crate) mod taint_eviction;
pub(crate) mod volumes;
