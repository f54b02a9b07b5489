//! What a process has left to do, and one step of each kind of frame.

use std::rc::Rc;

use super::launch::Running;
use super::start::{Capture, Pending};
use super::{Context, Descriptor, Lookup, Pid, Wait};
use crate::syntax::{Connector, Node, Script};
use crate::variables::{Hidden, Variable};

#[derive(Clone)]
pub enum Frame {
    /// Text that the shell was given to run.
    Input(Script),
    /// Text from `eval`, `source` or a trap.
    Evaluate(Script),
    /// A command that has yet to be expanded and started.
    Pending(Pending),
    /// A `$(…)` that is running, for the `Pending` frame below.
    Capture(Capture),
    /// A command whose words are final.
    Launch(Vec<String>, Lookup),
    Running(Running),
    /// Children in the foreground: a subshell, or the stages of a pipeline.
    Await(Vec<Pid>),
    /// Each of these three holds the place of what comes next.
    List(Rc<[Node]>, usize),
    Chain(Rc<[(Connector, Node)]>, usize),
    If(Rc<[(Node, Node)]>, usize),
    While(While),
    For {
        name: Rc<str>,
        values: Rc<[String]>,
        next: usize,
        bytes: usize,
        body: Node,
    },
    Not,
    /// The end of `[[ … ]]`.
    Verdict,
    Timer {
        started: i64,
    },
    Call(Call),
    /// Undoes a redirection.
    Restore(u8, Option<Descriptor>),
    /// Undoes the assignments in front of a command.
    Unassign(Vec<Hidden>),
    /// The end of a trap, with the `$?` from before it.
    Trap(i32),
    Exit(i32),
}

#[derive(Clone)]
pub struct While {
    pub condition: Node,
    pub body: Node,
    pub step: Option<Node>,
    pub phase: Phase,
    /// The status of the body's last run.
    pub status: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Testing,
    InBody,
}

/// A function or a sourced file that is running.
#[derive(Clone)]
pub struct Call {
    /// The caller's arguments, if they were replaced.
    pub arguments: Option<Rc<[String]>>,
    /// The variables that `local` has hidden.
    pub hidden: Vec<Hidden>,
    /// The bytes of arguments and hidden variables.
    pub bytes: usize,
}

impl Frame {
    pub fn run(command: &Node) -> Self {
        Self::Pending(Pending::new(command.clone()))
    }

    /// Whether it looks at the status of what runs above it.
    pub fn tests(&self) -> bool {
        matches!(self, Self::Chain(..) | Self::If(..) | Self::Not | Self::Verdict)
            || matches!(self, Self::While(While { phase: Phase::Testing, .. }))
    }

    /// The memory that it holds, which recursion multiplies.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Evaluate(script) => script.bytes(),
            Self::For { bytes, .. } | Self::Call(Call { bytes, .. }) => *bytes,
            Self::Unassign(hidden) => hidden.iter().flat_map(|(_, held)| held).map(Variable::bytes).sum(),
            _ => 0,
        }
    }

    pub fn is_loop(&self) -> bool {
        matches!(self, Self::While(_) | Self::For { .. })
    }

    /// The descriptor that it keeps open, beside those of its process.
    pub fn descriptor(&self) -> Option<&Descriptor> {
        match self {
            Self::Restore(_, saved) => saved.as_ref(),
            Self::Capture(capture) => Some(&capture.output),
            Self::Running(running) => running.utility.descriptor(),
            _ => None,
        }
    }
}

impl Context<'_> {
    /// Takes one step of a frame that has been popped. It is pushed back if it has more to do.
    pub(super) fn step(&mut self, frame: Frame) {
        match frame {
            Frame::Input(script) => self.read_command(script, Frame::Input),
            Frame::Evaluate(script) => self.read_command(script, Frame::Evaluate),
            Frame::Pending(pending) => self.start(pending),
            Frame::Capture(capture) => self.capture(capture),
            Frame::Launch(argv, lookup) => self.launch(argv, lookup),
            Frame::Running(running) => self.resume(running),
            Frame::Await(children) => self.collect(children),
            Frame::List(commands, next) => self.step_list(commands, next),
            Frame::Chain(links, next) => self.step_chain(links, next),
            Frame::If(arms, next) => self.step_if(arms, next),
            Frame::While(state) => self.step_while(state),
            Frame::For { name, values, next, bytes, body } => {
                let Some(value) = values.get(next) else { return };
                if let Err(message) = self.assign(&name, value) {
                    return self.abandon(&message);
                }
                let run = Frame::run(&body);
                self.task.stack.extend([Frame::For { name, values, next: next + 1, bytes, body }, run]);
            }
            Frame::Not => self.task.status = (self.task.status == 0).into(),
            Frame::Timer { started } => self.print_time(started),
            Frame::Trap(status) => self.task.status = status,
            Frame::Exit(status) => self.exit(status),
            Frame::Verdict | Frame::Call(_) => {
                self.discard(frame);
                self.finish(self.task.status);
            }
            Frame::Restore(..) | Frame::Unassign(_) => self.discard(frame),
        }
    }

    pub(super) fn block(&mut self, frame: Frame, wait: Wait) {
        self.push(frame);
        self.task.wait = Some(wait);
    }

    fn read_command(&mut self, mut script: Script, frame: fn(Script) -> Frame) {
        let before = script.bytes_left();
        match script.next_command(&self.task.scope.aliases) {
            Ok(None) => {}
            Ok(Some(parsed)) => {
                self.charge(4 * (before - script.bytes_left()));
                if let Some((line, delimiter)) = parsed.open_document.filter(|_| !self.is_busybox()) {
                    self.task.scope.line = script.line().saturating_sub(1);
                    self.report(&format!(
                        "warning: here-document at line {line} delimited by end-of-file (wanted `{delimiter}')"
                    ));
                }
                self.task.stack.extend([frame(script), Frame::run(&parsed.command)]);
            }
            Err(error) => {
                self.charge(4 * before);
                self.report_syntax(error);
                if matches!(frame(script), Frame::Input(_)) && !self.is_prompt() {
                    self.exit(2)
                } else {
                    self.finish(2)
                }
            }
        }
    }

    fn step_list(&mut self, commands: Rc<[Node]>, next: usize) {
        let Some(command) = commands.get(next).map(Frame::run) else { return self.task.status = 0 };
        if next + 1 < commands.len() {
            self.push(Frame::List(commands, next + 1));
        }
        self.push(command);
    }

    fn step_chain(&mut self, links: Rc<[(Connector, Node)]>, next: usize) {
        let wanted = if self.task.status == 0 { Connector::And } else { Connector::Or };
        let Some(place) = (next..links.len()).find(|&place| place == 0 || links[place].0 == wanted) else { return };
        let command = Frame::run(&links[place].1);
        if place + 1 < links.len() {
            self.push(Frame::Chain(links, place + 1));
        }
        self.push(command);
    }

    fn step_if(&mut self, arms: Rc<[(Node, Node)]>, next: usize) {
        if next > 0 && self.task.status == 0 {
            return self.push(Frame::run(&arms[next - 1].1));
        }
        match arms.get(next).map(|(condition, _)| Frame::run(condition)) {
            Some(condition) => self.task.stack.extend([Frame::If(arms, next + 1), condition]),
            None => self.task.status = 0,
        }
    }

    fn step_while(&mut self, mut state: While) {
        if state.phase == Phase::InBody {
            (state.phase, state.status) = (Phase::Testing, self.task.status);
            let (condition, step) = (Frame::run(&state.condition), state.step.as_ref().map(Frame::run));
            self.task.stack.extend([Frame::While(state), condition].into_iter().chain(step));
        } else if self.task.status == 0 {
            state.phase = Phase::InBody;
            let body = Frame::run(&state.body);
            self.task.stack.extend([Frame::While(state), body]);
        } else {
            self.task.status = state.status;
        }
    }

    fn collect(&mut self, children: Vec<Pid>) {
        if children.iter().any(|pid| self.task.children.get(pid).is_some_and(|child| child.status.is_none())) {
            return self.block(Frame::Await(children), Wait::Others);
        }
        let statuses: Vec<i32> = children.into_iter().filter_map(|pid| self.reap(pid)).collect();
        let deciding = statuses.iter().copied().rfind(|&status| status != 0 || !self.is_set("pipefail"));
        self.finish(deciding.unwrap_or(0));
        self.task.scope.stage_statuses = statuses;
    }

    /// Commands take no processor time here, only virtual time.
    fn print_time(&mut self, started: i64) {
        let elapsed = self.host.now() - started;
        let (minutes, seconds, milliseconds) = (elapsed / 60_000, elapsed / 1000 % 60, elapsed % 1000);
        self.err(&self.wording(
            format!("\nreal\t{minutes}m{seconds}.{milliseconds:03}s\nuser\t0m0.000s\nsys\t0m0.000s\n"),
            format!("real\t{minutes}m {seconds}.{:02}s\nuser\t0m 0.00s\nsys\t0m 0.00s\n", milliseconds / 10),
        ));
    }
}
