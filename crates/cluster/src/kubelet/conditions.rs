//! The five conditions that the kubelet keeps on a Pod.

use api::{Object, Text, Value, conditions, pod};

use super::slot::{Role, Slot};
use super::status::{self, Shared};
use super::worker::{Life, Worker};

const OWN: [&str; 5] = ["PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"];

#[derive(Clone, Default)]
struct Verdict {
    holds: bool,
    reason: Option<&'static str>,
    message: Option<Text>,
}

impl Verdict {
    fn plain(holds: bool) -> Self {
        Self { holds, ..Self::default() }
    }

    fn no(reason: &'static str, message: String) -> Self {
        Self { holds: false, reason: Some(reason), message: Some(message.into()) }
    }

    /// True unless some containers hold it back.
    fn unless<'a>(laggards: impl Iterator<Item = &'a Slot>, reason: &'static str, word: &str) -> Self {
        let names: Vec<_> = laggards.map(|slot| slot.spec["name"].str()).collect();
        if names.is_empty() {
            Self::plain(true)
        } else {
            Self::no(reason, format!("containers with {word} status: [{}]", names.join(" ")))
        }
    }
}

/// `status` has the containers as they are about to be reported. Conditions that others have set come first.
pub(super) fn of(worker: &Worker, status: &Value, shared: &Shared) -> Value {
    let (old, outcome) = (worker.pod.status(), status::outcome(worker));
    let incomplete = worker.slots.iter().filter(|slot| slot.role != Role::Main && !slot.has_made_way);
    let mut initialized = Verdict::unless(incomplete, "ContainersNotInitialized", "incomplete");
    let has_sidecar_running = worker.slots_of(Role::Sidecar).any(|slot| slot.running().is_some());
    let is_told = worker.is_overdue || !(has_sidecar_running || worker.is_withholding());
    let containers = match outcome.filter(|_| is_told) {
        Some("Succeeded") => {
            initialized.reason = Some("PodCompleted");
            Verdict { reason: Some("PodCompleted"), ..Verdict::default() }
        }
        Some(_) => Verdict { reason: Some("PodFailed"), ..Verdict::default() },
        None => {
            let entries = status["initContainerStatuses"].items().iter().chain(status["containerStatuses"].items());
            let is_unready = |(slot, entry): &(&Slot, &Value)| slot.role != Role::Init && !entry["ready"].is_true();
            let unready = worker.slots.iter().zip(entries).filter(is_unready).map(|(slot, _)| slot);
            Verdict::unless(unready, "ContainersNotReady", "unready")
        }
    };
    let ready = if containers.holds { gates(&worker.pod) } else { containers.clone() };
    let sandbox = Verdict::plain(worker.life != Life::Over && status::has_seen_sandbox(worker));
    let verdicts = [sandbox, initialized, ready, containers, Verdict::plain(true)];
    let others = old["conditions"].items().iter().filter(|condition| OWN.iter().all(|own| condition["type"] != *own));
    let own = OWN.into_iter().zip(verdicts).map(|(kind, verdict)| condition(&worker.pod, kind, verdict, shared));
    others.cloned().chain(own).collect()
}

/// Takes the Pod's own condition, or that of the Pod reported last, if it already says all this.
fn condition(pod: &Object, kind: &'static str, verdict: Verdict, shared: &Shared) -> Value {
    let (old, word) = (conditions::get(pod.status(), kind), conditions::word(verdict.holds));
    let since = if old["status"] == word { &old["lastTransitionTime"] } else { &shared.timestamp };
    let fits = |other: &&Value| {
        (other["status"] == word && other["lastTransitionTime"] == *since)
            && (other["reason"].as_str(), other["message"].as_str()) == (verdict.reason, verdict.message.as_deref())
            && other["observedGeneration"].int() == pod.generation()
    };
    if let Some(same) = [old, shared.conditions.find("type", kind)].into_iter().find(fits) {
        return same.clone();
    }
    pod::condition(kind, verdict.holds, since.clone(), pod.generation(), [verdict.reason, verdict.message.as_deref()])
}

fn closed_gates(pod: &Object) -> impl Iterator<Item = &str> {
    let gates = pod.spec()["readinessGates"].items().iter().map(|gate| gate["conditionType"].str());
    gates.filter(|gate| !conditions::is_true(pod.status(), gate))
}

fn gates(pod: &Object) -> Verdict {
    let complaint = |gate| match conditions::get(pod.status(), gate)["status"].as_str() {
        Some(status) => format!("the status of pod readiness gate {gate:?} is not \"True\", but {status}"),
        None => format!("corresponding condition of pod readiness gate {gate:?} does not exist."),
    };
    let complaints = closed_gates(pod).map(complaint).collect::<Vec<_>>();
    if complaints.is_empty() {
        Verdict::plain(true)
    } else {
        Verdict::no("ReadinessGatesNotReady", complaints.join(", "))
    }
}

/// The readiness gate that alone keeps a Pod from being ready.
pub(super) fn closed_gate(pod: &Object) -> Option<Text> {
    let gate = closed_gates(pod).next()?;
    (pod::is_active(pod) && conditions::is_true(pod.status(), "ContainersReady")).then(|| gate.into())
}
