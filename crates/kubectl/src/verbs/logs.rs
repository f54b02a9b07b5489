//! `kubectl logs`

use api::{Key, Kind, Object, Time, Value, pod};
use cluster::{Address, LogLine, Run};

use super::await_pod::{self, AwaitPod};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::Filter;
use crate::target::containers::{self, CONTAINER, container_names};
use crate::task::{Outcome, Progress, Task, Wait};

pub const COMMAND: Command = Command {
    name: "logs",
    about: "Print what a container has written",
    usage: "(POD | TYPE/NAME) [-c CONTAINER]",
    examples: "logs web
        logs web --previous
        logs -f deployment/web
        logs -l app=web --prefix --tail=3",
    flags: &[&[
        CONTAINER,
        flags::SELECTOR,
        Flag::switch("follow", "Go on printing until the container stops").short('f'),
        Flag::switch("previous", "The container's run before its last restart").short('p'),
        Flag::number("tail", "Only the last lines: 10 with a selector, unless given"),
        Flag::duration("since", "Only lines newer than this, such as 5m"),
        Flag::text("since-time", "Only lines from this time on, in RFC 3339"),
        Flag::number("limit-bytes", "Stop after this many bytes"),
        Flag::switch("timestamps", "Begin each line with its time"),
        Flag::switch("prefix", "Begin each line with its Pod and container"),
        Flag::switch("all-containers", "Every container of the Pod"),
        Flag::switch("all-pods", "Every Pod of the workload"),
        Flag::switch("ignore-errors", "Go on to the next container after an error"),
        Flag::number("max-log-requests", "How many logs may be followed at once").default("5"),
        Flag::duration("pod-running-timeout", "How long to wait for a workload to have a Pod").default("20s"),
        Flag::switch("insecure-skip-tls-verify-backend", "").moot(),
    ]],
    operands: Operands::Pod,
    run,
    ..Command::BLANK
};

const USAGE: &str = "expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.
POD or TYPE/NAME is a required argument for the logs command";

/// How many lines of each Pod a selector prints.
const SELECTOR_TAIL: i64 = 10;

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let word = match (args.words(), args.get("selector")) {
        ([], Some(_)) => None,
        ([word], None) | ([word, _], _) => Some(word),
        ([_], Some(_)) => return Err(args.usage_error("only a selector (-l) or a POD name is allowed")),
        _ => return Err(args.usage_error(USAGE)),
    };
    let deadline = await_pod::deadline(args, context)?;
    since(args, context.cluster.now())?;
    let namespace = context.namespace(args);
    let Some(word) = word else {
        let pods = Filter::new(Kind::Pod, args, &namespace)?.list(context.cluster);
        if pods.is_empty() {
            context.note_nothing_found(args);
        }
        return check(args).and_then(|()| print(&pods, args, context));
    };
    let subject = containers::subject(word, args, context).map_err(|error| match error.is_not_found() {
        true => format!("error from server (NotFound): {} in namespace {namespace:?}", error.message()).into(),
        false => error,
    })?;
    check(args)?;
    let (args, action) = (args.clone(), "get the logs from");
    Ok(Outcome::pending(AwaitPod { subject, args, action, deadline, then: choose }))
}

fn check(args: &Args) -> Result<()> {
    let is_below = |name: &str, least: i64| args.number(name).is_some_and(|number| number < least);
    Err(Error::from(if args.get("since-time").is_some() && args.duration("since") != 0 {
        "at most one of `sinceTime` or `sinceSeconds` may be specified"
    } else if let Some(name) = named_container(args).filter(|_| args.is_on("all-containers")) {
        fail!("--all-containers=true should not be specified with container name {name}")
    } else if args.has("container") && args.words().len() == 2 {
        "only one of -c or an inline [CONTAINER] arg is allowed"
    } else if is_below("limit-bytes", 0) {
        "--limit-bytes must be greater than 0"
    } else if args.duration("since") < 0 {
        "--since must be greater than 0"
    } else if is_below("tail", -1) {
        "--tail must be greater than or equal to -1"
    } else {
        return Ok(());
    }))
}

fn named_container(args: &Args) -> Option<&str> {
    args.words().get(1).map(String::as_str).or(args.get("container"))
}

fn since(args: &Args, now: Time) -> Result<Time> {
    match (args.get("since-time"), args.duration("since")) {
        (Some(text), _) => Time::read(&Value::from(text)).ok_or_else(|| {
            format!("parsing time {text:?} as \"2006-01-02T15:04:05Z07:00\": cannot parse {text:?} as \"2006\"").into()
        }),
        (None, 0) => Ok(Time::default()),
        (None, ago) => Ok(now + -ago),
    }
}

fn choose(mut pods: Vec<Object>, args: &Args, context: &mut Context) -> Result<Outcome> {
    if pods.len() > 1 && !args.is_on("all-pods") {
        context.complain(&format!("Found {} pods, using pod/{}", pods.len(), pods[0].name()));
        pods.truncate(1);
    }
    print(&pods, args, context)
}

fn chosen_containers<'a>(pod: &'a Object, args: &'a Args, context: &mut Context) -> Result<Vec<&'a str>> {
    if args.is_on("all-containers") {
        return Ok(container_names(pod, "initContainers").chain(container_names(pod, "containers")).collect());
    }
    let (name, notice) = named_container(args).map_or_else(|| containers::default_container(pod), |name| (name, None));
    notice.iter().for_each(|notice| context.complain(notice));
    if !containers::has_container(pod, name) {
        fail!("container {name} is not valid for pod {}", pod.name());
    }
    Ok(vec![name])
}

fn print(pods: &[Object], args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut wanted = Vec::new();
    for pod in pods {
        wanted.extend(chosen_containers(pod, args, context)?.into_iter().map(|container| (pod, container)));
    }
    let most = args.number("max-log-requests").unwrap_or_default();
    if args.is_on("follow") && wanted.len() > 1 && wanted.len() as i64 > most {
        fail!(
            "you are attempting to follow {} log streams, but maximum allowed concurrency is {most}, \
             use --max-log-requests to increase the limit",
            wanted.len()
        );
    }
    let mut streams = Vec::new();
    for (pod, container) in wanted.into_iter().filter(|(pod, _)| !pod::node(pod).is_empty()) {
        match Stream::open(pod, container, args, context) {
            Ok(stream) => streams.push(stream),
            Err(error) if args.is_on("ignore-errors") => context.say(&format!("error: {}", error.message())),
            Err(error) => return Err(error),
        }
    }
    Ok(match pods.first().filter(|_| args.is_on("follow")) {
        Some(pod) => Outcome::pending(Follow { pod: pod.key().clone(), streams }),
        None => Outcome::Done,
    })
}

/// One container's log, and how much of it has been printed.
#[derive(Clone)]
pub struct Stream {
    at: Address,
    prefix: String,
    timestamps: bool,
    since: Time,
    lines_read: u64,
    bytes_left: usize,
}

impl Stream {
    pub fn whole(at: Address) -> Self {
        Self {
            at,
            prefix: String::new(),
            timestamps: false,
            since: Time::default(),
            lines_read: 0,
            bytes_left: usize::MAX,
        }
    }

    /// Prints what is there so far.
    fn open(pod: &Object, container: &str, args: &Args, context: &mut Context) -> Result<Self> {
        let run = if args.is_on("previous") { Run::Previous } else { Run::Latest };
        let at = context.cluster.find_log(pod, container, run)?;
        let tail = args.number("tail").or(args.get("selector").map(|_| SELECTOR_TAIL));
        let written = context.cluster.log(&at).map_or(0, |log| log.written());
        let limit = args.number("limit-bytes").and_then(|limit| usize::try_from(limit).ok()).filter(|limit| *limit > 0);
        let has_prefix = args.is_on("prefix") || args.is_on("all-pods");
        let mut stream = Self {
            prefix: if has_prefix { format!("[pod/{}/{container}] ", pod.name()) } else { String::new() },
            timestamps: args.is_on("timestamps"),
            since: since(args, context.cluster.now())?,
            lines_read: tail.and_then(|tail| u64::try_from(tail).ok()).map_or(0, |tail| written.saturating_sub(tail)),
            bytes_left: limit.unwrap_or(usize::MAX),
            at,
        };
        stream.print_news(context);
        Ok(stream)
    }

    /// Prints the lines that have come since the last call, and says whether more may come.
    pub fn print_news(&mut self, context: &mut Context) -> bool {
        let Some(log) = context.cluster.log(&self.at) else { return false };
        let unread = log.written() - std::mem::replace(&mut self.lines_read, log.written());
        for line in log.last(usize::try_from(unread).unwrap_or(usize::MAX)).filter(|line| line.time >= self.since) {
            let text = if self.timestamps { stamped(line) } else { line.text.to_string() };
            if self.bytes_left > 0 {
                context.io.out(&[&self.prefix, &text[..text.floor_char_boundary(self.bytes_left)]].concat());
            }
            self.bytes_left = self.bytes_left.saturating_sub(text.len());
        }
        self.bytes_left > 0 && context.cluster.is_running(&self.at)
    }
}

fn stamped(line: &LogLine) -> String {
    format!("{}.{:03}000000Z {}", line.time.to_string().trim_end_matches('Z'), line.time.0 % api::SECOND, line.text)
}

#[derive(Clone)]
struct Follow {
    pod: Key,
    streams: Vec<Stream>,
}

impl Task for Follow {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        self.streams.retain_mut(|stream| stream.print_news(context));
        Ok(if self.streams.is_empty() { Progress::DONE } else { Progress::Waiting { until: None } })
    }

    fn waiting_for(&self) -> Wait {
        Wait::Logs { pod: self.pod.clone() }
    }
}
