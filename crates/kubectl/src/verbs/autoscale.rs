//! `kubectl autoscale`

use api::{Kind, Object, Quantity, Value, value};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target;
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "autoscale",
    about: "Create a HorizontalPodAutoscaler for a Deployment, ReplicaSet or StatefulSet",
    usage: "(TYPE NAME | -f FILE) --max=N",
    examples: "autoscale deployment web --min=2 --max=6 --cpu=50%",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::RECORD,
            flags::SAVE_CONFIG,
            Flag::number("min", "The fewest Pods"),
            Flag::number("max", "The most Pods"),
            Flag::text("cpu", "The CPU to aim for in each Pod: a share of its request (50%) or an amount (200m)"),
            Flag::text("memory", "The memory to aim for in each Pod: a share (70%) or an amount (200Mi)"),
            Flag::text("name", "The autoscaler's name, if not the object's"),
            Flag::number("cpu-percent", "").deprecated(
                "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for \
                 milliCPU).",
            ),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    args.require(&["max"])?;
    let mut client = Client::typed(args, context)?;
    let (min, max) = (args.number("min").filter(|min| *min > 0), args.number("max").unwrap_or_default());
    if max < 1 {
        fail!("--max=MAXPODS is required and must be at least 1, max: {max}");
    }
    if let Some(min) = min.filter(|min| *min > max) {
        fail!("--max=MAXPODS must be larger or equal to --min=MINPODS, max: {max}, min: {min}");
    }
    let mut spec = value!({"maxReplicas": max, "minReplicas": min});
    spec.set_nonzero("metrics", metrics(args)?);
    target::subjects_of_generator(args, context)?.each(&mut |object| {
        let created = client.create(Kind::HorizontalPodAutoscaler, autoscaler(object, spec.clone(), args)?, context);
        client.report(&created.map_err(|error| refusal(error, args))?, "autoscaled", context)
    })
}

/// When the server refuses, kubectl tries again in autoscaling/v1. The reason comes through only if that can work.
fn refusal(error: Error, args: &Args) -> Error {
    let obstacle = match args.get("cpu") {
        _ if matches!(&error, Error::Server(refusal) if refusal.is_past_limit()) => return error,
        Some(cpu) if cpu.ends_with('%') && !args.has("memory") => return error,
        Some(_) => "%!w(<nil>)",
        None => "empty input",
    };
    format!("failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: {obstacle}")
        .into()
}

fn autoscaler(object: &Object, mut spec: Value, args: &Args) -> Result<Value> {
    let kind = object.kind();
    if !kind.is_scalable() {
        let resource = target::resource_name(kind);
        fail!("cannot autoscale a {kind}: could not find scale subresource for {resource} in discovery information");
    }
    spec["scaleTargetRef"] = value!({"apiVersion": kind.api_version(), "kind": kind.name(), "name": object.name()});
    Ok(value!({
        "apiVersion": Kind::HorizontalPodAutoscaler.api_version(),
        "kind": Kind::HorizontalPodAutoscaler.name(),
        "metadata": {"name": args.get("name").unwrap_or(object.name())},
        "spec": spec,
        "status": {"currentMetrics": null, "desiredReplicas": 0},
    }))
}

fn metrics(args: &Args) -> Result<Vec<Value>> {
    let percent = args.number("cpu-percent").filter(|percent| *percent > 0).map(|percent| format!("{percent}%"));
    if percent.is_some() && args.has("cpu") {
        fail!("--cpu-percent and --cpu are mutually exclusive");
    }
    let goals = [("cpu", percent.as_deref().or(args.get("cpu")), "m"), ("memory", args.get("memory"), "Mi")];
    goals.into_iter().filter_map(|(resource, goal, unit)| Some(metric(resource, goal?, unit))).collect()
}

/// A bare number is in `unit`.
fn metric(resource: &str, goal: &str, unit: &str) -> Result<Value> {
    let amount = if goal.parse::<f64>().is_ok() { format!("{goal}{unit}") } else { goal.to_owned() };
    let target = match (goal.strip_suffix('%').map(str::parse::<i32>), Quantity::parse(&amount)) {
        (Some(Ok(percent @ 0..)), _) => value!({"averageUtilization": percent, "type": "Utilization"}),
        (Some(_), _) => fail!("invalid percentage value: {}", goal.trim_end_matches('%')),
        (None, Ok(amount)) => value!({"averageValue": amount.to_string(), "type": "AverageValue"}),
        (None, Err(_)) => fail!("invalid resource {resource} value: {goal}"),
    };
    Ok(value!({"resource": {"name": resource, "target": target}, "type": "Resource"}))
}
