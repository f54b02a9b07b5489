//! The table of commands. Each verb is a module with a `COMMAND`.

mod apply;
mod create;
mod delete;
mod describe;
mod discovery;
mod events;
mod explain;
mod generate;
mod get;
mod replace;
mod rollout;
mod run;
mod scale;
mod set;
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
        &Command::not_simulated("expose"),
        &run::COMMAND,
        &set::COMMAND,
        //
        &explain::COMMAND,
        //
        &get::COMMAND,
        //
        &Command::not_simulated("edit"),
        &delete::COMMAND,
        &rollout::COMMAND,
        &scale::COMMAND,
        &Command::not_simulated("autoscale"),
        &Command::not_simulated("certificate"),
        &Command::not_simulated("cluster-info"),
        &Command::not_simulated("top"),
        &Command::not_simulated("cordon"),
        &Command::not_simulated("uncordon"),
        &Command::not_simulated("drain"),
        &Command::not_simulated("taint"),
        &describe::COMMAND,
        &Command::not_simulated("logs"),
        &Command::not_simulated("attach"),
        &Command::not_simulated("exec"),
        &Command::not_simulated("port-forward"),
        &Command::not_simulated("proxy"),
        &Command::not_simulated("cp"),
        &Command::not_simulated("auth"),
        &Command::not_simulated("debug"),
        &events::COMMAND,
        //
        &Command::not_simulated("diff"),
        &apply::COMMAND,
        &Command::not_simulated("patch"),
        &replace::COMMAND,
        //
        &wait::COMMAND,
        &Command::not_simulated("kustomize"),
        &Command::not_simulated("label"),
        &Command::not_simulated("annotate"),
        &Command::not_simulated("completion"),
        &Command::not_simulated("config"),
        &Command::not_simulated("plugin"),
        &Command::not_simulated("version"),
        //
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
