//! Starting a command: its substitutions, its redirections, and then the command itself.

use std::rc::Rc;

use super::frame::{Phase, While};
use super::plan::{Action, Plan};
use super::{Context, Descriptor, Frame, Lookup, Pid, Task, Wait};
use crate::command::Failure;
use crate::expand::{Expander, Stop};
use crate::syntax::{Kind, Node, Substitution};
use crate::{escapes, limits};

#[derive(Clone)]
pub struct Pending {
    command: Node,
    /// The results of its substitutions so far.
    substituted: Vec<Rc<str>>,
    /// The status of the last one, which is the status of a bare assignment.
    status: i32,
}

impl Pending {
    pub fn new(command: Node) -> Self {
        Self { command, substituted: Vec::new(), status: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.substituted.iter().map(|text| text.len()).sum()
    }
}

#[derive(Clone)]
pub struct Capture {
    pub output: Descriptor,
    child: Pid,
    text: Vec<u8>,
}

impl Capture {
    pub fn bytes(&self) -> usize {
        self.text.len()
    }
}

fn connect(task: &mut Task, number: u8, descriptor: &Descriptor) {
    task.descriptors.insert(number, descriptor.clone());
}

impl Context<'_> {
    pub(super) fn start(&mut self, pending: Pending) {
        self.task.scope.line = pending.command.line;
        if self.task.stack.len() > limits::FRAMES {
            return self
                .abandon(&format!("recursion is deeper than the simulator's limit of {} frames", limits::FRAMES));
        }
        if self.task.stack.iter().map(Frame::bytes).sum::<usize>() > limits::VARIABLE_BYTES {
            return self.abandon(&limits::too_large("what the open calls and loops hold", limits::VARIABLE_BYTES));
        }
        self.charge(self.task.stack.len() / 4);
        let before = self.task.scope.variables.clone();
        let mut expander = Expander::new(self, &pending.substituted);
        let planned = expander.plan(&pending.command);
        let traces = expander.traces;
        let started = match planned {
            Ok(plan) => {
                traces.iter().for_each(|trace| self.trace(trace));
                self.carry_out(plan, &pending)
            }
            Err(stop) => {
                let stopped = self.stop(stop, pending);
                self.task.scope.variables = before;
                stopped
            }
        };
        if let Err(failure) = started {
            self.abandon(&failure.message);
        }
    }

    fn stop(&mut self, stop: Stop, pending: Pending) -> Result<(), Failure> {
        match stop {
            Stop::Substitute(kind, body) => self.substitute(kind, &body, pending),
            Stop::Fatal(message) if !self.is_prompt() => {
                self.report(&message);
                self.exit(self.wording(1, 2));
                Ok(())
            }
            Stop::Error(message) | Stop::Fatal(message) => Err(message.into()),
        }
    }

    fn substitute(&mut self, kind: Substitution, body: &Node, mut pending: Pending) -> Result<(), Failure> {
        let pipe = self.system.pipes.create();
        let (reader, writer) = (Descriptor::Reader(pipe), Descriptor::Writer(pipe));
        let (number, theirs, ours) =
            if kind == Substitution::WriteTo { (0, reader, writer) } else { (1, writer, reader) };
        let child = self.fork(Frame::run(body), &|child| {
            connect(child, number, &theirs);
            child.scope.substitutions += 1;
            child.scope.switch("errexit", false);
        })?;
        if kind == Substitution::Output {
            let capture = Capture { output: ours, child, text: Vec::new() };
            self.task.stack.extend([Frame::Pending(pending), Frame::Capture(capture)]);
            return Ok(());
        }
        self.task.children.remove(&child);
        let free = (10..=63).rfind(|number| !self.task.descriptors.contains_key(number));
        let free = free.ok_or_else(|| Failure::new("Too many open files"))?;
        self.lend_descriptor(free, Some(ours));
        pending.substituted.push(format!("/dev/fd/{free}").into());
        self.push(Frame::Pending(pending));
        Ok(())
    }

    pub(super) fn capture(&mut self, mut capture: Capture) {
        let status = match self.drain(&capture.output, &mut capture.text, limits::VALUE_BYTES) {
            Ok(ended) => ended.then(|| self.reap(capture.child)).flatten(),
            Err(message) => return self.abandon(&format!("command substitution: {message}")),
        };
        let Some(status) = status else { return self.block(Frame::Capture(capture), Wait::Others) };
        self.system.pipes.touch();
        if let Some(Frame::Pending(pending)) = self.task.stack.last_mut() {
            pending.substituted.push(String::from_utf8_lossy(&capture.text).trim_end_matches('\n').into());
            pending.status = status;
        }
    }

    fn carry_out(&mut self, plan: Plan, pending: &Pending) -> Result<(), Failure> {
        if let Action::Launch(argv, hidden) = &plan.action {
            if self.is_set("xtrace") {
                self.trace(&escapes::command_line(argv));
            }
            if !hidden.is_empty() {
                self.push(Frame::Unassign(hidden.clone()));
            }
        }
        let depth = self.task.stack.len();
        for (number, mode, target) in plan.redirects {
            let target = target.ok_or_else(|| String::from("ambiguous redirect"));
            if let Err(message) = target.and_then(|target| self.redirect(number, mode, &target)) {
                self.report(&message);
                self.finish(1);
                return Ok(());
            }
        }
        match plan.action {
            // With no command, `exec` makes its redirections last.
            Action::Launch(argv, _) if argv == ["exec"] => {
                self.task.stack.truncate(depth);
                self.finish(0);
            }
            Action::Launch(argv, _) => self.launch(argv, Lookup::Everything),
            Action::Nothing => self.finish(pending.status),
            Action::Finish(status) => self.finish(status),
            Action::Push(frame) => self.push(frame),
            Action::Structure => self.enter(&pending.command.kind)?,
        }
        Ok(())
    }

    fn enter(&mut self, kind: &Kind) -> Result<(), Failure> {
        let (frame, first) = match kind {
            Kind::List(commands) => (Frame::List(commands.clone(), 0), None),
            Kind::Chain(links) => (Frame::Chain(links.clone(), 0), None),
            Kind::If(arms) => (Frame::If(arms.clone(), 0), None),
            Kind::Not(inner) => (Frame::Not, Some(inner)),
            Kind::Conditional(tests) => (Frame::Verdict, Some(tests)),
            Kind::Timed(inner) => (Frame::Timer { started: self.host.now() }, Some(inner)),
            Kind::While { condition, body, step } => {
                let (body, step) = (body.clone(), step.clone());
                let state = While { condition: condition.clone(), body, step, phase: Phase::Testing, status: 0 };
                (Frame::While(state), Some(condition))
            }
            Kind::Subshell(body) => (self.pipeline(std::slice::from_ref(body))?, None),
            Kind::Pipeline(stages) => (self.pipeline(stages)?, None),
            Kind::Background { body, text } => return self.start_job(body, text),
            Kind::Function { name, body } => {
                self.task.scope.functions.insert_mut(name.clone(), body.clone());
                // In a real script no alias applies, so `k() { … }` must not be hidden by the predefined `k`.
                Rc::make_mut(&mut self.task.scope.aliases).remove(&**name);
                self.task.status = 0;
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.push(frame);
        self.task.stack.extend(first.map(Frame::run));
        Ok(())
    }

    fn pipeline(&mut self, stages: &[Node]) -> Result<Frame, Failure> {
        let mut children = Vec::new();
        let mut input = None;
        for (place, stage) in stages.iter().enumerate() {
            let output = (place + 1 < stages.len()).then(|| self.system.pipes.create());
            children.push(self.fork(Frame::run(stage), &|child| {
                child.descriptors.extend(input.map(|pipe| (0, Descriptor::Reader(pipe))));
                child.descriptors.extend(output.map(|pipe| (1, Descriptor::Writer(pipe))));
            })?);
            input = output;
        }
        Ok(Frame::Await(children))
    }

    fn start_job(&mut self, body: &Node, text: &Rc<str>) -> Result<(), Failure> {
        let pid = self.fork(Frame::run(body), &|child| connect(child, 0, &Descriptor::Null))?;
        let number = self.background(pid, text.clone());
        if self.is_prompt() {
            self.err(&format!("[{number}] {pid}\n"));
        }
        self.task.status = 0;
        Ok(())
    }
}
