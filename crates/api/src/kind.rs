//! The kinds that the cluster stores, and their names.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespace,
    Cluster,
}

struct Names {
    kind: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short: &'static [&'static str],
    scope: Scope,
}

macro_rules! kinds {
    ($($kind:ident $api_version:literal $plural:literal [$($short:literal)*] $scope:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$kind),*];
        }

        const NAMES: &[Names] = &[$(Names {
            kind: stringify!($kind),
            api_version: $api_version,
            plural: $plural,
            short: &[$($short),*],
            scope: Scope::$scope,
        }),*];
    };
}

// In the order of `kubectl api-resources`.
kinds! {
    ConfigMap "v1" "configmaps" ["cm"] Namespace;
    Endpoints "v1" "endpoints" ["ep"] Namespace;
    Event "v1" "events" ["ev"] Namespace;
    Namespace "v1" "namespaces" ["ns"] Cluster;
    Node "v1" "nodes" ["no"] Cluster;
    PersistentVolumeClaim "v1" "persistentvolumeclaims" ["pvc"] Namespace;
    PersistentVolume "v1" "persistentvolumes" ["pv"] Cluster;
    Pod "v1" "pods" ["po"] Namespace;
    ResourceQuota "v1" "resourcequotas" ["quota"] Namespace;
    Secret "v1" "secrets" [] Namespace;
    ServiceAccount "v1" "serviceaccounts" ["sa"] Namespace;
    Service "v1" "services" ["svc"] Namespace;
    ControllerRevision "apps/v1" "controllerrevisions" [] Namespace;
    DaemonSet "apps/v1" "daemonsets" ["ds"] Namespace;
    Deployment "apps/v1" "deployments" ["deploy"] Namespace;
    ReplicaSet "apps/v1" "replicasets" ["rs"] Namespace;
    StatefulSet "apps/v1" "statefulsets" ["sts"] Namespace;
    HorizontalPodAutoscaler "autoscaling/v2" "horizontalpodautoscalers" ["hpa"] Namespace;
    CronJob "batch/v1" "cronjobs" ["cj"] Namespace;
    Job "batch/v1" "jobs" [] Namespace;
    EndpointSlice "discovery.k8s.io/v1" "endpointslices" [] Namespace;
    PodDisruptionBudget "policy/v1" "poddisruptionbudgets" ["pdb"] Namespace;
    StorageClass "storage.k8s.io/v1" "storageclasses" ["sc"] Cluster;
}

impl Kind {
    /// The kind whose `kind` field is `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    fn names(self) -> &'static Names {
        &NAMES[self as usize]
    }

    /// `Deployment`
    pub fn name(self) -> &'static str {
        self.names().kind
    }

    /// `apps/v1`
    pub fn api_version(self) -> &'static str {
        self.names().api_version
    }

    /// `apps`, or `""` for the core group.
    pub fn group(self) -> &'static str {
        self.api_version().split_once('/').map_or("", |(group, _)| group)
    }

    /// `deployments`
    pub fn plural(self) -> &'static str {
        self.names().plural
    }

    /// `deploy`
    pub fn short_names(self) -> &'static [&'static str] {
        self.names().short
    }

    pub fn is_namespaced(self) -> bool {
        self.names().scope == Scope::Namespace
    }

    /// Whether it has the `scale` subresource.
    pub fn is_scalable(self) -> bool {
        matches!(self, Self::Deployment | Self::ReplicaSet | Self::StatefulSet)
    }

    /// Where an object of this kind holds the spec of a Pod, if it does.
    pub fn pod_spec_path(self) -> Option<&'static str> {
        match self {
            Self::Pod => Some("spec"),
            Self::CronJob => Some("spec.jobTemplate.spec.template.spec"),
            Self::DaemonSet | Self::Deployment | Self::Job | Self::ReplicaSet | Self::StatefulSet => {
                Some("spec.template.spec")
            }
            _ => None,
        }
    }

    /// `deployments.apps`, as errors name it.
    pub fn resource(self) -> String {
        self.in_group(self.plural())
    }

    /// `deployment.apps`, as kubectl's reports name it.
    pub fn qualified(self) -> String {
        self.in_group(&self.name().to_ascii_lowercase())
    }

    /// `name.apps`, or `name` alone in the core group.
    pub fn in_group(self, name: &str) -> String {
        match self.group() {
            "" => name.to_owned(),
            group => format!("{name}.{group}"),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
