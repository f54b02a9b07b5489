//! Carrying out a probe or a hook: a command, a request, a connection or a pause.

use std::fmt;

use api::{Time, Value};

use super::launch::duration;
use super::pass::Pass;
use super::runtime::{Address, Process, Purpose, Unanswered};
use super::slot::Slot;

/// The kubelet keeps this much of what a command prints.
const OUTPUT_BYTES: usize = 10 << 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fault {
    Exit { code: i32, output: String },
    Other(String),
}

pub(super) type Outcome = Result<(), Fault>;

#[derive(Clone)]
pub(super) enum Attempt {
    /// The limit is a time, and the message for running past it.
    Command {
        process: Box<Process>,
        output: String,
        limit: Option<(Time, String)>,
    },
    Decided {
        at: Time,
        outcome: Outcome,
    },
    Endless,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exit { code, output } if output.trim().is_empty() => write!(f, "exit code {code}"),
            fault => f.write_str(fault.text().trim()),
        }
    }
}

impl Fault {
    /// As an `Unhealthy` event gives it.
    pub fn text(&self) -> &str {
        let (Self::Exit { output: text, .. } | Self::Other(text)) = self;
        text
    }
}

/// The `httpGet`, `tcpSocket` or `grpc` of a handler, or null.
fn endpoint(handler: &Value) -> &Value {
    ["httpGet", "tcpSocket", "grpc"].into_iter().find_map(|kind| handler.get(kind)).unwrap_or(&Value::Null)
}

/// The port that a handler means, by number or by the name of one of the container's.
pub(super) fn port(container: &Value, handler: &Value) -> Result<i64, String> {
    match &endpoint(handler)["port"] {
        Value::Str(name) => (container["ports"].find("name", name)["containerPort"].as_int())
            .ok_or_else(|| format!("strconv.Atoi: parsing {name:?}: invalid syntax")),
        number => Ok(number.int()),
    }
}

/// The HTTP status that a handler would get now. An open connection counts as 200.
pub(super) fn status(pass: &Pass, container: &Value, handler: &Value) -> Result<u16, Unanswered> {
    let (runtime, port) = (&pass.cluster.kubelets.runtime, port(container, handler).unwrap_or_default());
    match handler.get("httpGet") {
        Some(request) => runtime.answer(pass.pod.uid(), port, request["path"].str()).map(|response| response.status),
        None if runtime.accepts(pass.pod.uid(), port) => Ok(200),
        None => Err(Unanswered::Refused),
    }
}

pub(super) fn is_success(status: u16) -> bool {
    (200..400).contains(&status)
}

fn describe(pass: &Pass, container: &Value, handler: &Value, failure: Unanswered) -> Fault {
    let ip = pass.cluster.kubelets.runtime.sandbox(pass.pod.uid()).map_or("", |sandbox| &sandbox.ip);
    let address = format!("{ip}:{}", port(container, handler).unwrap_or_default());
    let cause = match failure {
        Unanswered::Refused => format!("dial tcp {address}: connect: connection refused"),
        Unanswered::Hangs => "context deadline exceeded (Client.Timeout exceeded while awaiting headers)".into(),
    };
    let Some(request) = handler.get("httpGet") else { return Fault::Other(cause) };
    let (scheme, path) = (request["scheme"].str().to_lowercase(), request["path"].str().trim_start_matches('/'));
    Fault::Other(format!("Get \"{scheme}://{address}/{path}\": {cause}"))
}

fn words(handler: &Value) -> Vec<String> {
    handler["exec"]["command"].items().iter().map(|word| word.str().into()).collect()
}

impl Attempt {
    pub fn probe(pass: &Pass, at: &Address, container: &Value, probe: &Value) -> Self {
        let deadline = pass.now.plus_seconds(probe["timeoutSeconds"].int().max(1));
        if probe["exec"].is_set() {
            let running = pass.cluster.kubelets.runtime.container(at);
            let argv: Vec<_> = words(probe).iter().filter_map(|word| Some(running?.expand(word))).collect();
            let message =
                format!("command timed out: {:?} timed out after {}", argv.join(" "), duration(deadline - pass.now));
            return match running {
                Some(running) if running.hung => Self::Decided { at: deadline, outcome: Err(Fault::Other(message)) },
                _ => Self::command(pass, at, &argv, Some((deadline, message))),
            };
        }
        let (at, outcome) = match status(pass, container, probe) {
            Ok(status) if is_success(status) => (pass.now, Ok(())),
            Ok(status) => (pass.now, Err(Fault::Other(format!("HTTP probe failed with statuscode: {status}")))),
            Err(failure @ Unanswered::Refused) => (pass.now, Err(describe(pass, container, probe, failure))),
            Err(failure @ Unanswered::Hangs) => (deadline, Err(describe(pass, container, probe, failure))),
        };
        Self::Decided { at, outcome }
    }

    /// A hook has no time limit of its own, and any HTTP status satisfies it.
    pub fn hook(pass: &Pass, at: &Address, container: &Value, hook: &Value) -> Self {
        if hook["exec"].is_set() {
            return Self::command(pass, at, &words(hook), None);
        }
        if let Some(sleep) = hook.get("sleep") {
            return Self::Decided { at: pass.now.plus_seconds(sleep["seconds"].int()), outcome: Ok(()) };
        }
        let outcome = match status(pass, container, hook) {
            Ok(_) => Ok(()),
            Err(Unanswered::Hangs) => return Self::Endless,
            Err(failure) => Err(describe(pass, container, hook, failure)),
        };
        Self::Decided { at: pass.now, outcome }
    }

    fn command(pass: &Pass, at: &Address, argv: &[String], limit: Option<(Time, String)>) -> Self {
        let process = Process::start(pass.cluster, at, Purpose::Handler, argv, Vec::new());
        process.map_or(Self::Endless, |process| Self::Command { process, output: String::new(), limit })
    }

    /// `None` while it goes on, and then it has asked for the next look.
    pub fn poll(&mut self, pass: &mut Pass, at: &Address) -> Option<Outcome> {
        match self {
            Self::Decided { at, outcome } if *at <= pass.now => return Some(outcome.clone()),
            Self::Decided { at, .. } => pass.wake_at(*at),
            Self::Command { process, limit: Some((deadline, message)), .. } if *deadline <= pass.now => {
                process.release(pass.cluster, at);
                return Some(Err(Fault::Other(message.clone())));
            }
            Self::Command { process, output, limit } => {
                let status = process.poll(pass.cluster, at);
                output.extend(process.take_output().into_iter().map(|chunk| chunk.text));
                output.truncate(output.floor_char_boundary(OUTPUT_BYTES));
                if let Some(code) = status {
                    return Some(if code == 0 { Ok(()) } else { Err(Fault::Exit { code, output: output.clone() }) });
                }
                process
                    .next_poll()
                    .into_iter()
                    .chain(limit.as_ref().map(|(at, _)| *at))
                    .for_each(|at| pass.wake_at(at));
            }
            Self::Endless => {}
        }
        None
    }

    /// Whether the same attempt could end otherwise though nothing in the Pod has changed.
    pub fn is_fickle(&self, handler: &Value) -> bool {
        let reads_clock = |word: &String| ["date", "RANDOM", "-mmin"].iter().any(|sign| word.contains(sign));
        matches!(self, Self::Command { process, .. } if process.has_reached_out() || words(handler).iter().any(reads_clock))
    }
}

impl Slot {
    /// The message of a `PostStartHookError`.
    pub fn hook_failure(&self, pass: &Pass, hook: &Value, fault: &Fault) -> String {
        let subject = format!("for Container {:?} in Pod {:?} failed - error:", self.name(), pass.pod_label());
        match fault {
            Fault::Exit { code, output } => {
                let command = words(hook).join(" ");
                let error = format!("command '{command}' exited with {code}: ");
                format!("Exec lifecycle hook ([{command}]) {subject} {error}, message: {output:?}")
            }
            Fault::Other(error) => format!("HTTP lifecycle hook ({}) {subject} {error}", hook["httpGet"]["path"].str()),
        }
    }
}
