//! `kubectl version` and `cluster-info`

use api::{value, yaml};

use crate::Context;
use crate::cli::{Args, Command, Flag};
use crate::config::SERVER;
use crate::error::{Result, fail};
use crate::print::narrow_json;
use crate::task::Outcome;

const RELEASE: &str = "v1.34.3";
const KUSTOMIZE: &str = "v5.7.1";

pub const VERSION: Command = Command {
    name: "version",
    about: "Print the release of Kubernetes that is simulated",
    flags: &[&[
        Flag::switch("client", "Leave out the server"),
        Flag::text("output", "Print in this format").short('o').choices(&["json", "yaml"]),
    ]],
    run: version,
    ..Command::BLANK
};

pub const CLUSTER_INFO: Command = Command {
    name: "cluster-info",
    about: "Print the address of the control plane",
    subcommands: &[&Command::not_simulated("dump")],
    run: cluster_info,
    ..Command::BLANK
};

fn version(args: &Args, context: &mut Context) -> Result<Outcome> {
    if !args.words().is_empty() {
        fail!("extra arguments: [{}]", args.words().join(" "));
    }
    // Nothing here was built by Go, so the fields that describe a build are left out.
    let release = value!({"gitVersion": RELEASE, "major": "1", "minor": "34"});
    let server = (!args.is_on("client")).then_some(&release);
    let versions = value!({"clientVersion": &release, "kustomizeVersion": KUSTOMIZE, "serverVersion": server});
    match args.text("output") {
        "" => {
            context.say(&format!("Client Version: {RELEASE}\nKustomize Version: {KUSTOMIZE}"));
            if server.is_some() {
                context.say(&format!("Server Version: {RELEASE}"));
            }
        }
        "yaml" => context.say(&yaml::to_yaml(&versions)),
        "json" => context.io.out(&narrow_json(&versions)),
        _ => fail!("--output must be 'yaml' or 'json'"),
    }
    Ok(Outcome::Done)
}

fn cluster_info(_: &Args, context: &mut Context) -> Result<Outcome> {
    context.say(&format!("Kubernetes control plane is running at {SERVER}\n"));
    context.say("To further debug and diagnose cluster problems, use 'kubectl cluster-info dump'.");
    Ok(Outcome::Done)
}
