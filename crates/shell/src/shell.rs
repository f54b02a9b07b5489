//! The shell as its owner sees it.

use crate::{Chunk, Host, Options, Stream};

/// How far a shell got when it was polled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// An interactive shell has run all that it was given, and `status` is `$?`. Background jobs may remain:
    /// see [`Shell::has_jobs`] and [`Shell::next_wake`].
    Idle { status: i32 },
    /// The shell has ended, and its jobs with it.
    Exited { status: i32 },
    /// The foreground is blocked. Poll at `until` (Unix milliseconds), or sooner if something has changed that a
    /// program or a followed file depends on. `None` means that no timer will wake it.
    Waiting { until: Option<i64> },
    /// It ran out of fuel. Take the output, let a tick pass, and poll again.
    Busy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Ctrl-C: goes to everything in the foreground, and drops the text that is queued.
    Interrupt,
    Term,
    Kill,
}

#[derive(Clone, Debug)]
pub struct Shell {
    output: Vec<Chunk>,
}

impl Shell {
    pub fn new(options: Options) -> Self {
        Self { output: vec![Chunk { stream: Stream::Err, text: format!("{}: no interpreter\n", options.name) }] }
    }

    /// Queues script text, to be parsed and run command by command.
    pub fn run(&mut self, _script: &str) {}

    /// Queues one command with its arguments as they are, such as a container's `command`. It takes the shell's
    /// place, so `["sh", "-c", …]` is PID 1 if this shell was.
    pub fn exec(&mut self, _argv: &[String]) {}

    /// Whether `text` can run as it stands, or a prompt should ask for another line.
    pub fn is_complete(_text: &str) -> bool {
        true
    }

    /// Does a bounded, deterministic amount of work.
    pub fn poll(&mut self, _host: &mut dyn Host) -> Progress {
        Progress::Exited { status: 127 }
    }

    /// What has been printed since the last call, in order.
    pub fn take_output(&mut self) -> Vec<Chunk> {
        std::mem::take(&mut self.output)
    }

    /// Sends a signal, which takes effect on the next poll.
    pub fn signal(&mut self, _signal: Signal) {}

    /// The command that the foreground is blocked in, such as `sleep 30`.
    pub fn waiting_on(&self) -> Option<String> {
        None
    }

    /// Whether any background job is running.
    pub fn has_jobs(&self) -> bool {
        false
    }

    /// The earliest time at which anything, background jobs included, wants a poll. A time that is not in the
    /// future means the next tick.
    pub fn next_wake(&self) -> Option<i64> {
        None
    }

    /// Whether something waits on more than the clock: an external program, or a file that `tail -f` follows.
    pub fn is_watching(&self) -> bool {
        false
    }

    pub fn cwd(&self) -> &str {
        "/"
    }

    /// The builtins, utilities, functions and aliases, sorted, for completion.
    pub fn command_names(&self) -> Vec<String> {
        Vec::new()
    }
}
