//! A host with a virtual clock and two programs, and the one way in which the tests run a script.

use std::collections::BTreeMap;

use reconcile_shell::{FileSystem, Files, Flavour, Host, Io, Options, Poll, Process, ProgramId, Progress, Role, Shell};

/// 2025-01-01T00:00:00Z
pub const START: i64 = 1_735_689_600_000;
const TICK: i64 = 100;
const POLLS: usize = 20_000;

#[derive(Clone)]
pub struct Machine {
    pub now: i64,
    pub files: Files,
    /// Each with the time of its next line, if it is a `ticker`.
    pub programs: BTreeMap<u64, (Vec<String>, i64)>,
    pub terminated: bool,
    started: u64,
}

impl Host for Machine {
    fn now(&self) -> i64 {
        self.now
    }

    fn files(&mut self) -> &mut dyn FileSystem {
        &mut self.files
    }

    fn spawn(&mut self, argv: &[String]) -> Option<ProgramId> {
        self.has_program(&argv[0]).then(|| {
            self.started += 1;
            self.programs.insert(self.started, (argv.into(), self.now));
            ProgramId(self.started)
        })
    }

    /// `ticker` prints the time each second, for ever. `shout [FILE]` prints its input in capitals.
    fn poll(&mut self, ProgramId(id): ProgramId, process: &mut Process) -> Poll {
        let mut io = Io::new(process, &mut self.files);
        let (argv, next) = self.programs.get_mut(&id).expect("only running programs are polled");
        if argv[0] == "shout" {
            let input = argv.get(1).and_then(|name| io.read(name).ok()).or_else(|| io.stdin());
            let Some(input) = input else { return Poll::Wait { until: None } };
            io.out(&String::from_utf8_lossy(&input).to_uppercase());
        } else if !self.terminated {
            if self.now >= *next {
                io.out(&format!("tick {}\n", (self.now - START) / 1000));
                *next += 1000;
            }
            return Poll::Wait { until: Some(*next) };
        }
        self.programs.remove(&id);
        Poll::Exit(0)
    }

    fn kill(&mut self, ProgramId(id): ProgramId) {
        self.programs.remove(&id).expect("only running programs are killed");
    }

    fn terminate(&mut self, _: ProgramId) {
        self.terminated = true;
    }

    fn has_program(&self, name: &str) -> bool {
        matches!(name, "ticker" | "shout")
    }
}

#[derive(Clone)]
pub struct Session {
    pub shell: Shell,
    pub machine: Machine,
}

impl Session {
    pub fn new(flavour: Flavour, role: Role) -> Self {
        let options = Options { flavour, role, name: "script.sh".into(), cwd: "/work".into(), ..Options::default() };
        let files = Files::with_home("/work");
        let machine = Machine { now: START, files, programs: BTreeMap::new(), terminated: false, started: 0 };
        Self { shell: Shell::new(options), machine }
    }

    /// What is printed in the next `seconds`, and then how the shell stands unless it has ended well.
    pub fn play(&mut self, seconds: i64) -> String {
        let end = self.machine.now + seconds * 1000;
        let mut printed = String::new();
        for _ in 0..POLLS {
            let progress = self.shell.poll(&mut self.machine);
            printed.extend(self.shell.take_output().into_iter().map(|chunk| chunk.text));
            let next = match progress {
                Progress::Exited { status: 0 } | Progress::Idle { status: 0 } => return printed,
                Progress::Exited { status } | Progress::Idle { status } => return format!("{printed}[{status}]\n"),
                Progress::Busy => self.machine.now + TICK,
                Progress::Waiting { until } => until.unwrap_or(i64::MAX),
            };
            self.machine.now = next.min(end);
            if next > end {
                break;
            }
        }
        printed + "[running]\n"
    }
}

pub fn run(flavour: Flavour, script: &str) -> String {
    let mut session = Session::new(flavour, Role::Script);
    session.shell.run(script);
    session.play(600)
}
