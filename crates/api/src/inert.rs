//! Fields that the cluster stores and gives back, but that change nothing in the simulation.

use crate::{Kind, Value};

/// In the spec of a Pod or of a Pod template. Nothing is preempted, whatever the priority.
const POD: &str = "dnsConfig dnsPolicy hostAliases hostIPC hostPID hostUsers os priorityClassName resourceClaims \
    setHostnameAsFQDN shareProcessNamespace securityContext.appArmorProfile securityContext.fsGroup \
    securityContext.fsGroupChangePolicy securityContext.seLinuxChangePolicy securityContext.seLinuxOptions \
    securityContext.seccompProfile securityContext.supplementalGroups securityContext.supplementalGroupsPolicy \
    securityContext.sysctls securityContext.windowsOptions volumes.emptyDir.medium volumes.emptyDir.sizeLimit \
    volumes.hostPath.type";

/// A volume with one of these sources is an empty folder of the Pod's own.
const VOLUME: &str = "awsElasticBlockStore azureDisk azureFile cephfs cinder csi ephemeral fc flexVolume flocker \
    gcePersistentDisk gitRepo glusterfs iscsi nfs photonPersistentDisk portworxVolume quobyte rbd scaleIO storageos \
    vsphereVolume";

const CONTAINER: &str = "livenessProbe.httpGet.httpHeaders readinessProbe.httpGet.httpHeaders \
    startupProbe.httpGet.httpHeaders resizePolicy stdinOnce tty volumeDevices volumeMounts.mountPropagation \
    volumeMounts.recursiveReadOnly securityContext.allowPrivilegeEscalation securityContext.appArmorProfile \
    securityContext.capabilities securityContext.privileged securityContext.procMount securityContext.seLinuxOptions \
    securityContext.seccompProfile securityContext.windowsOptions";

const SERVICE: &str = "externalIPs externalTrafficPolicy healthCheckNodePort internalTrafficPolicy loadBalancerClass \
    loadBalancerIP loadBalancerSourceRanges sessionAffinity sessionAffinityConfig trafficDistribution";

const JOB: &str = "backoffLimitPerIndex maxFailedIndexes successPolicy";

const CLAIM: &str = "dataSource dataSourceRef volumeAttributesClassName";

/// Pod Security admission is not simulated, so a namespace's labels with this prefix refuse nothing.
const POD_SECURITY: &str = "pod-security.kubernetes.io/";

/// The dotted path of each such field in a kind. A list on the way stands for each of its items.
fn fields(kind: Kind) -> Vec<String> {
    let under = |parent: &str, fields: &str| fields.split(' ').map(|field| format!("{parent}.{field}")).collect();
    let Some(pod) = kind.pod_spec_path() else {
        return match kind {
            Kind::HorizontalPodAutoscaler => under("spec.behavior", "scaleDown.tolerance scaleUp.tolerance"),
            Kind::PersistentVolume => {
                under("spec", "mountOptions persistentVolumeReclaimPolicy volumeAttributesClassName")
            }
            Kind::PersistentVolumeClaim => under("spec", CLAIM),
            Kind::Service => under("spec", SERVICE),
            _ => Vec::new(),
        };
    };
    let parts = [("", POD), (".volumes", VOLUME), (".containers", CONTAINER), (".initContainers", CONTAINER)];
    let mut fields: Vec<String> = parts.map(|(part, fields)| under(&[pod, part].concat(), fields)).concat();
    if matches!(kind, Kind::Job | Kind::CronJob) {
        fields.extend(under(pod.trim_end_matches(".template.spec"), JOB));
    }
    fields
}

/// Where a manifest sets one, as in `spec.containers[0].tty`. Spelling out a default does not count.
pub fn set_in(manifest: &Value) -> Vec<String> {
    let Some(kind) = Kind::named(manifest["kind"].str()) else { return Vec::new() };
    let mut found = Vec::new();
    fields(kind).iter().for_each(|path| find(manifest, "", path, &mut found));
    let labels = manifest["metadata"]["labels"].entries().iter().map(|(key, _)| key);
    let policies = labels.filter(|key| kind == Kind::Namespace && key.starts_with(POD_SECURITY));
    found.extend(policies.map(|key| format!("metadata.labels.{key}")));
    found
}

fn find(value: &Value, place: &str, path: &str, found: &mut Vec<String>) {
    if path.is_empty() {
        let is_default = matches!(
            (place.rsplit('.').next(), value.str()),
            (_, "Cluster" | "ClusterFirst") | (Some("sessionAffinity"), "None")
        );
        return found.extend((!value.is_zero() && !is_default).then(|| place.trim_start_matches('.').to_owned()));
    }
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    match &value[name] {
        Value::Null => {}
        Value::List(items) if !rest.is_empty() => {
            items.iter().enumerate().for_each(|(at, item)| find(item, &format!("{place}.{name}[{at}]"), rest, found));
        }
        field => find(field, &format!("{place}.{name}"), rest, found),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::Type;
    use crate::yaml;

    #[test]
    fn every_listed_field_exists() {
        for &kind in Kind::ALL {
            let unknown: Vec<_> = fields(kind).into_iter().filter(|it| Type::of(kind).field_at(it).is_none()).collect();
            assert_eq!(unknown, [""; 0], "in {kind}");
        }
    }

    #[test]
    fn a_field_is_found_only_where_it_asks_for_something() {
        let text = "kind: Pod\nspec: {dnsPolicy: ClusterFirst, hostPID: false, containers: [{}, {tty: true}], \
                    hostAliases: [{}]}";
        assert_eq!(set_in(&yaml::parse(text).unwrap().value), ["spec.hostAliases", "spec.containers[1].tty"]);
    }
}
