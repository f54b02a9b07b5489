//! What a shell needs from whoever runs it.

use crate::{FileSystem, Process};

/// The host's name for a program that it has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProgramId(pub u64);

/// How far a program got when it was polled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poll {
    /// It has ended with this status, and the host may forget it.
    Exit(i32),
    /// It is polled again at `until` (Unix milliseconds), and on any `Shell::poll` before then.
    Wait { until: Option<i64> },
}

/// The clock, the files and the external programs. The host keeps the programs that are running.
pub trait Host {
    /// Virtual time, in Unix milliseconds.
    fn now(&self) -> i64;

    fn files(&mut self) -> &mut dyn FileSystem;

    /// Starts a program, or answers `None` for "command not found". Asked after functions, builtins and utilities.
    fn spawn(&mut self, argv: &[String]) -> Option<ProgramId>;

    /// Lets a program run. `Io::new(process, files)` is the program's view of its process.
    fn poll(&mut self, program: ProgramId, process: &mut Process) -> Poll;

    /// Ends a program that has not exited. It is never polled again.
    fn kill(&mut self, program: ProgramId);

    /// SIGTERM for a program that has taken the place of PID 1, by `exec` or as its last command. It goes on being
    /// polled, and exits when it likes.
    fn terminate(&mut self, _program: ProgramId) {}

    /// `kill 1` from a shell that is not PID 1 itself, as under `kubectl exec`. False if there is no such process.
    fn terminate_pid_one(&mut self) -> bool {
        false
    }

    /// Whether `spawn` knows this name, for `command -v`, `type` and `which`.
    fn has_program(&self, name: &str) -> bool;

    /// Told of each command that was not found.
    fn not_found(&mut self, _argv: &[String]) {}
}
