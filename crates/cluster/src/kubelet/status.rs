//! A Pod's status, as the kubelet writes it.

use api::{Time, Value, pod, value};

use super::conditions;
use super::slot::{Hold, Instance, Role, Slot, Stage};
use super::worker::{DEADLINE_MESSAGE, Life, Worker};

/// Pods that change in one tick mostly say the same, so each takes what it can from the one reported before it.
#[derive(Clone, Default)]
pub(super) struct Shared {
    now: Time,
    pub timestamp: Value,
    pub conditions: Value,
    state: Value,
}

/// Gives `last` in place of a new value that equals it.
fn share(last: &mut Value, new: Value) -> Value {
    if *last != new {
        *last = new;
    }
    last.clone()
}

/// Succeeded or Failed, once the Pod's containers have decided that.
pub(super) fn outcome(worker: &Worker) -> Option<&'static str> {
    let mut main = worker.slots_of(Role::Main);
    if worker.is_overdue || worker.slots_of(Role::Init).any(|slot| slot.is_over() && !slot.has_succeeded()) {
        Some("Failed")
    } else if main.clone().all(Slot::is_over) {
        Some(if main.all(Slot::has_succeeded) { "Succeeded" } else { "Failed" })
    } else {
        None
    }
}

/// A final phase is held back until the sandbox is gone, so that nothing takes a Pod's room while it is still in use.
pub(super) fn phase(worker: &Worker) -> &'static str {
    let has_run = |slot: &Slot| slot.restarts > 0 || slot.exit().is_some() || is_shown_running(slot);
    match outcome(worker) {
        Some(phase) if worker.life == Life::Over => phase,
        Some(_) if pod::phase(&worker.pod) != "Running" => "Pending",
        _ if worker.slots_of(Role::Main).all(has_run) => "Running",
        _ => "Pending",
    }
}

/// The kubelet is busy with a container's postStart hook, and reports the container only afterwards.
fn is_shown_running(slot: &Slot) -> bool {
    slot.running().is_some_and(|running| !running.is_in_post_start())
}

/// Whether the kubelet has yet looked into the Pod's sandbox, which it does after its first try at a container.
pub(super) fn has_seen_sandbox(worker: &Worker) -> bool {
    let was_tried = |slot: &Slot| slot.hold.is_some() || slot.exit().is_some() || is_shown_running(slot);
    worker.pod.status()["podIP"].is_set() || worker.slots.iter().any(was_tried)
}

pub(super) fn of(worker: &Worker, now: Time, shared: &mut Shared) -> Value {
    if shared.now != now {
        (shared.now, shared.timestamp) = (now, now.into());
    }
    let (pod, old) = (&worker.pod, worker.pod.status());
    let mut status = old.clone();
    let (init, main) = worker.slots.split_at(pod.spec()["initContainers"].items().len().min(worker.slots.len()));
    for (field, slots) in [("initContainerStatuses", init), ("containerStatuses", main)] {
        let statuses = slots.iter().enumerate().map(|(at, slot)| container(worker, slot, &old[field][at], shared));
        status.set_nonzero(field, statuses.collect::<Value>());
    }
    let conditions = conditions::of(worker, &status, shared);
    status["conditions"] = share(&mut shared.conditions, conditions);
    status["observedGeneration"] = pod.generation().into();
    if !pod::is_finished(pod) {
        status["phase"] = phase(worker).into();
    }
    if old["startTime"].is_null() {
        status["startTime"] = worker.admitted.into();
        status["hostIP"] = (&worker.host_ip).into();
        status["hostIPs"] = value!([{"ip": &worker.host_ip}]);
    }
    if old["podIP"].is_null() && has_seen_sandbox(worker) {
        status["podIP"] = (&worker.ip).into();
        status["podIPs"] = value!([{"ip": &worker.ip}]);
    }
    if worker.is_overdue && worker.life == Life::Over {
        status["reason"] = "DeadlineExceeded".into();
        status["message"] = DEADLINE_MESSAGE.into();
    }
    status
}

fn container(worker: &Worker, slot: &Slot, old: &Value, shared: &mut Shared) -> Value {
    let is_hidden = matches!(slot.stage, Stage::Running(_)) && !is_shown_running(slot);
    if old.is_set() && (is_hidden || (slot.is_over() && worker.is_withholding())) {
        return old.clone();
    }
    let (state, last) = match (&slot.latest, &slot.hold) {
        (Some(latest), None) if !is_hidden => (state(latest), slot.previous.as_deref()),
        (latest @ Some(_), Some(hold)) => (waiting(hold), latest.as_ref()),
        (None, Some(hold)) => (waiting(hold), None),
        _ => (unstarted(worker, slot), None),
    };
    let (latest, resources) = (slot.latest.as_ref().filter(|_| !is_hidden), &slot.spec["resources"]);
    value!({
        "allocatedResources": latest.map(|_| &resources["requests"]),
        "containerID": latest.map(|latest| &latest.at.id),
        "image": latest.map_or_else(|| slot.spec["image"].text(), |latest| latest.image.clone()),
        "imageID": latest.map(|latest| latest.image_id.clone()).unwrap_or_default(),
        "lastState": last.map_or_else(Value::map, self::state),
        "name": &slot.spec["name"],
        "ready": slot.is_ready(),
        "resources": latest.map(|_| resources),
        "restartCount": slot.restarts,
        "started": slot.has_started(),
        "state": share(&mut shared.state, state),
        "volumeMounts": old.get("volumeMounts").cloned().or_else(|| mounts(&slot.spec)),
    })
}

fn state(instance: &Instance) -> Value {
    let Some(exit) = &instance.exit else { return value!({"running": {"startedAt": instance.started}}) };
    let reason = match exit.code {
        _ if exit.out_of_memory => "OOMKilled",
        0 => "Completed",
        _ => "Error",
    };
    value!({"terminated": {
        "containerID": &instance.at.id,
        "exitCode": exit.code,
        "finishedAt": exit.at,
        "message": Some(&exit.message).filter(|message| !message.is_empty()),
        "reason": reason,
        "startedAt": instance.started,
    }})
}

fn waiting(hold: &Hold) -> Value {
    value!({"waiting": {"message": &hold.message, "reason": hold.reason}})
}

fn unstarted(worker: &Worker, slot: &Slot) -> Value {
    if worker.life == Life::Over && slot.role == Role::Main && worker.is_initialized() {
        return value!({"terminated": {
            "exitCode": 137,
            "finishedAt": null,
            "message": "The container could not be located when the pod was terminated",
            "reason": "ContainerStatusUnknown",
            "startedAt": null,
        }});
    }
    let has_init = worker.slots.first().is_some_and(|first| first.role != Role::Main);
    value!({"waiting": {"reason": if has_init { "PodInitializing" } else { "ContainerCreating" }}})
}

fn mounts(container: &Value) -> Option<Value> {
    let status = |mount: &Value| {
        let recursive = mount["readOnly"].is_true().then(|| mount["recursiveReadOnly"].as_str().unwrap_or("Disabled"));
        value!({
            "mountPath": &mount["mountPath"],
            "name": &mount["name"],
            "readOnly": &mount["readOnly"],
            "recursiveReadOnly": recursive,
        })
    };
    Some(container.get("volumeMounts")?.items().iter().map(status).collect())
}
