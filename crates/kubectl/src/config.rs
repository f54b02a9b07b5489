//! What a kubeconfig file would hold.

use std::collections::BTreeMap;

/// The name of the one cluster, and of the first context.
pub(crate) const LAB: &str = "lab";
pub(crate) const SERVER: &str = "https://127.0.0.1:6443";
pub(crate) const USER: &str = "admin";

/// A named choice of cluster, user and namespace. An empty field is unset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NamedContext {
    pub cluster: String,
    pub user: String,
    pub namespace: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub(crate) contexts: BTreeMap<String, NamedContext>,
    pub(crate) current: String,
}

impl Default for Config {
    fn default() -> Self {
        let context = NamedContext { cluster: LAB.into(), user: USER.into(), namespace: String::new() };
        Self { contexts: BTreeMap::from([(LAB.into(), context)]), current: LAB.into() }
    }
}

impl Config {
    /// The namespace of a command that names none.
    pub fn namespace(&self) -> &str {
        self.namespace_of(&self.current)
    }

    pub(crate) fn namespace_of(&self, context: &str) -> &str {
        let chosen = self.contexts.get(context).map(|context| context.namespace.as_str());
        chosen.filter(|namespace| !namespace.is_empty()).unwrap_or("default")
    }
}
