//! The colour that a revision keeps everywhere.

use api::{Kind, Object, Order, rollout};
use cluster::Store;

const HUES: i64 = 6;

/// One of the page's colours, from 1. The default, 0, is for what has no revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hue(pub i64);

impl Hue {
    fn of_revision(revision: i64) -> Self {
        Self((revision.max(1) - 1) % HUES + 1)
    }

    /// An undo renumbers a ReplicaSet, so its colour comes from the first number that it had.
    pub fn of_owner(owner: &Object) -> Self {
        let history = owner.annotations()["deployment.kubernetes.io/revision-history"].str();
        let first = history.split(',').next().and_then(|first| first.parse().ok());
        Self::of_revision(first.unwrap_or_else(|| rollout::revision(owner)))
    }

    /// The colours of a StatefulSet's or a DaemonSet's revisions by name, in the order in which they were made.
    /// A DaemonSet's begin at the third, so that on a node its Pod stands out from the others.
    pub(super) fn of_history<'a>(store: &'a Store, owner: &'a Object) -> Vec<(&'a str, Self)> {
        let mut history: Vec<_> = store.controlled_by(owner, Kind::ControllerRevision).collect();
        history.order_by_key(|revision| (revision.created(), revision["revision"].int()));
        let first = if owner.kind() == Kind::DaemonSet { 3 } else { 1 };
        history
            .into_iter()
            .zip(first..)
            .map(|(revision, at)| (revision.name().as_str(), Self::of_revision(at)))
            .collect()
    }
}
