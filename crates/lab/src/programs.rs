//! The machine that the terminals run on, and the programs that it has besides the shell's own.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use api::schema::Descriptions;
use api::{Cause, Hint, Message, Time};
use cluster::{CLIENTS, Client, Cluster, Origin, TICK};
use kubectl::{Config, Context, Editor, Kubectl};
use shell::{FileSystem, Files, Io, Options, Poll, Process, ProgramId, Shell};

use crate::referee::Permitted;
use crate::sim;
use crate::work::Work;

/// Where the reader's files are, and where a terminal starts.
pub const HOME: &str = "/home/reader";

/// What `kubectl explain` prints. They are the same in every world, so they are set once, from outside: by the command
/// line as it starts, and by the page when it first needs them. Until then `explain` waits.
pub static DESCRIPTIONS: OnceLock<Descriptions> = OnceLock::new();

pub(crate) const PROGRAMS: [&str; 5] = ["kubectl", "sim", CLIENTS[0], CLIENTS[1], CLIENTS[2]];

/// How many programs that only read a script can start in one tick.
const READS_PER_TICK: u32 = 4;

#[derive(Clone)]
enum Program {
    Kubectl(Kubectl),
    Sim(Vec<String>),
    Client(Client),
}

#[derive(Clone)]
struct Running {
    program: Program,
    has_begun: bool,
}

#[derive(Clone)]
pub(crate) struct Machine {
    pub cluster: Cluster,
    pub files: Files,
    pub config: Config,
    pub editor: Editor,
    pub permitted: Permitted,
    pub work: Work,
    running: BTreeMap<ProgramId, Running>,
    spawned: u64,
    seed: u64,
}

impl Machine {
    pub fn new(cluster: Cluster, seed: u64) -> Self {
        let (files, config) = (Files::with_home(HOME), Config::default());
        let permitted = Permitted::default();
        Self {
            cluster,
            files,
            config,
            editor: Editor::Absent,
            permitted,
            work: Work::default(),
            running: BTreeMap::new(),
            spawned: 0,
            seed,
        }
    }

    /// A shell of the reader's, with the role, name and arguments of `options`.
    pub fn shell(&self, options: Options) -> Shell {
        let pairs = |pairs: &[(&str, &str)]| pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Shell::new(Options {
            env: pairs(&[("HOME", HOME), ("USER", "reader")]),
            aliases: pairs(&[("k", "kubectl")]),
            cwd: HOME.into(),
            hostname: "lab".into(),
            user: "reader".into(),
            uid: 1000,
            gid: 1000,
            seed: self.seed,
            ..options
        })
    }

    pub fn close_editor(&mut self, text: Option<String>) {
        if matches!(self.editor, Editor::Open { .. }) {
            self.editor = text.map_or(Editor::Cancelled, Editor::Saved);
        }
    }

    pub fn end_programs(&mut self) {
        while let Some(id) = self.running.keys().next().copied() {
            self.end(id);
        }
    }

    fn end(&mut self, id: ProgramId) {
        if let Some(Program::Kubectl(mut kubectl)) = self.running.remove(&id).map(|running| running.program) {
            kubectl.cancel(&mut self.cluster, &mut self.editor);
        }
    }

    /// Offers a typed line to a program, and says whether it was taken.
    pub fn type_line(&mut self, id: ProgramId, line: &str) -> bool {
        let program = self.running.get_mut(&id).map(|running| &mut running.program);
        if let Some(Program::Kubectl(kubectl)) = program { kubectl.type_line(line) } else { false }
    }

    /// What a program that has begun is waiting for.
    pub fn waiting_for(&self, id: ProgramId) -> Option<Message> {
        match &self.running.get(&id).filter(|running| running.has_begun)?.program {
            Program::Kubectl(kubectl) => Some(kubectl.waiting_for()),
            Program::Sim(_) | Program::Client(_) => None,
        }
    }
}

/// One command's use of programs. A real kubectl takes about a tick, so after one has written, the next waits for the
/// next tick and sees what the controllers made of that. The first never waits, so a paused lab still answers.
#[derive(Clone, Default)]
pub(crate) struct Pace {
    tick: Time,
    spent: u32,
    /// The program that was last left waiting.
    pub waiting: Option<ProgramId>,
}

pub(crate) struct Host<'a> {
    machine: &'a mut Machine,
    pace: &'a mut Pace,
    hints: Vec<Hint>,
}

impl<'a> Host<'a> {
    pub fn new(machine: &'a mut Machine, pace: &'a mut Pace) -> Self {
        if pace.tick != machine.cluster.now() {
            (pace.tick, pace.spent) = (machine.cluster.now(), 0);
        }
        Self { machine, pace, hints: Vec::new() }
    }

    pub fn into_hints(self) -> Vec<Hint> {
        self.hints
    }
}

impl shell::Host for Host<'_> {
    fn now(&self) -> i64 {
        self.machine.cluster.now().0
    }

    fn files(&mut self) -> &mut dyn FileSystem {
        &mut self.machine.files
    }

    fn spawn(&mut self, argv: &[String]) -> Option<ProgramId> {
        let program = match argv.first()?.as_str() {
            "kubectl" => Program::Kubectl(Kubectl::new(argv)),
            "sim" => Program::Sim(argv.to_vec()),
            _ => Program::Client(Client::new(argv)?),
        };
        self.machine.spawned += 1;
        let id = ProgramId(self.machine.spawned);
        self.machine.running.insert(id, Running { program, has_begun: false });
        Some(id)
    }

    fn poll(&mut self, id: ProgramId, process: &mut Process) -> Poll {
        let Machine { cluster, files, config, editor, permitted, work, running, .. } = &mut *self.machine;
        let Some(Running { program, has_begun }) = running.get_mut(&id) else { return Poll::Exit(1) };
        if !*has_begun {
            if self.pace.spent >= READS_PER_TICK {
                return Poll::Wait { until: Some(cluster.now().0 + TICK) };
            }
            (*has_begun, self.pace.spent) = (true, self.pace.spent + 1);
            work.programs += 1;
        }
        let (version, mut io) = (cluster.store().version(), Io::new(process, files));
        let poll = match program {
            Program::Sim(argv) => Poll::Exit(sim::run(argv, permitted, cluster, config.namespace(), &mut io)),
            Program::Client(client) => {
                client.poll(cluster, &Origin { namespace: config.namespace().into(), ip: None }, &mut io)
            }
            Program::Kubectl(kubectl) => kubectl.poll(&mut Context {
                cluster,
                config,
                io,
                hints: &mut self.hints,
                editor,
                descriptions: DESCRIPTIONS.get(),
            }),
        };
        work.printed += process.output.iter().map(|chunk| chunk.text.len() as u64).sum::<u64>();
        if cluster.store().version() != version {
            self.pace.spent = READS_PER_TICK;
        }
        match poll {
            Poll::Exit(_) => drop(running.remove(&id)),
            Poll::Wait { .. } => self.pace.waiting = Some(id),
        }
        poll
    }

    fn kill(&mut self, id: ProgramId) {
        self.machine.end(id);
    }

    fn has_program(&self, name: &str) -> bool {
        PROGRAMS.contains(&name)
    }

    fn not_found(&mut self, argv: &[String]) {
        if let [prompt, _, ..] = argv
            && ["$", "%", "❯"].contains(&prompt.as_str())
        {
            self.hints.push(Hint { cause: Cause::PastedPrompt { prompt: prompt.clone() }, at: None });
        }
    }
}
