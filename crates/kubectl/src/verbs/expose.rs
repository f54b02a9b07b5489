//! `kubectl expose`

use api::{Kind, Object, Value, value};

use super::create::blank;
use super::generate::{self, OVERRIDES};
use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::target;
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "expose",
    about: "Create a Service for the Pods of a Deployment, ReplicaSet or Service, or for one Pod",
    usage: "(TYPE NAME | -f FILE) [--port=PORT]",
    examples: "expose deployment web --port=80 --target-port=8080
        expose deployment web --type=NodePort --name=web-public",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        OVERRIDES,
        &[
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::RECORD,
            flags::SAVE_CONFIG,
            Flag::text("name", "The Service's name, if not the object's"),
            Flag::text("port", "The Service's port, if not those of the containers"),
            Flag::text("target-port", "The Pods' port, by number or name"),
            Flag::text("protocol", "The port's protocol").choices(&["SCTP", "TCP", "UDP"]),
            Flag::text("type", "The Service's type").choices(&[
                "ClusterIP",
                "ExternalName",
                "LoadBalancer",
                "NodePort",
            ]),
            Flag::text("labels", "The Service's labels, if not the object's").short('l'),
            Flag::text("selector", "The Service's selector, if not the object's"),
            Flag::text("cluster-ip", "The Service's address, or None for a headless one"),
            Flag::text("external-ip", "A further address for it"),
            Flag::text("load-balancer-ip", "The address to ask of a load balancer"),
            Flag::text("session-affinity", "Whether a client stays with one Pod").choices(&["ClientIP", "None"]),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::typed(args, context)?;
    target::subjects_of_generator(args, context)?.each(&mut |object| {
        let service = generate::overridden(Kind::Service, service(object, args)?, args)?;
        let created = client.create(Kind::Service, service, context)?;
        client.report(&created, "exposed", context)
    })
}

fn service(object: &Object, args: &Args) -> Result<Value> {
    let kind = object.kind();
    if !matches!(kind, Kind::Deployment | Kind::Pod | Kind::ReplicaSet | Kind::Service) {
        fail!("cannot expose a {}", kind.in_group(kind.name()));
    }
    let selector = args.get("selector").map_or_else(|| selector(object), generate::labels)?;
    let labels = args.get("labels").map_or_else(|| Ok(object.labels().clone()), generate::labels)?;
    let name: String = object.name().chars().take(63).collect();
    let mut service = blank(Kind::Service, args.get("name").unwrap_or(&name), args);
    service["metadata"].set("labels", labels);
    service["spec"] = value!({
        "clusterIP": args.get("cluster-ip"),
        "externalIPs": args.get("external-ip").map(|address| value!([address])),
        "loadBalancerIP": args.get("load-balancer-ip").filter(|_| args.text("type") == "LoadBalancer"),
        "selector": selector,
        "sessionAffinity": args.get("session-affinity"),
        "type": args.get("type"),
    });
    if let Some(affinity) = args.get("session-affinity").filter(|it| !matches!(*it, "ClientIP" | "None")) {
        fail!("unknown session affinity: {affinity}");
    }
    service["spec"].set_nonzero("ports", ports(object, args)?);
    service["status"] = value!({"loadBalancer": {}});
    Ok(service)
}

fn selector(object: &Object) -> Result<Value> {
    let selector = &object.spec()["selector"];
    let why = match object.kind() {
        Kind::Pod if object.labels().is_zero() => "the pod has no labels and cannot be exposed",
        Kind::Pod => return Ok(object.labels().clone()),
        Kind::Service if selector.is_zero() => "the service has no pod selector set",
        Kind::Service => return Ok(selector.clone()),
        _ if selector["matchExpressions"].is_zero() => return Ok(selector["matchLabels"].clone()),
        kind if selector["matchLabels"].is_zero() => {
            &format!("invalid {}: no selectors, therefore cannot be exposed", kind.name().to_ascii_lowercase())
        }
        _ => {
            let show = |it: &Value| {
                let values: Vec<_> = it["values"].items().iter().map(Value::str).collect();
                format!("{{Key:{} Operator:{} Values:[{}]}}", it["key"].str(), it["operator"].str(), values.join(" "))
            };
            let expressions: Vec<_> = selector["matchExpressions"].items().iter().map(show).collect();
            &format!("couldn't convert expressions - \"[{}]\" to map-based selector format", expressions.join(" "))
        }
    };
    fail!("couldn't retrieve selectors via --selector flag or introspection: {why}")
}

/// Each port that the object declares, with its protocol.
fn declared_ports(object: &Object) -> Vec<(i64, &str)> {
    let pod = if object.kind() == Kind::Pod { object.spec() } else { &object.spec()["template"]["spec"] };
    let of_containers = pod["containers"].items().iter().flat_map(|container| container["ports"].items());
    let number = |port: &Value| port["containerPort"].as_int().unwrap_or(port["port"].int());
    let ports = of_containers.chain(object.spec()["ports"].items());
    ports.map(|port| (number(port), port["protocol"].as_str().unwrap_or("TCP"))).collect()
}

fn ports(object: &Object, args: &Args) -> Result<Vec<Value>> {
    let mut chosen = declared_ports(object);
    if args.get("port").is_some() {
        let protocol = |number| chosen.iter().find(|(known, _)| *known == number).map_or("TCP", |(_, it)| *it);
        let given = args.text("port").split(',').map(|text| generate::integer(text).map(|it| (it, protocol(it))));
        chosen = given.collect::<Result<_>>()?;
    }
    if chosen.is_empty() && args.text("cluster-ip") != "None" {
        fail!("couldn't find port via --port flag or introspection");
    }
    let port = |(at, (number, protocol)): (usize, &(i64, &str))| {
        value!({
            "name": (chosen.len() > 1).then(|| format!("port-{}", at + 1)),
            "port": *number,
            "protocol": args.get("protocol").unwrap_or(protocol),
            "targetPort": args.get("target-port").map_or(Value::from(*number), generate::number_or_name),
        })
    };
    Ok(chosen.iter().enumerate().map(port).collect())
}
