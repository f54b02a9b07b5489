//! `sim traffic`

use api::Key;
use cluster::{Cluster, Flow, Loss, Served};

use super::{Arguments, Outcome, find};

const USUAL_RATE: i64 = 20;
const HIGHEST_RATE: i64 = 100_000;

pub(super) fn run(cluster: &mut Cluster, verb: &str, service: Option<Key>, arguments: &Arguments) -> Outcome {
    let chosen = cluster.flows().iter().filter(|(key, _)| service.as_ref().is_none_or(|service| service == *key));
    let flows: Vec<_> = chosen.map(|(key, flow)| (key.clone(), flow.clone())).collect();
    let mut each = |act: &dyn Fn(&mut Cluster, &Key, &Flow) -> String| match flows.is_empty() {
        true => Err("no such traffic; see `sim traffic start`".into()),
        false => Ok(flows.iter().map(|(key, flow)| act(cluster, key, flow)).collect()),
    };
    match verb {
        "start" => start(cluster, &service.ok_or("name the Service to send traffic to")?, arguments),
        "status" => each(&|_, key, flow| status(key, flow)),
        "stop" => each(&|cluster, key, flow| {
            cluster.set_traffic(key, 0, flow.port, &flow.path);
            format!("traffic to {key} stopped\n")
        }),
        "reset" => each(&|cluster, key, _| {
            cluster.reset_traffic(key);
            format!("traffic to {key} counts from 0\n")
        }),
        _ => Err(format!("no command `sim traffic {verb}`; see `sim --help`").into()),
    }
}

fn start(cluster: &mut Cluster, service: &Key, arguments: &Arguments) -> Outcome {
    find(cluster, service)?;
    let rate = arguments.number("rate", 0..=HIGHEST_RATE)?.unwrap_or(USUAL_RATE);
    cluster.set_traffic(service, rate, arguments.number("port", 1..=65535)?, arguments.flag("path").unwrap_or("/"));
    Ok(format!("sending {rate} requests a second to {service}\n"))
}

fn status(service: &Key, flow: &Flow) -> String {
    let (served, failed) = (flow.total_served(), flow.total_failed());
    let answers = flow.served.iter().map(|(Served { revision, image }, count)| match revision {
        0 => format!("{count:>8} served by {image}\n"),
        _ => format!("{count:>8} served by revision {revision} ({image})\n"),
    });
    let failures = flow.failed.iter().map(|(loss, count)| format!("{count:>8} failed: {}\n", cause(*loss)));
    let head = format!("{service}: {} requests a second, {served} served, {failed} failed\n", flow.rate);
    [head].into_iter().chain(answers).chain(failures).collect()
}

fn cause(loss: Loss) -> String {
    match loss {
        Loss::NoService => "no such Service or port".into(),
        Loss::NoEndpoints => "no endpoints".into(),
        Loss::Refused => "connection refused".into(),
        Loss::Timeout => "timed out".into(),
        Loss::Status(status) => format!("HTTP {status}"),
    }
}
