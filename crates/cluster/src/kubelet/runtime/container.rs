//! One run of a container: its start, its first process and its end.

use std::rc::Rc;

use api::{Text, Time, Value};
use shell::Signal;

use super::server::Server;
use super::serving::Listener;
use super::{Address, Held, Log, Mount, Process, Purpose, Tree};
use crate::Cluster;
use crate::kubelet::env::Environment;
use crate::kubelet::images::Image;

pub(super) const KILLED: i32 = 137;

/// What the kubelet asks the runtime to run.
#[derive(Clone)]
pub(crate) struct Blueprint {
    pub spec: Value,
    pub image: Rc<Image>,
    /// `command` and `args`, with variables expanded. Empty for the image's server.
    pub argv: Vec<String>,
    pub env: Environment,
    pub mounts: Vec<Mount>,
    /// Where the service account's files go, if anywhere.
    pub token_folder: Text,
    pub uid: u32,
    pub gid: u32,
    /// Bytes: its own limit, or else all that the node has.
    pub memory_limit: i64,
    /// Whether its Pod waits for it to end, as for an init container or a Job's.
    pub is_task: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exit {
    pub code: i32,
    pub at: Time,
    pub out_of_memory: bool,
    pub message: Text,
}

#[derive(Clone)]
pub(crate) struct Container {
    pub(super) id: Text,
    pub(super) plan: Blueprint,
    /// `None` until something needs more than the image's own files.
    pub(super) root: Option<Tree>,
    /// The shell that is PID 1. With none, the server is.
    pub(super) main: Option<Box<Process>>,
    pub(super) server: Option<Server>,
    pub(super) listeners: Vec<Listener>,
    pub(super) log: Log,
    /// The bytes that the shells of its command, its probes and its hooks count for.
    pub(super) in_shells: usize,
    /// Its part of the runtime's totals.
    pub(super) counted: Held,
    pub hung: bool,
    pub exit: Option<Exit>,
}

impl Container {
    pub(super) fn name(&self) -> &str {
        self.plan.spec["name"].str()
    }

    /// Fills in `$(NAME)` from its environment.
    pub fn expand(&self, text: &str) -> String {
        self.plan.env.expand(text)
    }

    /// When its server next changes by itself.
    pub fn next_milestone(&self) -> Option<Time> {
        self.server.as_ref()?.next_milestone()
    }

    /// When its shell next has something to do.
    pub fn next_poll(&self) -> Option<Time> {
        self.main.as_ref().filter(|_| !self.hung)?.next_poll()
    }
}

impl Cluster {
    pub(in crate::kubelet) fn start_container(&mut self, at: &Address, plan: Blueprint) {
        let runtime = &mut self.kubelets.runtime;
        let Some(sandbox) = runtime.sandboxes.get_mut(&at.sandbox) else { return };
        let is_namesake = |other: &Container| other.plan.spec["name"] == plan.spec["name"];
        if sandbox.containers.iter().filter(|other| is_namesake(other)).count() > 1 {
            let oldest = sandbox.containers.iter().position(is_namesake).unwrap_or_default();
            runtime.held.replace(sandbox.containers.remove(oldest).counted, Held::default());
        }
        let (argv, is_idle) = (plan.argv.clone(), plan.awaits_input());
        sandbox.containers.reserve_exact(1);
        sandbox.containers.push(Container {
            id: at.id.clone(),
            plan,
            root: None,
            main: None,
            server: None,
            listeners: Vec::new(),
            log: Log::default(),
            in_shells: 0,
            counted: Held::default(),
            hung: false,
            exit: None,
        });
        match &argv[..] {
            _ if is_idle => {}
            [] => self.start_server(at, &[]),
            argv => self.keep_main(at, Process::start(self, at, Purpose::Main, argv, Vec::new())),
        }
    }

    /// Lets a container do what is due.
    pub(in crate::kubelet) fn advance_container(&mut self, at: &Address) {
        self.advance_server(at);
        self.advance_shell(at);
        self.kubelets.runtime.recount(at, self.now);
    }

    fn advance_shell(&mut self, at: &Address) {
        let has_shell = self.kubelets.runtime.container(at).is_some_and(|it| it.main.is_some() && !it.hung);
        let container = has_shell.then(|| self.kubelets.runtime.container_mut(at)).flatten();
        let Some(mut main) = container.and_then(|container| container.main.take()) else { return };
        let status = main.poll(self, at);
        let output = main.take_output();
        if let Some(container) = self.kubelets.runtime.container_mut(at) {
            output.iter().for_each(|chunk| container.log.write(self.now, &chunk.text));
        }
        match status {
            Some(_) if main.is_too_large() => self.kill_for_memory(at),
            Some(code) => self.end_container(at, code),
            None => self.keep_main(at, Some(main)),
        }
    }

    fn keep_main(&mut self, at: &Address, main: Option<Box<Process>>) {
        if let Some(container) = self.kubelets.runtime.container_mut(at).filter(|it| it.exit.is_none()) {
            container.main = main;
        }
    }

    /// Sends SIGTERM to PID 1, and to nothing else.
    pub(in crate::kubelet) fn terminate_container(&mut self, at: &Address) {
        let Some(container) = self.kubelets.runtime.container_mut(at).filter(|it| !it.hung) else { return };
        match &mut container.main {
            Some(main) => main.signal(Signal::Term),
            None => self.terminate_server(at),
        }
        self.advance_container(at);
    }

    pub(in crate::kubelet) fn kill_container(&mut self, at: &Address) {
        self.end_container(at, KILLED);
    }

    pub(super) fn end_container(&mut self, at: &Address, code: i32) {
        let (now, message) = (self.now, self.termination_message(at, code));
        self.alter(at, |container| {
            container.exit = Some(Exit { code, at: now, out_of_memory: false, message });
            container.log.flush(now);
            container.listeners.clear();
            (container.main, container.server, container.root) = (None, None, None);
        });
        self.kubelets.runtime.recount(at, self.now);
    }

    pub(super) fn kill_for_memory(&mut self, at: &Address) {
        self.end_container(at, KILLED);
        if let Some(exit) = self.kubelets.runtime.container_mut(at).and_then(|container| container.exit.as_mut()) {
            exit.out_of_memory = true;
        }
    }

    /// What it left in its `terminationMessagePath`, or else the end of its log, if it asked for that.
    fn termination_message(&self, at: &Address, code: i32) -> Text {
        const LONGEST: usize = 4096;
        const LOG_LINES: usize = 80;
        let Some(container) = self.kubelets.runtime.container(at) else { return Text::default() };
        let spec = &container.plan.spec;
        let mut text = self.kubelets.runtime.read(container, spec["terminationMessagePath"].str()).unwrap_or_default();
        if text.is_empty() && code != 0 && spec["terminationMessagePolicy"] == "FallbackToLogsOnError" {
            text = container.log.last(LOG_LINES).map(|line| line.text.as_str()).collect();
        }
        text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST))..].into()
    }
}
