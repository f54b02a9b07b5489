//! One container of a Pod's spec, through all its runs.

use api::{Text, Time, Value};

use super::backoff::Backoff;
use super::pull::Fetch;
use super::running::{Running, YOUTH};
use super::runtime::{Address, Exit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Init,
    /// An init container with `restartPolicy: Always`, which runs on beside the main ones.
    Sidecar,
    Main,
}

#[derive(Clone, Default)]
pub(super) enum Stage {
    /// To be started as soon as its turn comes.
    #[default]
    Due,
    Launching {
        since: Time,
        until: Time,
        fetch: Fetch,
    },
    /// The last attempt failed or was held off.
    Retrying {
        at: Time,
    },
    Running(Box<Running>),
    /// It will not run again.
    Over,
}

/// One run, as the status shows it.
#[derive(Clone)]
pub(super) struct Instance {
    pub at: Address,
    pub image: Text,
    pub image_id: Text,
    pub started: Time,
    pub exit: Option<Exit>,
}

/// Why a container is not running, such as `CrashLoopBackOff`.
#[derive(Clone)]
pub(super) struct Hold {
    pub reason: &'static str,
    pub message: Text,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub role: Role,
    pub spec: Value,
    /// `spec.containers{web}`, as events name it.
    pub field_path: Text,
    pub stage: Stage,
    pub hold: Option<Hold>,
    pub latest: Option<Instance>,
    pub previous: Option<Box<Instance>>,
    pub restarts: i64,
    /// Whether it has got far enough, once, for the next container of the spec to start.
    pub has_made_way: bool,
    pub crashes: Backoff,
    pub pulls: Backoff,
}

/// A Pod's containers in the order in which they start.
pub(super) fn containers(spec: &Value) -> impl Iterator<Item = (Role, &Value)> {
    let role = |container: &Value| if container["restartPolicy"] == "Always" { Role::Sidecar } else { Role::Init };
    let init = spec["initContainers"].items().iter().map(move |container| (role(container), container));
    init.chain(spec["containers"].items().iter().map(|container| (Role::Main, container)))
}

impl Slot {
    pub fn new(role: Role, spec: &Value) -> Self {
        let list = if role == Role::Main { "containers" } else { "initContainers" };
        Self {
            field_path: format!("spec.{list}{{{}}}", spec["name"].str()).into(),
            role,
            spec: spec.clone(),
            stage: Stage::Due,
            hold: None,
            latest: None,
            previous: None,
            restarts: 0,
            has_made_way: false,
            crashes: Backoff::default(),
            pulls: Backoff::default(),
        }
    }

    /// A new image is worth a new attempt at once.
    pub fn follow_spec(&mut self, spec: &Value) {
        if spec["image"] != self.spec["image"] && matches!(self.stage, Stage::Launching { .. } | Stage::Retrying { .. })
        {
            (self.stage, self.hold, self.crashes, self.pulls) = Default::default();
        }
        self.spec = spec.clone();
    }

    pub fn name(&self) -> Text {
        self.spec["name"].text()
    }

    pub fn running(&self) -> Option<&Running> {
        if let Stage::Running(running) = &self.stage { Some(running) } else { None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// How its latest run ended, if it has.
    pub fn exit(&self) -> Option<&Exit> {
        self.latest.as_ref()?.exit.as_ref()
    }

    pub fn has_succeeded(&self) -> bool {
        self.exit().is_some_and(|exit| exit.code == 0)
    }

    /// Whether it is running, and past its postStart hook and its startup probe.
    pub fn has_started(&self) -> bool {
        self.running().is_some_and(Running::has_started)
    }

    pub fn is_ready(&self) -> bool {
        if self.role == Role::Init { self.has_succeeded() } else { self.running().is_some_and(Running::is_ready) }
    }

    /// Whether it has failed often enough to be taken as failing for good.
    pub fn is_looping(&self, now: Time) -> bool {
        let has_recovered = self.running().is_some_and(|running| now - running.since > YOUTH);
        (self.restarts > 1 && !has_recovered) || self.pulls.length > 0 || (self.hold.is_some() && self.latest.is_none())
    }

    /// Whether the container after it may start. A main container holds the next up only with its postStart hook.
    pub fn makes_way(&mut self) -> bool {
        self.has_made_way |= match self.role {
            Role::Init => self.has_succeeded(),
            Role::Sidecar => self.has_started(),
            Role::Main => return !self.running().is_some_and(Running::is_in_post_start),
        };
        self.has_made_way
    }
}
