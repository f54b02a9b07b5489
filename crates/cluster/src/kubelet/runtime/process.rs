//! A shell inside a container: its command, a probe, a hook or `kubectl exec`.

use api::{SECOND, Time};
use shell::{Chunk, FileSystem, Flavour, Host, Options, Poll, ProgramId, Progress, Role, Shell, Signal, Stream};

use super::container::KILLED;
use super::disk::Disk;
use super::programs::Program;
use super::{Address, held};
use crate::{Cluster, TICK};

/// A shell that never blocks is given its turns further and further apart, up to this, to keep long runs quick.
const LONGEST_REST: i64 = 60 * SECOND;

/// About how much of a shell's fuel takes as long as a step of the cluster.
const FUEL_PER_STEP: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Main,
    /// A probe or a hook.
    Handler,
    Exec,
    /// An interactive shell.
    Prompt,
}

#[derive(Clone)]
pub(crate) struct Process {
    shell: Shell,
    purpose: Purpose,
    programs: Programs,
    /// How many polls in a row it has run out of fuel.
    busy: i64,
    due: Option<Time>,
    /// Whether it has yet to be told that a write failed on the limit for all containers.
    was_refused: bool,
    /// The bytes that its shell may hold uncounted. Those it starts with are counted as the container's variables.
    allowed: usize,
    /// Its part of the container's total.
    counted: usize,
    /// Whether it has been killed on the limit for all shells.
    is_too_large: bool,
}

#[derive(Clone, Default)]
struct Programs {
    running: Vec<(ProgramId, Program)>,
    spawned: u64,
    reached_out: bool,
    /// The first word of the command that the process was started with.
    first: Option<String>,
}

/// What a shell can reach while it is polled.
struct Jail<'a> {
    cluster: &'a mut Cluster,
    at: &'a Address,
    disk: Disk,
    purpose: Purpose,
    programs: &'a mut Programs,
}

impl Process {
    /// `None` if the container is gone.
    pub fn start(
        cluster: &Cluster,
        at: &Address,
        purpose: Purpose,
        argv: &[String],
        stdin: Vec<u8>,
    ) -> Option<Box<Self>> {
        let runtime = &cluster.kubelets.runtime;
        let (sandbox, plan) = (runtime.sandbox(&at.sandbox)?, &runtime.container(at)?.plan);
        let mut env = plan.env.all();
        env.entry("HOSTNAME".into()).or_insert(sandbox.hostname.to_string());
        env.entry("HOME".into()).or_insert(if plan.uid == 0 { "/root" } else { "/" }.into());
        let mut shell = Shell::new(Options {
            flavour: Flavour::Busybox,
            role: match purpose {
                Purpose::Main => Role::PidOne,
                Purpose::Handler | Purpose::Exec => Role::Script,
                Purpose::Prompt => Role::Interactive,
            },
            name: "sh".into(),
            env,
            cwd: shell::path::resolve("/", plan.spec["workingDir"].str()),
            hostname: sandbox.hostname.to_string(),
            user: if plan.uid == 0 { "root".into() } else { plan.uid.to_string() },
            uid: plan.uid,
            gid: plan.gid,
            seed: cluster.names.dice(&[&at.id, &cluster.now.0.to_string()]).u64(..),
            stdin,
            ..Options::default()
        });
        if purpose != Purpose::Prompt {
            shell.exec(argv);
        }
        let programs = Programs { first: argv.first().cloned(), ..Programs::default() };
        let allowed = shell.bytes() + held::SHELL_ALLOWANCE;
        Some(Box::new(Self {
            shell,
            purpose,
            programs,
            busy: 0,
            due: None,
            was_refused: false,
            allowed,
            counted: 0,
            is_too_large: false,
        }))
    }

    /// Lets it run, and gives its status if it has ended, or is back at its prompt.
    pub fn poll(&mut self, cluster: &mut Cluster, at: &Address) -> Option<i32> {
        if self.busy > 0 && self.due.is_some_and(|due| cluster.now < due) {
            return None;
        }
        let Self { shell, programs, .. } = self;
        let mut jail = Jail { disk: cluster.open_disk(at)?, cluster, at, purpose: self.purpose, programs };
        let progress = shell.poll(&mut jail);
        jail.cluster.save_disk(at, &mut jail.disk);
        self.was_refused |= jail.disk.was_full;
        cluster.kubelets.runtime.computed += (shell.fuel_spent() / FUEL_PER_STEP) as u64;
        self.busy = if progress == Progress::Busy { self.busy + 1 } else { 0 };
        self.due = match self.busy {
            0 => self.shell.next_wake().map(Time),
            turns => Some(cluster.now + (turns * TICK).min(LONGEST_REST)),
        };
        if let Progress::Exited { status } | Progress::Idle { status } = progress {
            self.release(cluster, at);
            return Some(status);
        }
        // Replicas do not multiply a client's commands.
        if matches!(self.purpose, Purpose::Main | Purpose::Handler) {
            let bytes = self.shell.bytes().saturating_sub(self.allowed);
            self.is_too_large = !cluster.kubelets.runtime.has_room_for_shells(bytes.saturating_sub(self.counted));
            self.count(cluster, at, if self.is_too_large { 0 } else { bytes });
        }
        self.is_too_large.then_some(KILLED)
    }

    /// Gives back its memory, as it will not be polled again.
    pub fn release(&mut self, cluster: &mut Cluster, at: &Address) {
        self.count(cluster, at, 0);
    }

    fn count(&mut self, cluster: &mut Cluster, at: &Address, bytes: usize) {
        let (runtime, old) = (&mut cluster.kubelets.runtime, std::mem::replace(&mut self.counted, bytes));
        if bytes != old
            && let Some(container) = runtime.container_mut(at)
        {
            container.in_shells = container.in_shells + bytes - old;
            runtime.recount(at, cluster.now);
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.is_too_large
    }

    pub fn run(&mut self, line: &str) {
        self.shell.run(line);
    }

    pub fn cwd(&self) -> &str {
        self.shell.cwd()
    }

    pub fn next_poll(&self) -> Option<Time> {
        self.due
    }

    pub fn take_output(&mut self) -> Vec<Chunk> {
        let mut output = self.shell.take_output();
        let refusals =
            [std::mem::take(&mut self.was_refused).then(held::refusal), self.is_too_large.then(held::shell_refusal)];
        for refusal in refusals.into_iter().flatten() {
            output.push(Chunk { stream: Stream::Err, text: format!("[simulator] {refusal}\n") });
        }
        output
    }

    pub fn signal(&mut self, signal: Signal) {
        self.shell.signal(signal);
        self.due = None;
    }

    /// How many turns in a row it has spent without waiting.
    pub fn busy_turns(&self) -> i64 {
        self.busy
    }

    /// Whether it has run a program that can see outside the Pod.
    pub fn has_reached_out(&self) -> bool {
        self.programs.reached_out
    }
}

impl Programs {
    fn place(&self, id: ProgramId) -> Option<usize> {
        self.running.iter().position(|(other, _)| *other == id)
    }
}

impl Jail<'_> {
    fn reopen_disk(&mut self) {
        if let Some(mut disk) = self.cluster.open_disk(self.at) {
            disk.was_full = self.disk.was_full;
            self.disk = disk;
        }
    }
}

impl Host for Jail<'_> {
    fn now(&self) -> i64 {
        self.cluster.now.0
    }

    fn files(&mut self) -> &mut dyn FileSystem {
        &mut self.disk
    }

    fn spawn(&mut self, argv: &[String]) -> Option<ProgramId> {
        let program = Program::find(self.cluster.kubelets.runtime.container(self.at)?, self.purpose, argv);
        let own = self.programs.first.as_ref().filter(|first| argv.first() == Some(first));
        let program = program.or(own.map(|name| Program::missing(name, self.purpose)))?;
        self.programs.spawned += 1;
        self.programs.reached_out |= program.reaches_out();
        let id = ProgramId(self.programs.spawned);
        self.programs.running.push((id, program));
        Some(id)
    }

    fn poll(&mut self, id: ProgramId, process: &mut shell::Process) -> Poll {
        let Some(place) = self.programs.place(id) else { return Poll::Exit(1) };
        // A program may read or write these files through the cluster, as a server does.
        self.cluster.save_disk(self.at, &mut self.disk);
        let poll =
            self.programs.running[place].1.poll(self.cluster, self.at, &mut shell::Io::new(process, &mut self.disk));
        self.cluster.save_disk(self.at, &mut self.disk);
        self.reopen_disk();
        if matches!(poll, Poll::Exit(_)) {
            self.programs.running.remove(place);
        }
        poll
    }

    fn kill(&mut self, id: ProgramId) {
        if let Some(place) = self.programs.place(id) {
            self.programs.running.remove(place).1.kill(self.cluster, self.at);
        }
    }

    fn terminate(&mut self, id: ProgramId) {
        if self.programs.place(id).is_some_and(|place| matches!(self.programs.running[place].1, Program::Server)) {
            self.cluster.terminate_server(self.at);
            self.cluster.advance_server(self.at);
        }
    }

    fn terminate_pid_one(&mut self) -> bool {
        self.cluster.save_disk(self.at, &mut self.disk);
        self.cluster.terminate_container(self.at);
        self.cluster.touch(&self.at.sandbox);
        self.reopen_disk();
        true
    }

    fn has_program(&self, name: &str) -> bool {
        let container = self.cluster.kubelets.runtime.container(self.at);
        container.and_then(|container| Program::find(container, Purpose::Exec, &[name.into()])).is_some()
    }
}
