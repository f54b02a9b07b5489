//! What a verb leaves behind when it has to wait.

use api::{Key, Text, Time, messages};
use cluster::{Cluster, Exec};

use crate::Context;
use crate::error::Result;

messages! {
    /// What a blocked command is waiting for.
    pub enum Wait in "wait" {
        Input,
        Rollout { object: Key },
        Deletion { object: Key },
        Condition { object: Text, condition: String },
        Changes { resource: String },
        Logs { pod: Key },
        Container { pod: Key },
        Prompt { pod: Key },
        Editor,
        Descriptions,
    }
}

pub const TIMED_OUT: &str = "timed out waiting for the condition";

pub fn timed_out_on(key: &Key) -> String {
    format!("{TIMED_OUT} on {}/{}", key.kind.plural(), key.name)
}

/// How a verb's first run ends.
pub enum Outcome {
    /// Status 0.
    Done,
    /// This status, with nothing more to print.
    Exit(i32),
    /// The task is polled at once, and then at the end of every tick.
    Pending(Box<dyn Task>),
}

impl Outcome {
    pub fn pending(task: impl Task + 'static) -> Self {
        Self::Pending(Box::new(task))
    }
}

/// How far a task got when it was polled.
pub enum Progress {
    /// `until` is a time at which it must be polled even if the cluster is idle, such as its deadline.
    Waiting { until: Option<Time> },
    /// `Outcome::Pending` hands over to another task.
    Ended(Outcome),
}

impl Progress {
    pub const DONE: Self = Self::Ended(Outcome::Done);

    /// Goes on waiting, or fails with `timed_out` once the deadline has come.
    pub fn until(deadline: Option<Time>, context: &Context, timed_out: &str) -> Result<Self> {
        match deadline {
            Some(deadline) if context.cluster.now() >= deadline => Err(timed_out.into()),
            until => Ok(Self::Waiting { until }),
        }
    }
}

/// A blocked verb. Any `Clone` struct will do.
pub trait Task: CloneTask {
    fn poll(&mut self, context: &mut Context) -> Result<Progress>;

    fn waiting_for(&self) -> Wait;

    /// What it runs in a container, which may want lines from the keyboard.
    fn remote(&mut self) -> Option<&mut Exec> {
        None
    }

    /// Closes its watches. Called once, whether the task ends, fails or is interrupted.
    fn close(&mut self, _cluster: &mut Cluster) {}
}

pub trait CloneTask {
    fn clone_task(&self) -> Box<dyn Task>;
}

impl<T: Task + Clone + 'static> CloneTask for T {
    fn clone_task(&self) -> Box<dyn Task> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Task> {
    fn clone(&self) -> Self {
        (**self).clone_task()
    }
}
