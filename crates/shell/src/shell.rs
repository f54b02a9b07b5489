//! The shell as its owner sees it.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use crate::machine::{Audience, Descriptor, Frame, INTERRUPT, Lookup, Pipes, Scope, System, TERMINATE, Task, Wait};
use crate::syntax::Script;
use crate::{Chunk, Flavour, Host, Options, Role, builtins, escapes, utilities};

const DEFAULT_PATH: &str = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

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

#[derive(Clone)]
pub struct Shell {
    system: System,
}

impl fmt::Debug for Shell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Shell({} processes)", self.system.tasks.len())
    }
}

impl Shell {
    pub fn new(mut options: Options) -> Self {
        let home = if options.uid == 0 { "/root" } else { &options.cwd };
        for (name, value) in [("PATH", DEFAULT_PATH), ("HOME", home), ("PWD", &options.cwd)] {
            options.env.entry(name.into()).or_insert_with(|| value.into());
        }
        let pid = if options.role == Role::PidOne { 1 } else { 100 };
        let mut scope = Scope::new(&options.name, &options.env, &options.cwd, pid, options.seed);
        scope.arguments = std::mem::take(&mut options.arguments).into();
        scope.aliases = Rc::new(std::mem::take(&mut options.aliases));
        scope.numbered = options.role != Role::Interactive;
        scope.switch("braceexpand", options.flavour == Flavour::Bash);
        let mut pipes = Pipes::default();
        let stdin = std::mem::take(&mut options.stdin);
        let input = if stdin.is_empty() { Descriptor::Null } else { pipes.filled(stdin.into()) };
        Self { system: System::new(options, Task::first(pid, scope, input), pipes) }
    }

    /// Queues script text, to be parsed and run command by command.
    pub fn run(&mut self, script: &str) {
        self.queue(Frame::Input(Script::new(script, 1)));
    }

    /// Queues one command with its arguments as they are, such as a container's `command`. It takes the shell's
    /// place, so `["sh", "-c", …]` is PID 1 if this shell was.
    pub fn exec(&mut self, argv: &[String]) {
        self.queue(Frame::Launch(argv.into(), Lookup::By("exec")));
    }

    fn queue(&mut self, frame: Frame) {
        if let Some(root) = self.system.tasks.get_mut(&self.system.root) {
            root.stack.insert(0, frame);
        }
    }

    /// Whether `text` can run as it stands, or a prompt should ask for another line.
    pub fn is_complete(text: &str) -> bool {
        Script::new(text, 1).is_complete()
    }

    /// Does a bounded, deterministic amount of work.
    pub fn poll(&mut self, host: &mut dyn Host) -> Progress {
        self.system.run(host);
        match self.root() {
            None => Progress::Exited { status: self.system.exited.unwrap_or(0) },
            Some(root) if root.stack.is_empty() && self.system.options.role == Role::Interactive => {
                Progress::Idle { status: root.status }
            }
            Some(_) if self.system.busy => Progress::Busy,
            Some(_) => Progress::Waiting { until: self.next_wake() },
        }
    }

    fn root(&self) -> Option<&Task> {
        self.system.tasks.get(&self.system.root).map(Box::as_ref)
    }

    /// What has been printed since the last call, in order.
    pub fn take_output(&mut self) -> Vec<Chunk> {
        self.system.output_bytes = 0;
        let output = std::mem::take(&mut self.system.output).into_iter();
        output.map(|(stream, bytes)| Chunk { stream, text: String::from_utf8_lossy(&bytes).into() }).collect()
    }

    /// Sends a signal, which takes effect on the next poll.
    pub fn signal(&mut self, signal: Signal) {
        match signal {
            // It would otherwise be kept for the next command.
            Signal::Interrupt if self.root().is_some_and(|root| root.stack.is_empty()) => {}
            Signal::Interrupt => self.system.signal(self.system.root, INTERRUPT, Audience::Foreground),
            Signal::Term => self.system.signal(self.system.root, TERMINATE, Audience::Process),
            Signal::Kill => self.system.kill(),
        }
    }

    /// The command that the foreground is blocked in, such as `sleep 30`.
    pub fn waiting_on(&self) -> Option<String> {
        let mut task = self.root()?;
        loop {
            if let Some(Frame::Running(running)) = task.stack.last() {
                return Some(escapes::command_line(&running.argv));
            }
            task = task.foreground_children().find_map(|pid| self.system.tasks.get(&pid))?;
        }
    }

    /// Whether any background job is running.
    pub fn has_jobs(&self) -> bool {
        let is_foreground = |task: &Task| {
            let parent = task.parent.and_then(|parent| self.system.tasks.get(&parent));
            parent.and_then(|parent| parent.children.get(&task.pid)).is_some_and(|child| child.job.is_none())
        };
        self.system.tasks.values().any(|task| task.parent.is_some() && !is_foreground(task))
    }

    /// The earliest time at which anything, background jobs included, wants a poll. A time that is not in the
    /// future means the next tick.
    pub fn next_wake(&self) -> Option<i64> {
        if self.system.busy {
            return Some(self.system.polled_at);
        }
        let times = self.system.tasks.values().filter_map(|task| match task.wait? {
            Wait::Others => None,
            Wait::Until(time) => Some(time),
            Wait::Outside(time) => time,
        });
        times.min()
    }

    /// Whether the last poll ran out of fuel, in the foreground or in a job.
    pub fn is_computing(&self) -> bool {
        self.system.busy
    }

    /// The fuel that the last poll used. A poll has 10,000.
    pub fn fuel_spent(&self) -> usize {
        self.system.spent
    }

    /// About the memory that its processes, pipes and untaken output hold. It is the same on every machine.
    pub fn bytes(&self) -> usize {
        self.system.bytes()
    }

    /// Whether something waits on more than the clock: an external program, or a file that `tail -f` follows.
    pub fn is_watching(&self) -> bool {
        self.system.tasks.values().any(|task| matches!(task.wait, Some(Wait::Outside(_))))
    }

    pub fn cwd(&self) -> &str {
        self.root().map_or(&self.system.options.cwd, |root| &root.scope.cwd)
    }

    /// The builtins, utilities, functions and aliases, sorted, for completion.
    pub fn command_names(&self) -> Vec<String> {
        let mut names: BTreeSet<&str> = builtins::ALL.iter().chain(utilities::ALL).map(|(name, _)| *name).collect();
        if let Some(Task { scope, .. }) = self.root() {
            names.extend(scope.functions.keys().map(|name| &**name).chain(scope.aliases.keys().map(String::as_str)));
        }
        names.into_iter().map(String::from).collect()
    }
}
