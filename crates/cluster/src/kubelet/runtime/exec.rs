//! A command or a prompt that a client runs in a container, for `kubectl exec` and `kubectl run -it`.

use api::{ApiError, Failure, Object, pod};
use shell::{Io, Poll, Signal, path};

use super::container::KILLED;
use super::log::container_status;
use super::{Address, Blueprint, Process, Purpose};
use crate::Cluster;

/// A command that computes for this many turns in a row, which is over an hour, is taken to be endless.
const MOST_BUSY_TURNS: i64 = 300;

/// Where a command's input comes from.
pub enum Input {
    Bytes(Vec<u8>),
    /// The reader, a line at a time. Only a shell can be talked to: to anything else this is no input.
    Keyboard,
}

#[derive(Clone)]
pub struct Exec {
    at: Address,
    process: Box<Process>,
    /// Whether it stands for the container's own shell, so that the container ends with it.
    is_main: bool,
    dialogue: Option<Dialogue>,
}

#[derive(Clone)]
enum Dialogue {
    Running,
    /// The prompt is showing, after a command that ended with this status.
    Prompting(i32),
    Typed(i32, String),
}

fn is_shell(argv: &[String]) -> bool {
    let is_known = |program: &String| matches!(path::name(program), "sh" | "ash" | "bash");
    argv.split_first()
        .is_some_and(|(program, flags)| is_known(program) && flags.iter().all(|it| it == "-i" || it == "-l"))
}

impl Blueprint {
    /// Whether it is a shell with its input held open, which idles until someone attaches to it.
    pub(super) fn awaits_input(&self) -> bool {
        self.spec["stdin"].is_true() && (is_shell(&self.argv) || (self.argv.is_empty() && self.image.name.is_empty()))
    }
}

impl Cluster {
    pub fn exec(&self, pod: &Object, container: &str, argv: &[String], input: Input) -> Result<Exec, ApiError> {
        if pod::node(pod).is_empty() {
            return Err(ApiError::new(
                Failure::BadRequest,
                format!("pod {} does not have a host assigned", pod.name()),
            ));
        }
        self.reach_kubelet(pod)?;
        let id = container_status(pod, container)["containerID"].text();
        self.begin_exec(Address { sandbox: pod.uid().clone(), id }, argv, input).ok_or_else(|| {
            let cause = format!("unable to upgrade connection: container not found ({container:?})");
            ApiError::new(Failure::InternalError, format!("Internal error occurred: {cause}"))
        })
    }

    /// Takes over a container's shell, if it has one that waits for input.
    pub fn attach(&self, at: &Address, input: Input) -> Option<Exec> {
        self.kubelets.runtime.container(at).filter(|container| container.plan.awaits_input())?;
        Some(Exec { is_main: true, ..self.begin_exec(at.clone(), &["sh".into()], input)? })
    }

    fn begin_exec(&self, at: Address, argv: &[String], input: Input) -> Option<Exec> {
        let (purpose, stdin) = match input {
            Input::Keyboard if is_shell(argv) => (Purpose::Prompt, Vec::new()),
            Input::Keyboard => (Purpose::Exec, Vec::new()),
            Input::Bytes(bytes) => (Purpose::Exec, bytes),
        };
        let process = Process::start(self, &at, purpose, argv, stdin).filter(|_| self.is_running(&at))?;
        Some(Exec { at, process, is_main: false, dialogue: (purpose == Purpose::Prompt).then_some(Dialogue::Running) })
    }
}

impl Exec {
    /// Lets the command run, and passes on what it prints. It dies with its container.
    pub fn poll(&mut self, cluster: &mut Cluster, io: &mut Io) -> Poll {
        if !cluster.is_running(&self.at) {
            return Poll::Exit(KILLED);
        }
        if let Some(status) = self.take_line(io) {
            return self.end(cluster, status);
        }
        let status = self.process.poll(cluster, &self.at);
        self.process.take_output().iter().for_each(|chunk| io.print(chunk.stream, &chunk.text));
        if self.process.busy_turns() > MOST_BUSY_TURNS {
            io.err(&format!("the command ran past the simulator's limit of {MOST_BUSY_TURNS} turns without waiting\n"));
            self.kill(cluster);
            return self.end(cluster, KILLED);
        }
        match (status, &mut self.dialogue) {
            (Some(status), None) => return self.end(cluster, status),
            (Some(status), Some(dialogue @ Dialogue::Running)) => {
                let is_root = cluster.kubelets.runtime.container(&self.at).is_some_and(|it| it.plan.uid == 0);
                io.out(&format!("{} {} ", self.process.cwd(), if is_root { '#' } else { '$' }));
                *dialogue = Dialogue::Prompting(status);
            }
            _ => {}
        }
        Poll::Wait { until: self.process.next_poll().map(|time| time.0) }
    }

    pub fn is_prompting(&self) -> bool {
        matches!(self.dialogue, Some(Dialogue::Prompting(_)))
    }

    /// Answers the prompt.
    pub fn type_line(&mut self, line: &str) {
        if let Some(Dialogue::Prompting(status)) = self.dialogue {
            self.dialogue = Some(Dialogue::Typed(status, line.trim().into()));
        }
    }

    /// Echoes a typed line and hands it to the shell. Gives the status to leave with if the line is `exit`.
    fn take_line(&mut self, io: &mut Io) -> Option<i32> {
        let Some(Dialogue::Typed(status, line)) = &self.dialogue else { return None };
        io.out(&format!("{line}\n"));
        if let ["exit", code @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..] {
            return Some(code.first().and_then(|code| code.parse::<u8>().ok()).map_or(*status, i32::from));
        }
        self.process.run(line);
        self.dialogue = Some(Dialogue::Running);
        None
    }

    fn end(&mut self, cluster: &mut Cluster, status: i32) -> Poll {
        if self.is_main {
            cluster.end_container(&self.at, status);
        }
        Poll::Exit(status)
    }

    /// Ends the command early, so that it lets go of its ports.
    pub fn kill(&mut self, cluster: &mut Cluster) {
        if cluster.is_running(&self.at) {
            self.process.signal(Signal::Kill);
            self.process.poll(cluster, &self.at);
        }
    }
}
