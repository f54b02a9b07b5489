//! A Pod in one line, as `kubectl get pods` and the page show it.

use crate::{Object, Text, Time, Value, conditions, pod};

#[derive(Clone, Debug, PartialEq)]
pub struct PodSummary {
    /// The STATUS column, such as `CrashLoopBackOff` or `Init:0/2`. It is not the phase.
    pub status: Text,
    pub ready: usize,
    /// The containers, and the sidecars among the init containers.
    pub containers: usize,
    pub restarts: i64,
    pub last_restart: Option<Time>,
}

impl PodSummary {
    pub fn of(pod: &Object) -> Self {
        let status = pod.status();
        let declared = &pod.spec()["initContainers"];
        let is_sidecar =
            |container: &&Value| declared.find("name", container["name"].str())["restartPolicy"] == "Always";
        let is_running_sidecar = |container: &&Value| is_sidecar(container) && container["started"].is_true();

        let inits = status["initContainerStatuses"].items();
        let blocker = inits.iter().position(|init| !has_succeeded(init) && !is_running_sidecar(&init));
        let reached = blocker.map_or(inits, |at| &inits[..=at]);
        let is_initialized = blocker.is_none() || conditions::is_true(status, "Initialized");
        let mains = if is_initialized { status["containerStatuses"].items() } else { &[] };
        let counted = || reached.iter().filter(|init| !is_initialized || is_sidecar(init)).chain(mains);

        let word = (deletion_word(pod))
            .or_else(|| containers_word(pod, mains))
            .or_else(|| blocker.map(|at| init_word(&inits[at], at, declared.items().len())))
            .unwrap_or_else(|| phase_word(status));
        let ready_sidecars = reached.iter().filter(is_running_sidecar).filter(|init| init["ready"].is_true());
        Self {
            status: word,
            ready: ready_sidecars.count() + mains.iter().filter(|main| is_serving(main)).count(),
            containers: pod.spec()["containers"].items().len() + declared.items().iter().filter(is_sidecar).count(),
            restarts: counted().map(|container| container["restartCount"].int()).sum(),
            last_restart: counted().filter_map(|it| Time::read(&it["lastState"]["terminated"]["finishedAt"])).max(),
        }
    }
}

fn has_succeeded(container: &Value) -> bool {
    let end = &container["state"]["terminated"];
    end.is_set() && end["exitCode"].int() == 0
}

fn is_serving(container: &Value) -> bool {
    container["ready"].is_true() && container["state"]["running"].is_set()
}

fn phase_word(status: &Value) -> Text {
    let scheduling = &conditions::get(status, "PodScheduled")["reason"];
    match status["reason"].is_zero() {
        _ if scheduling == "SchedulingGated" => scheduling.text(),
        true => status["phase"].text(),
        false => status["reason"].text(),
    }
}

fn deletion_word(pod: &Object) -> Option<Text> {
    match pod.is_terminating() {
        true if pod.status()["reason"] == "NodeLost" => Some("Unknown".into()),
        true if !pod::is_finished(pod) => Some("Terminating".into()),
        _ => None,
    }
}

/// Why a container is not running.
fn stopped_word(container: &Value) -> Option<Text> {
    let (waiting, end) = (&container["state"]["waiting"], &container["state"]["terminated"]);
    let reason = [&waiting["reason"], &end["reason"]].into_iter().find(|reason| !reason.is_zero());
    reason.map(Value::text).or_else(|| match end["signal"].int() {
        _ if end.is_null() => None,
        0 => Some(format!("ExitCode:{}", end["exitCode"].int()).into()),
        signal => Some(format!("Signal:{signal}").into()),
    })
}

fn init_word(blocker: &Value, done: usize, total: usize) -> Text {
    match stopped_word(blocker).filter(|word| word != "PodInitializing") {
        Some(word) => format!("Init:{word}").into(),
        None => format!("Init:{done}/{total}").into(),
    }
}

/// The first stopped container speaks for the Pod, unless it merely completed while another runs.
fn containers_word(pod: &Object, containers: &[Value]) -> Option<Text> {
    let word = containers.iter().find_map(stopped_word)?;
    if word == "Completed" && containers.iter().any(is_serving) {
        return Some(if pod::is_ready(pod) { "Running" } else { "NotReady" }.into());
    }
    Some(word)
}
