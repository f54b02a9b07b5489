//! How the API server refuses a request.

use std::collections::BTreeSet;
use std::fmt;

use crate::{Cause, Key};

const LIMIT: &str = "the simulator's limit is";

/// The `reason` of a failed request, as in "Error from server (NotFound)".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    AlreadyExists,
    BadRequest,
    Conflict,
    Forbidden,
    InternalError,
    Invalid,
    NotFound,
    TooManyRequests,
    /// An error for which the server gives no reason.
    Unexplained,
}

/// One thing wrong with one field.
#[derive(Clone, Debug, PartialEq)]
pub struct FieldError {
    /// `spec.template.spec.containers[0].image`
    pub path: String,
    /// `Required value`
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ApiError {
    pub reason: Failure,
    pub message: String,
    /// For [`Failure::Invalid`]: what kubectl lists under "The Deployment "web" is invalid".
    pub fields: Vec<FieldError>,
    /// Help for the reader, each with the path of the field that it is about.
    pub causes: Vec<(String, Cause)>,
}

impl ApiError {
    pub fn new(reason: Failure, message: impl Into<String>) -> Self {
        Self { reason, message: message.into(), fields: Vec::new(), causes: Vec::new() }
    }

    pub fn not_found(key: &Key) -> Self {
        Self::new(Failure::NotFound, format!("{} \"{}\" not found", key.kind.resource(), key.name))
    }

    pub fn already_exists(key: &Key) -> Self {
        Self::new(Failure::AlreadyExists, format!("{} \"{}\" already exists", key.kind.resource(), key.name))
    }

    pub fn forbidden(key: &Key, why: &str) -> Self {
        Self::new(Failure::Forbidden, format!("{} \"{}\" is forbidden: {why}", key.kind.resource(), key.name))
    }

    /// A refusal that is the simulator's own. `what` is counted in the plural.
    pub fn past_limit(key: &Key, what: &str, most: usize) -> Self {
        Self::forbidden(key, &format!("{LIMIT} {most} {what}"))
    }

    pub fn is_past_limit(&self) -> bool {
        self.reason == Failure::Forbidden && self.message.contains(LIMIT)
    }

    pub fn conflict(key: &Key, why: &str) -> Self {
        let message = format!("Operation cannot be fulfilled on {} \"{}\": {why}", key.kind.resource(), key.name);
        Self::new(Failure::Conflict, message)
    }

    /// A fault that two checks both find is told once.
    pub fn invalid(key: &Key, mut fields: Vec<FieldError>) -> Self {
        let mut seen = BTreeSet::new();
        fields.retain(|field| seen.insert(field.to_string()));
        let list = fields.iter().map(FieldError::to_string).collect::<Vec<_>>().join(", ");
        let list = if fields.len() == 1 { list } else { format!("[{list}]") };
        let message = format!("{} \"{}\" is invalid: {list}", key.kind.in_group(key.kind.name()), key.name);
        Self { fields, ..Self::new(Failure::Invalid, message) }
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.detail)
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}
