//! The cells that take more than one field to work out.

use api::{Object, Order, PodSummary, Time, Value, conditions};

use crate::print::cell::{self, NONE, UNSET};

/// How many addresses or ports are named before `+ 2 more...`.
pub const MOST_NAMED: usize = 3;

pub fn size(list: &Value) -> String {
    list.items().len().to_string()
}

pub fn keys(object: &Object, _: Time) -> String {
    (object["data"].entries().len() + object["binaryData"].entries().len()).to_string()
}

pub fn names(containers: &Value) -> String {
    cell::join(containers.items(), ",", |container| cell::text(&container["name"]))
}

pub fn images(containers: &Value) -> String {
    cell::join(containers.items(), ",", |container| cell::text(&container["image"]))
}

pub fn ready_replicas(workload: &Object, _: Time) -> String {
    format!("{}/{}", workload.status()["readyReplicas"].int(), workload.spec()["replicas"].int())
}

pub fn ready_containers(pod: &Object, _: Time) -> String {
    let PodSummary { ready, containers, .. } = PodSummary::of(pod);
    format!("{ready}/{containers}")
}

pub fn restarts(pod: &Object, now: Time) -> String {
    let PodSummary { restarts, last_restart, .. } = PodSummary::of(pod);
    match last_restart {
        Some(time) if restarts > 0 => format!("{restarts} ({} ago)", cell::duration(now - time)),
        _ => restarts.to_string(),
    }
}

pub fn readiness_gates(pod: &Object, _: Time) -> String {
    let gates = pod.spec()["readinessGates"].items();
    let open = gates.iter().filter(|gate| conditions::is_true(pod.status(), gate["conditionType"].str())).count();
    if gates.is_empty() { NONE.into() } else { format!("{open}/{}", gates.len()) }
}

pub fn job_status(job: &Object, _: Time) -> String {
    let first = |types: &[&'static str]| types.iter().copied().find(|it| conditions::is_true(job.status(), it));
    (first(&["Complete", "Failed"]).or(job.is_terminating().then_some("Terminating")))
        .or(first(&["Suspended", "FailureTarget", "SuccessCriteriaMet"]))
        .unwrap_or("Running")
        .into()
}

pub fn completions(job: &Object, _: Time) -> String {
    let succeeded = job.status()["succeeded"].int();
    match (job.spec()["completions"].as_int(), job.spec()["parallelism"].int()) {
        (None, workers @ 2..) => format!("{succeeded}/1 of {workers}"),
        (wanted, _) => format!("{succeeded}/{}", wanted.unwrap_or(1)),
    }
}

pub fn job_duration(job: &Object, now: Time) -> String {
    let end = Time::read(&job.status()["completionTime"]).unwrap_or(now);
    Time::read(&job.status()["startTime"]).map(|start| cell::duration(end - start)).unwrap_or_default()
}

pub fn last_schedule(cron_job: &Object, now: Time) -> String {
    Time::read(&cron_job.status()["lastScheduleTime"]).map_or(NONE.into(), |time| cell::duration(now - time))
}

pub fn external_addresses(service: &Object, _: Time) -> String {
    let spec = service.spec();
    let balancers = service.status()["loadBalancer"]["ingress"].items().iter().map(|it| &it["ip"]);
    let addresses: Vec<_> = balancers.chain(spec["externalIPs"].items()).map(Value::str).collect();
    match spec["type"].str() {
        "ExternalName" => cell::text(&spec["externalName"]),
        "LoadBalancer" => cell::or(addresses.join(","), "<pending>"),
        _ => cell::or_none(addresses.join(",")),
    }
}

pub fn service_ports(ports: &Value) -> String {
    cell::or_none(cell::join(ports.items(), ",", |port| {
        let outer = port["nodePort"].as_int().map(|outer| format!(":{outer}")).unwrap_or_default();
        format!("{}{outer}/{}", port["port"].int(), port["protocol"].str())
    }))
}

pub fn ready_addresses(subsets: &Value) -> String {
    let mut addresses = Vec::new();
    for subset in subsets.items() {
        let ports = subset["ports"].items().iter().map(|port| format!(":{}", port["port"].int()));
        for port in ports.chain(subset["ports"].is_zero().then(String::new)) {
            addresses.extend(subset["addresses"].items().iter().map(|it| [it["ip"].str(), &port].concat()));
        }
    }
    if subsets.is_zero() { NONE.into() } else { cell::first_few(&addresses, MOST_NAMED, ",") }
}

pub fn slice_ports(ports: &Value) -> String {
    let ports: Vec<_> = ports.items().iter().map(|port| cell::text_or(&port["port"], "*")).collect();
    cell::or(cell::first_few(&ports, MOST_NAMED, ","), UNSET)
}

pub fn slice_addresses(endpoints: &Value) -> String {
    let addresses: Vec<_> = endpoints.items().iter().flat_map(|it| it["addresses"].items()).map(cell::text).collect();
    cell::or(cell::first_few(&addresses, MOST_NAMED, ","), UNSET)
}

pub fn node_status(node: &Object, _: Time) -> String {
    let health = match conditions::get(node.status(), "Ready")["status"].as_str() {
        None => "Unknown",
        Some("True") => "Ready",
        Some(_) => "NotReady",
    };
    [health, if node.spec()["unschedulable"].is_true() { ",SchedulingDisabled" } else { "" }].concat()
}

pub fn roles(labels: &Value) -> String {
    let keyed = labels.entries().iter().filter_map(|(key, _)| key.strip_prefix("node-role.kubernetes.io/"));
    let mut roles: Vec<_> = keyed.chain([labels["kubernetes.io/role"].str()]).filter(|it| !it.is_empty()).collect();
    roles.order();
    roles.dedup();
    cell::or_none(roles.join(","))
}

/// `pods: 3/10, requests.cpu: 1/2`
pub fn usage(status: &Value, is_shown: fn(&str) -> bool) -> String {
    let shown = status["hard"].entries().iter().filter(|(resource, _)| is_shown(resource));
    let used = |resource: &str| cell::text_or(&status["used"][resource], "0");
    shown
        .map(|(resource, hard)| format!("{resource}: {}/{}", used(resource), hard.str()))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn storage_phase(object: &Object, _: Time) -> String {
    if object.is_terminating() { "Terminating".into() } else { cell::text(&object.status()["phase"]) }
}

pub fn storage_class(object: &Value) -> String {
    let annotated = &object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"];
    cell::text_or(annotated, object["spec"]["storageClassName"].str())
}

pub fn access_modes(modes: &Value) -> String {
    let known =
        [("ReadWriteOnce", "RWO"), ("ReadOnlyMany", "ROX"), ("ReadWriteMany", "RWX"), ("ReadWriteOncePod", "RWOP")];
    let held = known.iter().filter(|(mode, _)| modes.items().iter().any(|it| it == mode));
    held.map(|(_, short)| *short).collect::<Vec<_>>().join(",")
}

pub fn claim(reference: &Value) -> String {
    if reference.is_null() { String::new() } else { [reference["namespace"].str(), reference["name"].str()].join("/") }
}
