//! All the processes of one shell, and their turns.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

use super::pipes::Pipes;
use super::{Audience, Context, Frame, KILL, Pid, Task, Wait};
use crate::{Host, Options, Stream, limits};

#[derive(Clone)]
pub struct System {
    pub options: Rc<Options>,
    /// The shell itself has the lowest number.
    pub tasks: BTreeMap<Pid, Box<Task>>,
    pub root: Pid,
    pub pipes: Pipes,
    /// Behind `/dev/urandom` and `mktemp`.
    pub random: fastrand::Rng,
    pub output: Vec<(Stream, Vec<u8>)>,
    pub output_bytes: usize,
    pub exited: Option<i32>,
    pub(super) polls: u64,
    pub polled_at: i64,
    /// Fuel used in this poll.
    pub spent: usize,
    /// Whether anything has happened in this round that could unblock a process.
    pub(super) progressed: bool,
    /// Set when a limit on processes has been passed.
    pub(super) halted: bool,
    /// Whether the last poll ended with work left.
    pub busy: bool,
    last_pid: Pid,
    last_turn: Pid,
}

impl System {
    pub fn new(options: Options, root: Task, pipes: Pipes) -> Self {
        Self {
            random: fastrand::Rng::with_seed(!options.seed),
            options: Rc::new(options),
            root: root.pid,
            last_pid: root.pid + 5,
            tasks: [(root.pid, Box::new(root))].into(),
            pipes,
            output: Vec::new(),
            output_bytes: 0,
            exited: None,
            polls: 0,
            polled_at: 0,
            spent: 0,
            progressed: false,
            halted: false,
            busy: false,
            last_turn: 0,
        }
    }

    pub(super) fn next_pid(&mut self) -> Pid {
        self.last_pid = self.last_pid.wrapping_add(1);
        self.last_pid
    }

    pub(super) fn print(&mut self, stream: Stream, bytes: &[u8]) {
        self.output_bytes += bytes.len();
        match self.output.last_mut() {
            Some((last, text)) if *last == stream => text.extend(bytes),
            _ => self.output.push((stream, bytes.into())),
        }
    }

    fn has_fuel(&self) -> bool {
        self.spent < limits::FUEL && self.output_bytes < limits::PENDING_BYTES
    }

    /// Gives out turns, round after round, until all are blocked or the fuel is gone.
    pub fn run(&mut self, host: &mut dyn Host) {
        (self.polls, self.polled_at, self.spent) = (self.polls + 1, host.now(), 0);
        // A round that the last poll cut short goes on where it was, so that no process is starved.
        self.progressed = self.last_turn != 0;
        self.busy = true;
        while self.busy && self.has_fuel() {
            let next = self.tasks.range((Bound::Excluded(self.last_turn), Bound::Unbounded)).next();
            self.last_turn = next.map_or(0, |(pid, _)| *pid);
            if let Some(mut task) = self.tasks.remove(&self.last_turn) {
                self.take_turn(&mut task, host);
                self.put_back(task, host);
            } else {
                self.recount_pipes();
                self.busy = std::mem::take(&mut self.progressed);
            }
        }
        self.busy &= self.exited.is_none();
    }

    fn take_turn(&mut self, task: &mut Task, host: &mut dyn Host) {
        let end = self.spent + limits::TURN;
        task.scope.started.get_or_insert_with(|| host.now());
        task.wait = None;
        let mut cx = Context::new(task, self, host);
        while cx.task.wait.is_none() && cx.system.spent < end && !cx.system.halted {
            cx.system.spent += 1;
            if !cx.task.signals.is_empty() {
                cx.handle_signals();
            }
            if cx.task.stack.is_empty() {
                cx.run_exit_trap();
            }
            if cx.task.last_pipe.is_some_and(|pipe| cx.system.pipes.is_full(pipe)) {
                cx.task.wait = Some(Wait::Others);
                break;
            }
            let Some(frame) = cx.task.stack.pop() else { break };
            cx.step(frame);
            cx.system.progressed |= cx.task.wait.is_none();
        }
    }

    fn put_back(&mut self, task: Box<Task>, host: &mut dyn Host) {
        let is_prompt = task.pid == self.root && self.options.role == crate::Role::Interactive;
        let is_done = task.stack.is_empty() && task.signals.is_empty() && !task.traps.contains_key(&super::EXIT);
        if is_prompt || !is_done {
            self.tasks.insert(task.pid, task);
        } else if task.pid == self.root {
            self.exited = Some(task.status);
            self.end_others(host);
        } else {
            let parent = task.parent.and_then(|parent| self.tasks.get_mut(&parent));
            if let Some(record) = parent.and_then(|parent| parent.children.get_mut(&task.pid)) {
                record.status = Some(task.status);
            }
            self.pipes.touch();
            self.progressed = true;
        }
        if std::mem::take(&mut self.halted) {
            self.halt(host);
        }
    }

    /// Ends every process but the shell itself, at once.
    fn end_others(&mut self, host: &mut dyn Host) {
        let root = self.tasks.remove(&self.root);
        for frame in std::mem::take(&mut self.tasks).values().flat_map(|task| &task.stack) {
            if let Frame::Running(running) = frame {
                running.utility.cancel(host);
            }
        }
        self.tasks.extend(root.map(|root| (root.pid, root)));
        self.pipes.touch();
    }

    fn halt(&mut self, host: &mut dyn Host) {
        self.end_others(host);
        let Some(mut root) = self.tasks.remove(&self.root) else { return };
        root.children.clear();
        root.wait = None;
        Context::new(&mut root, self, host).drop_command();
        self.tasks.insert(root.pid, root);
        self.progressed = true;
    }

    /// Ends the shell on its next poll, whatever its role.
    pub fn kill(&mut self) {
        Rc::make_mut(&mut self.options).role = crate::Role::Script;
        self.signal(self.root, KILL, Audience::Process);
    }

    fn recount_pipes(&mut self) {
        if !self.pipes.is_touched() {
            return;
        }
        self.spent += self.tasks.values().map(|task| 1 + task.stack.len() / 16).sum::<usize>();
        let tasks = self.tasks.values();
        self.pipes.recount(
            &mut tasks
                .flat_map(|task| task.descriptors.values().chain(task.stack.iter().filter_map(Frame::descriptor))),
        );
        self.progressed = true;
    }
}
