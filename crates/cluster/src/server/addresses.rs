//! A Service's cluster IP and node ports: handed out once, and kept through updates that do not name them.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::RangeInclusive;

use api::{ApiError, FieldError, Key, Kind, Value, service, value};

use crate::Cluster;

/// 10.96.0.0/16, without its first and last address.
const CLUSTER_IPS: RangeInclusive<u32> = 0x0a60_0001..=0x0a60_fffe;
const NODE_PORTS: RangeInclusive<u32> = 30_000..=32_767;

/// The low end of each range is left to those who ask for a particular number.
const DRAWN_IPS: RangeInclusive<u32> = 0x0a60_0101..=*CLUSTER_IPS.end();
const DRAWN_PORTS: RangeInclusive<u32> = 30_086..=*NODE_PORTS.end();

/// The addresses and ports that are taken, in one set: their ranges do not meet.
struct Pool {
    run: Run,
    taken: BTreeSet<u32>,
    dice: fastrand::Rng,
}

/// Whether numbers are really handed out. A dry run makes them up from just outside the ranges, and checks no port.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Run {
    Real,
    Dry,
}

impl Cluster {
    /// `old` is the stored spec, or null.
    pub(super) fn allocate_addresses(
        &self,
        key: &Key,
        spec: &mut Value,
        old: &Value,
        run: Run,
    ) -> Result<(), ApiError> {
        keep_allocations(spec, old);
        drop_for_new_type(spec, old);
        let others = self.store.all(Kind::Service).filter(|other| run == Run::Real && other.key() != key);
        let taken = others.flat_map(|other| held_by(other.spec())).collect();
        let mut pool = Pool { run, taken, dice: self.names.dice(&["service", &key.namespace, &key.name]) };
        let allocated = pool.cluster_ip(spec, old).and_then(|()| pool.node_ports(spec));
        allocated.map_err(|fault| ApiError::invalid(key, vec![fault]))
    }
}

fn held_by(spec: &Value) -> impl Iterator<Item = u32> {
    let ports = spec["ports"].items().iter().map(|port| &port["nodePort"]).chain([&spec["healthCheckNodePort"]]);
    ports
        .filter_map(|port| port.as_int()?.try_into().ok())
        .chain(spec["clusterIP"].str().parse().map(Ipv4Addr::to_bits))
}

fn keep_allocations(spec: &mut Value, old: &Value) {
    if spec["type"] != "ExternalName" {
        if spec["clusterIP"].is_set()
            && old["clusterIP"] != spec["clusterIP"]
            && old["clusterIPs"] == spec["clusterIPs"]
        {
            spec["clusterIPs"] = value!([&spec["clusterIP"]]);
        }
        ["clusterIP", "clusterIPs"].iter().for_each(|field| spec.set_default(field, &old[*field]));
    }
    if service::has_node_ports(spec) {
        let named: Vec<_> = spec["ports"].items().iter().map(|port| port["nodePort"].clone()).collect();
        spec.edit("ports", &|port| {
            let same = old["ports"].items().iter().find(|before| before["name"] == port["name"]);
            port.set_default("nodePort", same.map(|before| &before["nodePort"]).filter(|it| !named.contains(it)));
        });
    }
    if service::needs_health_check(spec) {
        spec.set_default("healthCheckNodePort", &old["healthCheckNodePort"]);
    }
}

/// What the old type needed and the new one forbids is dropped, unless the client has just changed it.
fn drop_for_new_type(spec: &mut Value, old: &Value) {
    let lost = |needs: fn(&Value) -> bool| old.is_set() && needs(old) && !needs(spec);
    let groups: [(bool, &[&str]); 4] = [
        (lost(|it| it["type"] != "ExternalName"), &["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]),
        (lost(|it| it["type"] == "LoadBalancer"), &["allocateLoadBalancerNodePorts", "loadBalancerClass"]),
        (lost(service::needs_health_check), &["healthCheckNodePort"]),
        (lost(service::is_external), &["externalTrafficPolicy"]),
    ];
    let was_held = |port: &Value| old["ports"].items().iter().any(|before| before["nodePort"] == port["nodePort"]);
    if lost(service::has_node_ports) && spec["ports"].items().iter().all(|it| it["nodePort"].is_null() || was_held(it))
    {
        spec.edit("ports", &|port| drop(port.remove("nodePort")));
    }
    for field in groups.iter().filter(|(lost, _)| *lost).flat_map(|(_, fields)| *fields) {
        if spec[*field] == old[*field] {
            spec.remove(field);
        }
    }
}

fn invalid(path: &str, value: &Value, why: &str) -> FieldError {
    FieldError { path: path.into(), detail: format!("Invalid value: {value}: {why}") }
}

impl Pool {
    fn draw(&mut self, range: RangeInclusive<u32>) -> Option<u32> {
        if self.run == Run::Dry {
            let mut made_up = if range == DRAWN_IPS { CLUSTER_IPS.start() - 1 } else { NODE_PORTS.end() + 2 }..;
            return made_up.find(|number| self.taken.insert(*number));
        }
        let start = self.dice.u32(range.clone());
        (start..=*range.end()).chain(*range.start()..start).find(|number| self.taken.insert(*number))
    }

    fn cluster_ip(&mut self, spec: &mut Value, old: &Value) -> Result<(), FieldError> {
        if spec["type"] == "ExternalName" {
            spec.set_default("clusterIPs", spec.get("clusterIP").map(|ip| value!([ip])));
            return Ok(());
        }
        choose_families(spec, old)?;
        if spec["clusterIP"].is_null() && spec["clusterIPs"].is_null() {
            spec.set("clusterIP", self.draw(DRAWN_IPS).map(|bits| Ipv4Addr::from_bits(bits).to_string()));
        } else if let (Ok(asked), Value::Null) = (spec["clusterIP"].str().parse::<IpAddr>(), &old["clusterIP"]) {
            let why = match asked {
                IpAddr::V4(ip) if CLUSTER_IPS.contains(&ip.to_bits()) => {
                    self.taken.contains(&ip.to_bits()).then_some("provided IP is already allocated")
                }
                _ if self.run == Run::Real => Some("the provided network does not match the current range"),
                _ => Some(&*format!(
                    "the provided IP ({asked}) is not in the valid range. The range of valid IPs is 10.96.0.0/16"
                )),
            };
            if let Some(why) = why {
                let why = format!("failed to allocate IP {asked}: {why}");
                return Err(invalid("spec.clusterIPs", &value!([&spec["clusterIP"]]), &why));
            }
        }
        spec.set_default("clusterIPs", value!([&spec["clusterIP"]]));
        Ok(())
    }

    fn node_ports(&mut self, spec: &mut Value) -> Result<(), FieldError> {
        if !service::has_node_ports(spec) {
            return Ok(());
        }
        let draws = spec["allocateLoadBalancerNodePorts"].as_bool() != Some(false);
        for at in 0..spec["ports"].items().len() {
            let (earlier, port) = (&spec["ports"].items()[..at], &spec["ports"][at]);
            // TCP and UDP on one port share a node port.
            let twin = earlier.iter().find(|twin| twin["port"] == port["port"]).map(|twin| &twin["nodePort"]);
            let number = match twin {
                Some(shared) if port["nodePort"].is_null() || port["nodePort"] == *shared => shared.clone(),
                _ if port["nodePort"].is_null() && !draws => continue,
                _ => self.node_port(&format!("spec.ports[{at}].nodePort"), &port["nodePort"])?,
            };
            spec["ports"].items_mut()[at].set("nodePort", number);
        }
        if service::needs_health_check(spec) {
            spec["healthCheckNodePort"] = self.node_port("spec.healthCheckNodePort", &spec["healthCheckNodePort"])?;
        }
        Ok(())
    }

    fn node_port(&mut self, path: &str, asked: &Value) -> Result<Value, FieldError> {
        let why = match u32::try_from(asked.int()) {
            Ok(0) => match self.draw(DRAWN_PORTS) {
                Some(drawn) => return Ok(drawn.into()),
                None => "failed to allocate a nodePort: range is full",
            },
            _ if self.run == Run::Dry => return Ok(asked.clone()),
            Ok(port) if NODE_PORTS.contains(&port) && self.taken.insert(port) => return Ok(port.into()),
            Ok(port) if NODE_PORTS.contains(&port) => "provided port is already allocated",
            _ => "provided port is not in the valid range. The range of valid ports is 30000-32767",
        };
        Err(invalid(path, &asked.int().into(), why))
    }
}

/// The cluster has IPv4 only. A headless Service without a selector needs no address, and so gets both families.
fn choose_families(spec: &mut Value, old: &Value) -> Result<(), FieldError> {
    let addressless = service::is_headless(spec) && spec["selector"].is_null();
    spec.set_default("ipFamilyPolicy", &old["ipFamilyPolicy"]);
    spec.set_default("ipFamilyPolicy", if addressless { "RequireDualStack" } else { "SingleStack" });
    spec.set_default("ipFamilies", value!(["IPv4"]));
    let families = spec["ipFamilies"].items();
    if families.len() > 1 && spec["ipFamilyPolicy"] == "SingleStack" {
        let why = "must be 'RequireDualStack' or 'PreferDualStack' when multiple IP families are specified";
        return Err(invalid("spec.ipFamilyPolicy", &spec["ipFamilyPolicy"], why));
    } else if addressless {
        if families.len() == 1 && spec["ipFamilyPolicy"] != "SingleStack" {
            let other = if families[0] == "IPv4" { "IPv6" } else { "IPv4" };
            spec["ipFamilies"].push(other);
        }
    } else if spec["ipFamilyPolicy"] == "RequireDualStack" {
        let why = "this cluster is not configured for dual-stack services";
        return Err(invalid("spec.ipFamilyPolicy", &spec["ipFamilyPolicy"], why));
    } else if let Some(at) = families.iter().position(|family| family == "IPv6") {
        return Err(invalid(&format!("spec.ipFamilies[{at}]"), &families[at], "not configured on this cluster"));
    }
    Ok(())
}
