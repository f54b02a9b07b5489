//! The container runtime: what runs on the nodes, which the API server never sees.

mod container;
mod disk;
mod exec;
mod faults;
mod held;
mod log;
mod process;
mod programs;
mod server;
mod serving;
mod usage;

use api::{Key, Text};

use container::Container;
pub(super) use container::{Blueprint, Exit};
pub(super) use disk::Mount;
pub use exec::{Exec, Input};
pub use faults::Fault;
use held::Held;
pub(super) use held::Tree;
pub use log::{Log, LogLine, Run};
pub(super) use process::{Process, Purpose};
pub use serving::{Response, Unanswered};
pub use usage::Usage;

use crate::table::Table;
use crate::{Actor, Cluster, Sorted};

/// Names one run of one container.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// The UID of its Pod.
    pub(crate) sandbox: Text,
    /// Its `containerID`.
    pub(crate) id: Text,
}

/// What the containers of one Pod share.
#[derive(Clone)]
pub(crate) struct Sandbox {
    pub pod: Key,
    pub hostname: Text,
    pub ip: Text,
    /// The last two runs of each container, the later last.
    containers: Vec<Container>,
    /// Rises whenever something happens that could make a passing probe fail.
    version: u64,
}

#[derive(Clone)]
pub(super) struct Volume {
    pub tree: Tree,
    /// The UIDs of the Pods that have it mounted.
    pub users: Vec<Text>,
}

#[derive(Clone, Default)]
pub(crate) struct Runtime {
    /// By the Pod's UID, as a Pod that is deleted by force runs on beside its namesake.
    sandboxes: Table<Text, Sandbox>,
    pub(super) volumes: Sorted<Text, Volume>,
    held: Held,
    computed: u64,
}

impl Sandbox {
    pub(super) fn new(pod: Key, hostname: Text, ip: Text) -> Self {
        Self { pod, hostname, ip, containers: Vec::new(), version: 0 }
    }

    fn running(&self) -> impl Iterator<Item = &Container> {
        self.containers.iter().filter(|container| container.exit.is_none())
    }
}

impl Runtime {
    pub(super) fn add_sandbox(&mut self, uid: Text, sandbox: Sandbox) {
        self.sandboxes.insert(uid, sandbox);
    }

    pub(super) fn remove_sandbox(&mut self, uid: &Text) {
        if let Some(sandbox) = self.sandboxes.remove(uid) {
            sandbox.containers.iter().for_each(|container| self.held.replace(container.counted, Held::default()));
        }
    }

    /// Gives a volume new contents, and makes it if there is none.
    pub(super) fn fill_volume(&mut self, home: &Text, tree: Tree) {
        self.held.stored += tree.bytes;
        match self.volumes.get_mut(home) {
            Some(volume) => self.held.stored -= std::mem::replace(&mut volume.tree, tree).bytes,
            None => drop(self.volumes.insert(home.clone(), Volume { tree, users: Vec::new() })),
        }
    }

    pub(super) fn remove_volume(&mut self, home: &Text) {
        self.held.stored -= self.volumes.remove(home).map_or(0, |volume| volume.tree.bytes);
    }

    pub fn sandbox(&self, uid: &Text) -> Option<&Sandbox> {
        self.sandboxes.get(uid)
    }

    pub(super) fn version(&self, uid: &Text) -> u64 {
        self.sandbox(uid).map_or(0, |sandbox| sandbox.version)
    }

    pub(super) fn container(&self, at: &Address) -> Option<&Container> {
        self.sandbox(&at.sandbox)?.containers.iter().find(|container| container.id == at.id)
    }

    fn container_mut(&mut self, at: &Address) -> Option<&mut Container> {
        self.sandboxes.get_mut(&at.sandbox)?.containers.iter_mut().find(|container| container.id == at.id)
    }
}

impl Cluster {
    /// What the containers' shells have computed since the last call, as a number of steps that would take as long.
    pub fn take_computed(&mut self) -> u64 {
        std::mem::take(&mut self.kubelets.runtime.computed)
    }

    /// About the memory that the files, variables and logs of all containers take.
    pub fn runtime_bytes(&self) -> usize {
        self.kubelets.runtime.bytes()
    }

    pub fn is_running(&self, at: &Address) -> bool {
        self.kubelets.runtime.container(at).is_some_and(|container| container.exit.is_none())
    }

    /// Notes that something has changed inside a Pod, so that its probes and its waiting programs look again.
    pub(super) fn touch(&mut self, uid: &Text) {
        let Some(sandbox) = self.kubelets.runtime.sandboxes.get_mut(uid) else { return };
        sandbox.version += 1;
        if self.kubelets.syncing.as_ref() != Some(&sandbox.pod) {
            self.agenda.enqueue(Actor::Kubelet, &sandbox.pod);
        }
    }

    /// Changes a running container in a way that its probes could notice.
    fn alter(&mut self, at: &Address, change: impl FnOnce(&mut Container)) {
        if let Some(container) = self.kubelets.runtime.container_mut(at).filter(|container| container.exit.is_none()) {
            change(container);
            self.touch(&at.sandbox);
        }
    }
}
