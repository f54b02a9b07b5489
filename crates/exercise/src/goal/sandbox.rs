//! Running an exercise's scripts on copies of a world, within one allowance of work for them all.

use std::cell::Cell;

use kubectl::Config;
use lab::{Output, Session, Stuck, World};
use shell::Stream;

use super::finding::{Seen, quote};

const ALLOWANCE: u64 = 60_000;

/// A script that computes and never touches the cluster is stopped by other limits, but must use up the allowance too.
const COST_OF_GETTING_STUCK: u64 = ALLOWANCE / 10;

const MOST_OUTPUT: usize = 64 << 10;

pub(crate) struct Sandbox {
    config: Config,
    allowance: Cell<u64>,
}

pub(crate) struct Copy<'s> {
    pub(super) session: Session,
    sandbox: &'s Sandbox,
}

impl Sandbox {
    /// Scripts run with kubectl's context as it is in `start`.
    pub fn new(start: &World) -> Self {
        Self { config: start.config().clone(), allowance: ALLOWANCE.into() }
    }

    pub fn is_spent(&self) -> bool {
        self.allowance.get() == 0
    }

    pub fn copy(&self, world: &World) -> Copy<'_> {
        self.copy_with(world, &self.config)
    }

    pub(super) fn copy_with(&self, world: &World, config: &Config) -> Copy<'_> {
        Copy { session: Session::fork(world, config, self.allowance.get()), sandbox: self }
    }
}

#[derive(Default)]
struct Printed {
    out: String,
    err: String,
    status: i32,
}

impl Printed {
    fn failure(&self) -> Seen {
        let output = quote(if self.err.is_empty() { &self.out } else { &self.err });
        let status = self.status.into();
        if output.is_empty() { Seen::FailedSilently { status } } else { Seen::Failed { status, output } }
    }
}

impl Copy<'_> {
    pub fn world(&self) -> &World {
        self.session.world()
    }

    pub fn wait(&mut self, seconds: i64) -> Result<(), Seen> {
        self.run(&format!("sleep {seconds}"))
    }

    /// Runs a script that must succeed.
    pub fn run(&mut self, script: &str) -> Result<(), Seen> {
        let printed = self.attempt(script)?;
        if printed.status == 0 { Ok(()) } else { Err(printed.failure()) }
    }

    /// A script's standard output. Its status matters only if it printed none, since `grep -c` fails as it prints 0.
    pub fn print(&mut self, script: &str) -> Result<String, Seen> {
        let printed = self.attempt(script)?;
        if printed.out.len() > MOST_OUTPUT {
            Err(Seen::TooMuchOutput { kibibytes: MOST_OUTPUT >> 10 })
        } else if printed.status == 0 || !printed.out.is_empty() {
            Ok(printed.out.trim().into())
        } else {
            Err(printed.failure())
        }
    }

    fn attempt(&mut self, script: &str) -> Result<Printed, Seen> {
        let (allowance, before) = (&self.sandbox.allowance, self.world().effort());
        if self.sandbox.is_spent() {
            return Err(Seen::TooCostly);
        }
        let mut printed = Printed::default();
        let status = self.session.run(script, &mut |output| {
            let Output::Text(stream, text) = output else { return };
            let kept = if *stream == Stream::Err { &mut printed.err } else { &mut printed.out };
            if kept.len() <= MOST_OUTPUT {
                kept.push_str(text);
            }
        });
        let penalty = if status.is_ok() { 0 } else { COST_OF_GETTING_STUCK };
        allowance.set(allowance.get().saturating_sub(self.session.world().effort() - before + penalty));
        match status {
            Ok(status) => Ok(Printed { status, ..printed }),
            Err(Stuck::TooMuchWork(_)) => Err(Seen::TooCostly),
            Err(stuck) => Err(Seen::Stuck { reason: stuck.to_string() }),
        }
    }
}
