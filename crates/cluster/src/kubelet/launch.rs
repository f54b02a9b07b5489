//! Starting a container, the first time and again.

use api::{Key, Kind, Quantity, SECOND, Text, Time, Value};

use super::backoff::{RETRY, next_beat};
use super::env::Environment;
use super::images::Image;
use super::node::Local;
use super::pass::Pass;
use super::pull::Fetch;
use super::running::Running;
use super::runtime::{Address, Blueprint};
use super::slot::{Hold, Instance, Role, Slot, Stage};
use super::{Reason, volumes};

/// From the decision to start a container until the kubelet sees it running, without a pull.
const START_TIME: i64 = 900;

impl Slot {
    /// Takes the next step towards running, if one is due, and says whether it did.
    pub fn bring_up(&mut self, pass: &mut Pass) -> bool {
        match &self.stage {
            Stage::Due => self.begin_launch(pass),
            Stage::Retrying { at } if *at <= pass.now => self.retry(pass),
            Stage::Launching { until, fetch, .. } if *until <= pass.now => self.finish_launch(pass, fetch.clone()),
            _ => return false,
        }
        true
    }

    /// The status says why a container waits only from the kubelet's next look, so `Error` and `ErrImagePull` show
    /// for a while before their back-offs do.
    fn retry(&mut self, pass: &mut Pass) {
        match &self.hold {
            Some(hold) if hold.reason == "ErrImagePull" => self.hold = Some(self.pull_back_off()),
            Some(hold) if hold.reason != "PostStartHookError" => {}
            _ => {
                let (wait, name, pod) = (duration(self.crashes.length), self.name(), pass.pod_label());
                let message = format!("back-off {wait} restarting failed container={name} pod={pod}");
                self.hold = Some(Hold { reason: "CrashLoopBackOff", message: message.into() });
            }
        }
        self.begin_launch(pass);
    }

    fn begin_launch(&mut self, pass: &mut Pass) {
        if let Some(failed) = self.exit().map(|exit| exit.at) {
            if pass.now < self.crashes.end(failed) {
                return self.back_off_restarting(pass, failed);
            }
            if self.crashes.last_attempt < failed {
                self.crashes.attempt(failed, pass.now);
            }
        }
        self.launch(pass, START_TIME);
    }

    /// A container that the kubelet stopped itself is started again in the same breath. Its back-off is then counted
    /// from the end of the run before, so a failing liveness probe takes a few restarts to reach `CrashLoopBackOff`.
    pub fn relaunch(&mut self, pass: &mut Pass) {
        match self.previous.as_ref().and_then(|previous| previous.exit.as_ref()).map(|exit| exit.at) {
            Some(failed) if pass.now < self.crashes.end(failed) => return self.back_off_restarting(pass, pass.now),
            Some(failed) => self.crashes.attempt(failed, pass.now),
            None => {}
        }
        self.launch(pass, 0);
    }

    fn launch(&mut self, pass: &mut Pass, delay: i64) {
        match self.fetch(pass) {
            Ok(fetch) => {
                let until = pass.now.plus_seconds(pass.pulling) + delay;
                self.stage = Stage::Launching { since: pass.now, until, fetch };
            }
            Err(hold) => self.hold_back(pass, hold),
        }
    }

    fn back_off_restarting(&mut self, pass: &mut Pass, failed: Time) {
        let (container, restarts, back_off) = (self.name(), self.restarts, self.crashes.length / SECOND);
        let left = (next_beat(pass.now, RETRY, self.crashes.end(failed)) - pass.now) / SECOND;
        let message = format!("Back-off restarting failed container {container} in pod {}", pass.pod_label());
        pass.warn(self, "BackOff", message);
        pass.explain(Reason::CrashBackOff { container, restarts, back_off, retry: RETRY / SECOND, left });
        self.stage = Stage::Retrying { at: pass.now + RETRY };
    }

    fn hold_back(&mut self, pass: &Pass, hold: Hold) {
        (self.hold, self.stage) = (Some(hold), Stage::Retrying { at: pass.now + RETRY });
    }

    pub fn cannot_create(&self, pass: &mut Pass, reason: &'static str, message: String) -> Hold {
        let (container, message) = (self.name(), Text::from(message));
        pass.explain(Reason::CannotCreate { container, reason, error: message.clone(), retry: RETRY / SECOND });
        Hold { reason, message }
    }

    fn finish_launch(&mut self, pass: &mut Pass, fetch: Fetch) {
        let prepared = self.finish_fetch(pass, fetch).and_then(|local| match self.blueprint(pass, &local) {
            Ok(plan) => Ok((local, plan)),
            Err(error) => {
                pass.warn(self, "Failed", format!("Error: {error}"));
                Err(self.cannot_create(pass, "CreateContainerConfigError", error))
            }
        });
        match prepared {
            Ok((local, plan)) => self.start(pass, local, plan),
            Err(hold) => self.hold_back(pass, hold),
        }
    }

    fn start(&mut self, pass: &mut Pass, local: Local, plan: Blueprint) {
        let container = self.name();
        self.restarts += i64::from(self.latest.is_some());
        let mut dice = pass.cluster.names.dice(&[pass.pod.uid(), &container, &self.restarts.to_string()]);
        let id = format!("sim://{:032x}{:032x}", dice.u128(..), dice.u128(..)).into();
        let at = Address { sandbox: pass.pod.uid().clone(), id };
        pass.normal(self, "Created", format!("Created container: {container}"));
        pass.cluster.kubelets.starts += 1;
        pass.normal(self, "Started", format!("Started container {container}"));
        let probed = self.spec["readinessProbe"].is_set() || self.spec["startupProbe"].is_set();
        pass.explain(match self.restarts {
            0 if self.role == Role::Init => Reason::StartedInit { container },
            0 => Reason::Started { container, probed },
            restarts => Reason::Restarted { container, restarts },
        });
        pass.cluster.start_container(&at, plan);
        pass.cluster.advance_container(&at);
        (self.hold, self.stage) = (None, Stage::Running(Box::new(Running::new(pass, &self.spec, at.clone()))));
        let instance =
            Instance { at, image: self.spec["image"].text(), image_id: local.id, started: pass.now, exit: None };
        self.previous = self.latest.replace(instance).map(Box::new);
    }

    fn blueprint(&self, pass: &mut Pass, Local { image, .. }: &Local) -> Result<Blueprint, String> {
        pass.cluster.kubelets.runtime.check_room()?;
        let env = Environment::new(pass, &self.spec)?;
        let security = |field: &str| match &self.spec["securityContext"][field] {
            Value::Null => &pass.spec()["securityContext"][field],
            own => own,
        };
        let uid = security("runAsUser").as_int().map_or(image.user, |uid| uid as u32);
        if uid == 0 && security("runAsNonRoot").is_true() {
            let fault = match security("runAsUser") {
                Value::Null => "container has runAsNonRoot and image will run as root",
                _ => "container's runAsUser breaks non-root policy",
            };
            return Err(format!("{fault} (pod: {:?}, container: {})", pass.pod_label(), self.name()));
        }
        let gid = security("runAsGroup").int() as u32;
        let is_job = pass.pod.controller().is_some_and(|owner| owner["kind"] == "Job");
        Ok(Blueprint {
            argv: command(&self.spec, image, env.arguments(&self.spec)?),
            mounts: volumes::mounts(pass, &self.spec, &env),
            token_folder: volumes::token_folder(&self.spec),
            memory_limit: limit(pass, &self.spec, "memory").whole(),
            is_task: self.role == Role::Init || (self.role == Role::Main && is_job),
            spec: self.spec.clone(),
            image: image.clone(),
            env,
            uid,
            gid,
        })
    }
}

/// A container's limit, or without one all that its node has.
pub(super) fn limit(pass: &Pass, container: &Value, resource: &str) -> Quantity {
    let own = Quantity::read(&container["resources"]["limits"][resource]);
    let node = pass.cluster.store.get(&Key::new(Kind::Node, "", &pass.node()));
    match node.map(|node| &node.status()["allocatable"][resource]) {
        Some(room) if own.is_zero() => Quantity::read(room),
        _ => own,
    }
}

/// Without a `command`, `args` are a command of their own, unless they are flags for the image's server.
fn command(container: &Value, image: &Image, given: Vec<String>) -> Vec<String> {
    match container["args"].items().first() {
        _ if !container["command"].items().is_empty() => given,
        Some(first) if !first.str().starts_with('-') => given,
        _ if image.command.is_empty() => Vec::new(),
        _ => image.command.iter().cloned().chain(given).collect(),
    }
}

/// As Go prints one: `40s`, `1m20s`, `5m0s`.
pub(super) fn duration(milliseconds: i64) -> String {
    match milliseconds / SECOND {
        seconds @ ..60 => format!("{seconds}s"),
        seconds => format!("{}m{}s", seconds / 60, seconds % 60),
    }
}
