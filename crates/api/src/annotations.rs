//! Annotations that both the cluster and its clients read.

use crate::Object;

/// Where `kubectl apply` remembers what it last sent.
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Marks the StorageClass of the claims that name none.
pub const DEFAULT_CLASS: &str = "storageclass.kubernetes.io/is-default-class";

pub fn is_default_class(class: &Object) -> bool {
    class.annotations()[DEFAULT_CLASS] == "true"
}
