//! A Pod's containers and init containers.

use super::field::{Field, Seen};
use super::{env, probe, resources, security, volume};
use crate::{Value, syntax};

pub const PROTOCOLS: &[&str] = &["SCTP", "TCP", "UDP"];

/// `volumes` are the names of the Pod's valid volumes.
pub fn all(spec: &Field, volumes: &Seen) {
    let (containers, mut names, mut host_ports) = (spec.at("containers"), Seen::new(), Seen::new());
    let grace = spec["terminationGracePeriodSeconds"].int();
    spec.need("containers");
    for container in containers.each() {
        common(&container, spec, volumes, &mut names);
        probe::all(&container, grace);
    }
    containers.each().for_each(|container| claim_host_ports(&container, &mut host_ports));
    for container in spec.at("initContainers").each() {
        common(&container, spec, volumes, &mut names);
        // Init containers run one at a time, so they may reuse each other's ports.
        claim_host_ports(&container, &mut Seen::new());
        if container["restartPolicy"] == "Always" {
            probe::all(&container, grace);
            continue;
        }
        for field in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
            container.forbid(field, "may not be set for init containers without restartPolicy=Always");
        }
    }
}

fn common(container: &Field, pod: &Value, volumes: &Seen, names: &mut Seen) {
    container.mandatory("name", syntax::dns_label);
    container.need("image");
    container.one_of("terminationMessagePolicy", &["File", "FallbackToLogsOnError"]);
    ports(&container.at("ports"));
    container.check("env", &env::variable);
    container.check("envFrom", &|source| env::source(source, &container.at("envFrom")));
    volume::mounts(container, volumes);
    container.check("volumeDevices", &|device| volume::device(device, &pod["volumes"]));
    container.one_of("imagePullPolicy", &["Always", "IfNotPresent", "Never"]);
    resources::requirements(&container.at("resources"));
    for policy in container["resizePolicy"].items() {
        let policies = container.at("resizePolicy");
        for (field, choices) in
            [("resourceName", ["cpu", "memory"]), ("restartPolicy", ["NotRequired", "RestartContainer"])]
        {
            if !choices.contains(&policy[field].str()) {
                policies.holding(&policy[field]).unsupported(&choices);
            }
        }
    }
    container.check("securityContext", &|context| security::of_container(context, pod));
    container.at("name").unique(names);
}

fn ports(ports: &Field) {
    let mut names = Seen::new();
    for port in ports.each() {
        if let Some(name) = port.given("name") {
            name.obeys(syntax::port_name);
            if syntax::port_name(name.str()).is_empty() {
                name.unique(&mut names);
            }
        }
        if let Some(number) = port.need("containerPort") {
            port_number(&number);
        }
        port.check("hostPort", &port_number);
        port.one_of("protocol", PROTOCOLS);
    }
}

pub fn port_number(port: &Field) {
    port.between(1, 65_535);
}

pub fn port_number_or_name(port: &Field) {
    if port.as_str().is_some() { port.obeys(syntax::port_name) } else { port_number(port) }
}

fn claim_host_ports(container: &Field, claimed: &mut Seen) {
    for port in container.at("ports").each().filter(|port| port["hostPort"].is_set()) {
        let address = format!("{}/{}/{}", port["protocol"].str(), port["hostIP"].str(), port["hostPort"]);
        port.at("hostPort").holding(&address.into()).unique(claimed);
    }
}
