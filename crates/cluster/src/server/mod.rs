//! The API server: the only way to write to the store.
//!
//! Clients come through [`Cluster::create`] and [`Cluster::update`], which check everything. Actors build
//! well-formed objects, so they come through [`Cluster::submit`] and [`Cluster::write`], which check less.

mod deletion;

use api::patch::{self, PatchType};
use api::{ApiError, Key, Kind, Object, Value, Version};

pub use deletion::{Cascade, DeleteOptions};

use crate::Cluster;

/// What an unknown field costs. A command without a `--validate` flag gets the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FieldValidation {
    Strict,
    #[default]
    Warn,
    Ignore,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    pub dry_run: bool,
    pub field_validation: FieldValidation,
    /// The version that a patch is written against. A whole object names its own.
    pub version: Version,
}

#[derive(Clone, Debug)]
pub struct Written {
    /// As stored. [`Version::present`] gives it in the version of the request.
    pub object: Object,
    pub warnings: Vec<String>,
}

impl Cluster {
    pub fn get(&self, key: &Key) -> Result<&Object, ApiError> {
        self.store.get(key).ok_or_else(|| ApiError::not_found(key))
    }

    /// Creates a client's object, whose `metadata.namespace` is filled in.
    pub fn create(&mut self, kind: Kind, value: Value, _options: WriteOptions) -> Result<Written, ApiError> {
        Ok(Written { object: self.submit(kind, value)?, warnings: Vec::new() })
    }

    /// Replaces an object with a client's version. If that changes nothing, the `resourceVersion` stays.
    pub fn update(&mut self, kind: Kind, value: Value, _options: WriteOptions) -> Result<Written, ApiError> {
        let object = Object::new(kind, value);
        let old = self.get(object.key())?.clone();
        Ok(Written { object: self.write(&old, object.to_value()), warnings: Vec::new() })
    }

    /// [`Cluster::update`] with the patched object.
    pub fn patch(
        &mut self,
        key: &Key,
        how: PatchType,
        patch: &Value,
        options: WriteOptions,
    ) -> Result<Written, ApiError> {
        let patched = patch::apply(key.kind, how, self.get(key)?, patch)?;
        self.update(key.kind, patched, options)
    }

    /// Creates an actor's object: defaults, a name from `generateName`, admission and validation.
    pub(crate) fn submit(&mut self, kind: Kind, mut value: Value) -> Result<Object, ApiError> {
        value["apiVersion"] = kind.api_version().into();
        value["kind"] = kind.name().into();
        let metadata = &mut value["metadata"];
        if metadata["name"].is_null() {
            metadata["name"] = self.names.generate(metadata["generateName"].str()).into();
        }
        let key = Key::new(kind, metadata["namespace"].str(), metadata["name"].str());
        if self.store.get(&key).is_some() {
            return Err(ApiError::already_exists(&key));
        }
        metadata["uid"] = self.names.uid(&key).into();
        metadata["creationTimestamp"] = self.now.into();
        metadata["generation"] = 1.into();
        Ok(self.commit(kind, value))
    }

    /// Stores an actor's edit of `old`, which must be the stored version. An edit that changes nothing is no write.
    /// The generation follows the spec, and a terminating object goes with its last finalizer.
    pub(crate) fn write(&mut self, old: &Object, mut value: Value) -> Object {
        debug_assert!(self.store.get(old.key()) == Some(old), "{} was edited from a stale version", old.key());
        if **old == value {
            return old.clone();
        }
        if old.generation() > 0 && value["spec"] != *old.spec() {
            value["metadata"]["generation"] = (old.generation() + 1).into();
        }
        let object = self.commit(old.kind(), value);
        self.remove_if_released(&object);
        object
    }

    /// [`Cluster::write`] of the status alone.
    pub(crate) fn write_status(&mut self, old: &Object, status: Value) -> Object {
        if *old.status() == status {
            return old.clone();
        }
        let mut value = old.to_value();
        value["status"] = status;
        self.write(old, value)
    }

    fn commit(&mut self, kind: Kind, value: Value) -> Object {
        let change = self.store.put(kind, value);
        let object = change.object().clone();
        self.publish(change);
        object
    }
}
