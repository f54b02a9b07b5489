//! `kubectl exec`: a command that a client runs in a container.

use api::{ApiError, Failure, Object, pod};
use shell::{Io, Poll, Signal};

use super::container::KILLED;
use super::log::container_status;
use super::{Address, Process, Purpose};
use crate::Cluster;

#[derive(Clone)]
pub struct Exec {
    at: Address,
    process: Box<Process>,
}

impl Cluster {
    pub fn exec(&self, pod: &Object, container: &str, argv: &[String], stdin: Vec<u8>) -> Result<Exec, ApiError> {
        if pod::node(pod).is_empty() {
            let message = format!("pod {} does not have a host assigned", pod.name());
            return Err(ApiError::new(Failure::BadRequest, message));
        }
        self.reach_kubelet(pod)?;
        let id = container_status(pod, container)["containerID"].text();
        let at = Address { sandbox: pod.metadata()["uid"].text(), id };
        let process = self.is_running(&at).then(|| Process::start(self, &at, Purpose::Exec, argv, stdin)).flatten();
        let message =
            format!("Internal error occurred: unable to upgrade connection: container not found ({container:?})");
        process.map(|process| Exec { at, process }).ok_or(ApiError::new(Failure::InternalError, message))
    }
}

impl Exec {
    /// Lets the command run, and passes on what it prints. It dies with its container.
    pub fn poll(&mut self, cluster: &mut Cluster, io: &mut Io) -> Poll {
        if !cluster.is_running(&self.at) {
            return Poll::Exit(KILLED);
        }
        let status = self.process.poll(cluster, &self.at);
        self.process.take_output().iter().for_each(|chunk| io.print(chunk.stream, &chunk.text));
        status.map_or(Poll::Wait { until: self.process.next_poll().map(|time| time.0) }, Poll::Exit)
    }

    /// Ends the command early, so that it lets go of its ports.
    pub fn kill(&mut self, cluster: &mut Cluster) {
        self.process.signal(Signal::Kill);
        self.process.poll(cluster, &self.at);
    }
}
