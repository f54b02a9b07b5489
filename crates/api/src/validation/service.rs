//! Services, and the endpoints that a reader may write for one without a selector.

use std::net::IpAddr;

use super::container::{PROTOCOLS, port_number, port_number_or_name};
use super::field::{Field, Seen};
use super::pod::ip_address;
use super::{go_struct, metadata};
use crate::{Value, service, syntax, value};

pub fn service(spec: &Field, old: &Value) {
    let (had, has) = (&old["clusterIPs"][0], &spec["clusterIPs"][0]);
    if had.is_set() && had != has && spec["type"] != "ExternalName" {
        spec.at("clusterIPs[0]").invalid_as(&spec["clusterIPs"], "may not change once set");
    }
    let ports = spec.at("ports");
    if ports.is_zero() && !service::is_headless(spec) && spec["type"] != "ExternalName" {
        ports.required("");
    }
    match spec["type"].str() {
        "LoadBalancer" | "NodePort" if service::is_headless(spec) => {
            let detail = format!("may not be set to 'None' for {} services", spec["type"].str());
            spec.at("clusterIPs").item(0).invalid(&detail);
        }
        "ExternalName" => external_name(spec),
        _ => {}
    }
    let mut names = Seen::new();
    ports.each().for_each(|each| port(&each, ports.items().len(), &mut names));
    metadata::labels(&spec.at("selector"));
    spec.one_of("sessionAffinity", &["ClientIP", "None"]);
    spec.check("sessionAffinityConfig.clientIP.timeoutSeconds", &|timeout| {
        if !(1..=86_400).contains(&timeout.int()) {
            timeout.invalid("must be greater than 0 and less than 86400");
        }
    });
    if spec["type"] != "ExternalName" {
        cluster_ips(spec);
    }
    spec.check("externalIPs", &reachable_address);
    spec.one_of("type", &["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"]);
    if spec["type"] == "ClusterIP" {
        ports.each().for_each(|port| port.forbid("nodePort", "may not be used when `type` is 'ClusterIP'"));
    }
    distinct_ports(&ports);
    traffic(spec);
}

fn external_name(spec: &Field) {
    for field in ["clusterIPs", "ipFamilies", "ipFamilyPolicy"] {
        spec.forbid(field, "may not be set for ExternalName services");
    }
    if let Some(name) = spec.need("externalName") {
        name.holding(&name.str().trim_end_matches('.').into()).obeys(syntax::dns_subdomain);
    }
}

fn port(port: &Field, among: usize, names: &mut Seen) {
    match port.given("name") {
        Some(name) => {
            name.obeys(syntax::dns_label);
            name.unique(names);
        }
        None if among > 1 => port.at("name").required(""),
        None => {}
    }
    port_number(&port.at("port"));
    port.one_of("protocol", PROTOCOLS);
    port_number_or_name(&port.at("targetPort"));
    port.optional("appProtocol", syntax::qualified_name);
}

fn cluster_ips(spec: &Field) {
    let addresses = spec.at("clusterIPs");
    match spec["clusterIP"].is_set() {
        true if addresses[0] != spec["clusterIP"] => addresses.invalid("first value must match `clusterIP`"),
        false if addresses.is_set() => addresses.invalid("must be empty when `clusterIP` is not specified"),
        _ => {}
    }
    spec.one_of("ipFamilies", &["IPv4", "IPv6"]);
    spec.one_of("ipFamilyPolicy", &["PreferDualStack", "RequireDualStack", "SingleStack"]);
    if !service::is_headless(spec) {
        spec.optional("clusterIPs", ip_address);
    }
}

fn distinct_ports(ports: &Field) {
    let identity = |port: &Value, number: &str| format!("{}/{}", port["protocol"], port[number]);
    let mut seen = Seen::new();
    for port in ports.each().filter(|port| port["nodePort"].is_set()) {
        if !seen.insert(identity(&port, "nodePort").into()) {
            port.at("nodePort").duplicate();
        }
    }
    seen.clear();
    for port in ports.each().filter(|port| !seen.insert(identity(port, "port").into())) {
        let repeated = value!({"port": &port["port"], "protocol": &port["protocol"]});
        port.holding(&go_struct::laid_out("ServicePort", &repeated)).duplicate();
    }
}

fn traffic(spec: &Field) {
    let balanced = spec["type"] == "LoadBalancer";
    let ranges = spec.at("LoadBalancerSourceRanges");
    let ranges = ranges.holding(&spec["loadBalancerSourceRanges"]);
    for field in [ranges, spec.at("allocateLoadBalancerNodePorts"), spec.at("loadBalancerClass")] {
        if !balanced && field.is_set() {
            field.forbidden("may only be used when `type` is 'LoadBalancer'");
        }
    }
    for range in ranges.each().filter(|range| !is_cidr(range.str().trim())) {
        range.invalid("must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)");
    }
    match service::is_external(spec) {
        true => spec.one_of("externalTrafficPolicy", &["Cluster", "Local"]),
        false => {
            spec.check("externalTrafficPolicy", &|it| it.invalid("may only be set for externally-accessible services"))
        }
    }
    if !service::needs_health_check(spec) {
        spec.check("healthCheckNodePort", &|port| {
            port.invalid("may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'");
        });
    }

    spec.one_of("internalTrafficPolicy", &["Cluster", "Local"]);
    spec.one_of("trafficDistribution", &["PreferClose", "PreferSameZone", "PreferSameNode"]);
}

fn is_cidr(text: &str) -> bool {
    text.split_once('/').is_some_and(|(address, bits)| address.parse::<IpAddr>().is_ok() && bits.parse::<u8>().is_ok())
}

fn reachable_address(address: &Field) {
    address.obeys(ip_address);
    match address.str().parse() {
        Ok(IpAddr::V4(ip)) if ip.is_unspecified() => address.invalid(&format!("may not be unspecified ({ip})")),
        Ok(IpAddr::V4(ip)) if ip.is_link_local() => {
            address.invalid("may not be in the link-local range (169.254.0.0/16, fe80::/10)")
        }
        Ok(ip) if ip.is_loopback() => address.invalid("may not be in the loopback range (127.0.0.0/8, ::1/128)"),
        _ => {}
    }
}

pub fn endpoints(endpoints: &Field) {
    endpoints.check("subsets", &|subset| {
        let lists = ["addresses", "notReadyAddresses"];
        if lists.iter().all(|list| subset[*list].is_null()) {
            subset.required("must specify `addresses` or `notReadyAddresses`");
        }
        lists.iter().for_each(|list| subset.check(list, &|address| endpoint_address(&address.at("ip"))));
        subset.check("ports", &|port| {
            if subset["ports"].items().len() > 1 {
                port.need("name");
            }
            port.optional("name", syntax::dns_label);
            port_number(&port.at("port"));
            port.one_of("protocol", PROTOCOLS);
        });
    });
}

fn endpoint_address(address: &Field) {
    reachable_address(address);
    if address.str().parse::<IpAddr>().is_err() {
        address.invalid("must be a valid IP address");
    }
}

pub fn endpoint_slice(slice: &Field, old: &Value) {
    if slice.need("addressType").is_some() {
        slice.one_of("addressType", &["FQDN", "IPv4", "IPv6"]);
    }
    let mut names = Seen::new();
    for port in slice.at("ports").each() {
        port.at("name").unique(&mut names);
        port.one_of("protocol", PROTOCOLS);
    }
    slice.check("endpoints", &|endpoint| {
        if endpoint["addresses"].is_zero() {
            endpoint.at("addresses").required("must contain at least 1 address");
        }
        if slice["addressType"] != "FQDN" {
            endpoint.check("addresses", &reachable_address);
        }
    });

    slice.immutable(old, &["addressType"]);
}
