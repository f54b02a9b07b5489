//! `kubectl config`. There is one cluster and one user, so only the contexts can change.

use api::{Value, value};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::config::{LAB, NamedContext, SERVER, USER};
use crate::error::{Error, Result, fail};
use crate::print::{Printer, TabWriter};
use crate::task::Outcome;

const FILE: &str = "~/.kube/config";

pub const COMMAND: Command = Command {
    name: "config",
    about: "Read the kubeconfig, and choose a context or a default namespace",
    examples: "config set-context --current --namespace=shop",
    subcommands: &[
        &Command { name: "current-context", about: "Print the context in use", run: current, ..Command::BLANK },
        &Command { name: "delete-context", about: "Remove a context", run: delete, ..ON_CONTEXT },
        &Command { name: "get-clusters", about: "List the clusters", run: |_, it| list_one(LAB, it), ..Command::BLANK },
        &Command {
            name: "get-contexts",
            about: "List the contexts",
            usage: "[NAME...]",
            flags: &[&[flags::NO_HEADERS, Flag::text("output", "Print only the names").short('o').choices(&["name"])]],
            run: list,
            ..ON_CONTEXT
        },
        &Command { name: "get-users", about: "List the users", run: |_, it| list_one(USER, it), ..Command::BLANK },
        &Command { name: "rename-context", about: "Rename a context", usage: "OLD NEW", run: rename, ..ON_CONTEXT },
        &Command {
            name: "set-context",
            about: "Create or change a context",
            usage: "(NAME | --current) [--namespace=NAME] [--cluster=lab] [--user=admin]",
            examples: "config set-context --current --namespace=shop",
            flags: &[&[Flag::switch("current", "Change the context in use")]],
            run: set,
            ..ON_CONTEXT
        },
        &Command { name: "use-context", aliases: &["use"], about: "Switch to a context", run: switch, ..ON_CONTEXT },
        &Command {
            name: "view",
            about: "Print the kubeconfig",
            examples: "config view --minify -o jsonpath='{..namespace}'",
            flags: &[
                flags::OUTPUT,
                &[
                    Flag::switch("minify", "Only what the context in use needs"),
                    Flag::switch("flatten", "").moot(),
                    Flag::switch("merge", "").moot(),
                    Flag::not_simulated("raw"),
                ],
            ],
            run: view,
            ..Command::BLANK
        },
        &Command::not_simulated("delete-cluster"),
        &Command::not_simulated("delete-user"),
        &Command::not_simulated("set"),
        &Command::not_simulated("set-cluster"),
        &Command::not_simulated("set-credentials"),
        &Command::not_simulated("unset"),
    ],
    ..Command::BLANK
};

const ON_CONTEXT: Command = Command { usage: "NAME", operands: Operands::Contexts, ..Command::BLANK };

fn finish(line: &str, context: &mut Context) -> Result<Outcome> {
    context.say(line);
    Ok(Outcome::Done)
}

fn names<const COUNT: usize>(args: &Args) -> Result<&[String; COUNT]> {
    args.words().try_into().map_err(|_| Error::Client(format!("Unexpected args: [{}]", args.words().join(" "))))
}

fn current(_: &Args, context: &mut Context) -> Result<Outcome> {
    finish(&context.config.current.clone(), context)
}

fn list_one(name: &str, context: &mut Context) -> Result<Outcome> {
    finish(&format!("NAME\n{name}"), context)
}

fn list(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (config, wanted) = (&*context.config, args.words());
    let chosen = config.contexts.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(name));
    let row = |(name, it): (&String, &NamedContext)| {
        let star = if *name == config.current { "*" } else { "" };
        format!("{star}\t{name}\t{}\t{}\t{}\n", it.cluster, it.user, it.namespace)
    };
    let headings = if args.is_on("no-headers") { "" } else { "CURRENT\tNAME\tCLUSTER\tAUTHINFO\tNAMESPACE\n" };
    context.io.out(&match args.text("output") {
        "" => TabWriter::for_tables().align(&(headings.to_owned() + &chosen.map(row).collect::<String>())),
        "name" => chosen.map(|(name, _)| format!("{name}\n")).collect(),
        other => fail!(
            "--output {other} is not available in kubectl config get-contexts; resetting to default output format"
        ),
    });
    let missing = wanted.iter().filter(|name| !config.contexts.contains_key(*name));
    Error::all(missing.map(|name| format!("context {name} not found").into()).collect()).map(|()| Outcome::Done)
}

fn set(args: &Args, context: &mut Context) -> Result<Outcome> {
    let name = match (args.words(), args.is_on("current")) {
        ([], true) => context.config.current.clone(),
        ([], false) => fail!("you must specify a non-empty context name or --current"),
        (_, true) => fail!("you cannot specify both a context name and --current"),
        (_, false) => names::<1>(args)?[0].clone(),
    };
    let done = if context.config.contexts.contains_key(&name) { "modified" } else { "created" };
    let NamedContext { cluster, user, namespace } = context.config.contexts.entry(name.clone()).or_default();
    for (flag, field) in [("cluster", cluster), ("user", user), ("namespace", namespace)] {
        if args.has(flag) {
            *field = args.text(flag).into();
        }
    }
    finish(&format!("Context {name:?} {done}."), context)
}

fn switch(args: &Args, context: &mut Context) -> Result<Outcome> {
    let [name] = names(args)?;
    if !context.config.contexts.contains_key(name) {
        fail!("no context exists with the name: {name:?}");
    }
    context.config.current = name.clone();
    finish(&format!("Switched to context {name:?}."), context)
}

fn rename(args: &Args, context: &mut Context) -> Result<Outcome> {
    let ([old, new], config) = (names(args)?, &mut *context.config);
    if config.contexts.contains_key(old) && config.contexts.contains_key(new) {
        fail!("cannot rename the context {old:?}, the context {new:?} already exists in {FILE}");
    }
    let Some(renamed) = config.contexts.remove(old) else {
        fail!("cannot rename the context {old:?}, it's not in {FILE}")
    };
    config.contexts.insert(new.clone(), renamed);
    if config.current == *old {
        config.current = new.clone();
    }
    finish(&format!("Context {old:?} renamed to {new:?}."), context)
}

fn delete(args: &Args, context: &mut Context) -> Result<Outcome> {
    let [name] = names(args)?;
    if context.config.contexts.remove(name).is_none() {
        fail!("cannot delete context {name}, not in {FILE}");
    }
    if context.config.current == *name {
        context.complain(
            "warning: this removed your active context, use \"kubectl config use-context\" to select a different one",
        );
    }
    finish(&format!("deleted context {name} from {FILE}"), context)
}

fn view(args: &Args, context: &mut Context) -> Result<Outcome> {
    let config = &*context.config;
    let current = args.get("context").filter(|_| args.is_on("minify")).unwrap_or(&config.current);
    let entry = |(name, it): (&String, &NamedContext)| {
        let namespace = Some(&it.namespace).filter(|namespace| !namespace.is_empty());
        value!({"context": {"cluster": &it.cluster, "namespace": namespace, "user": &it.user}, "name": name})
    };
    let shown = config.contexts.iter().filter(|(name, _)| *name == current || !args.is_on("minify"));
    let kubeconfig = value!({
        "apiVersion": "v1",
        "clusters": [{"cluster": {"server": SERVER}, "name": LAB}],
        "contexts": shown.map(entry).collect::<Value>(),
        "current-context": current,
        "kind": "Config",
        "users": [{"name": USER, "user": {"token": "REDACTED"}}],
    });
    let text = match Printer::new(args, &mut context.io)? {
        Some(mut printer) => printer.print(&kubeconfig)?,
        None => api::yaml::to_yaml(&kubeconfig),
    };
    context.io.out(&text);
    Ok(Outcome::Done)
}
