//! One pass over the Pods, which finds each one's owner, colour and health.

use std::collections::BTreeMap;

use api::{Kind, Object};
use cluster::Cluster;

use super::{Health, Hue};

#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub pod: &'a Object,
    pub hue: Hue,
    pub health: Health,
    pub min_ready_seconds: i64,
}

pub(super) struct Census<'a> {
    pub cluster: &'a Cluster,
    /// By their controller's UID. Those with no controller, or whose controller is gone, are under `""`.
    families: BTreeMap<&'a str, Vec<Member<'a>>>,
}

impl<'a> Census<'a> {
    pub fn take(cluster: &'a Cluster) -> Self {
        let mut claimed: BTreeMap<&str, Vec<&Object>> = BTreeMap::new();
        for pod in cluster.store().all(Kind::Pod) {
            claimed.entry(pod.controller().map_or("", |owner| owner["uid"].str())).or_default().push(pod);
        }
        let mut census = Self { cluster, families: BTreeMap::new() };
        claimed.values().for_each(|pods| census.add_family(pods));
        census
    }

    fn add_family(&mut self, pods: &[&'a Object]) {
        let (store, now) = (self.cluster.store(), self.cluster.now());
        let owner = pods.first().and_then(|pod| store.controller_of(pod));
        let hue = owner.map(Hue::of_owner).unwrap_or_default();
        let min_ready_seconds = owner.map_or(0, |owner| owner.spec()["minReadySeconds"].int());
        let versioned = owner.filter(|owner| matches!(owner.kind(), Kind::StatefulSet | Kind::DaemonSet));
        let history = versioned.map(|owner| Hue::of_history(store, owner)).unwrap_or_default();
        let member = |pod: &&'a Object| {
            let hash = pod.labels()["controller-revision-hash"].str();
            let hue = history.iter().find(|(name, _)| name.ends_with(hash)).map_or(hue, |(_, hue)| *hue);
            Member { pod, hue, health: Health::of(pod, min_ready_seconds, now), min_ready_seconds }
        };
        self.families.entry(owner.map_or("", |it| it.uid().as_str())).or_default().extend(pods.iter().map(member));
    }

    pub fn family(&self, uid: &str) -> &[Member<'a>] {
        self.families.get(uid).map_or(&[], Vec::as_slice)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member<'a>> {
        self.families.values().flatten()
    }
}
