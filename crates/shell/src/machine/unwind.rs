//! How commands end: normally, by `break` and `return`, by an error, or by `exit`.

use super::signals::ERROR;
use super::{Audience, Context, EXIT, Frame, KILL};
use crate::syntax::Script;

#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Break,
    Continue,
}

impl Context<'_> {
    /// Sets `$?` at the end of a command, and acts on a failure that nothing tests.
    pub fn finish(&mut self, status: i32) {
        self.task.status = status;
        self.task.scope.stage_statuses.splice(.., [status]);
        let trap = self.task.traps.get(&ERROR).cloned();
        if status == 0 || !(trap.is_some() || self.is_set("errexit")) || self.task.is_tested() {
            return;
        }
        if self.is_set("errexit") {
            self.push(Frame::Exit(status));
        }
        let inherited = self.call_place().is_none() || self.is_set("errtrace");
        if let Some(command) = trap.filter(|_| inherited && !self.is_in_trap()) {
            self.run_trap(&command);
        }
    }

    fn is_in_trap(&self) -> bool {
        self.task.stack.iter().any(|frame| matches!(frame, Frame::Trap(_)))
    }

    pub(super) fn run_trap(&mut self, command: &str) {
        self.push(Frame::Trap(self.task.status));
        self.push(Frame::Evaluate(Script::new(command, self.task.scope.line)));
    }

    /// Undoes what a frame has set up.
    pub(super) fn discard(&mut self, frame: Frame) {
        match frame {
            Frame::Restore(number, saved) => drop(self.set_descriptor(number, saved)),
            Frame::Unassign(hidden) => self.task.scope.variables.restore(hidden),
            Frame::Call(call) => {
                self.task.scope.calls.pop();
                self.task.scope.variables.restore(call.hidden);
                if let Some(arguments) = call.arguments {
                    self.task.scope.arguments = arguments;
                }
            }
            Frame::Running(running) => {
                running.utility.cancel(self.host);
                self.system.pipes.touch();
            }
            Frame::Capture(_) => self.system.pipes.touch(),
            _ => {}
        }
    }

    /// Discards frames until `depth` are left.
    pub fn unwind(&mut self, depth: usize) {
        while self.task.stack.len() > depth
            && let Some(frame) = self.task.stack.pop()
        {
            self.discard(frame);
        }
    }

    /// Ends the process after its `EXIT` trap. A prompt only drops what it was doing.
    pub fn exit(&mut self, status: i32) {
        self.unwind(0);
        self.task.status = status;
        self.run_exit_trap();
    }

    pub(super) fn run_exit_trap(&mut self) {
        if !self.is_prompt()
            && let Some(command) = self.task.traps.remove(&EXIT)
        {
            self.run_trap(&command);
        }
    }

    /// After an error, bash goes on with the next command that it reads, and busybox exits.
    pub(super) fn abandon(&mut self, message: &str) {
        self.report(message);
        self.drop_command();
    }

    pub(super) fn drop_command(&mut self) {
        self.kill_foreground();
        let input = self.task.stack.iter().rposition(|frame| matches!(frame, Frame::Input(_)));
        match input.filter(|_| self.is_prompt() || !self.is_busybox()) {
            Some(place) => {
                self.unwind(place + 1);
                self.finish(1);
            }
            None => self.exit(self.wording(1, 2)),
        }
    }

    pub(super) fn kill_foreground(&mut self) {
        for pid in self.task.foreground_children().collect::<Vec<_>>() {
            self.system.signal(pid, KILL, Audience::Foreground);
            self.task.children.remove(&pid);
        }
    }

    /// Leaves up to `count` loops of the current function. False if there is none.
    pub fn jump(&mut self, jump: Jump, count: usize) -> bool {
        let frames = self.task.stack.iter().enumerate().rev().take_while(|(_, frame)| !matches!(frame, Frame::Call(_)));
        let Some((place, _)) = frames.filter(|(_, frame)| frame.is_loop()).take(count).last() else { return false };
        self.unwind(place + usize::from(jump == Jump::Continue));
        true
    }

    /// The place on the stack of the innermost function or sourced file.
    pub fn call_place(&self) -> Option<usize> {
        self.task.stack.iter().rposition(|frame| matches!(frame, Frame::Call(_)))
    }

    /// Whether nothing is left to do after the current command, which can then take the process's place.
    pub fn is_last_command(&self) -> bool {
        let spent = |frame: &Frame| match frame {
            Frame::Input(script) => script.bytes_left() == 0,
            other => matches!(other, Frame::Restore(..) | Frame::Unassign(_)),
        };
        !self.is_prompt() && self.task.traps.is_empty() && self.task.stack.iter().all(spent)
    }
}
