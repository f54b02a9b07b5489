//! The Pod and the container that `logs` and `exec` mean.

use std::cmp::Reverse;

use api::{Kind, Object, Order, Selector, Time, pod};
use cluster::Cluster;

use super::Query;
use crate::Context;
use crate::cli::{Args, Flag};
use crate::error::{Error, Result};

pub const CONTAINER: Flag = Flag::text("container", "This container, and not the Pod's first").short('c');

/// The one object that `POD` or `TYPE/NAME` names.
pub fn subject(word: &str, args: &Args, context: &mut Context) -> Result<Object> {
    let namespace = context.namespace(args);
    let reference = if word.contains('/') { word.into() } else { format!("pod/{word}") };
    let key = super::parse_reference(&reference, &namespace)?;
    super::get(context.cluster, &key)
}

/// The first object of `-f`.
pub fn subject_from_files(args: &Args, context: &mut Context) -> Result<Object> {
    let objects = Query::new(&[], args, context)?.find(context.cluster).all()?;
    objects.into_iter().next().ok_or(Error::from("no objects passed"))
}

/// A Pod itself, or those that an object selects, the one most likely to be up first. `action` begins a refusal.
pub fn pods_of(object: &Object, cluster: &Cluster, action: &str) -> Result<Vec<Object>> {
    let (kind, selector) = (object.kind(), &object.spec()["selector"]);
    let refuse = |why: String| Err(Error::Client(format!("cannot {action} *v1.{}: {why}", kind.name())));
    let selector = match kind {
        Kind::Pod => return Ok(vec![object.clone()]),
        Kind::Service if selector.is_zero() => {
            return refuse(format!("invalid service '{}': Service is defined without a selector", object.name()));
        }
        Kind::Service => Selector::from_labels(selector),
        Kind::Deployment | Kind::ReplicaSet | Kind::StatefulSet | Kind::DaemonSet | Kind::Job => {
            Selector::from_label_selector(selector)
        }
        _ => return refuse(format!("selector for *v1.{} not implemented", kind.name())),
    };
    let mut pods = cluster.store().select(Kind::Pod, object.namespace(), &selector);
    pods.order_by_key(|pod| {
        let restarts = pod.status()["containerStatuses"].items().iter().map(|it| it["restartCount"].int()).max();
        let (is_up, ready) = (pod::phase(pod) == "Running", pod::ready_since(pod).unwrap_or(Time(i64::MAX)));
        (pod::node(pod).is_empty(), !is_up, pod::phase(pod) == "Pending", ready, Reverse(restarts), pod.created())
    });
    Ok(pods)
}

/// The names of a Pod's containers: `list` is `containers` or `initContainers`.
pub fn container_names<'a>(pod: &'a Object, list: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    pod.spec()[list].items().iter().map(|container| container["name"].str())
}

pub fn has_container(pod: &Object, name: &str) -> bool {
    container_names(pod, "containers").chain(container_names(pod, "initContainers")).any(|other| other == name)
}

/// The container to use when none is named, and a notice if there was a choice.
pub fn default_container(pod: &Object) -> (&str, Option<String>) {
    let annotated = pod.annotations()["kubectl.kubernetes.io/default-container"].str();
    if has_container(pod, annotated) {
        return (annotated, None);
    }
    let init = container_names(pod, "initContainers").map(|name| format!("{name} (init)"));
    let all: Vec<String> = container_names(pod, "containers").map(String::from).chain(init).collect();
    let first = container_names(pod, "containers").next().unwrap_or_default();
    (first, (all.len() > 1).then(|| format!("Defaulted container {first:?} out of: {}", all.join(", "))))
}
