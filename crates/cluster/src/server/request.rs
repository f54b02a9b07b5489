//! A client's create, update and patch.

use api::patch::{self, PatchType};
use api::{ApiError, Failure, Key, Kind, Object, Value, Version, validation};

use super::addresses::Run;
use super::decoding::{self, Accepted, FieldValidation};
use super::{admission, limits, refuse_if_any, strategy};
use crate::Cluster;

#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    pub dry_run: bool,
    pub field_validation: FieldValidation,
    /// The version that a patch is written against. A whole object names its own.
    pub version: Version,
}

impl WriteOptions {
    fn run(self) -> Run {
        if self.dry_run { Run::Dry } else { Run::Real }
    }
}

#[derive(Clone, Debug)]
pub struct Written {
    /// As stored. [`Version::present`] gives it in the version of the request.
    pub object: Object,
    pub warnings: Vec<String>,
}

impl Cluster {
    /// Creates a client's object, whose `metadata.namespace` is filled in.
    pub fn create(&mut self, kind: Kind, value: Value, options: WriteOptions) -> Result<Written, ApiError> {
        let Accepted { mut value, mut warnings, bytes } = decoding::whole(kind, &value, options.field_validation)?;
        for field in ["deletionGracePeriodSeconds", "deletionTimestamp", "managedFields", "resourceVersion", "selfLink"]
        {
            value["metadata"].remove(field);
        }
        let mut object = self.prepare(kind, value, options.run())?;
        warnings.extend(review(&object, &Value::Null)?);
        let charges = self.check_room(&object)?;
        self.totals.check_sent(object.key(), bytes)?;
        if !options.dry_run {
            self.totals.note_sent(object.key(), bytes);
            self.charge(charges);
            object = self.commit(kind, object.to_value());
        }
        Ok(Written { object, warnings })
    }

    /// Replaces an object with a client's version. If that changes nothing, the `resourceVersion` stays.
    pub fn update(&mut self, kind: Kind, value: Value, options: WriteOptions) -> Result<Written, ApiError> {
        let accepted = decoding::whole(kind, &value, options.field_validation)?;
        let metadata = &accepted.value["metadata"];
        let old = self.get(&Key::new(kind, metadata["namespace"].str(), metadata["name"].str()))?.clone();
        if metadata["uid"].is_set() && metadata["uid"] != old.uid() {
            return Err(replaced_meanwhile(&old, metadata["uid"].str()));
        }
        self.replace(&old, accepted, options)
    }

    /// [`Cluster::update`] with the patched object.
    pub fn patch(
        &mut self,
        key: &Key,
        how: PatchType,
        patch: &Value,
        options: WriteOptions,
    ) -> Result<Written, ApiError> {
        let old = self.get(key)?.clone();
        let patched = patch::apply(key.kind, how, &options.version.present(&old), patch)?;
        let accepted = decoding::patched(key.kind, &patched, (how, patch), options.field_validation)?;
        let [name, namespace] = ["name", "namespace"].map(|field| accepted.value["metadata"][field].str());
        let mismatch = if name != key.name {
            format!("the name of the object ({name}) does not match the name on the URL ({})", key.name)
        } else if key.kind.is_namespaced() && !namespace.is_empty() && namespace != key.namespace {
            "the namespace of the provided object does not match the namespace sent on the request".into()
        } else {
            return self.replace(&old, accepted, options);
        };
        Err(ApiError::new(Failure::BadRequest, mismatch))
    }

    fn replace(&mut self, old: &Object, accepted: Accepted, options: WriteOptions) -> Result<Written, ApiError> {
        let (key, Accepted { mut value, mut warnings, bytes }) = (old.key(), accepted);
        let version = &value["metadata"]["resourceVersion"];
        if version.is_set() && *version != old.metadata()["resourceVersion"] {
            let why = "the object has been modified; please apply your changes to the latest version and try again";
            return Err(ApiError::conflict(key, why));
        }
        match key.kind {
            Kind::Pod => admission::readmit_pod(&mut value["spec"], old.spec()),
            Kind::Service => self.allocate_addresses(key, &mut value["spec"], old.spec(), options.run())?,
            _ => {}
        }
        strategy::on_update(old, &mut value);
        let mut object = Object::new(key.kind, value);
        warnings.extend(review(&object, old)?);
        if key.kind == Kind::PersistentVolumeClaim {
            self.check_expansion(&object, old)?;
        }
        let charges = self.check_quotas(&object, Some(old))?;
        if !options.dry_run && object != *old {
            self.totals.check_sent(key, bytes)?;
            self.totals.note_sent(key, bytes);
            self.charge(charges);
            object = self.commit(key.kind, object.to_value());
            self.remove_if_released(&object);
        }
        Ok(Written { object, warnings })
    }
}

/// Gives the warnings about an object that is valid. `old` is the stored version, or null.
fn review(object: &Object, old: &Value) -> Result<Vec<String>, ApiError> {
    limits::check_object(object, old)?;
    refuse_if_any(object.key(), validation::faults(object.kind(), object, old))?;
    Ok(validation::warnings(object.kind(), object, old))
}

fn replaced_meanwhile(stored: &Object, expected_uid: &str) -> ApiError {
    let Key { kind, namespace, name } = stored.key();
    let path = [kind.plural(), namespace, name].join("/").replace("//", "/");
    let why = format!(
        "StorageError: invalid object, Code: 4, Key: /registry/{path}, ResourceVersion: 0, AdditionalErrorMsg: \
         Precondition failed: UID in precondition: {expected_uid}, UID in object meta: {}",
        stored.uid()
    );
    ApiError::conflict(stored.key(), &why)
}
