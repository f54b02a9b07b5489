//! The namespace controller: it furnishes a new namespace, and empties a deleted one before it may go.

use std::collections::BTreeMap;

use api::{Key, Kind, Object, SECOND, Time, Value, conditions, messages, pod, value};

use crate::{Actor, Change, Cluster};

/// The controller lets this long pass before it empties a namespace, and between looks at what is left.
const PAUSE: i64 = 5 * SECOND;

const ROOT_CA: &str = "kube-root-ca.crt";

messages! {
    pub enum Reason in "namespace" {
        Furnished { name: Key, added: Vec<Key> },
        Pausing { name: Key },
        Emptying { name: Key, left: usize },
        Emptied { name: Key },
    }
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let key = change.key();
    let is_furniture =
        matches!((key.kind, key.name.as_str()), (Kind::ServiceAccount, "default") | (Kind::ConfigMap, ROOT_CA));
    if key.kind == Kind::Namespace && change.alters(Object::is_terminating) {
        cluster.enqueue(Actor::Namespace, key);
    } else if is_furniture && change.after().is_none() {
        cluster.enqueue(Actor::Namespace, &key.sibling(Kind::Namespace, &key.namespace));
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(namespace) = cluster.store.get(key).cloned() else { return };
    match Time::read(&namespace.metadata()["deletionTimestamp"]) {
        None => furnish(cluster, key),
        Some(deleted) if cluster.now < deleted + PAUSE => {
            cluster.wake_at(Actor::Namespace, key, deleted + PAUSE);
            cluster.explain(Reason::Pausing { name: key.clone() });
        }
        Some(_) => empty(cluster, &namespace),
    }
}

fn furnish(cluster: &mut Cluster, namespace: &Key) {
    let certificate = "-----BEGIN CERTIFICATE-----\nc2ltdWxhdGVk\n-----END CERTIFICATE-----\n";
    let furniture = [
        (Kind::ServiceAccount, "default", value!({})),
        (Kind::ConfigMap, ROOT_CA, value!({"data": {"ca.crt": certificate}})),
    ];
    let mut added = Vec::new();
    for (kind, name, mut value) in furniture {
        value["metadata"] = value!({"name": name, "namespace": &namespace.name});
        added.extend(cluster.submit(kind, value).map(|object| object.key().clone()));
    }
    if !added.is_empty() {
        cluster.explain(Reason::Furnished { name: namespace.clone(), added });
    }
}

fn empty(cluster: &mut Cluster, namespace: &Object) {
    // Pods go first, so that none outlives what guards it or what it uses. The conditions count only the rest.
    let pods = delete_all(cluster, namespace, Kind::Pod);
    let kinds = Kind::ALL.iter().filter(|kind| kind.is_namespaced() && pods.is_empty());
    let rest: Vec<_> = kinds.flat_map(|kind| delete_all(cluster, namespace, *kind)).collect();
    let (name, mut value) = (namespace.key().clone(), namespace.to_value());
    report(&mut value["status"], &rest, cluster.now);
    if let Some(first) = pods.first().or(rest.first()) {
        let stopping = pods.iter().filter(|it| !pod::is_finished(it));
        match stopping.map(|it| it.spec()["terminationGracePeriodSeconds"].int()).max() {
            Some(grace) => cluster.wake_at(Actor::Namespace, &name, cluster.now.plus_seconds(grace / 2 + 1)),
            None => cluster.revisit_at(Actor::Namespace, &name, cluster.now + PAUSE),
        }
        cluster.waits_on(first.key());
        cluster.explain(Reason::Emptying { name, left: pods.len() + rest.len() });
    } else {
        value["spec"].remove("finalizers");
        cluster.explain(Reason::Emptied { name });
    }
    cluster.write(namespace, value);
}

/// Gives those that are still there afterwards.
fn delete_all(cluster: &mut Cluster, namespace: &Object, kind: Kind) -> Vec<Object> {
    let list = |cluster: &Cluster| cluster.store.list(kind, namespace.name()).cloned().collect::<Vec<_>>();
    list(cluster).iter().filter(|object| !object.is_terminating()).for_each(|object| cluster.discard(object.key()));
    list(cluster)
}

fn report(status: &mut Value, left: &[Object], now: Time) {
    let resources = left.iter().map(|object| format!("{}.{} has", object.kind().plural(), object.kind().group()));
    let finalizers = left.iter().flat_map(|object| object.metadata()["finalizers"].items());
    let finalizers = finalizers.map(|finalizer| format!("{} in", finalizer.str()));
    let content = match tally(resources.collect()) {
        Some(tally) => ("True", "SomeResourcesRemain", format!("Some resources are remaining: {tally}")),
        None => ("False", "ContentRemoved", "All content successfully removed".into()),
    };
    let held = match tally(finalizers.collect()) {
        Some(tally) => {
            ("True", "SomeFinalizersRemain", format!("Some content in the namespace has finalizers remaining: {tally}"))
        }
        None => ("False", "ContentHasNoFinalizers", "All content-preserving finalizers finished".into()),
    };
    let fine = |reason, message: &str| ("False", reason, message.to_owned());
    let findings = [
        ("NamespaceDeletionDiscoveryFailure", fine("ResourcesDiscovered", "All resources successfully discovered")),
        (
            "NamespaceDeletionGroupVersionParsingFailure",
            fine("ParsedGroupVersions", "All legacy kube types successfully parsed"),
        ),
        (
            "NamespaceDeletionContentFailure",
            fine("ContentDeleted", "All content successfully deleted, may be waiting on finalization"),
        ),
        ("NamespaceContentRemaining", content),
        ("NamespaceFinalizersRemaining", held),
    ];
    for (kind, (holds, reason, message)) in findings {
        let condition =
            value!({"lastTransitionTime": now, "message": message, "reason": reason, "status": holds, "type": kind});
        conditions::set(status, condition);
    }
}

/// `pods. has 2 resource instances`, for each different phrase.
fn tally(phrases: Vec<String>) -> Option<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    phrases.into_iter().for_each(|phrase| *counts.entry(phrase).or_default() += 1);
    let parts: Vec<_> = counts.iter().map(|(phrase, count)| format!("{phrase} {count} resource instances")).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}
