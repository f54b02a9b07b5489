//! A terminal: its shell, what is typed ahead, and what has been printed.

use std::collections::VecDeque;
use std::rc::Rc;

use api::{Hint, Time};
use cluster::TICK;
use shell::{ProgramId, Progress, Shell, Signal, Stream};

use crate::programs::{Host, Machine, Pace};

/// The scrollback keeps this much, and always the latest output whole.
const MOST_BLOCKS: usize = 1000;
const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A command, as it starts.
    Prompt(Rc<str>),
    Text(Stream, String),
    Hint(Hint),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Counts this terminal's blocks. After a rewind, a new branch uses the same numbers again.
    pub number: u64,
    pub output: Output,
}

/// A shell, and when it next needs a turn.
#[derive(Clone)]
struct Runner {
    shell: Shell,
    command: Rc<str>,
    progress: Progress,
    wake: Option<Time>,
    pace: Pace,
}

impl Runner {
    fn new(shell: Shell) -> Self {
        Self { shell, command: "".into(), progress: Progress::Idle { status: 0 }, wake: None, pace: Pace::default() }
    }

    fn is_busy(&self) -> bool {
        matches!(self.progress, Progress::Waiting { .. } | Progress::Busy)
    }

    fn start(&mut self, command: Rc<str>, screen: &mut Screen) {
        self.shell.run(&command);
        screen.add(Output::Prompt(command.clone()));
        (self.command, self.pace) = (command, Pace::default());
    }

    fn poll(&mut self, machine: &mut Machine, screen: &mut Screen) {
        let mut host = Host::new(machine, &mut self.pace);
        self.progress = self.shell.poll(&mut host);
        let hints = host.into_hints();
        machine.work.fuel += self.shell.fuel_spent() as u64;
        self.shell.take_output().into_iter().for_each(|chunk| screen.add(Output::Text(chunk.stream, chunk.text)));
        hints.into_iter().for_each(|hint| screen.add(Output::Hint(hint)));
        let cluster = &machine.cluster;
        self.wake = match self.progress {
            Progress::Busy => Some(cluster.now() + TICK),
            _ => self.shell.next_wake().map(|time| cluster.tick_from(Time(time))),
        };
    }
}

#[derive(Clone, Default)]
struct Screen {
    blocks: VecDeque<Rc<Block>>,
    added: u64,
    bytes: usize,
}

impl Screen {
    fn add(&mut self, output: Output) {
        self.added += 1;
        self.bytes += output.bytes();
        self.blocks.push_back(Rc::new(Block { number: self.added, output }));
    }

    fn scroll(&mut self) {
        while self.blocks.len() > MOST_BLOCKS || (self.bytes > MOST_BYTES && self.blocks.len() > 1) {
            self.bytes -= self.blocks.pop_front().map_or(0, |block| block.output.bytes());
        }
    }
}

impl Output {
    fn bytes(&self) -> usize {
        match self {
            Self::Prompt(text) => text.len(),
            Self::Text(_, text) => text.len(),
            Self::Hint(_) => 0,
        }
    }
}

#[derive(Clone)]
pub struct Terminal {
    main: Runner,
    /// Commands that were clicked while the main shell was busy.
    asides: Vec<Runner>,
    typed_ahead: VecDeque<Rc<str>>,
    screen: Screen,
}

impl Terminal {
    pub(crate) fn new(shell: Shell) -> Self {
        Self { main: Runner::new(shell), asides: Vec::new(), typed_ahead: VecDeque::new(), screen: Screen::default() }
    }

    /// The scrollback, oldest first.
    pub fn blocks(&self) -> &VecDeque<Rc<Block>> {
        &self.screen.blocks
    }

    /// Whether a command has the foreground, so that there is no prompt.
    pub fn is_busy(&self) -> bool {
        self.main.is_busy()
    }

    pub fn progress(&self) -> Progress {
        self.main.progress
    }

    pub fn shell(&self) -> &Shell {
        &self.main.shell
    }

    /// Commands that wait for the foreground.
    pub fn typed_ahead(&self) -> &VecDeque<Rc<str>> {
        &self.typed_ahead
    }

    pub(crate) fn waiting_program(&self) -> Option<ProgramId> {
        self.main.pace.waiting
    }

    pub(crate) fn take_blocks(&mut self) -> VecDeque<Rc<Block>> {
        self.screen.bytes = 0;
        std::mem::take(&mut self.screen.blocks)
    }

    /// The command that is running, or ran last.
    pub(crate) fn command(&self) -> Rc<str> {
        self.asides.last().unwrap_or(&self.main).command.clone()
    }

    pub(crate) fn type_in(&mut self, command: Rc<str>) {
        self.typed_ahead.push_back(command);
    }

    pub(crate) fn run_aside(&mut self, shell: Shell, command: Rc<str>) {
        let mut aside = Runner::new(shell);
        aside.start(command, &mut self.screen);
        self.asides.push(aside);
    }

    pub(crate) fn interrupt(&mut self) {
        self.typed_ahead.clear();
        self.screen.add(Output::Text(Stream::Err, "^C\n".into()));
        self.asides.iter_mut().chain([&mut self.main]).for_each(|runner| runner.shell.signal(Signal::Interrupt));
    }

    fn runners(&self) -> impl Iterator<Item = &Runner> {
        self.asides.iter().chain([&self.main])
    }

    pub(crate) fn next_wake(&self) -> Option<Time> {
        self.runners().filter_map(|runner| runner.wake).min()
    }

    /// How many of its shells used the whole of their last turn.
    pub(crate) fn computing(&self) -> usize {
        self.runners().filter(|runner| runner.shell.is_computing()).count()
    }

    /// Whether a change in the cluster could let a command go on.
    pub(crate) fn is_watching(&self) -> bool {
        self.runners().any(|runner| runner.shell.is_watching())
    }

    pub(crate) fn poll(&mut self, machine: &mut Machine) {
        self.screen.scroll();
        self.asides.iter_mut().for_each(|aside| aside.poll(machine, &mut self.screen));
        self.asides.retain(|aside| aside.is_busy() || aside.shell.has_jobs());
        if self.main.is_busy() || self.main.shell.has_jobs() {
            self.main.poll(machine, &mut self.screen);
        }
        while let Some(line) = self.typed_ahead.front().cloned() {
            if !self.main.is_busy() {
                self.main.start(line, &mut self.screen);
            } else if !self.waiting_program().is_some_and(|id| machine.type_line(id, &line)) {
                break;
            }
            self.typed_ahead.pop_front();
            self.main.poll(machine, &mut self.screen);
        }
    }
}
