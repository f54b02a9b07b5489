//! The API server: the only way to write to the store.
//!
//! Clients come through [`Cluster::create`], [`Cluster::update`] and [`Cluster::patch`], which check everything. Actors
//! build well-formed objects, so they come through [`Cluster::submit`] and [`Cluster::write`], which check less.

mod addresses;
mod admission;
mod decoding;
mod deletion;
mod eviction;
mod limits;
mod quota;
mod request;
mod strategy;
#[cfg(test)]
mod tests;
mod usage;

use api::{ApiError, FieldError, Key, Kind, Object, Value, defaults, validation};

pub(crate) use admission::TOKEN_VOLUME;
pub use decoding::FieldValidation;
pub use deletion::{Cascade, DeleteOptions};
pub(crate) use limits::Totals;
pub use request::{WriteOptions, Written};
pub(crate) use strategy::TEMPLATE_GENERATION;
pub(crate) use usage::usage;

use crate::Cluster;
use addresses::Run;

impl Cluster {
    pub fn get(&self, key: &Key) -> Result<&Object, ApiError> {
        self.store.get(key).ok_or_else(|| ApiError::not_found(key))
    }

    /// Creates an actor's object: defaults, a name from `generateName`, admission and validation. A Pod's spec is
    /// taken to come from a stored template, and is spared the defaults and checks that the template has had.
    pub(crate) fn submit(&mut self, kind: Kind, mut value: Value) -> Result<Object, ApiError> {
        match kind {
            Kind::Pod => defaults::replica(&mut value["spec"]),
            _ => defaults::apply(kind, &mut value),
        }
        let object = self.prepare(kind, value, Run::Real)?;
        let faults = match kind {
            Kind::Pod => validation::replica_faults(&object),
            _ => validation::faults(kind, &object, &Value::Null),
        };
        refuse_if_any(object.key(), faults)?;
        let charges = self.check_room(&object)?;
        self.charge(charges);
        Ok(self.commit(kind, object.to_value()))
    }

    /// Gives a new object all that the server adds to it.
    fn prepare(&mut self, kind: Kind, mut value: Value, run: Run) -> Result<Object, ApiError> {
        value["apiVersion"] = kind.api_version().into();
        value["kind"] = kind.name().into();
        let metadata = &value["metadata"];
        let asked = Key::new(kind, metadata["namespace"].str(), metadata["name"].str());
        let prefix = metadata["generateName"].text();
        // Admission comes before the name is made, so its refusals name the prefix.
        let refused = if asked.name.is_empty() { Key { name: prefix.clone(), ..asked.clone() } } else { asked.clone() };
        self.check_namespace(&refused)?;
        let key = if asked.name.is_empty() && !prefix.is_empty() { self.free_name(&refused) } else { asked };
        let uid = self.names.uid(&key);
        let metadata = &mut value["metadata"];
        metadata.set_nonzero("name", &key.name);
        metadata.set_nonzero("namespace", &key.namespace);
        metadata["uid"] = uid.into();
        metadata["creationTimestamp"] = self.now.into();
        self.admit(kind, &mut value).map_err(|why| ApiError::forbidden(&refused, &why))?;
        if kind == Kind::Service {
            self.allocate_addresses(&key, &mut value["spec"], &Value::Null, run)?;
        }
        strategy::on_create(kind, &mut value);
        Ok(Object::new(kind, value))
    }

    /// Of 10,000 Pods with one prefix, a few draw a suffix that is taken.
    fn free_name(&mut self, prefix: &Key) -> Key {
        loop {
            let key = Key { name: self.names.generate(&prefix.name), ..prefix.clone() };
            if self.store.get(&key).is_none() {
                return key;
            }
        }
    }

    /// The last checks of a new object, which are about what else is stored.
    fn check_room(&self, object: &Object) -> Result<quota::Charges, ApiError> {
        let charges = self.check_quotas(object, None)?;
        if self.store.get(object.key()).is_some() {
            return Err(ApiError::already_exists(object.key()));
        }
        limits::check_count(&self.store, object.key())?;
        self.totals.check_containers(object)?;
        Ok(charges)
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

    /// Stores a Pod with the node that the scheduler chose. Binding is no new generation.
    pub(crate) fn bind(&mut self, pod: Value) {
        self.commit(Kind::Pod, pod);
    }

    fn commit(&mut self, kind: Kind, value: Value) -> Object {
        let change = self.store.put(kind, value);
        let object = change.object().clone();
        self.publish(change);
        object
    }
}

fn refuse_if_any(key: &Key, faults: Vec<FieldError>) -> Result<(), ApiError> {
    if faults.is_empty() { Ok(()) } else { Err(ApiError::invalid(key, faults)) }
}
