//! `kubectl create deployment`, `job` and `cronjob`

use api::{Kind, Object, Value, value};

use super::{CREATION, generate_object};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::target;
use crate::verbs::generate::strings;

const IMAGE: Flag = Flag::text("image", "The container's image");

pub const DEPLOYMENT: Command = Command {
    name: "deployment",
    aliases: &["deploy"],
    about: "Create a Deployment",
    usage: "NAME --image=IMAGE [-- COMMAND...]",
    examples: "create deployment web --image=nginx:1.25 --replicas=3 --port=80",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[
            IMAGE,
            Flag::number("port", "The port that the container listens on"),
            Flag::number("replicas", "How many Pods").short('r').default("1"),
        ],
    ],
    run: |args, context| {
        args.require(&["image"])?;
        generate_object(Kind::Deployment, deployment, args, context)
    },
    ..Command::BLANK
};

pub const JOB: Command = Command {
    name: "job",
    about: "Create a Job",
    usage: "NAME (--image=IMAGE [-- COMMAND...] | --from=cronjob/NAME)",
    examples: "create job hello --image=busybox -- echo hello
        create job now --from=cronjob/report",
    flags: &[flags::OUTPUT, CREATION, &[IMAGE, Flag::text("from", "Run this CronJob's template once, now")]],
    run: |args, context| generate_object(Kind::Job, job, args, context),
    ..Command::BLANK
};

pub const CRON_JOB: Command = Command {
    name: "cronjob",
    aliases: &["cj"],
    about: "Create a CronJob",
    usage: "NAME --image=IMAGE --schedule=SCHEDULE [-- COMMAND...]",
    examples: "create cronjob report --image=busybox --schedule='*/5 * * * *' -- date",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[
            IMAGE,
            Flag::text("schedule", "When to run, in cron's five fields"),
            Flag::text("restart", "The Pods' restart policy").choices(&["Never", "OnFailure"]).default("OnFailure"),
        ],
    ],
    run: |args, context| {
        args.require(&["image", "schedule"])?;
        generate_object(Kind::CronJob, cron_job, args, context)
    },
    ..Command::BLANK
};

fn container(name: &str, image: &str, args: &Args) -> Value {
    value!({"command": strings(args.split_at_dashes().1), "image": image, "name": name, "resources": {}})
}

fn deployment(deployment: &mut Value, args: &Args, _: &mut Context) -> Result<()> {
    let images = args.list("image");
    if images.len() > 1 && !args.split_at_dashes().1.is_empty() {
        fail!("cannot specify multiple --image options and command");
    }
    let mut containers: Vec<_> = images.iter().map(|image| container(&container_name(image), image, args)).collect();
    if let (Some(port @ 0..), Some(first)) = (args.number("port"), containers.first_mut()) {
        first["ports"] = value!([{"containerPort": port}]);
    }
    let labels = value!({"app": &deployment["metadata"]["name"]});
    deployment["metadata"].set("labels", &labels);
    deployment["spec"] = value!({
        "replicas": args.number("replicas"),
        "selector": {"matchLabels": &labels},
        "strategy": {},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    });
    Ok(())
}

/// `registry.io/team/web:2` gives `web`. A name that had to be mended gets a suffix, which in kubectl is random.
fn container_name(image: &str) -> String {
    let name = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next()).unwrap_or_default();
    if name.contains(['_', '.']) { format!("{}-x7k2q", name.replace(['_', '.'], "-")) } else { name.into() }
}

fn template(name: &str, restart: &str, args: &Args) -> Value {
    value!({"metadata": {}, "spec": {"containers": [container(name, args.text("image"), args)], "restartPolicy": restart}})
}

fn job(job: &mut Value, args: &Args, context: &mut Context) -> Result<()> {
    match (args.get("image"), args.get("from")) {
        (Some(_), None) => job["spec"] = value!({"template": template(job["metadata"]["name"].str(), "Never", args)}),
        (None, Some(_)) if !args.split_at_dashes().1.is_empty() => fail!("cannot specify --from and command"),
        (None, Some(from)) => {
            let key = target::parse_reference(from, &context.namespace(args))?;
            instantiate(&target::get(context.cluster, &key)?, job)?;
        }
        _ => fail!("either --image or --from must be specified"),
    }
    Ok(())
}

fn instantiate(cron_job: &Object, job: &mut Value) -> Result<()> {
    if cron_job.kind() != Kind::CronJob {
        fail!("unknown object type *v1.{}", cron_job.kind());
    }
    let (template, mut owner) = (&cron_job.spec()["jobTemplate"], cron_job.as_controller());
    owner.remove("blockOwnerDeletion");
    let metadata = &mut job["metadata"];
    metadata.set("labels", &template["metadata"]["labels"]);
    metadata.set("annotations", &template["metadata"]["annotations"]);
    metadata["annotations"].set_default("cronjob.kubernetes.io/instantiate", "manual");
    metadata["ownerReferences"] = value!([owner]);
    job.set("spec", &template["spec"]);
    Ok(())
}

fn cron_job(cron_job: &mut Value, args: &Args, _: &mut Context) -> Result<()> {
    let name = cron_job["metadata"]["name"].text();
    cron_job["spec"] = value!({
        "jobTemplate": {"metadata": {"name": &name}, "spec": {"template": template(&name, args.text("restart"), args)}},
        "schedule": args.text("schedule"),
    });
    Ok(())
}
