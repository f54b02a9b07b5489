//! Each Deployment's Pods by revision over time, for the chart.

use std::rc::Rc;

use api::rollout::{self, Bounds};
use api::{Key, Kind, Object, Order, Text, Time};
use cluster::{Change, Cluster, Sorted};

use crate::picture::Hue;

/// Past this many, every other sample of the older half goes.
const MOST_SAMPLES: usize = 512;

/// One ReplicaSet's part of a sample.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub replica_set: Text,
    pub revision: i64,
    pub hue: Hue,
    pub wanted: i64,
    pub available: i64,
}

/// How things stood at the end of a tick, and until the next sample.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub time: Time,
    pub bounds: Bounds,
    /// The ReplicaSets that have or want Pods, by revision.
    pub shares: Rc<[Share]>,
}

#[derive(Clone, Default)]
pub(crate) struct Series(Sorted<Key, Rc<Vec<Sample>>>);

impl Series {
    pub fn of(&self, deployment: &Key) -> &[Sample] {
        self.0.get(deployment).map_or(&[], |samples| samples)
    }

    pub fn follow(&mut self, cluster: &Cluster, writes: &[Change]) {
        for write in writes {
            let deployment = match write.kind() {
                Kind::Deployment if write.after().is_none() => {
                    self.0.remove(write.key());
                    None
                }
                Kind::Deployment => cluster.store().get(write.key()),
                Kind::ReplicaSet => cluster.store().controller_of(write.object()),
                _ => None,
            };
            if let Some(deployment) = deployment {
                self.add(deployment.key(), sample(cluster, deployment));
            }
        }
    }

    fn add(&mut self, key: &Key, sample: Sample) {
        let Some(samples) = self.0.get_mut(key).map(Rc::make_mut) else {
            return drop(self.0.insert(key.clone(), vec![sample].into()));
        };
        samples.pop_if(|last| last.time == sample.time);
        if samples.last().is_none_or(|last| (last.bounds, &last.shares) != (sample.bounds, &sample.shares)) {
            samples.push(sample);
        }
        if samples.len() > MOST_SAMPLES {
            let mut positions = 0..;
            samples.retain(|_| positions.next().is_some_and(|at| at >= MOST_SAMPLES / 2 || at % 2 == 0));
        }
    }
}

pub(crate) fn sample(cluster: &Cluster, deployment: &Object) -> Sample {
    let share = |set: &Object| Share {
        replica_set: set.name().clone(),
        revision: rollout::revision(set),
        hue: Hue::of_owner(set),
        wanted: set.spec()["replicas"].int(),
        available: set.status()["availableReplicas"].int(),
    };
    let sets = cluster.store().controlled_by(deployment, Kind::ReplicaSet);
    let mut shares: Vec<_> = sets.map(share).filter(|share| share.wanted + share.available > 0).collect();
    shares.order_by_key(|share| share.revision);
    Sample { time: cluster.now(), bounds: Bounds::of(deployment), shares: shares.into() }
}
