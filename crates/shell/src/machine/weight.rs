//! About the memory that a shell holds, for an owner that runs thousands of them.

use std::rc::Rc;

use super::{Frame, Scope, System, Task};
use crate::limits;

/// What each takes besides its texts. They are not `size_of`, which differs in wasm.
const PROCESS_BYTES: usize = 512;
const FRAME_BYTES: usize = 96;

impl System {
    pub fn bytes(&self) -> usize {
        let parent = |task: &Task| Some(&self.tasks.get(&task.parent?)?.scope);
        let processes: usize = self.tasks.values().map(|task| task.bytes(parent(task))).sum();
        processes + self.pipes.bytes() + self.output_bytes
    }
}

impl Task {
    /// Leaves out what it still shares with its parent.
    fn bytes(&self, parent: Option<&Scope>) -> usize {
        let Scope { variables, arguments, .. } = &self.scope;
        let shares_arguments = parent.is_some_and(|parent| Rc::ptr_eq(&parent.arguments, arguments));
        let arguments = if shares_arguments { 0 } else { limits::weight(arguments) };
        let variables = variables.bytes_beyond(parent.map(|parent| &parent.variables));
        let frames: usize = self.stack.iter().map(|frame| FRAME_BYTES + weight(frame)).sum();
        let traps: usize = self.traps.values().map(|command| command.len()).sum();
        PROCESS_BYTES + arguments + variables + frames + traps
    }
}

fn weight(frame: &Frame) -> usize {
    match frame {
        Frame::Input(script) => script.bytes(),
        Frame::Pending(pending) => pending.bytes(),
        Frame::Capture(capture) => capture.bytes(),
        Frame::Launch(argv, _) => limits::weight(argv),
        Frame::Running(running) => limits::weight(&running.argv) + running.utility.bytes(),
        other => other.bytes(),
    }
}
