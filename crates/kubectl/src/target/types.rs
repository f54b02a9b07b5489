//! Resource types by any of their names, and the real ones that are not simulated.

use api::Kind;

use crate::error::{Error, Result, fail};

/// What `all` stands for, in the order in which it is printed.
const ALL: [Kind; 9] = [
    Kind::Pod,
    Kind::Service,
    Kind::DaemonSet,
    Kind::Deployment,
    Kind::ReplicaSet,
    Kind::StatefulSet,
    Kind::HorizontalPodAutoscaler,
    Kind::CronJob,
    Kind::Job,
];

/// The other kinds that Kubernetes 1.34 serves: an API version a line, then each kind with any short names.
const NOT_SIMULATED: &str = "v1 Binding ComponentStatus,cs LimitRange,limits PodTemplate ReplicationController,rc
    admissionregistration.k8s.io/v1 MutatingWebhookConfiguration ValidatingWebhookConfiguration
    admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding
    apiextensions.k8s.io/v1 CustomResourceDefinition,crd,crds
    apiregistration.k8s.io/v1 APIService
    authentication.k8s.io/v1 SelfSubjectReview TokenReview
    authorization.k8s.io/v1 LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview
    certificates.k8s.io/v1 CertificateSigningRequest,csr
    coordination.k8s.io/v1 Lease
    events.k8s.io/v1 Event
    flowcontrol.apiserver.k8s.io/v1 FlowSchema PriorityLevelConfiguration
    networking.k8s.io/v1 IngressClass Ingress,ing IPAddress,ip NetworkPolicy,netpol ServiceCIDR
    node.k8s.io/v1 RuntimeClass
    rbac.authorization.k8s.io/v1 ClusterRoleBinding ClusterRole RoleBinding Role
    resource.k8s.io/v1 DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice
    scheduling.k8s.io/v1 PriorityClass,pc
    storage.k8s.io/v1 CSIDriver CSINode CSIStorageCapacity VolumeAttachment VolumeAttributesClass,vac";

/// Each API version, with a kind's name and short names.
fn other_kinds() -> impl Iterator<Item = (&'static str, &'static str, Vec<&'static str>)> {
    NOT_SIMULATED.lines().filter_map(|line| line.trim().split_once(' ')).flat_map(|(version, kinds)| {
        kinds.split(' ').map(move |names| {
            let mut names = names.split(',');
            (version, names.next().unwrap_or_default(), names.collect())
        })
    })
}

pub(super) fn is_real_but_not_simulated(api_version: &str, kind: &str) -> bool {
    other_kinds().any(|(version, name, _)| version == api_version && name == kind)
}

/// Reads `deploy`, `Deployments`, `deployment.apps` or `deployments.v1.apps`.
pub fn kind_named(word: &str) -> Result<Kind> {
    let (name, qualifier) = word.split_once('.').unwrap_or((word, ""));
    let lower = name.to_ascii_lowercase();
    let is_named = |kind: &Kind| {
        let plain = lower == kind.plural() || kind.name().eq_ignore_ascii_case(name);
        (plain || kind.short_names().contains(&name)) && is_in(kind.api_version(), qualifier)
    };
    if let Some(kind) = Kind::ALL.iter().copied().find(is_named) {
        return Ok(kind);
    }
    let singulars = [("", ""), ("s", ""), ("es", ""), ("ies", "y")]
        .map(|(plural, singular)| lower.strip_suffix(plural).map(|stem| format!("{stem}{singular}")));
    let is_other = |(version, kind, short): &(&str, &str, Vec<&str>)| {
        (singulars.contains(&Some(kind.to_ascii_lowercase())) || short.contains(&name)) && is_in(version, qualifier)
    };
    match other_kinds().find(is_other) {
        Some((_, kind, _)) => Err(Error::not_simulated(&format!("the kind {kind}"))),
        None => fail!("the server doesn't have a resource type {name:?}"),
    }
}

/// Reads `deploy,rs,po` or `all`.
pub fn kinds_named(list: &str) -> Result<Vec<Kind>> {
    let mut kinds = Vec::new();
    for word in list.split(',') {
        for kind in if word == "all" { ALL.to_vec() } else { vec![kind_named(word)?] } {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
    }
    Ok(kinds)
}

/// A qualifier is the start of a group's name, or a version and the whole name.
fn is_in(api_version: &str, qualifier: &str) -> bool {
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    let versioned = |(asked, rest)| rest == group && (asked == version || asked == "v1");
    group.starts_with(qualifier) || qualifier.split_once('.').is_some_and(versioned)
}

/// As errors write an API version: the core group's is `/v1`.
pub fn group_version(api_version: &str) -> String {
    if api_version.contains('/') { api_version.into() } else { format!("/{api_version}") }
}

/// `apps/v1, Resource=deployments`
pub fn resource_name(kind: Kind) -> String {
    format!("{}, Resource={}", group_version(kind.api_version()), kind.plural())
}
