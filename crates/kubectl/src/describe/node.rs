//! A node, and what its Pods ask of it.

use api::{Object, Quantity, Resources, SECOND, Time, pod};
use cluster::Cluster;

use super::{Sheet, sheet, template};
use crate::print::cell::{self, UNSET};
use crate::print::table::cells;

const LEASE_RENEWAL: i64 = 10 * SECOND;

const SYSTEM_INFO: [(&str, &str); 10] = [
    ("Machine ID", "machineID"),
    ("System UUID", "systemUUID"),
    ("Boot ID", "bootID"),
    ("Kernel Version", "kernelVersion"),
    ("OS Image", "osImage"),
    ("Operating System", "operatingSystem"),
    ("Architecture", "architecture"),
    ("Container Runtime Version", "containerRuntimeVersion"),
    ("Kubelet Version", "kubeletVersion"),
    ("Kube-Proxy Version", "kubeProxyVersion"),
];

pub fn node(sheet: &mut Sheet, node: &Object, cluster: &Cluster) {
    let (spec, status) = (node.spec(), node.status());
    sheet.text(0, "Roles", &cells::roles(node.labels()));
    sheet.marks(node.metadata());
    sheet.time(0, "CreationTimestamp", &node.metadata()["creationTimestamp"]);
    let mut taints = spec["taints"].clone();
    template::sort_by_field(taints.items_mut(), "key");
    sheet.stack(0, "Taints", &template::sorted_lines(&taints, "effect", template::taint));
    sheet.field_or(0, "Unschedulable", &spec["unschedulable"], "false");
    lease(sheet, node, cluster);
    sheet.conditions(status, "Type\tStatus\tLastHeartbeatTime\tLastTransitionTime\tReason\tMessage", |it| {
        let (heard, since) = (sheet::date(&it["lastHeartbeatTime"]), sheet::date(&it["lastTransitionTime"]));
        [it["type"].str(), it["status"].str(), &heard, &since, it["reason"].str(), it["message"].str()].join(" \t")
    });
    sheet.heading(0, "Addresses");
    status["addresses"].items().iter().for_each(|it| sheet.field(1, it["type"].str(), &it["address"]));
    for (label, field) in [("Capacity", "capacity"), ("Allocatable", "allocatable")] {
        sheet.heading(0, label);
        status[field].entries().iter().for_each(|(resource, amount)| sheet.field(1, resource, amount));
    }
    sheet.heading(0, "System Info");
    SYSTEM_INFO.iter().for_each(|(label, field)| sheet.field(1, label, &status["nodeInfo"][*field]));
    sheet.optional(0, "PodCIDR", &spec["podCIDR"]);
    sheet.optional(0, "PodCIDRs", &cell::join(spec["podCIDRs"].items(), ",", cell::text).into());
    sheet.optional(0, "ProviderID", &spec["providerID"]);

    let allocatable = Resources::read(&status["allocatable"]);
    let pods: Vec<_> = cluster.store().pods_on(node.name()).filter(|pod| !pod::is_finished(pod)).collect();
    let totals = tenants(sheet, &pods, &allocatable, cluster.now());
    allocated(sheet, &totals, &allocatable);
}

/// Leases are not stored. A kubelet renews its own every ten seconds, for as long as it is heard from.
fn lease(sheet: &mut Sheet, node: &Object, cluster: &Cluster) {
    let Some(heard) = cluster.silent_since(node.name()).or(cluster.is_connected(node.name()).then(|| cluster.now()))
    else {
        let missing = format!("Failed to get lease: leases.coordination.k8s.io \"{}\" not found", node.name());
        return sheet.text(0, "Lease", &missing);
    };
    let renewed = heard + -((heard - node.created()) % LEASE_RENEWAL);
    sheet.heading(0, "Lease");
    sheet.text(1, "HolderIdentity", node.name());
    sheet.text(1, "AcquireTime", UNSET);
    sheet.text(1, "RenewTime", &renewed.to_mail_date());
}

/// Lists the Pods, and gives the sums of their requests and of their limits.
fn tenants(sheet: &mut Sheet, pods: &[&Object], allocatable: &Resources, now: Time) -> [Resources; 2] {
    sheet.text(0, "Non-terminated Pods", &format!("({} in total)", pods.len()));
    sheet.columns(1, "Namespace\tName\t\tCPU Requests\tCPU Limits\tMemory Requests\tMemory Limits\tAge");
    let mut totals = <[Resources; 2]>::default();
    for pod in pods {
        let asked = [Resources::requests(pod.spec()), Resources::limits(pod.spec())];
        let [cpu, memory] = ["cpu", "memory"].map(|resource| shares(resource, &asked, allocatable));
        let age = cell::duration(now - pod.created());
        sheet.line(1, &[pod.namespace(), pod.name(), "", &cpu, &memory, &age].join("\t"));
        totals.iter_mut().zip(&asked).for_each(|(total, amounts)| total.add(amounts));
    }
    totals
}

fn allocated(sheet: &mut Sheet, totals: &[Resources; 2], allocatable: &Resources) {
    sheet.heading(0, "Allocated resources");
    sheet.line(1, "(Total limits may be over 100 percent, i.e., overcommitted.)");
    sheet.columns(1, "Resource\tRequests\tLimits");
    let names = || allocatable.iter().map(|(name, _)| name.as_str());
    let pages = names().filter(|name| name.starts_with("hugepages-"));
    for resource in ["cpu", "memory", "ephemeral-storage"].into_iter().chain(pages) {
        sheet.line(1, &format!("{resource}\t{}", shares(resource, totals, allocatable)));
    }
    for extended in names().filter(|name| name.contains('/')) {
        sheet.line(1, &format!("{extended}\t{}\t{}", totals[0].get(extended), totals[1].get(extended)));
    }
}

/// The request and the limit, each as `500m (25%)`.
fn shares(resource: &str, asked: &[Resources; 2], allocatable: &Resources) -> String {
    let whole = allocatable.get(resource);
    let share = |amount: Quantity| {
        let percent = if whole.is_zero() { 0.0 } else { amount.milli() as f64 / whole.milli() as f64 * 100.0 };
        format!("{amount} ({}%)", percent as i64)
    };
    asked.each_ref().map(|amounts| share(amounts.get(resource))).join("\t")
}
