//! One run of kubectl, from its arguments to its exit status.

use std::rc::Rc;

use api::Message;
use cluster::Cluster;
use shell::Poll;

use crate::cli::{self, Args};
use crate::error::{Error, Result, fail};
use crate::task::{Outcome, Progress, Task, Wait};
use crate::{Config, Context, Editor, config};

#[derive(Clone)]
pub struct Kubectl {
    argv: Rc<[String]>,
    task: Option<Box<dyn Task>>,
}

impl Kubectl {
    /// `argv[0]` is the program's own name.
    pub fn new(argv: &[String]) -> Self {
        Self { argv: argv.get(1..).unwrap_or_default().into(), task: None }
    }

    /// Runs until the command ends or has to wait. One that waits is polled again at the end of every tick.
    pub fn poll(&mut self, context: &mut Context) -> Poll {
        loop {
            let progress = match &mut self.task {
                Some(task) => task.poll(context),
                None => start(&self.argv, context),
            };
            let outcome = match progress {
                Ok(Progress::Waiting { until }) => return Poll::Wait { until: until.map(|time| time.0) },
                Ok(Progress::Ended(outcome)) => outcome,
                Err(error) => {
                    context.complain(&error.report());
                    context.hints.extend(cli::find_lookalike(&self.argv));
                    Outcome::Exit(1)
                }
            };
            self.cancel(context.cluster, context.editor);
            match outcome {
                Outcome::Done => return Poll::Exit(0),
                Outcome::Exit(status) => return Poll::Exit(status),
                Outcome::Pending(task) => self.task = Some(task),
            }
        }
    }

    /// Ends a command that is waiting: closes its watches, and the editor if it had that open.
    pub fn cancel(&mut self, cluster: &mut Cluster, editor: &mut Editor) {
        let Some(mut task) = self.task.take() else { return };
        task.close(cluster);
        if task.waiting_for() == Wait::Editor && *editor != Editor::Absent {
            *editor = Editor::Idle;
        }
    }

    /// Offers a typed line, and says whether a shell in a container was waiting for one.
    pub fn type_line(&mut self, line: &str) -> bool {
        let remote = self.task.as_mut().and_then(|task| task.remote()).filter(|remote| remote.is_prompting());
        remote.map(|remote| remote.type_line(line)).is_some()
    }

    /// Why the last poll answered `Wait`.
    pub fn waiting_for(&self) -> Message {
        self.task.as_ref().map_or(Wait::Input, |task| task.waiting_for()).message()
    }
}

fn start(argv: &[String], context: &mut Context) -> Result<Progress> {
    let args = cli::parse(argv)?;
    if args.is_on("help") {
        context.io.out(&cli::help(&args));
        return Ok(Progress::DONE);
    }
    if args.reads_stdin() && context.io.stdin().is_none() {
        return Ok(Progress::Waiting { until: None });
    }
    args.deprecations().for_each(|notice| context.complain(&notice));
    if !args.path().starts_with("kubectl config") {
        check_connection(&args, context.config)?;
    }
    (args.command().run)(&args, context).map(Progress::Ended)
}

/// Only the lab's own cluster and user exist.
fn check_connection(args: &Args, config: &Config) -> Result<()> {
    let name = args.get("context").unwrap_or(&config.current);
    let Some(chosen) = config.contexts.get(name) else {
        return Err(Error::Verbatim(format!(
            "Error in configuration: context was not found for specified context: {name}"
        )));
    };
    match (args.get("cluster").unwrap_or(&chosen.cluster), args.get("user").unwrap_or(&chosen.user)) {
        (config::LAB, config::USER) => Ok(()),
        (config::LAB, user) => fail!("auth info {user:?} does not exist"),
        (cluster, _) => fail!("no server found for cluster {cluster:?}"),
    }
}
