//! Judging goals on one world, and on what would become of it.

use std::rc::Rc;

use api::{Key, Object, SECOND};
use lab::World;

use super::finding::{Seen, Shortfall};
use super::objects::value_at;
use super::{Context, Finding, Goal, Measure, Sandbox, State, Verdict, Watch, When};

/// How long requests are counted for, to see whether they fail at present.
const SAMPLE_SECONDS: i64 = 10;

/// How many times the goals are looked at while they must hold steady.
const LOOKS: i64 = 10;

type Outcome<T = ()> = Result<T, Box<Shortfall>>;

/// Values, each with the object that it is from.
type Reading = Vec<(String, Option<Object>)>;

/// One judgement, whose scripts share one allowance.
pub(crate) struct Judge<'a> {
    goals: &'a [Goal],
    start: &'a World,
    sandbox: Sandbox,
}

impl<'a> Judge<'a> {
    pub fn new(goals: &'a [Goal], start: &'a World) -> Self {
        Self { goals, start, sandbox: Sandbox::new(start) }
    }

    pub fn has_spent_its_allowance(&self) -> bool {
        self.sandbox.is_spent()
    }

    /// How each goal stands at this instant.
    pub fn glance(&self, world: &World) -> Verdict {
        let finding = |(at, goal): (usize, &Goal)| match self.examine(at, world) {
            Ok(()) => Finding::MET,
            Err(it) => {
                Finding { state: if goal.can_break() { State::Broken } else { State::Unmet }, shortfall: Some(*it) }
            }
        };
        Verdict { goals: self.goals.iter().enumerate().map(finding).collect() }
    }

    /// As [`Judge::glance`], but once every goal is met, they must also last for `seconds` with the reader's hands off.
    pub fn verdict(&self, world: &World, seconds: i64) -> Verdict {
        let mut verdict = self.glance(world);
        if verdict.is_solved()
            && let Some((at, shortfall)) = self.first_lapse(world, seconds)
        {
            verdict.goals[at] = Finding { state: State::Unsteady, shortfall: Some(shortfall) };
        }
        verdict
    }

    /// Goals that cost a script or a trial are looked at only once, at the end.
    fn first_lapse(&self, world: &World, seconds: i64) -> Option<(usize, Shortfall)> {
        let (mut copy, mut passed) = (self.sandbox.copy(world), 0);
        while passed < seconds && !self.goals.is_empty() {
            let pause = (seconds / LOOKS).clamp(1, seconds - passed);
            passed += pause;
            let lapse = copy.wait(pause).err().map(|seen| (0, seen.into())).or_else(|| {
                let mut due = (0..self.goals.len()).filter(|at| passed == seconds || self.goals[*at].is_cheap());
                due.find_map(|at| Some((at, self.examine_copy(at, copy.world(), world).err()?)))
            });
            if let Some((at, shortfall)) = lapse {
                return Some((at, Shortfall { after: Some(passed * SECOND), ..*shortfall }));
            }
        }
        None
    }

    fn examine(&self, at: usize, world: &World) -> Outcome {
        self.examine_copy(at, world, world)
    }

    /// `original` has the reader's own settings of kubectl, which a copy has lost.
    fn examine_copy(&self, at: usize, world: &World, original: &World) -> Outcome {
        let goal = &self.goals[at];
        let Some(trial) = &goal.trial else { return self.compare(at, self.start, world, original) };
        let mut copy = self.sandbox.copy(world);
        if goal.when == When::Throughout {
            copy.session.appoint(Rc::new(Watch::new([(at, goal)].into_iter(), world, self.start)));
        }
        copy.run(trial)?;
        self.compare(at, world, copy.world(), original)
    }

    /// Judges what has become of the world `from` by the time of `world`.
    fn compare(&self, at: usize, from: &World, world: &World, original: &World) -> Outcome {
        let goal = &self.goals[at];
        match (&goal.measure, goal.when) {
            (Measure::FailedRequests(name), When::Throughout) => {
                goal.count_failures(&goal.service(name, self.start), from, world)
            }
            (Measure::FailedRequests(name), When::End) => {
                let mut later = self.sandbox.copy(world);
                later.wait(SAMPLE_SECONDS)?;
                goal.count_failures(&goal.service(name, self.start), world, later.world())
            }
            (_, When::Throughout) => {
                let breach = world.referee::<Watch>().and_then(|watch| watch.breach(at));
                breach.map_or(Ok(()), |shortfall| Err(shortfall.clone().into()))
            }
            (_, When::End) => {
                let reading = self.read(goal, world, original)?;
                if goal.must_not_change() {
                    let earlier = self.read(goal, from, from).unwrap_or_default();
                    let [earlier, now] = [&earlier, &reading]
                        .map(|it| it.iter().map(|(value, _)| &**value).collect::<Vec<_>>().join(" "));
                    goal.require_same(&earlier, &now, None)?;
                }
                reading.iter().try_for_each(|(value, object)| goal.compare(value, object.as_ref()))
            }
        }
    }

    fn read(&self, goal: &Goal, world: &World, original: &World) -> Outcome<Reading> {
        let (store, namespace) = (world.cluster().store(), goal.namespace(self.start));
        let value = match &goal.measure {
            Measure::Field(objects, path) => {
                return match (objects.find(store, namespace), objects.key(namespace)) {
                    (found, _) if !found.is_empty() => {
                        Ok(found.into_iter().map(|it| (value_at(path, &it), Some(it))).collect())
                    }
                    (_, Some(key)) => Err(Seen::Missing { object: key.to_string() }.into()),
                    (_, None) => Err(Seen::NoneFound { resource: objects.resource() }.into()),
                };
            }
            Measure::Count(objects) => objects.find(store, namespace).len().to_string(),
            Measure::Output(script, context) => {
                let mut copy = match context {
                    Context::Setup => self.sandbox.copy(world),
                    Context::Reader => self.sandbox.copy_with(world, original.config()),
                };
                if goal.expectations.is_empty() {
                    copy.run(script).map(|()| String::new())
                } else {
                    copy.print(script)
                }?
            }
            Measure::FailedRequests(_) => return Ok(Vec::new()),
        };
        Ok(vec![(value, None)])
    }
}

impl Goal {
    fn is_cheap(&self) -> bool {
        self.trial.is_none()
            && (self.when == When::Throughout || matches!(self.measure, Measure::Field(..) | Measure::Count(_)))
    }

    fn count_failures(&self, service: &Key, from: &World, to: &World) -> Outcome {
        let flow = to.cluster().flows().get(service).filter(|flow| flow.rate > 0);
        let flow = flow.ok_or_else(|| Seen::NoTraffic { service: service.to_string() })?;
        let earlier = from.cluster().flows().get(service).map_or(0, |flow| flow.total_failed());
        let count = (flow.total_failed() - earlier).max(0);
        let first = flow.outages.iter().find(|outage| outage.failed > 0 && outage.to > from.now());
        let after = first.map(|outage| (outage.from - from.now()).max(0));
        let as_requests = |it: Box<Shortfall>| Shortfall { seen: Seen::FailedRequests { count }, after, ..*it }.into();
        self.compare(&count.to_string(), None).map_err(as_requests)
    }
}
