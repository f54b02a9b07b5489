//! Waiting for a workload to have a Pod, before `logs` or `exec` can choose one.

use api::{Object, Time};

use crate::Context;
use crate::cli::Args;
use crate::error::Result;
use crate::target::containers::pods_of;
use crate::task::{Outcome, Progress, TIMED_OUT, Task, Wait};

#[derive(Clone)]
pub struct AwaitPod {
    pub subject: Object,
    pub args: Args,
    /// For the refusal of an object that selects no Pods.
    pub action: &'static str,
    pub deadline: Time,
    /// Takes the Pods, of which there is at least one.
    pub then: fn(Vec<Object>, &Args, &mut Context) -> Result<Outcome>,
}

/// When `--pod-running-timeout` runs out.
pub fn deadline(args: &Args, context: &Context) -> Result<Time> {
    match args.duration("pod-running-timeout") {
        ..=0 => Err("--pod-running-timeout must be higher than zero".into()),
        timeout => Ok(context.cluster.now() + timeout),
    }
}

impl Task for AwaitPod {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        let pods = pods_of(&self.subject, context.cluster, self.action)?;
        if pods.is_empty() {
            return Progress::until(Some(self.deadline), context, TIMED_OUT);
        }
        (self.then)(pods, &self.args, context).map(Progress::Ended)
    }

    fn waiting_for(&self) -> Wait {
        Wait::Container { pod: self.subject.key().clone() }
    }
}
