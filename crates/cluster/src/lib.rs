//! A deterministic Kubernetes cluster in virtual time.
//!
//! Actors meet in the store. A write wakes the actors that watch it, and a [`Step`] is one of them handling one key.

mod actor;
mod agenda;
mod bootstrap;
mod controllers;
mod engine;
mod events;
mod kubelet;
mod names;
mod network;
mod retries;
mod scheduler;
mod server;
mod sorted;
mod step;
mod store;
mod table;
mod watches;

use api::Time;

pub use actor::{Actor, Reason};
pub use agenda::TICK;
pub use bootstrap::{START, Setup};
pub use kubelet::{Address, Awaited, Countdown, Ending, Exec, Fault, Image, ImageFile, Input, Log, LogLine};
pub use kubelet::{NodeSpec, Response, Route, Run, Unanswered, Usage};
pub use network::{Backend, CLIENTS, Client, Flow, Loss, Origin, Outage, Served};
pub use server::{Cascade, DeleteOptions, FieldValidation, WriteOptions, Written};
pub use sorted::Sorted;
pub use step::{Reasoning, Step};
pub use store::{Change, Store};
pub use watches::WatchId;

/// The whole cluster, as plain data. A clone shares nearly everything with its original.
#[derive(Clone)]
pub struct Cluster {
    now: Time,
    store: Store,
    totals: server::Totals,
    agenda: agenda::Agenda,
    names: names::Names,
    watches: watches::Watches,
    notes: step::Notes,
    events: events::Recorder,
    scheduler: scheduler::Scheduler,
    kubelets: kubelet::Kubelets,
    network: network::Network,
    retries: retries::Retries,
    job_streaks: controllers::job::Streaks,
    autoscalers: controllers::autoscaler::Memories,
    evictions: controllers::taint_eviction::Countdowns,
    missing_nodes: controllers::pod_gc::Missing,
}

impl Cluster {
    pub fn now(&self) -> Time {
        self.now
    }

    pub fn store(&self) -> &Store {
        &self.store
    }
}
