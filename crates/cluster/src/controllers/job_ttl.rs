//! The TTL-after-finished controller: it deletes a finished Job, and so its Pods, after `ttlSecondsAfterFinished`.

use api::{Key, Kind, Time, messages};

use super::job;
use crate::{Actor, Cascade, Change, Cluster, DeleteOptions};

messages! {
    pub enum Reason in "job-ttl" {
        Keeping { job: Key, seconds: i64 },
        Expired { job: Key, seconds: i64 },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if change.kind() == Kind::Job && change.object().spec()["ttlSecondsAfterFinished"].is_set() {
        cluster.enqueue(Actor::JobTtl, change.key());
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(job) = cluster.store.get(key).filter(|job| !job.is_terminating()) else { return };
    let ended = job::ending(job).and_then(|condition| Time::read(&condition["lastTransitionTime"]));
    let (Some(ended), Some(seconds)) = (ended, job.spec()["ttlSecondsAfterFinished"].as_int()) else { return };
    if cluster.now < ended.plus_seconds(seconds) {
        cluster.wake_at(Actor::JobTtl, key, ended.plus_seconds(seconds));
        cluster.explain(Reason::Keeping { job: key.clone(), seconds });
    } else if cluster.delete(key, DeleteOptions { cascade: Cascade::Foreground, ..DeleteOptions::default() }).is_ok() {
        cluster.explain(Reason::Expired { job: key.clone(), seconds });
    }
}
