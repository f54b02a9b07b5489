//! `kubectl get --watch`

use std::slice;

use api::{Kind, Object, Time};
use cluster::{Change, Cluster, WatchId};

use super::output::{Format, Output};
use crate::Context;
use crate::cli::Args;
use crate::error::{Error, Result, fail};
use crate::print::{self, table::Table};
use crate::target::{Found, Query, Target};
use crate::task::{Outcome, Progress, Task, Wait};

#[derive(Clone)]
struct Watch {
    id: WatchId,
    target: Target,
    output: Output,
    /// From `--request-timeout`.
    until: Option<Time>,
}

pub fn start(query: Query, found: Found, args: &Args, context: &mut Context) -> Result<Outcome> {
    let Found { mut objects, errors } = found;
    let kinds: Vec<Kind> = query.targets.iter().map(Target::kind).collect();
    if kinds.windows(2).any(|pair| pair[0] != pair[1]) {
        fail!("you may only specify a single resource type");
    }
    Error::all(errors)?;
    let target = match query.targets.first() {
        Some(target) if !objects.is_empty() || matches!(target, Target::Matching(_)) => target.clone(),
        _ => return Ok(Outcome::Done),
    };
    if args.is_on("watch-only") {
        objects.clear();
    }
    sort(&mut objects, args, context)?;
    let format = Format::parse(args, &mut context.io)?;
    let mut output = Output::new(format.unwrap_or_else(|| Format::Table(Table::new(target.kind(), args))), args);
    if !objects.is_empty() {
        output.print(&objects, context)?;
    }
    if kinds.len() > 1 {
        fail!("you may only watch a single resource or type of resource at a time");
    }
    let patience =
        args.number("request-timeout").map_or(args.duration("request-timeout"), |it| it.saturating_mul(1000));
    let until = (patience > 0).then(|| context.cluster.now() + patience);
    Ok(Outcome::pending(Watch { id: context.cluster.open_watch(target.kind()), target, output, until }))
}

fn sort(objects: &mut Vec<Object>, args: &Args, context: &mut Context) -> Result<()> {
    let Some(path) = args.get("sort-by") else { return Ok(()) };
    context.complain(match args.is_on("watch") {
        true => "warning: --watch requested, --sort-by will be ignored for watch events received",
        false => "warning: --watch-only requested, --sort-by will be ignored",
    });
    print::sort_by(objects, path).map_err(|error| Error::from(error).prefixed("unable to output the provided object: "))
}

impl Watch {
    /// An object that stops matching the selector is deleted, as far as this watch can tell.
    fn event<'a>(&self, change: &'a Change) -> Option<(&'static str, &'a Object)> {
        let seen = |object: Option<&'a Object>| object.filter(|object| self.target.matches(object));
        match (seen(change.before()), seen(change.after())) {
            (None, None) => None,
            (None, Some(after)) => Some(("ADDED", after)),
            (Some(_), Some(after)) => Some(("MODIFIED", after)),
            (Some(before), None) => Some(("DELETED", before)),
        }
    }
}

impl Task for Watch {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        for change in context.cluster.read_watch(self.id) {
            if let Some((event, object)) = self.event(&change) {
                self.output.print_event(event, slice::from_ref(object), context)?;
            }
        }
        let is_over = self.until.is_some_and(|until| until <= context.cluster.now());
        Ok(if is_over { Progress::DONE } else { Progress::Waiting { until: self.until } })
    }

    fn waiting_for(&self) -> Wait {
        Wait::Changes { resource: self.target.kind().plural().into() }
    }

    fn close(&mut self, cluster: &mut Cluster) {
        cluster.close_watch(self.id);
    }
}
