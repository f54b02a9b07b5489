//! A process, and how it makes and collects others.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::pipes::PipeId;
use super::{Audience, Context, Descriptor, Frame, Scope};
use crate::command::{Failure, Outcome, Step};
use crate::{Stream, limits};

pub type Pid = u32;

/// What a blocked process waits for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// Another process of this shell, or nothing at all.
    Others,
    Until(i64),
    /// A program or a file, which can change at any time; and perhaps a time.
    Outside(Option<i64>),
}

#[derive(Clone)]
pub struct Job {
    pub number: u32,
    pub text: Rc<str>,
}

#[derive(Clone)]
pub struct Child {
    /// Set once it has ended.
    pub status: Option<i32>,
    /// Set if it runs in the background.
    pub job: Option<Job>,
}

#[derive(Clone)]
pub struct Task {
    pub pid: Pid,
    /// `None` for the shell itself.
    pub parent: Option<Pid>,
    pub generation: u32,
    pub stack: Vec<Frame>,
    pub scope: Scope,
    pub descriptors: BTreeMap<u8, Descriptor>,
    pub children: BTreeMap<Pid, Child>,
    /// Commands by signal number.
    pub traps: BTreeMap<u8, Rc<str>>,
    pub signals: Vec<(u8, Audience)>,
    /// `$?`
    pub status: i32,
    /// `None` while it can run.
    pub wait: Option<Wait>,
    /// The pipe that it wrote to last. It pauses while that is full.
    pub last_pipe: Option<PipeId>,
}

impl Task {
    pub fn first(pid: Pid, scope: Scope, input: Descriptor) -> Self {
        let descriptors = [(0, input), (1, Descriptor::Owner(Stream::Out)), (2, Descriptor::Owner(Stream::Err))];
        Self::new(pid, scope, descriptors.into())
    }

    fn new(pid: Pid, scope: Scope, descriptors: BTreeMap<u8, Descriptor>) -> Self {
        Self {
            pid,
            parent: None,
            generation: 0,
            stack: Vec::new(),
            scope,
            descriptors,
            children: BTreeMap::new(),
            traps: BTreeMap::new(),
            signals: Vec::new(),
            status: 0,
            wait: None,
            last_pipe: None,
        }
    }

    /// Whether a failure here is being tested, and so is no error for `set -e`.
    pub fn is_tested(&self) -> bool {
        self.scope.tested || self.stack.iter().any(Frame::tests)
    }

    pub fn foreground_children(&self) -> impl Iterator<Item = Pid> {
        self.children.iter().filter(|(_, child)| child.job.is_none()).map(|(pid, _)| *pid)
    }
}

impl Context<'_> {
    /// Starts a copy of this process that runs one frame. `adjust` prepares it.
    pub fn fork(&mut self, frame: Frame, adjust: &dyn Fn(&mut Task)) -> Result<Pid, Failure> {
        if self.system.tasks.len() >= limits::PROCESSES || self.task.generation >= limits::GENERATIONS {
            return Err(self.halt());
        }
        let pid = self.system.next_pid();
        let mut child = Task::new(pid, self.task.scope.clone(), self.task.descriptors.clone());
        (child.parent, child.generation) = (Some(self.task.pid), self.task.generation + 1);
        child.status = self.task.status;
        child.scope.tested = self.task.is_tested();
        child.scope.variables.random = self.task.scope.variables.random.fork();
        let ignored = self.task.traps.iter().filter(|(_, command)| command.is_empty());
        child.traps = ignored.map(|(signal, command)| (*signal, command.clone())).collect();
        child.stack.push(frame);
        adjust(&mut child);
        self.task.children.insert(pid, Child { status: None, job: None });
        self.system.tasks.insert(pid, Box::new(child));
        self.system.pipes.touch();
        self.charge(4 * limits::BYTES_PER_FUEL);
        Ok(pid)
    }

    /// Runs a frame as another program would: in this process if it has nothing else left to do, which is how
    /// `sh -c` comes to be PID 1, and otherwise in a child.
    pub fn hand_over(&mut self, frame: Frame, adjust: &dyn Fn(&mut Task)) -> Outcome {
        if self.is_last_command() && self.task.generation < limits::GENERATIONS {
            self.task.stack = vec![frame];
            self.task.generation += 1;
            self.system.pipes.touch();
            adjust(self.task);
        } else {
            let child = self.fork(frame, adjust)?;
            self.push(Frame::Await(vec![child]));
        }
        Ok(Step::Handed)
    }

    /// Ends every process but the shell itself, since whichever went past the limit would only do so again.
    fn halt(&mut self) -> Failure {
        self.system.halted = true;
        Failure::new(format!(
            "past the simulator's limit of {} processes, or of {} inside one another; all were stopped",
            limits::PROCESSES,
            limits::GENERATIONS
        ))
    }

    /// The status of a child that has ended, which is then forgotten.
    pub fn reap(&mut self, pid: Pid) -> Option<i32> {
        let status = self.task.children.get(&pid).map_or(Some(127), |child| child.status)?;
        self.task.children.remove(&pid);
        Some(status)
    }

    /// Makes a child a background job, and gives its number.
    pub fn background(&mut self, pid: Pid, text: Rc<str>) -> u32 {
        let children = &mut self.task.children;
        if children.len() > limits::FINISHED_JOBS
            && let Some((&oldest, _)) = children.iter().find(|(_, child)| child.job.is_some() && child.status.is_some())
        {
            children.remove(&oldest);
        }
        let running = children.values().filter(|child| child.status.is_none());
        let number = running.filter_map(|child| child.job.as_ref()).next_back().map_or(1, |job| job.number + 1);
        children.insert(pid, Child { status: None, job: Some(Job { number, text }) });
        self.task.scope.last_job = Some(pid);
        number
    }
}
