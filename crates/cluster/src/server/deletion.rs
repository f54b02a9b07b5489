//! Deleting an object: at once, after a grace period, or when its finalizers let go.

use api::{ApiError, Key, Kind, Object, Time, Value, pod};

use crate::Cluster;

/// What becomes of an object's dependents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cascade {
    #[default]
    Background,
    Foreground,
    Orphan,
}

impl Cascade {
    /// The finalizer that holds the owner until the garbage collector has dealt with its dependents.
    pub(crate) fn finalizer(self) -> Option<&'static str> {
        match self {
            Self::Background => None,
            Self::Foreground => Some("foregroundDeletion"),
            Self::Orphan => Some("orphan"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct DeleteOptions {
    pub cascade: Cascade,
    /// In seconds, in place of a Pod's own.
    pub grace_period: Option<i64>,
    pub dry_run: bool,
}

const PERMANENT_NAMESPACES: [&str; 3] = ["default", "kube-public", "kube-system"];

impl Cluster {
    /// Gives the object as it was last seen. It may still be in the store, terminating.
    pub fn delete(&mut self, key: &Key, options: DeleteOptions) -> Result<Object, ApiError> {
        let object = self.get(key)?.clone();
        if key.kind == Kind::Namespace && PERMANENT_NAMESPACES.contains(&key.name.as_str()) {
            return Err(ApiError::forbidden(key, "this namespace may not be deleted"));
        }
        if options.dry_run {
            return Ok(object);
        }
        let (grace, finalizers) = (grace_period(&object, options), finalizers(&object, options.cascade));
        // A Pod is marked as deleted before it goes, even with no grace period, but only a watch can see that.
        let is_marked = key.kind == Kind::Namespace || (key.kind == Kind::Pod && self.watches.is_open(Kind::Pod));
        if grace == 0 && finalizers.is_zero() && !is_marked {
            self.remove(&object);
            return Ok(object);
        }
        let mut value = object.to_value();
        value["metadata"].set_nonzero("finalizers", finalizers);
        self.mark_deleted(&object, &mut value, grace);
        Ok(self.write(&object, value))
    }

    /// An actor's delete, with the default options.
    pub(crate) fn discard(&mut self, key: &Key) {
        // The object may be gone already, which is what the actor wanted.
        self.delete(key, DeleteOptions::default()).ok();
    }

    /// Takes a finalizer off an object. A terminating one goes with its last.
    pub(crate) fn remove_finalizer(&mut self, object: &Object, finalizer: &str) {
        let others = object.metadata()["finalizers"].items().iter().filter(|name| **name != finalizer);
        let mut value = object.to_value();
        value["metadata"].set_nonzero("finalizers", others.cloned().collect::<Value>());
        self.write(object, value);
    }

    /// A second delete may shorten the grace period, counted from the first, and never lengthens it.
    fn mark_deleted(&self, object: &Object, value: &mut Value, grace: i64) {
        let earlier = object.metadata()["deletionGracePeriodSeconds"].int();
        let asked = match Time::read(&object.metadata()["deletionTimestamp"]) {
            Some(_) if grace >= earlier => return,
            Some(deadline) => deadline.plus_seconds(-earlier),
            None => self.now,
        };
        let metadata = &mut value["metadata"];
        metadata["deletionTimestamp"] = asked.plus_seconds(grace).into();
        metadata["deletionGracePeriodSeconds"] = grace.into();
        if object.generation() > 0 && !object.is_terminating() {
            metadata["generation"] = (object.generation() + 1).into();
        }
        if object.kind() == Kind::Namespace {
            metadata.remove("deletionGracePeriodSeconds");
            value["status"]["phase"] = "Terminating".into();
        }
    }

    /// Removes a terminating object that nothing holds any longer.
    pub(super) fn remove_if_released(&mut self, object: &Object) {
        let metadata = object.metadata();
        let holds = [&metadata["finalizers"], &metadata["deletionGracePeriodSeconds"], &object.spec()["finalizers"]];
        if object.is_terminating() && holds.into_iter().all(Value::is_zero) {
            self.remove(object);
        }
    }

    fn remove(&mut self, object: &Object) {
        self.forget_reports(object);
        if matches!(object.kind(), Kind::Job | Kind::Service) {
            self.names.forget(&format!("{}-", object.name()));
        }
        if let Some(change) = self.store.remove(object.key()) {
            self.publish(change);
        }
    }
}

/// Only a Pod that a kubelet may be running has anything to wait for.
fn grace_period(object: &Object, options: DeleteOptions) -> i64 {
    if object.kind() != Kind::Pod || pod::node(object).is_empty() || pod::is_finished(object) {
        return 0;
    }
    match options.grace_period.unwrap_or(object.spec()["terminationGracePeriodSeconds"].int()) {
        ..0 => 1,
        seconds => seconds,
    }
}

fn finalizers(object: &Object, cascade: Cascade) -> Value {
    let cascades = [Cascade::Foreground, Cascade::Orphan].map(Cascade::finalizer);
    let others = object.metadata()["finalizers"].items().iter().filter(|name| !cascades.contains(&name.as_str()));
    others.cloned().chain(cascade.finalizer().map(Value::from)).collect()
}
