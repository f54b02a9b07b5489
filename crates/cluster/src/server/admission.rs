//! The admission plugins that are on by default, and what they add to a new object. A refusal is a `Forbidden`.

use api::annotations::is_default_class;
use api::{ApiError, Key, Kind, Object, Quantity, Value, conditions, value};

use crate::Cluster;
use crate::controllers::node::{NOT_READY, UNREACHABLE};
use crate::controllers::volumes::{CLAIM_PROTECTION, VOLUME_PROTECTION, class_of};

const TOKEN_DIRECTORY: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// How the name of the service account's volume begins.
pub(crate) const TOKEN_VOLUME: &str = "kube-api-access-";

const PRIORITY_CLASSES: [(&str, i64); 3] =
    [("", 0), ("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];

// Every Pod holds these, so all share one copy.
thread_local! {
    static TOKEN_FILES: Value = value!({
        "defaultMode": 0o644,
        "sources": [
            {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
            {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
            {"downwardAPI": {"items": [
                {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}, "path": "namespace"},
            ]}},
        ],
    });
    static NODE_TOLERATIONS: Value = [NOT_READY, UNREACHABLE]
        .into_iter()
        .map(|key| value!({"effect": "NoExecute", "key": key, "operator": "Exists", "tolerationSeconds": 300}))
        .collect();
}

impl Cluster {
    pub(super) fn check_namespace(&self, key: &Key) -> Result<(), ApiError> {
        let namespace = &key.namespace;
        if key.kind.is_namespaced() && self.get(&Key::new(Kind::Namespace, "", namespace))?.is_terminating() {
            let why = format!("unable to create new content in namespace {namespace} because it is being terminated");
            return Err(ApiError::forbidden(key, &why));
        }
        Ok(())
    }

    pub(super) fn admit(&self, kind: Kind, object: &mut Value) -> Result<(), String> {
        match kind {
            Kind::Pod => return self.admit_pod(object),
            Kind::Node if !conditions::is_true(&object["status"], "Ready") => {
                object["spec"]["taints"].push(value!({"effect": "NoSchedule", "key": NOT_READY}));
            }
            Kind::PersistentVolume => protect(object, VOLUME_PROTECTION),
            Kind::PersistentVolumeClaim => {
                protect(object, CLAIM_PROTECTION);
                if object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"].is_null() {
                    object["spec"].set_default("storageClassName", self.default_storage_class().map(Object::name));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A claim may grow only if its class allows it.
    pub(super) fn check_expansion(&self, claim: &Object, old: &Object) -> Result<(), ApiError> {
        let [size, before] = [claim, old].map(|it| Quantity::read(it.at("spec.resources.requests.storage")));
        let class = class_of(&self.store, claim);
        if size <= before || class.is_some_and(|class| class["allowVolumeExpansion"].is_true()) {
            return Ok(());
        }
        let why = "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must \
                   support resize";
        Err(ApiError::forbidden(claim.key(), why))
    }

    /// Of several classes that are marked as the default, the newest.
    fn default_storage_class(&self) -> Option<&Object> {
        let marked = self.store.all(Kind::StorageClass).filter(|class| is_default_class(class));
        marked.min_by_key(|class| std::cmp::Reverse(class.created()))
    }

    fn admit_pod(&self, pod: &mut Value) -> Result<(), String> {
        let (namespace, uid) = (pod["metadata"]["namespace"].text(), pod["metadata"]["uid"].text());
        let spec = &mut pod["spec"];
        spec.set_default("serviceAccountName", "default");
        spec["serviceAccount"] = spec["serviceAccountName"].clone();
        let account = self.service_account(&namespace, spec["serviceAccountName"].str())?;
        let automount = [&*spec, account].iter().find_map(|it| it["automountServiceAccountToken"].as_bool());
        if automount != Some(false) {
            mount_token(spec, &self.names.suffix(&[&uid]));
        }
        spec.set_default("imagePullSecrets", &account["imagePullSecrets"]);
        resolve_priority(spec)?;
        tolerate_lost_nodes(spec);
        match spec["runtimeClassName"].as_str() {
            Some(class) => Err(format!("pod rejected: RuntimeClass \"{class}\" not found")),
            None if spec["overhead"].is_set() => {
                Err("pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead".into())
            }
            None => Ok(()),
        }
    }

    /// Kubernetes waits a moment for a new namespace's `default` account, so here that one is never missing.
    fn service_account(&self, namespace: &str, name: &str) -> Result<&Value, String> {
        match self.store.get(&Key::new(Kind::ServiceAccount, namespace, name)) {
            Some(account) => Ok(account),
            None if name == "default" => Ok(&Value::Null),
            None => {
                Err(format!("error looking up service account {namespace}/{name}: serviceaccount \"{name}\" not found"))
            }
        }
    }
}

/// An update may leave out the priority and the tolerations that admission gave the Pod.
pub(super) fn readmit_pod(spec: &mut Value, old: &Value) {
    ["preemptionPolicy", "priority"].iter().for_each(|field| spec.set_default(field, &old[*field]));
    tolerate_lost_nodes(spec);
}

fn protect(object: &mut Value, finalizer: &str) {
    if !object["metadata"]["finalizers"].items().iter().any(|held| held == finalizer) {
        object["metadata"]["finalizers"].push(finalizer);
    }
}

fn mount_token(spec: &mut Value, suffix: &str) {
    let lacks_it = |container: &Value| container["volumeMounts"].find("mountPath", TOKEN_DIRECTORY).is_null();
    let mut names = spec["volumes"].items().iter().map(|volume| &volume["name"]);
    let existing = names.find(|name| name.str().starts_with(TOKEN_VOLUME)).cloned();
    let name = existing.clone().unwrap_or_else(|| format!("{TOKEN_VOLUME}{suffix}").into());
    let mount = value!({"mountPath": TOKEN_DIRECTORY, "name": &name, "readOnly": true});
    let mut mounted = false;
    for list in ["initContainers", "containers"] {
        let Some(containers) = spec.get_mut(list) else { continue };
        for container in containers.items_mut().iter_mut().filter(|container| lacks_it(container)) {
            container["volumeMounts"].push(&mount);
            mounted = true;
        }
    }
    if mounted && existing.is_none() {
        spec["volumes"].push(value!({"name": name, "projected": TOKEN_FILES.with(Value::clone)}));
    }
}

fn resolve_priority(spec: &mut Value) -> Result<(), String> {
    const POLICY: &str = "PreemptLowerPriority";
    let class = spec["priorityClassName"].str();
    let Some(&(_, priority)) = PRIORITY_CLASSES.iter().find(|(name, _)| *name == class) else {
        return Err(format!("no PriorityClass with name {class} was found"));
    };
    let overruled = |what: &str, given: &dyn std::fmt::Display, computed: &dyn std::fmt::Display| {
        Err(format!(
            "the {what} ({given}) must not be provided in pod spec; priority admission controller computed \
             {computed} from the given PriorityClass name"
        ))
    };
    if let Some(given) = spec["priority"].as_int().filter(|given| *given != priority) {
        return overruled("integer value of priority", &given, &priority);
    }
    if let Some(given) = spec["preemptionPolicy"].as_str().filter(|given| *given != POLICY) {
        return overruled("string value of PreemptionPolicy", &given, &POLICY);
    }
    spec.set("preemptionPolicy", POLICY);
    spec.set("priority", priority);
    Ok(())
}

/// A Pod that says nothing else stays five minutes on a node that is lost.
fn tolerate_lost_nodes(spec: &mut Value) {
    let defaults = NODE_TOLERATIONS.with(Value::clone);
    spec.set_default("tolerations", &defaults);
    for default in defaults.items() {
        let covers = |own: &Value| ["key", "effect"].iter().all(|it| own[*it].is_null() || own[*it] == default[*it]);
        if !spec["tolerations"].items().iter().any(covers) {
            spec["tolerations"].push(default);
        }
    }
}
