//! `kubectl wait`

mod goal;

use api::{Key, Object, SECOND, Time};
use cluster::{Cluster, WatchId};
use rpds::List;

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::print::Printer;
use crate::target::{self, Query, Target};
use crate::task::{Outcome, Progress, TIMED_OUT, Task, Wait, timed_out_on};
use goal::Goal;

pub const COMMAND: Command = Command {
    name: "wait",
    about: "Wait until objects meet a condition",
    usage: "(TYPE/NAME… | TYPE -l SELECTOR | TYPE --all | -f FILE) --for=CONDITION",
    examples: "wait --for=condition=Available deployment/web --timeout=60s
        wait --for=jsonpath='{.status.readyReplicas}'=3 deployment/web
        wait --for=delete pods -l app=web",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[
            Flag::text("for", "What to wait for").choices(&["condition=", "create", "delete", "jsonpath="]),
            Flag::duration("timeout", "How long to wait; 0 checks once").default("30s"),
            flags::ALL,
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::FIELD_SELECTOR,
            Flag::not_simulated("local"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

/// What a negative timeout stands for.
const WEEK: i64 = 7 * 24 * 3600 * SECOND;

/// kubectl takes the objects one at a time, against one deadline for them all.
#[derive(Clone)]
struct Waiting {
    goal: Goal,
    /// `--for`, as it was typed.
    wording: String,
    query: Query,
    /// Filled once the query has found something.
    queue: Option<List<Key>>,
    /// Open while the first of the queue is waited on, so that a state that passes within a tick still counts.
    watch: Option<WatchId>,
    started: Time,
    deadline: Time,
    printer: Option<Printer>,
    errors: Vec<Error>,
}

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let printer = Printer::new(args, &mut context.io)?;
    let goal = Goal::parse(args.text("for"))?;
    let query = Query::new(args.words(), args, context)?;
    let started = context.cluster.now();
    let deadline = started + Some(args.duration("timeout")).filter(|timeout| *timeout >= 0).unwrap_or(WEEK);
    let (wording, errors) = (args.text("for").into(), query.errors.clone());
    Ok(Outcome::pending(Waiting { goal, wording, query, queue: None, watch: None, started, deadline, printer, errors }))
}

impl Waiting {
    /// `None` while an object that is waited for has yet to be created.
    fn enlist(&self, cluster: &Cluster) -> Result<Option<List<Key>>> {
        let found = self.query.find(cluster);
        let is_listing = self.query.is_listing();
        match self.goal {
            Goal::Created if found.objects.is_empty() || found.errors.iter().any(Error::is_not_found) => {
                if cluster.now() >= self.deadline {
                    fail!("{TIMED_OUT}");
                }
                return Ok(None);
            }
            Goal::Deleted => {}
            _ if is_listing && found.objects.is_empty() && found.errors.is_empty() => {
                fail!("no matching resources found")
            }
            _ => {}
        }
        let named = self.query.targets.iter().filter_map(|target| match target {
            Target::Named(key) => Some(key),
            Target::Matching(_) => None,
        });
        let listed = found.objects.iter().map(Object::key).filter(|_| is_listing);
        Ok(Some(named.chain(listed).cloned().collect()))
    }

    /// Whether the wait for `key` is over.
    fn check(&mut self, key: &Key, context: &mut Context) -> Result<bool> {
        let states = match self.watch {
            Some(watch) => {
                let changes = context.cluster.read_watch(watch);
                changes.iter().filter(|change| change.key() == key).map(|change| change.after().cloned()).collect()
            }
            None if self.query.is_listing() => {
                vec![context.cluster.store().get(key).cloned()]
            }
            None => match target::get(context.cluster, key) {
                Err(error) if error.is_not_found() && matches!(self.goal, Goal::Deleted) => return Ok(true),
                object => vec![Some(object?)],
            },
        };
        for state in states {
            if self.goal.is_met(state.as_ref())? {
                return self.announce(key, state, context).map(|()| true);
            }
        }
        if self.deadline == self.started {
            fail!("condition not met for {}/{}", key.kind.plural(), key.name);
        }
        Ok(false)
    }

    fn announce(&mut self, key: &Key, object: Option<Object>, context: &mut Context) -> Result<()> {
        match (&mut self.printer, object) {
            (Some(printer), Some(object)) => context.io.out(&printer.print(&object)?),
            (Some(_), None) => context.say(&key.to_string()),
            (None, _) => context.say(&format!("{key} condition met")),
        }
        Ok(())
    }

    /// The objects whose turn had not come fail too, whatever their state.
    fn time_out(&mut self, queue: &List<Key>) {
        let named = if matches!(self.goal, Goal::Deleted) { 1 } else { queue.len() };
        self.errors.extend(queue.iter().take(named).map(timed_out_on).map(Error::Client));
        if queue.len() > named {
            self.errors.push("client rate limiter Wait returned an error: context deadline exceeded".into());
        }
    }
}

impl Task for Waiting {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        let waiting = Progress::Waiting { until: Some(self.deadline) };
        let queue = self.queue.take().map_or_else(|| self.enlist(context.cluster), |queue| Ok(Some(queue)))?;
        let Some(mut queue) = queue else { return Ok(waiting) };
        while let Some(key) = queue.first() {
            match self.check(key, context) {
                Ok(true) => {}
                Err(error) => self.errors.push(error),
                Ok(false) if context.cluster.now() >= self.deadline => {
                    self.time_out(&queue);
                    break;
                }
                Ok(false) => {
                    self.watch.get_or_insert_with(|| context.cluster.open_watch(key.kind));
                    self.queue = Some(queue);
                    return Ok(waiting);
                }
            }
            self.close(context.cluster);
            queue.drop_first_mut();
        }
        Error::all(std::mem::take(&mut self.errors)).map(|()| Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        let object = match (self.queue.as_ref().and_then(List::first), self.query.targets.first()) {
            (Some(key), _) if matches!(self.goal, Goal::Deleted) => return Wait::Deletion { object: key.clone() },
            (Some(key), _) | (None, Some(Target::Named(key))) => key.to_string(),
            (None, target) => target.map(|target| target.kind().resource()).unwrap_or_default(),
        };
        Wait::Condition { object: object.into(), condition: self.wording.clone() }
    }

    fn close(&mut self, cluster: &mut Cluster) {
        if let Some(watch) = self.watch.take() {
            cluster.close_watch(watch);
        }
    }
}
