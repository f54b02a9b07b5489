//! The garbage-collector.

use api::{Key, messages};

use crate::{Change, Cluster};

messages! {
    pub enum Reason in "garbage-collector" {}
}

pub(crate) fn watch(_cluster: &mut Cluster, _change: &Change) {}

pub(crate) fn reconcile(_cluster: &mut Cluster, _key: &Key) {}
