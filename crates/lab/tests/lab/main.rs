//! The simulator from the outside: scripts in, text out. A module for each feature.

mod autoscaling;
mod chance;
mod containers;
mod limits;
mod links;
mod network;
mod page;
mod replay;
mod rollouts;
mod workloads;

use lab::{Scenario, Session};
use shell::{Options, Role};

/// A prompt on a fresh default cluster.
fn session(seed: u64) -> Session {
    Session::new(&Scenario::default(), seed, Options { role: Role::Interactive, ..Options::default() }).unwrap()
}

/// What a script prints on a fresh default cluster, followed by why it was stopped, if it was.
fn run(script: &str) -> String {
    session(0).capture(script).map_or_else(|stuck| stuck.to_string(), |(printed, _)| printed)
}
