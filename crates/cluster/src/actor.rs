//! The actors, in the order in which they take their turns.
//!
//! An actor is a module with three items: `watch`, which sees every change and queues the keys that it concerns;
//! `reconcile`, which handles one key; and `Reason`, the reasoning that `reconcile` can give.

use api::{Key, Message};

use crate::controllers::{claim, revisions};
use crate::{Change, Cluster, controllers, kubelet, network, scheduler};

macro_rules! actors {
    ($($actor:ident $id:literal $($module:ident)::+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Actor { $($actor),* }

        impl Actor {
            pub const ALL: &[Actor] = &[$(Actor::$actor),*];

            /// The name that `sim` takes, and the group of the actor's wording.
            pub fn id(self) -> &'static str {
                match self { $(Self::$actor => $id),* }
            }

            pub(crate) fn reconcile(self, cluster: &mut Cluster, key: &Key) {
                match self { $(Self::$actor => $($module)::+::reconcile(cluster, key)),* }
            }

            pub(crate) fn notify_all(cluster: &mut Cluster, change: &Change) {
                $($($module)::+::watch(cluster, change);)*
            }
        }

        /// One piece of an actor's reasoning, holding the numbers that it acted on.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Reason { $($actor($($module)::+::Reason),)* Claim(claim::Reason), Revisions(revisions::Reason) }

        impl Reason {
            /// The id and the facts of every reason.
            pub fn catalogue() -> impl Iterator<Item = &'static (&'static str, &'static [&'static str])> {
                [$($($module)::+::Reason::CATALOGUE,)* claim::Reason::CATALOGUE, revisions::Reason::CATALOGUE].into_iter().flatten()
            }

            pub fn message(&self) -> Message {
                match self {
                    $(Self::$actor(reason) => reason.message(),)*
                    Self::Claim(reason) => reason.message(),
                    Self::Revisions(reason) => reason.message(),
                }
            }
        }

        $(impl From<$($module)::+::Reason> for Reason {
            fn from(reason: $($module)::+::Reason) -> Self {
                Self::$actor(reason)
            }
        })*
    };
}

actors! {
    Autoscaler "autoscaler" controllers::autoscaler;
    Deployment "deployment" controllers::deployment;
    ReplicaSet "replicaset" controllers::replicaset;
    StatefulSet "statefulset" controllers::statefulset;
    DaemonSet "daemonset" controllers::daemonset;
    CronJob "cronjob" controllers::cronjob;
    Job "job" controllers::job;

    Scheduler "scheduler" scheduler;
    Volumes "volumes" controllers::volumes;

    Kubelet "kubelet" kubelet;
    Endpoints "endpoints" controllers::endpoints;
    Proxy "proxy" network::proxy;

    GarbageCollector "garbage-collector" controllers::garbage_collector;
    JobTtl "job-ttl" controllers::job_ttl;
    Namespace "namespace" controllers::namespace;
    Quota "quota" controllers::quota;
    Node "node" controllers::node;
    TaintEviction "taint-eviction" controllers::taint_eviction;
    PodGc "pod-gc" controllers::pod_gc;
    Disruption "disruption" controllers::disruption;
}
