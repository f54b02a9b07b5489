//! The fields that the server owns, kind by kind: what it sets on a new object, and what a client cannot change.

use api::{Kind, Object, Value, qos_class, value};

/// Counts the changes to a DaemonSet's template.
pub(crate) const TEMPLATE_GENERATION: &str = "deprecated.daemonset.template.generation";

pub(super) fn on_create(kind: Kind, object: &mut Value) {
    match kind {
        Kind::DaemonSet => object["metadata"]["annotations"].set_default(TEMPLATE_GENERATION, "1"),
        Kind::Job if !object["spec"]["manualSelector"].is_true() => select_own_pods(object),
        Kind::Namespace => {
            if !object["spec"]["finalizers"].items().iter().any(|held| held == "kubernetes") {
                object["spec"]["finalizers"].push("kubernetes");
            }
            let name = object["metadata"]["name"].clone();
            object["metadata"]["labels"].set("kubernetes.io/metadata.name", name);
        }
        Kind::PersistentVolumeClaim => mirror_data_source(&mut object["spec"]),
        Kind::Pod => {
            narrow_selectors(object);
            adopt_apparmor_annotations(object);
        }
        Kind::ServiceAccount => object.edit("secrets", &|secret| *secret = value!({"name": &secret["name"]})),
        _ => {}
    }
    if has_generation(kind) {
        object["metadata"]["generation"] = 1.into();
    }
    if let Some(status) = first_status(kind, object) {
        object["status"] = status;
    }
}

pub(super) fn on_update(old: &Object, object: &mut Value) {
    let kind = old.kind();
    object.set("apiVersion", kind.api_version());
    object.set("kind", kind.name());
    object.set("status", old.status());
    match kind {
        Kind::DaemonSet => {
            let changed = object["spec"]["template"] != old.spec()["template"];
            let count = old.annotations()[TEMPLATE_GENERATION].str().parse().unwrap_or(0i64);
            object["metadata"]["annotations"]
                .set(TEMPLATE_GENERATION, count.saturating_add(changed.into()).to_string());
        }
        Kind::Namespace => object.set("spec", old.spec()),
        Kind::PersistentVolumeClaim => mirror_data_source(&mut object["spec"]),
        Kind::Service if object["spec"]["type"] != "LoadBalancer" => object.set("status", value!({"loadBalancer": {}})),
        _ => {}
    }
    let advances = has_generation(kind) && is_new_generation(old, object);
    let metadata = &mut object["metadata"];
    metadata.set_nonzero("generation", old.generation() + i64::from(advances));
    for field in ["creationTimestamp", "managedFields", "namespace", "resourceVersion", "selfLink"] {
        metadata.set(field, &old.metadata()[field]);
    }
    if old.is_terminating() {
        metadata.set("deletionTimestamp", &old.metadata()["deletionTimestamp"]);
    }
    ["deletionGracePeriodSeconds", "uid"].iter().for_each(|field| metadata.set_default(field, &old.metadata()[*field]));
}

fn has_generation(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        CronJob | DaemonSet | Deployment | EndpointSlice | Job | Pod | PodDisruptionBudget | ReplicaSet | StatefulSet
    )
}

/// A Deployment's annotations count, because its controller copies them to the ReplicaSet.
fn is_new_generation(old: &Object, object: &Value) -> bool {
    let differs = |field: &str| object[field] != old[field];
    match old.kind() {
        Kind::Deployment => differs("spec") || object["metadata"]["annotations"] != *old.annotations(),
        Kind::EndpointSlice => {
            differs("endpoints") || differs("ports") || object["metadata"]["labels"] != *old.labels()
        }
        _ => differs("spec"),
    }
}

/// What takes the place of any status that was sent. A kubelet registers its Node with a status of its own.
fn first_status(kind: Kind, object: &Value) -> Option<Value> {
    let zeros = |fields: &[&str]| fields.iter().map(|field| ((*field).into(), Value::Int(0))).collect();
    Some(match kind {
        Kind::CronJob | Kind::Deployment | Kind::Job | Kind::ResourceQuota => value!({}),
        Kind::DaemonSet => {
            zeros(&["currentNumberScheduled", "desiredNumberScheduled", "numberMisscheduled", "numberReady"])
        }
        Kind::HorizontalPodAutoscaler => value!({"currentMetrics": null, "desiredReplicas": 0}),
        Kind::Namespace => value!({"phase": "Active"}),
        Kind::PersistentVolume => {
            value!({"lastPhaseTransitionTime": &object["metadata"]["creationTimestamp"], "phase": "Pending"})
        }
        Kind::PersistentVolumeClaim => value!({"phase": "Pending"}),
        Kind::Pod => first_pod_status(object),
        Kind::PodDisruptionBudget => zeros(&["currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods"]),
        Kind::ReplicaSet => zeros(&["replicas"]),
        Kind::Service => value!({"loadBalancer": {}}),
        Kind::StatefulSet => zeros(&["availableReplicas", "replicas"]),
        _ => return None,
    })
}

fn first_pod_status(pod: &Value) -> Value {
    let mut status = value!({"phase": "Pending", "qosClass": qos_class(&pod["spec"])});
    if pod["spec"]["schedulingGates"].is_set() {
        let why = [Some("SchedulingGated"), Some("Scheduling is blocked due to non-empty scheduling gates")];
        status["conditions"].push(api::pod::condition(
            "PodScheduled",
            false,
            pod["metadata"]["creationTimestamp"].clone(),
            0,
            why,
        ));
    }
    status
}

/// A Job selects its Pods by its own UID, so that it never counts another's.
fn select_own_pods(job: &mut Value) {
    let (name, uid) = (job["metadata"]["name"].clone(), job["metadata"]["uid"].clone());
    let own_labels = job["metadata"]["labels"].clone();
    let labels = &mut job["spec"]["template"]["metadata"]["labels"];
    // A Job without labels of its own takes its template's, with those added here.
    let borrows = own_labels.is_null() || own_labels.is_same(labels);
    for prefix in ["", "batch.kubernetes.io/"] {
        labels.set_default(&format!("{prefix}controller-uid"), &uid);
        labels.set_default(&format!("{prefix}job-name"), name.str());
    }
    if borrows {
        job["metadata"]["labels"] = job["spec"]["template"]["metadata"]["labels"].clone();
    }
    job["spec"]["selector"]["matchLabels"].set_default("batch.kubernetes.io/controller-uid", uid);
}

fn mirror_data_source(spec: &mut Value) {
    spec.set_default("dataSourceRef", spec["dataSource"].clone());
    spec.set_default("dataSource", spec["dataSourceRef"].clone());
}

/// `matchLabelKeys: [pod-template-hash]` becomes a requirement on the Pod's own value of that label.
fn narrow_selectors(pod: &mut Value) {
    let labels = pod["metadata"]["labels"].clone();
    let narrow = |term: &mut Value| {
        for (keys, operator) in [("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn")] {
            for key in term[keys].clone().items() {
                let Some(own) = labels.get(key.str()) else { continue };
                let requirement = value!({"key": key, "operator": operator, "values": [own]});
                term.edit("labelSelector", &|selector| selector["matchExpressions"].push(&requirement));
            }
        }
    };
    pod.edit("spec.topologySpreadConstraints", &narrow);
    for affinity in ["spec.affinity.podAffinity", "spec.affinity.podAntiAffinity"] {
        pod.edit(affinity, &|terms| {
            terms.edit("requiredDuringSchedulingIgnoredDuringExecution", &narrow);
            terms.edit("preferredDuringSchedulingIgnoredDuringExecution.podAffinityTerm", &narrow);
        });
    }
}

/// The annotation that came before the `appArmorProfile` field fills that field in.
fn adopt_apparmor_annotations(pod: &mut Value) {
    for (key, profile) in pod["metadata"]["annotations"].clone().entries() {
        let Some(name) = key.strip_prefix("container.apparmor.security.beta.kubernetes.io/") else { continue };
        let profile = match profile.str() {
            "runtime/default" => value!({"type": "RuntimeDefault"}),
            "unconfined" => value!({"type": "Unconfined"}),
            other => value!({"localhostProfile": other.strip_prefix("localhost/"), "type": "Localhost"}),
        };
        pod.edit("spec.containers", &|container| {
            if container["name"] == name {
                container["securityContext"].set_default("appArmorProfile", &profile);
            }
        });
    }
}

/// Fields whose feature gate is off in 1.34 are known to the server, and silently dropped.
pub(super) fn drop_gated_fields(kind: Kind, object: &mut Value) {
    let without = |field: &'static str| move |holder: &mut Value| drop(holder.remove(field));
    match kind {
        Kind::StatefulSet => object.edit("spec.updateStrategy.rollingUpdate", &without("maxUnavailable")),
        Kind::HorizontalPodAutoscaler => {
            ["spec.behavior.scaleUp", "spec.behavior.scaleDown"]
                .iter()
                .for_each(|it| object.edit(it, &without("tolerance")));
        }
        _ => {}
    }
    let Some(pod_spec) = kind.pod_spec_path() else { return };
    object.edit(pod_spec, &|spec| {
        spec.remove("hostnameOverride");
        let volumes = spec["volumes"].clone();
        let is_image = |named: &Value| volumes.find("name", named["name"].str())["image"].is_set();
        let keep_others = |holder: &mut Value, list: &str| {
            let others: Value = holder[list].items().iter().filter(|named| !is_image(named)).cloned().collect();
            holder.set_nonzero(list, others);
        };
        keep_others(spec, "volumes");
        for containers in ["containers", "initContainers"] {
            spec.edit(containers, &|container| {
                container.remove("restartPolicyRules");
                keep_others(container, "volumeMounts");
                container.edit("lifecycle", &without("stopSignal"));
                container.edit("env.valueFrom", &without("fileKeyRef"));
            });
        }
    });
}
