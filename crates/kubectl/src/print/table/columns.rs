//! The columns of each kind.

use api::annotations::is_default_class;
use api::{Kind, Object, PodSummary, Time, Value};

use super::cells;
use crate::print::cell::{self, NONE, UNKNOWN, UNSET};
use crate::print::{event, metric};

#[derive(Clone, Copy)]
pub struct Column {
    pub heading: &'static str,
    /// Shown only with `-o wide`.
    pub is_wide: bool,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    /// A dotted path, and what an absent field shows.
    Field(&'static str, &'static str),
    Worded(&'static str, fn(&Value) -> String),
    Computed(fn(&Object, Time) -> String),
}

impl Column {
    pub fn read(&self, object: &Object, now: Time) -> String {
        match self.source {
            Source::Field(path, absent) => cell::text_or(object.at(path), absent),
            Source::Worded(path, word) => word(object.at(path)),
            Source::Computed(compute) => compute(object, now),
        }
    }

    const fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}

const fn field(heading: &'static str, path: &'static str, absent: &'static str) -> Column {
    Column { heading, is_wide: false, source: Source::Field(path, absent) }
}

const fn count(heading: &'static str, path: &'static str) -> Column {
    field(heading, path, "0")
}

const fn worded(heading: &'static str, path: &'static str, word: fn(&Value) -> String) -> Column {
    Column { heading, is_wide: false, source: Source::Worded(path, word) }
}

const fn computed(heading: &'static str, compute: fn(&Object, Time) -> String) -> Column {
    Column { heading, is_wide: false, source: Source::Computed(compute) }
}

const NAME: Column = field("NAME", "metadata.name", "");
const AGE: Column = computed("AGE", |object, now| cell::duration(now - object.created()));
const READY: Column = computed("READY", cells::ready_replicas);
const CONTAINERS: Column = worded("CONTAINERS", "spec.template.spec.containers", cells::names).wide();
const IMAGES: Column = worded("IMAGES", "spec.template.spec.containers", cells::images).wide();
const SELECTOR: Column = worded("SELECTOR", "spec.selector", cell::selector).wide();
const STORAGE_PHASE: Column = computed("STATUS", cells::storage_phase);
const STORAGE_CLASS: Column = computed("STORAGECLASS", |object, _| cells::storage_class(object));
const ATTRIBUTES_CLASS: Column = field("VOLUMEATTRIBUTESCLASS", "spec.volumeAttributesClassName", UNSET);
const VOLUME_MODE: Column = field("VOLUMEMODE", "spec.volumeMode", UNSET).wide();

/// What kubectl can show of any kind without the server's help.
pub const PLAIN: &[Column] = &[NAME, AGE];

pub fn of(kind: Kind) -> &'static [Column] {
    match kind {
        Kind::ConfigMap => CONFIG_MAP,
        Kind::ControllerRevision => CONTROLLER_REVISION,
        Kind::CronJob => CRON_JOB,
        Kind::DaemonSet => DAEMON_SET,
        Kind::Deployment => DEPLOYMENT,
        Kind::EndpointSlice => ENDPOINT_SLICE,
        Kind::Endpoints => ENDPOINTS,
        Kind::Event => EVENT,
        Kind::HorizontalPodAutoscaler => AUTOSCALER,
        Kind::Job => JOB,
        Kind::Namespace => NAMESPACE,
        Kind::Node => NODE,
        Kind::PersistentVolume => VOLUME,
        Kind::PersistentVolumeClaim => CLAIM,
        Kind::Pod => POD,
        Kind::PodDisruptionBudget => DISRUPTION_BUDGET,
        Kind::ReplicaSet => REPLICA_SET,
        Kind::ResourceQuota => QUOTA,
        Kind::Secret => SECRET,
        Kind::Service => SERVICE,
        Kind::ServiceAccount => SERVICE_ACCOUNT,
        Kind::StatefulSet => STATEFUL_SET,
        Kind::StorageClass => CLASS,
    }
}

const POD: &[Column] = &[
    NAME,
    computed("READY", cells::ready_containers),
    computed("STATUS", |pod, _| PodSummary::of(pod).status.into()),
    computed("RESTARTS", cells::restarts),
    AGE,
    field("IP", "status.podIP", NONE).wide(),
    field("NODE", "spec.nodeName", NONE).wide(),
    field("NOMINATED NODE", "status.nominatedNodeName", NONE).wide(),
    computed("READINESS GATES", cells::readiness_gates).wide(),
];

const DEPLOYMENT: &[Column] = &[
    NAME,
    READY,
    count("UP-TO-DATE", "status.updatedReplicas"),
    count("AVAILABLE", "status.availableReplicas"),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

const REPLICA_SET: &[Column] = &[
    NAME,
    count("DESIRED", "spec.replicas"),
    count("CURRENT", "status.replicas"),
    count("READY", "status.readyReplicas"),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

const STATEFUL_SET: &[Column] = &[NAME, READY, AGE, CONTAINERS, IMAGES];

const DAEMON_SET: &[Column] = &[
    NAME,
    count("DESIRED", "status.desiredNumberScheduled"),
    count("CURRENT", "status.currentNumberScheduled"),
    count("READY", "status.numberReady"),
    count("UP-TO-DATE", "status.updatedNumberScheduled"),
    count("AVAILABLE", "status.numberAvailable"),
    worded("NODE SELECTOR", "spec.template.spec.nodeSelector", cell::labels),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

const CONTROLLER_REVISION: &[Column] = &[
    NAME,
    computed("CONTROLLER", |revision, _| revision.controller_key().map_or(NONE.into(), |key| key.to_string())),
    count("REVISION", "revision"),
    AGE,
];

const JOB: &[Column] = &[
    NAME,
    computed("STATUS", cells::job_status),
    computed("COMPLETIONS", cells::completions),
    computed("DURATION", cells::job_duration),
    AGE,
    CONTAINERS,
    IMAGES,
    SELECTOR,
];

const CRON_JOB: &[Column] = &[
    NAME,
    field("SCHEDULE", "spec.schedule", ""),
    field("TIMEZONE", "spec.timeZone", NONE),
    worded("SUSPEND", "spec.suspend", cell::switch),
    worded("ACTIVE", "status.active", cells::size),
    computed("LAST SCHEDULE", cells::last_schedule),
    AGE,
    worded("CONTAINERS", "spec.jobTemplate.spec.template.spec.containers", cells::names).wide(),
    worded("IMAGES", "spec.jobTemplate.spec.template.spec.containers", cells::images).wide(),
    worded("SELECTOR", "spec.jobTemplate.spec.selector", cell::selector).wide(),
];

const AUTOSCALER: &[Column] = &[
    NAME,
    worded("REFERENCE", "spec.scaleTargetRef", cell::reference),
    computed("TARGETS", |autoscaler, _| metric::targets(autoscaler)),
    field("MINPODS", "spec.minReplicas", UNSET),
    count("MAXPODS", "spec.maxReplicas"),
    count("REPLICAS", "status.currentReplicas"),
    AGE,
];

const DISRUPTION_BUDGET: &[Column] = &[
    NAME,
    field("MIN AVAILABLE", "spec.minAvailable", "N/A"),
    field("MAX UNAVAILABLE", "spec.maxUnavailable", "N/A"),
    count("ALLOWED DISRUPTIONS", "status.disruptionsAllowed"),
    AGE,
];

const SERVICE: &[Column] = &[
    NAME,
    field("TYPE", "spec.type", ""),
    field("CLUSTER-IP", "spec.clusterIP", NONE),
    computed("EXTERNAL-IP", cells::external_addresses),
    worded("PORT(S)", "spec.ports", cells::service_ports),
    AGE,
    worded("SELECTOR", "spec.selector", cell::labels).wide(),
];

const ENDPOINTS: &[Column] = &[NAME, worded("ENDPOINTS", "subsets", cells::ready_addresses), AGE];

const ENDPOINT_SLICE: &[Column] = &[
    NAME,
    field("ADDRESSTYPE", "addressType", ""),
    worded("PORTS", "ports", cells::slice_ports),
    worded("ENDPOINTS", "endpoints", cells::slice_addresses),
    AGE,
];

const NODE: &[Column] = &[
    NAME,
    computed("STATUS", cells::node_status),
    worded("ROLES", "metadata.labels", cells::roles),
    AGE,
    field("VERSION", "status.nodeInfo.kubeletVersion", ""),
    worded("INTERNAL-IP", "status.addresses", |all| cell::text_or(&all.find("type", "InternalIP")["address"], NONE))
        .wide(),
    worded("EXTERNAL-IP", "status.addresses", |all| cell::text_or(&all.find("type", "ExternalIP")["address"], NONE))
        .wide(),
    field("OS-IMAGE", "status.nodeInfo.osImage", UNKNOWN).wide(),
    field("KERNEL-VERSION", "status.nodeInfo.kernelVersion", UNKNOWN).wide(),
    field("CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion", UNKNOWN).wide(),
];

const EVENT: &[Column] = &[
    computed("LAST SEEN", |it, now| cell::age(event::last_seen(it), now)),
    field("TYPE", "type", ""),
    field("REASON", "reason", ""),
    worded("OBJECT", "involvedObject", |about| cell::reference(about).to_lowercase()),
    field("SUBOBJECT", "involvedObject.fieldPath", "").wide(),
    computed("SOURCE", |it, _| event::source_and_host(it)).wide(),
    worded("MESSAGE", "message", |message| message.str().trim().into()),
    computed("FIRST SEEN", |it, now| cell::age(event::first_seen(it), now)).wide(),
    computed("COUNT", |it, _| event::count(it).to_string()).wide(),
    NAME.wide(),
];

const NAMESPACE: &[Column] = &[NAME, field("STATUS", "status.phase", ""), AGE];
const CONFIG_MAP: &[Column] = &[NAME, computed("DATA", cells::keys), AGE];
const SECRET: &[Column] = &[NAME, field("TYPE", "type", ""), computed("DATA", cells::keys), AGE];
const SERVICE_ACCOUNT: &[Column] = &[NAME, worded("SECRETS", "secrets", cells::size), AGE];

const QUOTA: &[Column] = &[
    NAME,
    worded("REQUEST", "status", |status| cells::usage(status, |resource| !resource.starts_with("limits."))),
    worded("LIMIT", "status", |status| cells::usage(status, |resource| resource.starts_with("limits."))),
    AGE,
];

const CLAIM: &[Column] = &[
    NAME,
    STORAGE_PHASE,
    field("VOLUME", "spec.volumeName", ""),
    field("CAPACITY", "status.capacity.storage", ""),
    worded("ACCESS MODES", "status.accessModes", cells::access_modes),
    STORAGE_CLASS,
    ATTRIBUTES_CLASS,
    AGE,
    VOLUME_MODE,
];

const VOLUME: &[Column] = &[
    NAME,
    count("CAPACITY", "spec.capacity.storage"),
    worded("ACCESS MODES", "spec.accessModes", cells::access_modes),
    field("RECLAIM POLICY", "spec.persistentVolumeReclaimPolicy", ""),
    STORAGE_PHASE,
    worded("CLAIM", "spec.claimRef", cells::claim),
    STORAGE_CLASS,
    ATTRIBUTES_CLASS,
    field("REASON", "status.reason", ""),
    AGE,
    VOLUME_MODE,
];

const CLASS: &[Column] = &[
    computed("NAME", |class, _| {
        [class.name().as_str(), if is_default_class(class) { " (default)" } else { "" }].concat()
    }),
    field("PROVISIONER", "provisioner", ""),
    field("RECLAIMPOLICY", "reclaimPolicy", "Delete"),
    field("VOLUMEBINDINGMODE", "volumeBindingMode", "Immediate"),
    field("ALLOWVOLUMEEXPANSION", "allowVolumeExpansion", "false"),
    AGE,
];
