//! The attached half of `kubectl run -i`: the container's output until it exits, and then `--rm`.

use api::{Key, Object, Time, Value, pod};
use cluster::{Cluster, Exec, Run};
use shell::Poll;

use super::await_pod;
use super::logs::Stream;
use crate::Context;
use crate::cli::Args;
use crate::error::{Error, Result};
use crate::task::{Outcome, Progress, TIMED_OUT, Task, Wait};
use crate::write::{Departure, DryRun, Removal};

#[derive(Clone)]
enum Stage {
    Starting {
        deadline: Time,
    },
    Reading(Stream),
    Talking(Exec),
    /// The container has stopped, and the Pod's status has yet to say how.
    Ending,
    Removing(Departure, Result<i32>),
}

#[derive(Clone)]
pub struct Attachment {
    /// The Pod first.
    created: Vec<Key>,
    args: Args,
    stage: Stage,
}

impl Attachment {
    pub fn new(created: Vec<Key>, args: &Args, context: &Context) -> Result<Self> {
        Ok(Self {
            created,
            args: args.clone(),
            stage: Stage::Starting { deadline: await_pod::deadline(args, context)? },
        })
    }

    /// `None` when it has moved on to another stage.
    fn advance(&mut self, context: &mut Context) -> Result<Option<Progress>> {
        let waiting = |until| Ok(Some(Progress::Waiting { until }));
        let pod = context.cluster.get(&self.created[0]).cloned();
        self.stage = match &mut self.stage {
            Stage::Starting { deadline } => match pod
                .map(|pod| context.cluster.find_log(&pod, container(&pod), Run::Latest))?
            {
                Ok(at) => {
                    let input = super::exec::input(&self.args, context);
                    context.cluster.attach(&at, input).map_or_else(|| Stage::Reading(Stream::whole(at)), Stage::Talking)
                }
                Err(_) => return Progress::until(Some(*deadline), context, TIMED_OUT).map(Some),
            },
            Stage::Reading(stream) => match stream.print_news(context) {
                true => return waiting(None),
                false => Stage::Ending,
            },
            Stage::Talking(exec) => match exec.poll(context.cluster, &mut context.io) {
                Poll::Wait { until } => return waiting(until.map(Time)),
                Poll::Exit(_) => Stage::Ending,
            },
            Stage::Ending => match pod.ok().filter(|pod| pod.spec()["restartPolicy"] == "Never") {
                Some(pod) if !pod::is_finished(&pod) => return waiting(None),
                pod => self.remove(pod.map_or(Ok(0), |pod| Ok(exit(&pod)["exitCode"].int() as i32)), context)?,
            },
            Stage::Removing(departure, verdict) => {
                return Ok(Some(departure.poll(context)?.unwrap_or(Progress::Ended(Outcome::Exit(verdict.clone()?)))));
            }
        };
        Ok(None)
    }

    fn remove(&self, verdict: Result<i32>, context: &mut Context) -> Result<Stage> {
        let key = &self.created[0];
        let reason = context.cluster.store().get(key).map(|pod| exit(pod)["reason"].text()).unwrap_or_default();
        let (removal, mut leaving) = (Removal::new(&self.args, DryRun::No, context)?, Vec::new());
        for key in self.created.iter().filter(|_| self.args.is_on("rm")) {
            leaving.extend(removal.delete(key, context.cluster)?);
            if !self.args.is_on("quiet") {
                context.say(&removal.describe(key));
            }
        }
        if matches!(verdict, Ok(1..)) {
            context.complain(&format!("pod {}/{} terminated ({reason})", key.namespace, key.name));
        }
        Ok(Stage::Removing(removal.departure(leaving), verdict))
    }
}

fn container(pod: &Object) -> &str {
    pod.spec()["containers"][0]["name"].str()
}

fn exit(pod: &Object) -> &Value {
    &pod.status()["containerStatuses"][0]["state"]["terminated"]
}

impl Task for Attachment {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        loop {
            match self.advance(context) {
                Ok(Some(progress)) => return Ok(progress),
                Ok(None) => {}
                Err(error @ Error::Client(_)) if matches!(self.stage, Stage::Starting { .. }) => {
                    self.stage = self.remove(Err(error), context)?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn waiting_for(&self) -> Wait {
        let pod = self.created[0].clone();
        match &self.stage {
            Stage::Talking(exec) if exec.is_prompting() => Wait::Prompt { pod },
            Stage::Removing(departure, _) => departure.waiting_for(),
            _ => Wait::Container { pod },
        }
    }

    fn remote(&mut self) -> Option<&mut Exec> {
        if let Stage::Talking(exec) = &mut self.stage { Some(exec) } else { None }
    }

    fn close(&mut self, cluster: &mut Cluster) {
        self.remote().into_iter().for_each(|exec| exec.kill(cluster));
    }
}
