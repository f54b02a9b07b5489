//! `kubectl drain`

use std::collections::VecDeque;

use api::{Failure, Object, SECOND, Selector, Time, pod};
use cluster::DeleteOptions;

use super::cordon::{self, Schedule};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result};
use crate::task::{Outcome, Progress, Task, Wait};
use crate::write::{Client, DryRun};

const RETRY: i64 = 5 * SECOND;

pub const COMMAND: Command = Command {
    name: "drain",
    about: "Cordon a node and evict its Pods, as fast as their disruption budgets allow",
    usage: "NODE",
    examples: "drain worker-1 --ignore-daemonsets",
    flags: &[&[
        flags::CHUNK_SIZE,
        flags::DRY_RUN,
        flags::SELECTOR,
        Flag::switch("delete-emptydir-data", "Go on though some Pods will lose what is in an emptyDir"),
        Flag::switch("disable-eviction", "Delete the Pods without asking their disruption budgets"),
        Flag::switch("force", "Go on though some Pods have no controller to replace them"),
        Flag::number("grace-period", "Seconds for each Pod to stop, in place of its own"),
        Flag::switch("ignore-daemonsets", "Leave the Pods of DaemonSets where they are"),
        Flag::text("pod-selector", "Evict only Pods with these labels"),
        Flag::not_simulated("skip-wait-for-delete-timeout"),
        Flag::duration("timeout", "Give up after this long"),
    ]],
    operands: Operands::Nodes,
    run,
    ..Command::BLANK
};

/// A kind of Pod that is not drained without a flag.
struct Caution {
    applies: fn(&Object) -> bool,
    flag: &'static str,
    refusal: &'static str,
    warning: &'static str,
}

fn is_daemon(pod: &Object) -> bool {
    pod.controller().is_some_and(|owner| owner["kind"] == "DaemonSet")
}

const CAUTIONS: [Caution; 3] = [
    Caution {
        applies: is_daemon,
        flag: "ignore-daemonsets",
        refusal: "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)",
        warning: "ignoring DaemonSet-managed Pods",
    },
    Caution {
        applies: |pod| !is_daemon(pod) && pod.spec()["volumes"].items().iter().any(|it| it["emptyDir"].is_set()),
        flag: "delete-emptydir-data",
        refusal: "Pods with local storage (use --delete-emptydir-data to override)",
        warning: "",
    },
    Caution {
        applies: |pod| pod.controller().is_none(),
        flag: "force",
        refusal: "cannot delete Pods that declare no controller (use --force to override)",
        warning: "deleting Pods that declare no controller",
    },
];

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let client = Client::new(args, context)?;
    let (nodes, dry_run) = (cordon::set_all(Schedule::Closed, &client, args, context)?.into(), client.dry_run);
    Ok(Outcome::pending(Draining { args: args.clone(), dry_run, nodes, evictions: None, failures: Vec::new() }))
}

#[derive(Clone)]
struct Draining {
    args: Args,
    dry_run: DryRun,
    /// One at a time, from the front.
    nodes: VecDeque<Object>,
    evictions: Option<Evictions>,
    failures: Vec<(Object, Error)>,
}

/// The work on one node.
#[derive(Clone)]
struct Evictions {
    refused: Vec<Object>,
    leaving: Vec<Object>,
    next_try: Time,
    deadline: Option<Time>,
}

impl Task for Draining {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        while let Some(node) = self.nodes.front().cloned() {
            match self.drain(&node, context) {
                Ok(Some(waiting)) => return Ok(waiting),
                Ok(None) => context.say(&format!("{} drained{}", node.key(), self.dry_run.suffix())),
                Err(error) => {
                    let (name, why) = (node.name(), error.message());
                    context.complain(&format!(
                        "error: unable to drain node {name:?} due to error: {why}, continuing command..."
                    ));
                    self.failures.push((node, error));
                }
            }
            self.nodes.pop_front();
            self.evictions = None;
        }
        if !self.failures.is_empty() {
            context.complain("There are pending nodes to be drained:");
            self.failures.iter().for_each(|(node, _)| context.complain(&format!(" {}", node.name())));
            return Err(Error::Several(self.failures.drain(..).map(|(_, error)| error).collect()));
        }
        Ok(Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        let next = self.evictions.iter().flat_map(|it| it.leaving.iter().chain(&it.refused)).next();
        next.map_or(Wait::Input, |pod| Wait::Deletion { object: pod.key().clone() })
    }
}

impl Draining {
    /// `None` once the node is empty.
    fn drain(&mut self, node: &Object, context: &mut Context) -> Result<Option<Progress>> {
        let now = context.cluster.now();
        let mut work = match self.evictions.take() {
            Some(work) => work,
            None => {
                let deadline = Some(self.args.duration("timeout")).filter(|it| *it > 0).map(|timeout| now + timeout);
                Evictions { refused: self.pods(node, context)?, leaving: Vec::new(), next_try: now, deadline }
            }
        };
        let is_late = work.deadline.is_some_and(|deadline| now >= deadline);
        if now >= work.next_try && is_late && !work.refused.is_empty() {
            // kubectl looks at the clock only after it has announced the next try.
            work.refused.iter().for_each(|pod| self.announce(pod, context));
            return Err(self.time_out(node, &work, context));
        }
        if now >= work.next_try {
            work.next_try = now + RETRY;
            for pod in std::mem::take(&mut work.refused) {
                self.evict(pod, &mut work, context)?;
            }
        }
        let done = if self.args.is_on("disable-eviction") { "deleted" } else { "evicted" };
        work.leaving.retain(|pod| {
            let remains = context.cluster.store().get(pod.key()).is_some_and(|live| live.uid() == pod.uid());
            if !remains {
                context.say(&format!("{} {done}", pod.key()));
            }
            remains
        });
        if work.refused.is_empty() && work.leaving.is_empty() {
            return Ok(None);
        }
        if is_late && work.refused.is_empty() {
            return Err(self.time_out(node, &work, context));
        }
        let until = if work.refused.is_empty() { work.deadline } else { Some(work.next_try) };
        self.evictions = Some(work);
        Ok(Some(Progress::Waiting { until }))
    }

    fn pods(&self, node: &Object, context: &mut Context) -> Result<Vec<Object>> {
        let selector = Selector::parse(self.args.text("pod-selector")).map_err(Error::Client)?;
        let pods = context.cluster.store().pods_on(node.name()).filter(|pod| selector.matches(pod.labels()));
        let (mut pods, mut errors, mut warnings): (Vec<_>, _, _) = (pods.cloned().collect(), Vec::new(), Vec::new());
        for Caution { applies, flag, refusal, warning } in CAUTIONS {
            let applies = |it: &Object| !pod::is_finished(it) && applies(it);
            let names: Vec<_> = pods.iter().filter(|it| applies(it)).map(full_name).collect();
            match (names.join(", "), self.args.is_on(flag)) {
                (names, _) if names.is_empty() => {}
                (names, true) => warnings.extend((!warning.is_empty()).then(|| format!("{warning}: {names}"))),
                (names, false) => {
                    errors.push(Error::Client(format!("cannot delete {refusal}: {names}")));
                    pods.retain(|it| !applies(it));
                }
            }
        }
        Error::all(errors)?;
        if !warnings.is_empty() {
            context.warn(&warnings.join("; "));
        }
        pods.retain(|it| pod::is_finished(it) || !is_daemon(it));
        Ok(pods)
    }

    fn evict(&self, pod: Object, work: &mut Evictions, context: &mut Context) -> Result<()> {
        let grace_period = self.args.number("grace-period").filter(|seconds| *seconds >= 0);
        let options = DeleteOptions { grace_period, dry_run: self.dry_run != DryRun::No, ..DeleteOptions::default() };
        let result = if self.args.is_on("disable-eviction") {
            context.cluster.delete(pod.key(), options)
        } else {
            self.announce(&pod, context);
            if self.dry_run == DryRun::Client { Ok(pod.clone()) } else { context.cluster.evict(pod.key(), options) }
        };
        match result {
            Err(error) if error.reason == Failure::TooManyRequests => {
                context.complain(&format!("{} (will retry after 5s): {error}", when_evicting(&pod)));
                work.refused.push(pod);
            }
            Err(error) if error.reason != Failure::NotFound => {
                return Err(Error::Client(format!("{}: {error}", when_evicting(&pod))));
            }
            _ if options.dry_run => {}
            _ => work.leaving.push(pod),
        }
        Ok(())
    }

    fn announce(&self, pod: &Object, context: &mut Context) {
        context.say(&format!("evicting pod {}{}", full_name(pod), self.dry_run.suffix()));
    }

    fn time_out(&self, node: &Object, work: &Evictions, context: &mut Context) -> Error {
        let timeout = self.args.text("timeout");
        let refused =
            work.refused.iter().map(|pod| format!("{}: global timeout reached: {timeout}", when_evicting(pod)));
        let leaving = work.leaving.iter().map(|pod| {
            let (name, namespace) = (pod.name(), pod.namespace());
            format!(
                "error when waiting for pod {name:?} in namespace {namespace:?} to terminate: context deadline exceeded"
            )
        });
        let error = Error::all(refused.chain(leaving).map(Error::Client).collect()).err().unwrap_or("timed out".into());
        let (name, why) = (node.name(), error.message());
        context.complain(&format!("There are pending pods in node {name:?} when an error occurred: {why}"));
        work.refused.iter().chain(&work.leaving).for_each(|pod| context.complain(&pod.key().to_string()));
        error
    }
}

fn full_name(pod: &Object) -> String {
    format!("{}/{}", pod.namespace(), pod.name())
}

fn when_evicting(pod: &Object) -> String {
    format!("error when evicting pods/{:?} -n {:?}", pod.name(), pod.namespace())
}
