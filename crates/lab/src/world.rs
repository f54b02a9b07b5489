//! Everything that a run has come to at one moment, and the moves that take it to the next.

use std::collections::VecDeque;
use std::rc::Rc;

use api::{Key, Message, Time};
use cluster::{Change, Cluster, START};
use kubectl::{Config, Editor};
use shell::{FileSystem, Files, Options, Role, Shell, path};

use crate::heap::keep_headroom;
use crate::journal::Journal;
use crate::programs::Machine;
use crate::series::Series;
use crate::{Deed, Entry, HOME, Input, Moment, Referee, Sample, Scenario, Terminal};

pub const MOST_TERMINALS: usize = 8;

#[derive(Clone)]
pub struct World {
    pub(crate) machine: Machine,
    pub(crate) terminals: Vec<Terminal>,
    pub(crate) journal: Journal,
    series: Series,
    pub(crate) referee: Option<Rc<dyn Referee>>,
    moves: u32,
    /// Whether anything has happened since the terminals last had a turn.
    unseen: bool,
    pub(crate) effort: u64,
    pub(crate) inputs_taken: usize,
}

/// What a move was.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Step,
    Terminals,
}

impl World {
    pub(crate) fn new(scenario: &Scenario, seed: u64) -> Self {
        let machine = Machine::new(Cluster::new(&scenario.cluster_setup(seed)), seed);
        let mut world = Self {
            terminals: vec![Terminal::new(machine.shell(Options::default()))],
            machine,
            journal: Journal::default(),
            series: Series::default(),
            referee: None,
            moves: 0,
            unseen: false,
            effort: 0,
            inputs_taken: 0,
        };
        scenario.files.iter().for_each(|(path, text)| world.save(path, Some(text)));
        world
    }

    pub fn cluster(&self) -> &Cluster {
        &self.machine.cluster
    }

    pub fn files(&self) -> &Files {
        &self.machine.files
    }

    pub fn terminals(&self) -> &[Terminal] {
        &self.terminals
    }

    /// kubectl's context, for completion and the prompt.
    pub fn config(&self) -> &Config {
        &self.machine.config
    }

    /// What `kubectl edit` has open.
    pub fn editor(&self) -> &Editor {
        &self.machine.editor
    }

    /// What a terminal's kubectl is waiting for. For any other command, ask the terminal's shell.
    pub fn waiting_for(&self, terminal: &Terminal) -> Option<Message> {
        self.machine.waiting_for(terminal.waiting_program()?)
    }

    /// The last few hundred entries, oldest first.
    pub fn journal(&self) -> &VecDeque<Rc<Entry>> {
        &self.journal.entries
    }

    pub fn series(&self, deployment: &Key) -> &[Sample] {
        self.series.of(deployment)
    }

    pub fn now(&self) -> Time {
        self.cluster().now()
    }

    pub fn moment(&self) -> Moment {
        Moment { ms: self.now() - START, moves: self.moves }
    }

    /// Steps and writes so far: a measure of how long the run takes to replay.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Whether only routine remains: periodic timers, and commands that wait for ever.
    pub fn is_settled(&self) -> bool {
        let waits = |terminal: &Terminal| terminal.is_busy() && terminal.next_wake().is_some();
        self.cluster().is_settled() && !self.terminals_are_due() && !self.terminals.iter().any(waits)
    }

    /// Makes the next move of this tick, if there is one. Terminals go when every actor's queue is empty.
    pub(crate) fn make_move(&mut self) -> Option<Move> {
        if let Some(step) = self.machine.cluster.step() {
            let is_silent = step.writes.is_empty() && step.reasoning.reasons.is_empty();
            self.unseen = true;
            self.conclude((!is_silent).then_some(Deed::Step(step.reasoning)), step.writes);
            return Some(Move::Step);
        }
        self.terminals_are_due().then(|| {
            self.poll_terminals(None);
            Move::Terminals
        })
    }

    fn terminals_are_due(&self) -> bool {
        let is_due = |terminal: &Terminal| {
            terminal.next_wake().is_some_and(|time| time <= self.now()) || (self.unseen && terminal.is_watching())
        };
        self.terminals.iter().any(is_due)
    }

    /// The next tick in which anything is due.
    pub fn next_tick(&self) -> Option<Time> {
        self.terminals.iter().filter_map(Terminal::next_wake).chain(self.cluster().next_tick()).min()
    }

    pub(crate) fn begin_tick(&mut self, time: Time) {
        self.machine.cluster.begin_tick(time);
        self.moves = 0;
    }

    /// Takes an input as one move, in which a command runs as far as it can.
    pub(crate) fn take(&mut self, input: &Input) {
        self.inputs_taken += 1;
        let mut command = None;
        match input {
            Input::Command { terminal, text } | Input::Click { terminal, text } => {
                let text = command.insert(Rc::<str>::from(text.as_str())).clone();
                let aside = matches!(input, Input::Click { .. }).then(|| self.new_prompt());
                match (self.open_terminal(*terminal), aside) {
                    (terminal, Some(shell)) if terminal.is_busy() => terminal.run_aside(shell, text),
                    (terminal, _) => terminal.type_in(text),
                }
            }
            Input::Interrupt { terminal } => self.open_terminal(*terminal).interrupt(),
            Input::File { path, text } => self.save(path, text.as_deref()),
            Input::Edit { text } => self.machine.close_editor(text.clone()),
        }
        self.poll_terminals(command);
    }

    fn open_terminal(&mut self, number: usize) -> &mut Terminal {
        let number = number.min(MOST_TERMINALS - 1);
        while self.terminals.len() <= number {
            self.terminals.push(Terminal::new(self.new_prompt()));
        }
        &mut self.terminals[number]
    }

    pub(crate) fn new_prompt(&self) -> Shell {
        self.machine.shell(Options { role: Role::Interactive, ..Options::default() })
    }

    fn save(&mut self, name: &str, text: Option<&str>) {
        let (files, path) = (&mut self.machine.files, path::resolve(HOME, name));
        // A command that then reads the file reports what is wrong with it.
        match text {
            Some(text) => files.put(&path, text.as_bytes()).ok(),
            None => files.remove(&path).ok(),
        };
    }

    fn poll_terminals(&mut self, mut command: Option<Rc<str>>) {
        for terminal in &mut self.terminals {
            let version = self.machine.cluster.store().version();
            terminal.poll(&mut self.machine);
            if self.machine.cluster.store().version() != version {
                command.get_or_insert_with(|| terminal.command());
            }
        }
        let writes = self.machine.cluster.take_writes();
        self.unseen = false;
        // A terminal's turn can take as long as many steps, and one that is all computing as long as hundreds.
        self.effort += 16 + 500 * self.terminals.iter().map(Terminal::computing).sum::<usize>() as u64;
        self.conclude(command.map(Deed::Command), writes);
    }

    fn conclude(&mut self, deed: Option<Deed>, writes: Vec<Change>) {
        let before = self.moment();
        if self.moves.is_multiple_of(64) {
            keep_headroom();
        }
        self.moves += 1;
        let (steps, computed) = (1 + writes.len() as u64, self.machine.cluster.take_computed());
        self.effort += steps + computed;
        self.machine.work.steps += steps;
        self.machine.work.computed += computed;
        self.series.follow(&self.machine.cluster, &writes);
        if let Some(changed) = self.referee.as_ref().and_then(|referee| referee.follow(self.cluster(), &writes)) {
            self.referee = Some(changed);
        }
        if let Some(deed) = deed {
            self.journal.add(before, self.moment(), deed, writes);
        }
    }
}
