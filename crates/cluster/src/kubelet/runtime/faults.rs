//! Things that go wrong inside a container, on demand.

use api::{Object, Text};

use super::Address;
use crate::Cluster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It exits with status 1.
    Crash,
    /// It runs on, but answers no request, exec probe or SIGTERM until it is restarted.
    Hang,
    OutOfMemory,
}

impl Cluster {
    /// Strikes the named container, or the first of `spec.containers`, and gives its name. `None` if it is not running.
    pub fn inject(&mut self, pod: &Object, container: Option<&str>, fault: Fault) -> Option<Text> {
        let name = container.unwrap_or(pod.spec()["containers"][0]["name"].str());
        let running = self.kubelets.runtime.sandbox(pod.uid())?.running().find(|running| running.name() == name)?;
        let at = Address { sandbox: pod.uid().clone(), id: running.id.clone() };
        match fault {
            Fault::Crash => self.end_container(&at, 1),
            Fault::Hang => self.alter(&at, |container| container.hung = true),
            Fault::OutOfMemory => self.kill_for_memory(&at),
        }
        Some(name.into())
    }
}
