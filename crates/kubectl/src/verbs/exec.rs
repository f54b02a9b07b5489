//! `kubectl exec`

use api::{Failure, Key, Object, Time, pod};
use cluster::{Cluster, Exec, Input};
use shell::Poll;

use super::await_pod::{self, AwaitPod};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands};
use crate::error::{Error, Result, fail};
use crate::target::containers::{self, CONTAINER};
use crate::task::{Outcome, Progress, Task, Wait};

pub const COMMAND: Command = Command {
    name: "exec",
    about: "Run a command in a container",
    usage: "(POD | TYPE/NAME) [-c CONTAINER] -- COMMAND [ARGUMENTS...]",
    examples: "exec web -- rm /tmp/ready
        exec deployment/web -- env
        exec -it web -- sh",
    flags: &[&[
        CONTAINER,
        Flag::text("filename", "Take the object from this file").short('f'),
        Flag::switch("stdin", "Pass standard input on to the command").short('i'),
        Flag::switch("tty", "Ask for a terminal").short('t'),
        Flag::switch("quiet", "Print only the command's output").short('q'),
        Flag::duration("pod-running-timeout", "How long to wait for a workload to have a Pod").default("1m"),
    ]],
    operands: Operands::Pod,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (names, command) = args.split_at_dashes();
    if command.is_empty() && names.len() > 1 {
        return Err(
            args.usage_error("exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead")
        );
    }
    if names.is_empty() && !args.has("filename") {
        fail!("pod, type/name or --filename must be specified");
    }
    if command.is_empty() {
        fail!("you must specify at least one command for the container");
    }
    let subject = match names.first() {
        Some(word) => containers::subject(word, args, context)?,
        None => containers::subject_from_files(args, context)?,
    };
    let deadline = await_pod::deadline(args, context)?;
    Ok(Outcome::pending(AwaitPod { subject, args: args.clone(), action: "attach to", deadline, then: begin }))
}

/// At a terminal `-i` is the keyboard, unless something is piped in.
pub fn input(args: &Args, context: &mut Context) -> Input {
    let piped = args.is_on("stdin").then(|| context.io.stdin()).flatten().unwrap_or_default();
    if args.is_on("stdin") && piped.is_empty() && context.io.is_terminal() {
        Input::Keyboard
    } else {
        Input::Bytes(piped.to_vec())
    }
}

fn begin(pods: Vec<Object>, args: &Args, context: &mut Context) -> Result<Outcome> {
    let pod = &pods[0];
    if pod::is_finished(pod) {
        fail!("cannot exec into a container in a completed pod; current phase is {}", pod::phase(pod));
    }
    let (container, notice) =
        args.get("container").map_or_else(|| containers::default_container(pod), |name| (name, None));
    if !containers::has_container(pod, container) {
        let message = format!("container {container} is not valid for pod {}", pod.name());
        return Err(api::ApiError::new(Failure::BadRequest, message).into());
    }
    let input = input(args, context);
    let lacks_terminal = args.is_on("tty") && args.is_on("stdin") && !matches!(input, Input::Keyboard);
    let warning = lacks_terminal.then_some("Unable to use a TTY - input is not a terminal or the right kind of file");
    notice
        .as_deref()
        .into_iter()
        .chain(warning)
        .filter(|_| !args.is_on("quiet"))
        .for_each(|line| context.complain(line));
    match context.cluster.exec(pod, container, args.split_at_dashes().1, input) {
        Ok(exec) => Ok(Outcome::pending(Remote { pod: pod.key().clone(), exec })),
        Err(error) if error.reason == Failure::InternalError => Err(Error::Client(error.message)),
        Err(error) => Err(error.into()),
    }
}

#[derive(Clone)]
struct Remote {
    pod: Key,
    exec: Exec,
}

impl Task for Remote {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        Ok(match self.exec.poll(context.cluster, &mut context.io) {
            Poll::Wait { until } => Progress::Waiting { until: until.map(Time) },
            Poll::Exit(0) => Progress::DONE,
            Poll::Exit(status) => {
                context.complain(&format!("command terminated with exit code {status}"));
                Progress::Ended(Outcome::Exit(status))
            }
        })
    }

    fn waiting_for(&self) -> Wait {
        let pod = self.pod.clone();
        if self.exec.is_prompting() { Wait::Prompt { pod } } else { Wait::Container { pod } }
    }

    fn remote(&mut self) -> Option<&mut Exec> {
        Some(&mut self.exec)
    }

    fn close(&mut self, cluster: &mut Cluster) {
        self.exec.kill(cluster);
    }
}
