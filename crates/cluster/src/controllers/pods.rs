//! Making Pods from a template and deleting them, with the events that every controller gives for that.

use api::{ApiError, Kind, Object, Value, pod, value};

use crate::events::Report;
use crate::{Actor, Cluster};

/// The Pod that `owner` makes from `template`. It shares the template's spec.
pub(crate) fn from_template(owner: &Object, template: &Value) -> Value {
    value!({
        "metadata": {
            "annotations": &template["metadata"]["annotations"],
            "finalizers": &template["metadata"]["finalizers"],
            "generateName": format!("{}-", owner.name()),
            "labels": &template["metadata"]["labels"],
            "namespace": owner.namespace(),
            "ownerReferences": [owner.as_controller()],
        },
        "spec": &template["spec"],
    })
}

/// `source` is the controller's name in events.
pub(crate) fn create(
    cluster: &mut Cluster,
    source: &'static str,
    owner: &Object,
    pod: Value,
) -> Result<Object, ApiError> {
    let result = cluster.submit(Kind::Pod, pod);
    let report = match &result {
        Ok(pod) => Report::normal(source, "SuccessfulCreate", format!("Created pod: {}", pod.name())),
        Err(error) => Report::warning(source, "FailedCreate", format!("Error creating: {error}")),
    };
    cluster.record(owner, report);
    result
}

pub(crate) fn delete(cluster: &mut Cluster, source: &'static str, owner: &Object, pod: &Object) {
    cluster.discard(pod.key());
    cluster.record(owner, Report::normal(source, "SuccessfulDelete", format!("Deleted pod: {}", pod.name())));
}

/// Sets a timer for when the next of an owner's ready Pods has been so for its `minReadySeconds`.
pub(crate) fn wake_when_available(
    cluster: &mut Cluster,
    actor: Actor,
    owner: &Object,
    pods: &mut dyn Iterator<Item = &Object>,
) {
    let seconds = owner.spec()["minReadySeconds"].int();
    if let Some(time) = pods.filter_map(|it| pod::available_at(it, seconds)).filter(|time| *time > cluster.now).min() {
        cluster.wake_at(actor, owner.key(), time);
    }
}

/// What came of asking for several Pods.
#[derive(Default)]
pub(crate) struct Batch {
    pub created: Vec<Object>,
    pub refusal: Option<ApiError>,
}

/// Creates Pods in batches of 1, 2, 4 and so on, and stops after the first batch with a refusal in it. A quota that
/// is full thus costs one refused request, not hundreds.
pub(crate) fn create_slowly(
    cluster: &mut Cluster,
    source: &'static str,
    owner: &Object,
    pods: &mut dyn Iterator<Item = Value>,
) -> Batch {
    let mut batch = Batch::default();
    for (ordinal, pod) in (1u32..).zip(pods) {
        if ordinal.is_power_of_two() && batch.refusal.is_some() {
            break;
        }
        match create(cluster, source, owner, pod) {
            Ok(pod) => batch.created.push(pod),
            Err(error) => drop(batch.refusal.get_or_insert(error)),
        }
    }
    batch
}
