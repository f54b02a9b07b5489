//! The taint eviction controller: it deletes Pods from a node whose NoExecute taints they do not, or no longer, bear.

use api::{Key, Kind, Object, SECOND, Time, Value, messages, placement, pod};

use crate::events::Report;
use crate::{Actor, Change, Cluster, Sorted};

const SOURCE: &str = "taint-eviction-controller";

messages! {
    pub enum Reason in "taint-eviction" {
        Intolerant { pod: Key, taint: String },
        Tolerating { pod: Key, taint: String, seconds: i64, passed: i64, left: i64 },
        Expired { pod: Key, taint: String, seconds: i64 },
        Reprieved { pod: Key },
    }
}

/// When each Pod's `tolerationSeconds` began to run.
pub(crate) type Countdowns = Sorted<Key, Time>;

fn evicting_taints(node: &Object) -> Vec<&Value> {
    placement::taints(node).iter().filter(|taint| taint["effect"] == "NoExecute").collect()
}

fn node_of<'a>(cluster: &'a Cluster, pod: &Object) -> Option<&'a Object> {
    cluster.store.get(&Key::new(Kind::Node, "", pod::node(pod)))
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    match change.kind() {
        Kind::Node if change.alters(evicting_taints) => {
            let pods = cluster.store.pods_on(&change.key().name);
            pods.for_each(|pod| cluster.agenda.enqueue(Actor::TaintEviction, pod.key()));
        }
        Kind::Pod if change.after().is_none() => drop(cluster.evictions.remove(change.key())),
        Kind::Pod
            if change.alters(|it| (pod::node(it), it.generation()))
                && node_of(cluster, change.object()).is_some_and(|node| !evicting_taints(node).is_empty()) =>
        {
            cluster.enqueue(Actor::TaintEviction, change.key());
        }
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(pod) = cluster.store.get(key).filter(|pod| !pod.is_terminating()).cloned() else { return };
    // For each taint, how long the Pod may stay. `None`, for a taint that it does not tolerate at all, sorts first.
    let stay = |taint: &Value| match placement::toleration(pod.spec(), taint) {
        Some(toleration) => Some((Some(toleration["tolerationSeconds"].as_int()?), placement::taint_text(taint))),
        None => Some((None, placement::taint_text(taint))),
    };
    let shortest = node_of(cluster, &pod).map(evicting_taints).unwrap_or_default().into_iter().filter_map(stay).min();
    let since = cluster.evictions.get(key).copied().unwrap_or(cluster.now);
    let reason = match shortest {
        None if cluster.evictions.remove(key).is_some() => {
            announce(cluster, &pod, "Cancelling deletion of");
            return cluster.explain(Reason::Reprieved { pod: key.clone() });
        }
        None => return,
        Some((Some(seconds), taint)) if cluster.now < since.plus_seconds(seconds) => {
            cluster.evictions.insert(key.clone(), since);
            cluster.wake_at(Actor::TaintEviction, key, since.plus_seconds(seconds));
            let passed = (cluster.now - since) / SECOND;
            return cluster.explain(Reason::Tolerating {
                pod: key.clone(),
                taint,
                seconds,
                passed,
                left: seconds - passed,
            });
        }
        Some((Some(seconds), taint)) => Reason::Expired { pod: key.clone(), taint, seconds },
        Some((None, taint)) => Reason::Intolerant { pod: key.clone(), taint },
    };
    announce(cluster, &pod, "Marking for deletion");
    cluster.mark_disrupted(&pod, "DeletionByTaintManager", "Taint manager: deleting due to NoExecute taint");
    cluster.discard(key);
    cluster.explain(reason);
}

fn announce(cluster: &mut Cluster, pod: &Object, what: &str) {
    let message = format!("{what} Pod {}/{}", pod.namespace(), pod.name());
    cluster.record(pod, Report::normal(SOURCE, "TaintManagerEviction", message));
}
