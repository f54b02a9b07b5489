//! `kubectl run`

use api::{Kind, Value, value};

use super::attach::Attachment;
use super::create::blank;
use super::generate::{self, OVERRIDES};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::task::Outcome;
use crate::write::{Client, DryRun, REMOVAL_FLAGS};

pub const COMMAND: Command = Command {
    name: "run",
    about: "Create one Pod, with no controller",
    usage: "NAME --image=IMAGE [-- ARGUMENTS...]",
    examples: "run web --image=nginx --labels=app=web
        run idle --image=busybox --command -- sleep 3600
        run probe --image=busybox --restart=Never --rm -i -- wget -qO- web",
    flags: &[
        flags::OUTPUT,
        OVERRIDES,
        REMOVAL_FLAGS,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::RECORD,
            flags::SAVE_CONFIG,
            Flag::text("image", "The container's image"),
            Flag::text("image-pull-policy", "When to pull it").choices(&["Always", "IfNotPresent", "Never"]),
            Flag::text("annotations", "An annotation, as KEY=VALUE"),
            Flag::switch("command", "Take what follows -- as the command, and not as its arguments"),
            Flag::text("env", "An environment variable, as NAME=VALUE"),
            Flag::switch("expose", "Also create a Service for --port"),
            Flag::text("labels", "The Pod's labels, in place of run=NAME").short('l'),
            Flag::text("port", "The port that the container listens on"),
            Flag::switch("privileged", "Mark the container as privileged"),
            Flag::text("restart", "The restart policy").choices(&["Always", "Never", "OnFailure"]).default("Always"),
            Flag::switch("attach", "Print the container's output until it exits"),
            Flag::switch("stdin", "Attach, with the container's input open").short('i'),
            Flag::switch("tty", "Ask for a terminal").short('t'),
            Flag::switch("rm", "Delete the Pod when the attached container exits"),
            Flag::switch("quiet", "Print only the container's output").short('q'),
            Flag::duration("pod-running-timeout", "How long to wait for the Pod to start").default("1m"),
            Flag::switch("wait", "").moot(),
            Flag::not_simulated("force"),
            Flag::not_simulated("leave-stdin-open"),
        ],
    ],
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.require(&["image"])?;
    let mut client = Client::typed(args, context)?;
    let ([name, ..], _) = args.split_at_dashes() else { return Err(args.usage_error("NAME is required for run")) };
    check_image(args.text("image"))?;
    if let Some(mistake) = mistake(args, client.dry_run) {
        return Err(args.usage_error(&mistake));
    }
    let pod = client.create(Kind::Pod, generate::overridden(Kind::Pod, pod(name, args)?, args)?, context)?;
    let mut created = vec![pod.key().clone()];
    if args.is_on("expose") {
        let service = client.create(Kind::Service, service(name, args)?, context)?;
        created.push(service.key().clone());
        client.report(&service, "created", context)?;
        if args.text("output") == "yaml" {
            context.say("---");
        }
    }
    if is_attached(args) {
        return Attachment::new(created, args, context).map(Outcome::pending);
    }
    client.report(&pod, "created", context)?;
    Ok(Outcome::Done)
}

fn is_attached(args: &Args) -> bool {
    if args.has("attach") { args.is_on("attach") } else { args.is_on("stdin") }
}

fn mistake(args: &Args, dry_run: DryRun) -> Option<String> {
    let (restart, pull) = (args.text("restart"), args.text("image-pull-policy"));
    Some(if args.is_on("tty") && !args.is_on("stdin") {
        "-i/--stdin is required for containers with -t/--tty=true".into()
    } else if args.is_on("expose") && !args.has("port") {
        "--port must be set when exposing a service".into()
    } else if !matches!(restart, "Always" | "Never" | "OnFailure") {
        format!("invalid restart policy: {restart}")
    } else if args.is_on("rm") && !is_attached(args) {
        "--rm should only be used for attached containers".into()
    } else if is_attached(args) && dry_run != DryRun::No {
        "--dry-run=[server|client] can't be used with attached containers options (--attach, --stdin, or --tty)".into()
    } else if !matches!(pull, "" | "Always" | "IfNotPresent" | "Never") {
        format!("invalid image pull policy: {pull}")
    } else {
        return None;
    })
}

fn check_image(image: &str) -> Result<()> {
    if image.is_empty() {
        fail!("--image is required");
    }
    let name = image.split('@').next().unwrap_or_default();
    let (path, tag) = name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((name, "latest"));
    let repository = path.split_once('/').map_or(path, |(_, repository)| repository);
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    let is_part = |part: &str| is_word(part) && part.trim_matches(['.', '_', '-']) == part.to_ascii_lowercase();
    if !is_word(tag) || !repository.split('/').all(is_part) {
        fail!("Invalid image name {image:?}: invalid reference format");
    }
    Ok(())
}

fn labels(name: &str, args: &Args) -> Result<Value> {
    args.get("labels").map_or_else(|| Ok(value!({"run": name})), generate::labels)
}

fn pod(name: &str, args: &Args) -> Result<Value> {
    let mut pod = blank(Kind::Pod, name, args);
    pod["metadata"].set("labels", labels(name, args)?);
    for annotation in args.all("annotations") {
        let Some((key, value)) = annotation.split_once('=') else { fail!("invalid annotation format: {annotation}") };
        pod["metadata"]["annotations"].set(key, value);
    }
    let containers = value!([container(name, args)?]);
    pod["spec"] =
        value!({"containers": containers, "dnsPolicy": "ClusterFirst", "restartPolicy": args.text("restart")});
    pod["status"] = Value::map();
    Ok(pod)
}

fn container(name: &str, args: &Args) -> Result<Value> {
    let pull = args.get("image-pull-policy");
    let mut container = value!({"name": name, "image": args.text("image"), "imagePullPolicy": pull, "resources": {}});
    container.set(if args.is_on("command") { "command" } else { "args" }, generate::strings(&args.words()[1..]));
    for variable in args.all("env") {
        let Some((name, value)) = variable.split_once('=').filter(|(name, _)| !name.is_empty()) else {
            fail!("invalid env: {variable}");
        };
        container["env"].push(value!({"name": name, "value": Some(value).filter(|value| !value.is_empty())}));
    }
    if let Some(port) = args.get("port") {
        container["ports"] = value!([{"containerPort": generate::integer(port)?}]);
    }
    if args.is_on("privileged") {
        container["securityContext"] = value!({"privileged": true});
    }
    container.set_nonzero("stdin", args.is_on("stdin"));
    container.set_nonzero("stdinOnce", args.is_on("stdin"));
    container.set_nonzero("tty", args.is_on("tty"));
    Ok(container)
}

fn service(name: &str, args: &Args) -> Result<Value> {
    let port = generate::integer(args.text("port"))?;
    let mut service = blank(Kind::Service, name, args);
    service["metadata"].set("labels", args.get("labels").map(generate::labels).transpose()?);
    service["spec"] =
        value!({"ports": [{"port": port, "protocol": "TCP", "targetPort": port}], "selector": labels(name, args)?});
    service["status"] = value!({"loadBalancer": {}});
    Ok(service)
}
