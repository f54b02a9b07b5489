//! The interpreter: processes, each a stack of frames, that take turns.

mod context;
mod descriptors;
mod diagnostics;
mod frame;
mod launch;
mod pipes;
mod plan;
mod program;
mod scheduler;
mod scope;
mod signals;
mod start;
mod task;
mod unwind;
mod weight;

pub use context::Context;
pub use descriptors::{Amount, Descriptor, Received};
pub use frame::{Call, Frame};
pub use launch::Lookup;
pub use pipes::Pipes;
pub use scheduler::System;
pub use scope::{SETTINGS, SOURCED, Scope};
pub use signals::{Audience, EXIT, INTERRUPT, KILL, TERMINATE, signal_name, signal_number};
pub use task::{Job, Pid, Task, Wait};
pub use unwind::Jump;
