//! Kubernetes objects: reading, writing, checking and patching them.

pub mod conditions;
pub mod defaults;
mod error;
pub mod go;
mod hint;
mod kind;
mod message;
mod object;
pub mod patch;
pub mod pod;
mod pod_summary;
mod quantity;
mod resources;
pub mod rollout;
pub mod schema;
mod selector;
mod selector_text;
pub mod service;
pub mod syntax;
mod time;
mod value;
mod version;
pub mod yaml;

pub use error::{ApiError, Failure, FieldError};
pub use hint::{Cause, Hint, Position};
pub use kind::Kind;
pub use message::{Fact, Message};
pub use object::{Key, Object};
pub use pod_summary::PodSummary;
pub use quantity::Quantity;
pub use resources::{Resources, qos_class};
pub use selector::{Operator, Requirement, Selector};
pub use time::{SECOND, Time};
pub use value::{Text, Value};
pub use version::Version;
