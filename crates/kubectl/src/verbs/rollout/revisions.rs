//! A workload's past: a Deployment's ReplicaSets, or the ControllerRevisions of a StatefulSet or a DaemonSet.

use api::{Kind, Object, Order, Value, rollout};
use cluster::Cluster;

use crate::error::{Result, fail};

pub struct Revision {
    pub number: i64,
    pub holder: Object,
    pub template: Value,
}

/// Oldest first. `purpose` names what kubectl lacks for any other kind.
pub fn revisions(workload: &Object, purpose: &str, cluster: &Cluster) -> Result<Vec<Revision>> {
    let owned = |kind| cluster.store().controlled_by(workload, kind).cloned();
    let mut revisions: Vec<_> = match workload.kind() {
        Kind::Deployment => owned(Kind::ReplicaSet).map(of_replica_set).collect(),
        Kind::DaemonSet | Kind::StatefulSet => owned(Kind::ControllerRevision).map(of_controller_revision).collect(),
        kind @ (Kind::CronJob | Kind::Job | Kind::Pod | Kind::ReplicaSet) => {
            let implement = if purpose == "history" { "history viewer" } else { purpose };
            fail!("no {implement} has been implemented for {:?}", kind.in_group(kind.name()))
        }
        kind => fail!(
            "error retrieving {purpose} for {:?}, no visitor method exists for {{{} {kind}}}",
            kind.in_group(kind.name()),
            kind.group()
        ),
    };
    revisions.order_by_key(|revision| revision.number);
    Ok(revisions)
}

fn of_replica_set(holder: Object) -> Revision {
    Revision { number: rollout::revision(&holder), template: holder.spec()["template"].clone(), holder }
}

fn of_controller_revision(holder: Object) -> Revision {
    let mut template = holder["data"]["spec"]["template"].clone();
    template.remove("$patch");
    Revision { number: holder["revision"].int(), template, holder }
}
