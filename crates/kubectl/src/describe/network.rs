//! Services and their endpoints.

use api::{Kind, Object, Selector, Value, value};
use cluster::Store;

use super::Sheet;
use crate::print::cell::{self, NONE, UNSET};
use crate::print::table::cells::MOST_NAMED;

pub fn service(sheet: &mut Sheet, service: &Object, store: &Store) {
    let spec = service.spec();
    let listed = |field: &str| cell::join(spec[field].items(), ",", cell::text);
    sheet.marks(service.metadata());
    sheet.text(0, "Selector", &cell::labels(&spec["selector"]));
    sheet.field(0, "Type", &spec["type"]);
    sheet.optional(0, "IP Family Policy", &spec["ipFamilyPolicy"]);
    sheet.text(0, "IP Families", &cell::or_none(listed("ipFamilies")));
    sheet.field(0, "IP", &spec["clusterIP"]);
    sheet.text(0, "IPs", &cell::or_none(listed("clusterIPs")));
    sheet.optional(0, "External IPs", &listed("externalIPs").into());
    sheet.optional(0, "Desired LoadBalancer IP", &spec["loadBalancerIP"]);
    sheet.optional(0, "External Name", &spec["externalName"]);
    let owned = Selector::from_labels(&value!({"kubernetes.io/service-name": service.name()}));
    let slices = store.select(Kind::EndpointSlice, service.namespace(), &owned);
    spec["ports"].items().iter().for_each(|port| service_port(sheet, port, &slices));
    sheet.field(0, "Session Affinity", &spec["sessionAffinity"]);
    sheet.optional(0, "External Traffic Policy", &spec["externalTrafficPolicy"]);
    sheet.optional(0, "Internal Traffic Policy", &spec["internalTrafficPolicy"]);
    sheet.optional(0, "HealthCheck NodePort", &spec["healthCheckNodePort"]);
    sheet.optional(0, "LoadBalancer Source Ranges", &listed("loadBalancerSourceRanges").into());
    sheet.optional(0, "Traffic Distribution", &spec["trafficDistribution"]);
}

fn service_port(sheet: &mut Sheet, port: &Value, slices: &[Object]) {
    let name = cell::text_or(&port["name"], UNSET);
    let number = |field: &str| format!("{}/{}", cell::text(&port[field]), port["protocol"].str());
    sheet.text(0, "Port", &format!("{name}\t{}", number("port")));
    sheet.text(0, "TargetPort", &number("targetPort"));
    if port["nodePort"].is_set() {
        sheet.text(0, "NodePort", &format!("{name}\t{}", number("nodePort")));
    }
    sheet.text(0, "Endpoints", &if slices.is_empty() { NONE.into() } else { backends(port["name"].str(), slices) });
}

/// The ready ones. kubectl adds `+ 0 more...` when only unready ones follow the third.
fn backends(port_name: &str, slices: &[Object]) -> String {
    let (mut ready, mut goes_on) = (Vec::new(), false);
    for slice in slices {
        let port = slice["ports"].items().iter().find(|port| port["name"].str() == port_name);
        let Some(port) = port else { continue };
        for endpoint in slice["endpoints"].items() {
            goes_on |= ready.len() == MOST_NAMED;
            if endpoint["conditions"]["ready"].as_bool() != Some(false) {
                ready.push(format!("{}:{}", endpoint["addresses"][0].str(), port["port"].int()));
            }
        }
    }
    let none_more = if goes_on && ready.len() == MOST_NAMED { " + 0 more..." } else { "" };
    cell::first_few(&ready, MOST_NAMED, ",") + none_more
}

pub fn endpoints(sheet: &mut Sheet, endpoints: &Object) {
    sheet.marks(endpoints.metadata());
    sheet.heading(0, "Subsets");
    for subset in endpoints["subsets"].items() {
        for (label, field) in [("Addresses", "addresses"), ("NotReadyAddresses", "notReadyAddresses")] {
            sheet.text(1, label, &cell::or_none(cell::join(subset[field].items(), ",", |it| cell::text(&it["ip"]))));
        }
        if !subset["ports"].is_zero() {
            ports(sheet, 1, &subset["ports"]);
        }
        sheet.line(0, "");
    }
}

pub fn endpoint_slice(sheet: &mut Sheet, slice: &Object) {
    sheet.marks(slice.metadata());
    sheet.field(0, "AddressType", &slice["addressType"]);
    if slice["ports"].is_zero() {
        sheet.line(0, "Ports: <unset>");
    } else {
        ports(sheet, 0, &slice["ports"]);
    }
    sheet.line(0, if slice["endpoints"].is_zero() { "Endpoints: <none>" } else { "Endpoints:" });
    for endpoint in slice["endpoints"].items() {
        sheet.text(1, "- Addresses", &cell::join(endpoint["addresses"].items(), ", ", cell::text));
        sheet.heading(2, "Conditions");
        sheet.field_or(3, "Ready", &endpoint["conditions"]["ready"], UNSET);
        sheet.field_or(2, "Hostname", &endpoint["hostname"], UNSET);
        if endpoint["targetRef"].is_set() {
            sheet.text(2, "TargetRef", &cell::reference(&endpoint["targetRef"]));
        }
        sheet.field_or(2, "NodeName", &endpoint["nodeName"], UNSET);
        sheet.field_or(2, "Zone", &endpoint["zone"], UNSET);
    }
}

fn ports(sheet: &mut Sheet, level: usize, ports: &Value) {
    sheet.heading(level, "Ports");
    sheet.columns(level + 1, "Name\tPort\tProtocol");
    for port in ports.items() {
        sheet.line(level + 1, &["name", "port", "protocol"].map(|field| cell::text_or(&port[field], UNSET)).join("\t"));
    }
}
