//! The table of commands. Each verb is a module with a `COMMAND`.

mod about;
mod apply;
mod attach;
mod autoscale;
mod await_pod;
mod config;
mod cordon;
mod create;
mod delete;
mod describe;
mod diff;
mod discovery;
mod drain;
mod edit;
mod events;
mod exec;
mod explain;
mod expose;
mod generate;
mod get;
mod logs;
mod marks;
mod patch;
mod replace;
mod rollout;
mod run;
mod scale;
mod set;
mod taint;
mod top;
mod wait;

use crate::Context;
use crate::cli::{self, Args, Command};
use crate::error::Result;
use crate::task::Outcome;

/// In kubectl's order, which its suggestions follow.
pub const KUBECTL: Command = Command {
    name: "kubectl",
    about: "Talk to the API server of the simulated cluster",
    examples: "apply -f web.yaml
        get pods --watch
        rollout --help",
    subcommands: &[
        &create::COMMAND,
        &expose::COMMAND,
        &run::COMMAND,
        &set::COMMAND,
        &explain::COMMAND,
        &get::COMMAND,
        &edit::COMMAND,
        &delete::COMMAND,
        &rollout::COMMAND,
        &scale::COMMAND,
        &autoscale::COMMAND,
        &Command::not_simulated("certificate"),
        &about::CLUSTER_INFO,
        &top::COMMAND,
        &cordon::CORDON,
        &cordon::UNCORDON,
        &drain::COMMAND,
        &taint::COMMAND,
        &describe::COMMAND,
        &logs::COMMAND,
        &Command::not_simulated("attach"),
        &exec::COMMAND,
        &Command::not_simulated("port-forward"),
        &Command::not_simulated("proxy"),
        &Command::not_simulated("cp"),
        &Command::not_simulated("auth"),
        &Command::not_simulated("debug"),
        &events::COMMAND,
        &diff::COMMAND,
        &apply::COMMAND,
        &patch::COMMAND,
        &replace::COMMAND,
        &wait::COMMAND,
        &Command::not_simulated("kustomize"),
        &marks::LABEL,
        &marks::ANNOTATE,
        &Command::not_simulated("completion"),
        &config::COMMAND,
        &Command::not_simulated("plugin"),
        &about::VERSION,
        &discovery::API_VERSIONS,
        &discovery::API_RESOURCES,
        &OPTIONS,
        &HELP,
    ],
    run: show_help,
    ..Command::BLANK
};

const OPTIONS: Command = Command {
    name: "options",
    about: "List the flags that every command takes",
    run: cli::show_global_flags,
    ..Command::BLANK
};

const HELP: Command = Command {
    name: "help",
    about: "Show help on a command",
    usage: "[COMMAND]",
    run: cli::show_topic,
    ..Command::BLANK
};

fn show_help(args: &Args, context: &mut Context) -> Result<Outcome> {
    context.io.out(&cli::help(args));
    Ok(Outcome::Done)
}
