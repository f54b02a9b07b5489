//! Running scripts to their end, in virtual time, with no way back.

use std::fmt;
use std::rc::Rc;

use api::{SECOND, Time};
use cluster::START;
use kubectl::{Config, Editor};
use shell::{Options, Progress, Underlay};

use crate::journal::Journal;
use crate::referee::Permitted;
use crate::world::Move;
use crate::{Input, Output, Referee, Scenario, Terminal, World};

const DAY: i64 = 86_400 * SECOND;

/// No run goes on for longer, in virtual time.
pub const LONGEST_RUN: i64 = 31 * DAY;

/// The work that a script may do, unless [`Session::allowing`] says otherwise.
pub const USUAL_WORK: u64 = 1_000_000;

/// A command that waits only on a cluster that has been settled this long will wait for ever.
const PATIENCE: i64 = DAY;

/// What one script may spend.
#[derive(Clone, Copy)]
struct Budget {
    turns: u32,
    /// Turns in a row that are all computing.
    busy_turns: u32,
    /// The cluster's steps and writes.
    effort: u64,
    /// See [`World::work`].
    work: u64,
}

const SCRIPT: Budget = Budget { turns: 200_000, busy_turns: 300, effort: u64::MAX, work: USUAL_WORK };

/// A set-up script cannot be interrupted in the page, and may come from a stranger's link.
const SETUP: Budget = Budget { turns: 1000, busy_turns: 10, effort: 30_000, ..SCRIPT };

/// Why a script could not be run to its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Stuck {
    /// It holds the command that waits.
    WaitsForever(String),
    TooLong,
    /// It holds the limit of turns.
    Loops(u32),
    /// It holds the limit of turns in a row without waiting.
    NeverWaits(u32),
    /// It holds the limit of steps and writes.
    TooMuchWork(u64),
    /// It holds the limit of work.
    TooBusy(u64),
    /// It holds what the set-up script printed.
    SetupFailed(String),
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WaitsForever(command) => write!(f, "`{command}` would never end: nothing in the cluster will change"),
            Self::TooLong => write!(f, "the script runs past the limit of {} simulated days", LONGEST_RUN / DAY),
            Self::Loops(limit) => {
                write!(f, "the script ran past the limit of {limit} turns; it seems to loop for ever")
            }
            Self::NeverWaits(limit) => {
                write!(f, "the script ran past the limit of {limit} turns without waiting; it seems to loop for ever")
            }
            Self::TooMuchWork(limit) => write!(f, "the cluster ran past the limit of {limit} steps and writes"),
            Self::TooBusy(limit) => write!(f, "the script and the cluster ran past the limit of {limit} units of work"),
            Self::SetupFailed(output) => write!(f, "the lab's set-up script failed:\n{output}"),
        }
    }
}

impl std::error::Error for Stuck {}

#[derive(Clone)]
pub struct Session {
    world: World,
    budget: Budget,
}

impl Session {
    /// Runs the scenario's set-up script, which stops at its first failure, and gives the reader a new shell with
    /// the role, name and arguments of `shell`.
    pub fn new(scenario: &Scenario, seed: u64, shell: Options) -> Result<Self, Stuck> {
        let mut session = Self { world: World::new(scenario, seed), budget: SETUP };
        let (printed, status) = session.capture(&format!("set -e\n{}", scenario.setup))?;
        if status != 0 {
            return Err(Stuck::SetupFailed(printed));
        }
        let world = &mut session.world;
        world.machine.end_programs();
        world.terminals = vec![Terminal::new(world.machine.shell(shell))];
        while world.make_move().is_some() {}
        (world.journal, world.inputs_taken) = (Journal::default(), 0);
        Ok(Self { budget: SCRIPT, ..session })
    }

    /// A copy of a world that its reader has let go of, for a script that must leave no trace. Each script may take
    /// `effort` steps and writes.
    pub fn fork(world: &World, config: &Config, effort: u64) -> Self {
        let mut world = world.clone();
        let machine = &mut world.machine;
        machine.end_programs();
        (machine.config, machine.editor, machine.permitted) = (config.clone(), Editor::Absent, Permitted::default());
        world.terminals = vec![Terminal::new(world.new_prompt())];
        Self { world, budget: Budget { effort, ..SETUP } }
    }

    /// Lets each script do this much work, in place of the usual limit.
    pub fn allowing(mut self, work: u64) -> Self {
        self.budget.work = work;
        self
    }

    pub fn appoint(&mut self, referee: Rc<dyn Referee>) {
        self.world.referee = Some(referee);
    }

    /// Lets the home folder show files from elsewhere. Writes stay in memory.
    pub fn over(mut self, underlay: Rc<dyn Underlay>) -> Self {
        self.world.machine.files = self.world.machine.files.clone().over(underlay);
        self
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn into_world(self) -> World {
        self.world
    }

    /// Whether the shell has ended, as a script's does at its last line and any does at `exit`.
    pub fn has_exited(&self) -> bool {
        matches!(self.world.terminals[0].progress(), Progress::Exited { .. })
    }

    /// Runs a script and gives what it printed, on both streams, and its status.
    pub fn capture(&mut self, script: &str) -> Result<(String, i32), Stuck> {
        let mut printed = String::new();
        let status = self.run(script, &mut |output| {
            if let Output::Text(_, text) = output {
                printed.push_str(text);
            }
        })?;
        Ok((printed, status))
    }

    /// Runs a script and gives its status. One that gets stuck is interrupted, so the session can go on.
    pub fn run(&mut self, script: &str, print: &mut dyn FnMut(&Output)) -> Result<i32, Stuck> {
        self.world.take(&Input::Command { terminal: 0, text: script.to_owned() });
        self.wait(print).inspect_err(|_| {
            self.world.take(&Input::Interrupt { terminal: 0 });
            self.world.terminals[0].take_blocks();
        })
    }

    fn wait(&mut self, print: &mut dyn FnMut(&Output)) -> Result<i32, Stuck> {
        let Self { world, budget } = self;
        let (mut turns, mut busy_turns, effort, work) = (0, 0, world.effort, world.work());
        let mut unsettled = world.now();
        loop {
            world.terminals[0].take_blocks().iter().for_each(|block| print(&block.output));
            let progress = world.terminals[0].progress();
            if let Progress::Idle { status } | Progress::Exited { status } = progress {
                return Ok(status);
            }
            match world.make_move() {
                Some(_) if world.effort - effort > budget.effort => return Err(Stuck::TooMuchWork(budget.effort)),
                Some(_) if world.work() - work > budget.work => return Err(Stuck::TooBusy(budget.work)),
                Some(Move::Step) => {}
                Some(Move::Terminals) => {
                    (turns, busy_turns) = (turns + 1, if progress == Progress::Busy { busy_turns + 1 } else { 0 });
                    if turns > budget.turns {
                        return Err(Stuck::Loops(budget.turns));
                    }
                    if busy_turns > budget.busy_turns {
                        return Err(Stuck::NeverWaits(budget.busy_turns));
                    }
                }
                None => {
                    if !world.is_settled() {
                        unsettled = world.now();
                    }
                    world.begin_tick(next_tick(world, unsettled)?);
                }
            }
        }
    }
}

fn next_tick(world: &World, unsettled: Time) -> Result<Time, Stuck> {
    let terminal = &world.terminals[0];
    let is_too_late = |time: Time| time - START > LONGEST_RUN;
    match world.next_tick().filter(|_| world.now() - unsettled < PATIENCE) {
        None => Err(Stuck::WaitsForever(terminal.shell().waiting_on().unwrap_or_default())),
        Some(tick) if is_too_late(tick) => Err(Stuck::TooLong),
        Some(_) if !terminal.is_watching() && terminal.next_wake().is_some_and(is_too_late) => Err(Stuck::TooLong),
        Some(tick) => Ok(tick),
    }
}
