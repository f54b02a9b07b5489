//! The endpoint controllers: for each Service, the addresses of the Pods that it selects, as EndpointSlices and as
//! the older Endpoints object.

use api::placement::ZONE;
use api::{Key, Kind, Object, Order, Selector, Value, messages, pod, service, value};

use crate::network::SERVICE_NAME;
use crate::{Actor, Change, Cluster};

const PER_SLICE: usize = 100;

/// The older object is cut off here.
const MOST_ADDRESSES: usize = 1000;

const TRIGGERED: &str = "endpoints.kubernetes.io/last-change-trigger-time";

messages! {
    pub enum Reason in "endpoints" {
        Listed { service: Key, selected: usize, ready: usize, unready: usize, terminating: usize },
        Unmatched { service: Key, selector: String },
        Dropped { service: Key },
    }
}

struct Endpoint {
    pod: Object,
    /// Whether it can answer, and whether it should be sent anything new.
    serving: bool,
    ready: bool,
    ports: Vec<Value>,
}

fn selector(service: &Object) -> Option<Selector> {
    service.spec().get("selector").filter(|_| service.spec()["type"] != "ExternalName").map(Selector::from_labels)
}

fn address(pod: &Object) -> Option<&str> {
    pod.status()["podIP"].as_str().filter(|_| !pod::is_finished(pod))
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    let object = change.object();
    match change.kind() {
        Kind::Service => cluster.enqueue(Actor::Endpoints, change.key()),
        Kind::Endpoints if change.after().is_none() => {
            cluster.enqueue(Actor::Endpoints, &change.key().sibling(Kind::Service, object.name()));
        }
        Kind::EndpointSlice if change.after().is_none() => {
            object.controller_key().iter().for_each(|service| cluster.enqueue(Actor::Endpoints, service));
        }
        // The `kubernetes` Service, which is always there, selects nothing.
        Kind::Pod
            if cluster.store.count(Kind::Service) > 1
                && change
                    .alters(|it| address(it).map(|ip| (ip, pod::is_ready(it), it.is_terminating(), it.labels()))) =>
        {
            let versions = || change.before().into_iter().chain(change.after());
            let selects = |it: &&Object| selector(it).is_some_and(|it| versions().any(|pod| it.matches(pod.labels())));
            let services = cluster.store.list(Kind::Service, object.namespace()).filter(selects);
            services.for_each(|service| cluster.agenda.enqueue(Actor::Endpoints, service.key()));
        }
        _ => {}
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    let Some(service) = cluster.store.get(key).cloned() else {
        if cluster.delete(&key.sibling(Kind::Endpoints, &key.name), Default::default()).is_ok() {
            cluster.explain(Reason::Dropped { service: key.clone() });
        }
        return;
    };
    let Some(selector) = selector(&service).filter(|_| !service.is_terminating()) else { return };
    let pods = cluster.store.select(Kind::Pod, &key.namespace, &selector);
    let endpoints: Vec<_> =
        pods.iter().filter(|it| address(it).is_some()).map(|it| Endpoint::new(&service, it)).collect();
    write_slices(cluster, &service, &endpoints);
    write_endpoints(cluster, &service, &endpoints);

    let (service, ready) = (key.clone(), endpoints.iter().filter(|it| it.ready).count());
    let terminating = endpoints.iter().filter(|it| !it.ready && it.pod.is_terminating()).count();
    if let Some(pod) = pods.first().filter(|_| ready == 0) {
        cluster.waits_on(pod.key());
    }
    cluster.explain(match pods.len() {
        0 => Reason::Unmatched { service, selector: selector.to_string() },
        selected => Reason::Listed { service, selected, ready, unready: selected - ready - terminating, terminating },
    });
}

impl Endpoint {
    fn new(service: &Object, pod: &Object) -> Self {
        let serving = pod::is_ready(pod);
        let ready = service.spec()["publishNotReadyAddresses"].is_true() || (serving && !pod.is_terminating());
        let ports = service.spec()["ports"].items().iter().filter_map(|port| {
            let number = target_port(pod, port)?;
            Some(value!({"appProtocol": &port["appProtocol"], "name": &port["name"], "port": number, "protocol": &port["protocol"]}))
        });
        Self { pod: pod.clone(), serving, ready, ports: ports.collect() }
    }

    /// The fields that both kinds of object give an address.
    fn identity(&self, service: &Object) -> Value {
        let (pod, spec) = (&self.pod, self.pod.spec());
        value!({
            "hostname": (spec["subdomain"] == service.name().as_str()).then_some(&spec["hostname"]),
            "nodeName": &spec["nodeName"],
            "targetRef": {"kind": "Pod", "name": pod.name(), "namespace": pod.namespace(), "uid": pod.uid()},
        })
    }
}

/// A `targetPort` that is a name is looked up in each Pod, so two revisions may differ in its number.
fn target_port(pod: &Object, port: &Value) -> Option<i64> {
    let mut declared = pod.spec()["containers"].items().iter().flat_map(|container| container["ports"].items());
    let is_it = |it: &&Value| (&it["name"], &it["protocol"]) == (&port["targetPort"], &port["protocol"]);
    port["targetPort"].as_int().or_else(|| declared.find(is_it)?["containerPort"].as_int())
}

fn by_ports(endpoints: &[Endpoint]) -> Vec<Vec<&Endpoint>> {
    let mut groups: Vec<Vec<&Endpoint>> = Vec::new();
    for endpoint in endpoints {
        match groups.iter_mut().find(|group| group[0].ports == endpoint.ports) {
            Some(group) => group.push(endpoint),
            None => groups.push(vec![endpoint]),
        }
    }
    groups
}

fn labels(service: &Object, own: Value) -> Value {
    let headless = service::is_headless(service.spec()).then(|| ("service.kubernetes.io/headless".into(), "".into()));
    service.labels().entries().iter().chain(own.entries()).cloned().chain(headless).collect()
}

fn write_slices(cluster: &mut Cluster, service: &Object, endpoints: &[Endpoint]) {
    let groups = by_ports(endpoints);
    let mut chunks: Vec<_> = groups.iter().flat_map(|group| group.chunks(PER_SLICE)).collect();
    if chunks.is_empty() {
        chunks.push(&[]);
    }
    let own = value!({
        "endpointslice.kubernetes.io/managed-by": "endpointslice-controller.k8s.io",
        SERVICE_NAME: service.name(),
    });
    let blank = value!({
        "addressType": "IPv4",
        "metadata": {
            "generateName": format!("{}-", service.name()),
            "namespace": service.namespace(),
            "ownerReferences": [service.as_controller()],
        },
    });
    let existing: Vec<_> = cluster.store.controlled_by(service, Kind::EndpointSlice).cloned().collect();
    for (at, chunk) in chunks.iter().enumerate() {
        let mut slice = existing.get(at).map_or(blank.clone(), Object::to_value);
        let named = |port: &Value| {
            let mut port = port.clone();
            port.set_default("name", "");
            port
        };
        slice["metadata"]["labels"] = labels(service, own.clone());
        slice["ports"] = chunk
            .first()
            .map(|first| first.ports.iter().map(named).collect::<Value>())
            .filter(|it| !it.is_zero())
            .into();
        slice["endpoints"] =
            chunk.first().map(|_| chunk.iter().map(|it| entry(cluster, service, it)).collect::<Value>()).into();
        save(cluster, Kind::EndpointSlice, existing.get(at), slice);
    }
    existing.iter().skip(chunks.len()).for_each(|surplus| cluster.discard(surplus.key()));
}

fn entry(cluster: &Cluster, service: &Object, endpoint: &Endpoint) -> Value {
    let (Endpoint { pod, serving, ready, .. }, mut entry) = (endpoint, endpoint.identity(service));
    let node = cluster.store.get(&Key::new(Kind::Node, "", pod::node(pod)));
    entry.set("addresses", value!([address(pod)]));
    entry.set("conditions", value!({"ready": *ready, "serving": *serving, "terminating": pod.is_terminating()}));
    entry.set("zone", node.map(|node| &node.labels()[ZONE]));
    entry
}

fn write_endpoints(cluster: &mut Cluster, service: &Object, endpoints: &[Endpoint]) {
    let subset = |mut group: Vec<&Endpoint>| {
        group.retain(|it| it.ready || !it.pod.is_terminating());
        group.order_by_key(|it| address(&it.pod));
        let mut subset = Value::map();
        subset.set_nonzero("ports", group.first()?.ports.clone());
        for endpoint in group.into_iter().take(MOST_ADDRESSES) {
            let mut entry = endpoint.identity(service);
            entry.set("ip", address(&endpoint.pod));
            subset[if endpoint.ready { "addresses" } else { "notReadyAddresses" }].push(entry);
        }
        (subset["ports"].is_set() || service.spec()["ports"].is_zero()).then_some(subset)
    };
    let existing = cluster.store.get(&service.key().sibling(Kind::Endpoints, service.name())).cloned();
    let blank = || value!({"metadata": {"name": service.name(), "namespace": service.namespace()}});
    let mut value = existing.as_ref().map_or_else(blank, Object::to_value);
    value["metadata"]["labels"] =
        labels(service, value!({"endpoints.kubernetes.io/managed-by": "endpoint-controller"}));
    value.set_nonzero("subsets", by_ports(endpoints).into_iter().filter_map(subset).collect::<Value>());
    save(cluster, Kind::Endpoints, existing.as_ref(), value);
}

fn save(cluster: &mut Cluster, kind: Kind, existing: Option<&Object>, mut value: Value) {
    if existing.is_some_and(|existing| **existing == value) {
        return;
    }
    value["metadata"]["annotations"].set(TRIGGERED, cluster.now);
    match existing {
        Some(existing) => {
            value["metadata"].set("generation", (existing.generation() > 0).then(|| existing.generation() + 1));
            cluster.write(existing, value);
        }
        // Only a namespace that is being deleted refuses them.
        None => drop(cluster.submit(kind, value)),
    }
}
