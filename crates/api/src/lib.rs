//! Kubernetes objects: reading, writing, checking and patching them.

pub mod conditions;
mod error;
mod hint;
mod kind;
mod message;
mod object;
pub mod pod;
mod quantity;
pub mod rollout;
mod selector;
mod time;
mod value;

pub use error::{ApiError, Failure, FieldError};
pub use hint::{Cause, Hint, Position};
pub use kind::Kind;
pub use message::{Fact, Message};
pub use object::{Key, Object};
pub use quantity::Quantity;
pub use selector::{Operator, Requirement, Selector};
pub use time::{SECOND, Time};
pub use value::{Text, Value};
