//! The objects of one kind that pass a command's selectors.

use api::{ApiError, Failure, Kind, Object, Selector, Text};
use cluster::Cluster;

use super::fields::FieldSelector;
use super::types::resource_name;
use crate::cli::Args;
use crate::error::Result;

#[derive(Clone, Debug)]
pub struct Filter {
    pub kind: Kind,
    /// `None` for every namespace, and for a kind that has none.
    pub namespace: Option<Text>,
    labels: Selector,
    fields: FieldSelector,
}

impl Filter {
    pub fn new(kind: Kind, args: &Args, namespace: &str) -> Result<Self> {
        let (labels, fields) = (args.text("selector"), args.text("field-selector"));
        let refuse = |why: String| {
            let resource = resource_name(kind);
            let selectors = format!("label selector {labels:?}, field selector {fields:?}");
            ApiError::new(Failure::BadRequest, format!("Unable to find {resource:?} that match {selectors}: {why}"))
        };
        Ok(Self {
            kind,
            namespace: (kind.is_namespaced() && !args.is_on("all-namespaces")).then(|| namespace.into()),
            labels: Selector::parse(labels).map_err(refuse)?,
            fields: FieldSelector::parse(kind, fields).map_err(refuse)?,
        })
    }

    pub fn matches(&self, object: &Object) -> bool {
        object.kind() == self.kind
            && self.namespace.as_ref().is_none_or(|namespace| namespace == object.namespace())
            && self.labels.matches(object.labels())
            && self.fields.matches(object)
    }

    pub fn list(&self, cluster: &Cluster) -> Vec<Object> {
        let mut objects = match &self.namespace {
            Some(namespace) => cluster.store().select(self.kind, namespace, &self.labels),
            None => cluster.store().all(self.kind).cloned().collect(),
        };
        objects.retain(|object| self.matches(object));
        objects
    }
}
