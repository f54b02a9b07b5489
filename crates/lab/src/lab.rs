//! A run that can be played, stepped, rewound and branched.

use std::rc::Rc;

use api::{SECOND, Time};
use cluster::TICK;
use kubectl::Editor;
use shell::{Options, Role};

use crate::checkpoints::Checkpoints;
use crate::referee::Permitted;
use crate::session::LONGEST_RUN;
use crate::{Deed, Entry, Input, Moment, Referee, Scenario, Session, Stamped, Stride, Stuck, World};

/// How far Step and "skip to settled" look ahead before they give up.
pub(crate) const HORIZON: i64 = 3600 * SECOND;

/// Where [`Lab::run`] stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    At(Moment),
    /// The first entry of this stride after that moment.
    Next(Stride, Moment),
    /// The first settled state after that moment.
    Settled(Moment),
}

/// A scenario, a seed and a list of inputs, with the world that they have led to so far.
#[derive(Clone)]
pub struct Lab {
    pub(crate) scenario: Rc<Scenario>,
    pub(crate) seed: u64,
    /// After a rewind, those still to come are taken again as the lab goes forward.
    pub(crate) inputs: Vec<Stamped>,
    world: World,
    checkpoints: Checkpoints,
    /// How far this branch had got, while the lab is rewound.
    furthest: Option<World>,
}

impl Lab {
    /// Runs the scenario's set-up script, and fails if that does.
    pub fn new(scenario: Scenario, seed: u64) -> Result<Self, Stuck> {
        let prompt = Options { role: Role::Interactive, ..Options::default() };
        let mut world = Session::new(&scenario, seed, prompt)?.into_world();
        world.machine.editor = Editor::Idle;
        let checkpoints = Checkpoints::new(&world);
        Ok(Self { scenario: Rc::new(scenario), seed, inputs: Vec::new(), world, checkpoints, furthest: None })
    }

    /// This lab from its start, under a referee, and with only these commands of `sim`, such as `sim node add`.
    pub fn refereed(self, referee: Rc<dyn Referee>, sim: &[String]) -> Self {
        let mut world = self.start().clone();
        (world.referee, world.machine.permitted) = (Some(referee), Permitted(Some(sim.into())));
        Self { checkpoints: Checkpoints::new(&world), world, inputs: Vec::new(), furthest: None, ..self }
    }

    /// This lab from its start, with these inputs to come.
    pub fn replaying(mut self, inputs: Vec<Stamped>) -> Self {
        self.reset();
        Self { inputs, ..self }
    }

    /// The inputs that have led to the present world. After a rewind, these are not all of them.
    pub fn inputs_taken(&self) -> &[Stamped] {
        &self.inputs[..self.world.inputs_taken]
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn inputs(&self) -> &[Stamped] {
        &self.inputs
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world as the reader found it.
    pub fn start(&self) -> &World {
        self.checkpoints.start()
    }

    /// The latest world of this branch, which is the present one unless the lab is rewound.
    pub fn furthest(&self) -> &World {
        self.furthest.as_ref().filter(|furthest| furthest.moment() > self.world.moment()).unwrap_or(&self.world)
    }

    pub fn is_rewound(&self) -> bool {
        self.world.moment() < self.furthest().moment()
    }

    /// What the reasoning card shows: the latest entry of a stride, passing over commands that wrote nothing.
    /// Among changes it counts a step that wrote only an event, as when a CronJob holds back a run.
    pub fn showing(&self, stride: Stride) -> Option<&Rc<Entry>> {
        let has_story = |entry: &Entry| matches!(entry.deed, Deed::Step(_)) || !entry.writes.is_empty();
        let counts = |entry: &Entry| entry.is_in(stride) || (stride == Stride::Change && !entry.writes.is_empty());
        self.world.journal().iter().rfind(|entry| counts(entry) && has_story(entry))
    }

    pub fn latest(&self, stride: Stride) -> Option<&Rc<Entry>> {
        self.world.journal().iter().rfind(|entry| entry.is_in(stride))
    }

    /// Acts now. Acting in the past starts a new branch from there.
    pub fn input(&mut self, input: Input) {
        let at = self.world.moment();
        self.inputs.truncate(self.world.inputs_taken);
        self.checkpoints.drop_after(at);
        self.furthest = None;
        self.world.take(&input);
        self.inputs.push(Stamped { at, input });
        self.checkpoints.offer(&self.world);
    }

    pub fn reset(&mut self) {
        self.world = self.start().clone();
        self.checkpoints = Checkpoints::new(&self.world);
        self.inputs.clear();
        self.furthest = None;
    }

    /// Goes towards `goal`, forward or back, for as long as `may_go_on` allows; it is asked before each move.
    /// If this gives `false`, call it again with the same goal. That is how the page keeps its frames short.
    pub fn run(&mut self, goal: Goal, may_go_on: &mut dyn FnMut() -> bool) -> bool {
        let end = match goal {
            Goal::At(moment) => {
                self.jump_towards(moment);
                moment.time()
            }
            Goal::Next(_, from) | Goal::Settled(from) => from.time() + HORIZON,
        };
        let end = Time(end.min(cluster::START + LONGEST_RUN).0 / TICK * TICK);
        while !self.has_reached(goal) {
            if !may_go_on() {
                return false;
            }
            // With nothing left to happen, only a goal that is a time moves the clock.
            if !self.advance(end, matches!(goal, Goal::At(_)).then_some(end)) {
                break;
            }
        }
        true
    }

    /// [`Lab::run`], all the way.
    pub fn finish(&mut self, goal: Goal) {
        self.run(goal, &mut || true);
    }

    /// The goal of letting `milliseconds` pass.
    pub fn after(&self, milliseconds: i64) -> Goal {
        Goal::At(Moment::end_of(self.world.now() + milliseconds))
    }

    /// The goal of Step.
    pub fn next(&self, stride: Stride) -> Goal {
        Goal::Next(stride, self.world.moment())
    }

    /// The goal of "skip to settled".
    pub fn settled(&self) -> Goal {
        Goal::Settled(self.world.moment())
    }

    /// The goal of Back, which undoes the latest entry of a stride. There is none at the start.
    pub fn previous(&self, stride: Stride) -> Option<Goal> {
        let mut past = self.world.journal().iter().rev().filter(|entry| entry.is_in(stride));
        let latest = past.next()?;
        let earlier = past.next().filter(|_| matches!(latest.deed, Deed::Step(_)));
        Some(Goal::At(earlier.map_or(latest.before, |earlier| earlier.after)))
    }

    fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::At(moment) => self.world.moment() >= moment,
            Goal::Next(stride, from) => {
                self.world.journal().back().is_some_and(|entry| entry.after > from && entry.is_in(stride))
            }
            Goal::Settled(_) => self.world.is_settled() && self.world.inputs_taken == self.inputs.len(),
        }
    }

    /// Restores a checkpoint if `moment` is in the past, or if one lies between here and there.
    fn jump_towards(&mut self, moment: Moment) {
        let here = self.world.moment();
        if moment >= here && self.furthest.is_none() {
            return;
        }
        let checkpoint = self.checkpoints.before(moment);
        if moment < here || checkpoint.moment() > here {
            let left = std::mem::replace(&mut self.world, checkpoint.clone());
            if self.furthest.as_ref().is_none_or(|furthest| furthest.moment() < here) {
                self.furthest = Some(left);
            }
        }
    }

    /// Makes one move, or begins the next tick that is no later than `end`.
    fn advance(&mut self, end: Time, idle_until: Option<Time>) -> bool {
        let world = &mut self.world;
        let coming = self.inputs.get(world.inputs_taken);
        let is_due = coming.is_some_and(|next| next.at <= world.moment());
        if is_due || world.make_move().is_none() {
            match coming {
                Some(next) if next.at.time() <= world.now() => world.take(&next.input),
                _ => {
                    let input_tick = coming.map(|next| world.cluster().tick_from(next.at.time()));
                    let tick = [world.next_tick(), input_tick, idle_until].into_iter().flatten().min();
                    let Some(tick) = tick.filter(|tick| world.now() < *tick && *tick <= end) else { return false };
                    world.begin_tick(tick);
                    return true;
                }
            }
        }
        self.checkpoints.offer(world);
        true
    }
}
