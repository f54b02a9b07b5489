//! `kubectl create service`

use std::num::IntErrorKind;

use api::{Kind, Value, syntax, value};

use super::{CREATION, generate_object};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::verbs::generate;

pub const COMMAND: Command = Command {
    name: "service",
    aliases: &["svc"],
    about: "Create a Service that selects app=NAME",
    subcommands: &[&CLUSTER_IP, &EXTERNAL_NAME, &LOAD_BALANCER, &NODE_PORT],
    ..Command::BLANK
};

const TCP: Flag = Flag::text("tcp", "A port, as PORT or PORT:TARGET");

const BASE: Command = Command {
    usage: "NAME --tcp=PORT[:TARGET]",
    run: |args, context| generate_object(Kind::Service, service, args, context),
    ..Command::BLANK
};

const CLUSTER_IP: Command = Command {
    name: "clusterip",
    about: "Create a Service with an address inside the cluster",
    examples: "create service clusterip web --tcp=80:8080
        create service clusterip db --clusterip=None",
    flags: &[flags::OUTPUT, CREATION, &[TCP, Flag::text("clusterip", "Its address, or None for a headless one")]],
    ..BASE
};

const NODE_PORT: Command = Command {
    name: "nodeport",
    about: "Create a Service that also answers on a port of every node",
    examples: "create service nodeport web --tcp=80 --node-port=30080",
    flags: &[flags::OUTPUT, CREATION, &[TCP, Flag::number("node-port", "The port on the nodes")]],
    ..BASE
};

const LOAD_BALANCER: Command = Command {
    name: "loadbalancer",
    about: "Create a Service that asks for a load balancer",
    examples: "create service loadbalancer web --tcp=80",
    flags: &[flags::OUTPUT, CREATION, &[TCP]],
    ..BASE
};

const EXTERNAL_NAME: Command = Command {
    name: "externalname",
    about: "Create a Service that is another name for a host",
    usage: "NAME --external-name=HOST",
    examples: "create service externalname db --external-name=db.example.com",
    flags: &[flags::OUTPUT, CREATION, &[TCP, Flag::text("external-name", "The host")]],
    ..BASE
};

fn service(service: &mut Value, args: &Args, _: &mut Context) -> Result<()> {
    let types = ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"];
    let of_type = types.into_iter().find(|name| name.eq_ignore_ascii_case(args.command().name));
    if of_type == Some("ExternalName") {
        args.require(&["external-name"])?;
    } else if !args.has("tcp") && args.text("clusterip") != "None" {
        fail!("at least one tcp port specifier must be provided");
    }
    let labels = value!({"app": &service["metadata"]["name"]});
    let ports = args.list("tcp").into_iter().map(|pair| port(pair, args)).collect::<Result<Value>>()?;
    service["metadata"].set("labels", &labels);
    service["spec"] = value!({
        "clusterIP": args.get("clusterip"),
        "externalName": args.get("external-name"),
        "selector": labels,
        "type": of_type,
    });
    service["spec"].set_nonzero("ports", ports);
    Ok(())
}

fn port(pair: &str, args: &Args) -> Result<Value> {
    let (port, target) = pair.split_once(':').unwrap_or((pair, pair));
    let number = port.parse::<u16>().map_err(|error| {
        let why = if *error.kind() == IntErrorKind::PosOverflow { "value out of range" } else { "invalid syntax" };
        format!("strconv.ParseUint: parsing {port:?}: {why}")
    })?;
    let target = generate::number_or_name(target);
    if number == 0 || target.as_int().is_some_and(|target| !(1..=65535).contains(&target)) {
        fail!("must be between 1 and 65535, inclusive");
    }
    if let Some(faults) = target.as_str().map(syntax::port_name).filter(|faults| !faults.is_empty()) {
        fail!("{}", faults.join(","));
    }
    Ok(value!({
        "name": pair.replace(':', "-"),
        "nodePort": args.number("node-port").filter(|port| *port != 0),
        "port": u32::from(number),
        "protocol": "TCP",
        "targetPort": target,
    }))
}
