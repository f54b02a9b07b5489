//! kube-proxy: it turns EndpointSlices into the rules that send a Service's connections to Pods, a little late.

use std::collections::VecDeque;
use std::rc::Rc;

use api::{Key, Kind, Object, SECOND, Selector, Text, Time, Value, messages, value};

use super::SERVICE_NAME;
use crate::{Actor, Change, Cluster, Store};

/// How long a change of endpoints takes to reach the rules. A Pod that stops sooner than this loses requests.
const PROXY_DELAY: i64 = SECOND;

messages! {
    pub enum Reason in "proxy" {
        Heard { service: Key, seconds: i64 },
        Routed { service: Key, before: usize, after: usize },
    }
}

/// An address that a Service's connections are sent to.
#[derive(Clone, Debug, PartialEq)]
pub struct Backend {
    pub ip: Text,
    /// Absent for an endpoint that was written by hand.
    pub pod: Option<Key>,
    pub(super) hostname: Text,
    pub(super) ports: Value,
}

#[derive(Clone, Default)]
pub(super) struct Route {
    pub backends: Rc<[Backend]>,
    on_the_way: VecDeque<(Time, Rc<[Backend]>)>,
    /// When single requests came lately.
    pub hits: VecDeque<Time>,
}

impl Cluster {
    /// Where the rules send a Service's connections now.
    pub fn backends(&self, service: &Key) -> &[Backend] {
        self.network.routes.get(service).map_or(&[], |route| &route.backends)
    }
}

/// The endpoints of a Service whose `condition` holds. One that does not say is taken to be ready and serving.
pub(super) fn endpoints(store: &Store, service: &Key, condition: &str) -> Vec<Backend> {
    let selector = Selector::from_labels(&value!({SERVICE_NAME: &service.name}));
    let backends = |slice: &Object| {
        let holding =
            slice["endpoints"].items().iter().filter(|it| it["conditions"][condition].as_bool() != Some(false));
        let backend = |it: &Value| Backend {
            ip: it["addresses"][0].text(),
            pod: it["targetRef"]["name"].as_str().map(|name| service.sibling(Kind::Pod, name)),
            hostname: it["hostname"].text(),
            ports: slice["ports"].clone(),
        };
        holding.map(backend).collect::<Vec<_>>()
    };
    store.select(Kind::EndpointSlice, &service.namespace, &selector).iter().flat_map(backends).collect()
}

pub(crate) fn watch(cluster: &mut Cluster, change: &Change) {
    if change.kind() == Kind::EndpointSlice {
        cluster
            .enqueue(Actor::Proxy, &change.key().sibling(Kind::Service, change.object().labels()[SERVICE_NAME].str()));
    }
}

pub(crate) fn reconcile(cluster: &mut Cluster, key: &Key) {
    if cluster.store.get(key).is_none() {
        cluster.network.routes.remove(key);
        return;
    }
    // With no ready endpoint, a terminating one that still serves is better than none.
    let ready = Some(endpoints(&cluster.store, key, "ready")).filter(|ready| !ready.is_empty());
    let wanted: Rc<[Backend]> = ready.unwrap_or_else(|| endpoints(&cluster.store, key, "serving")).into();

    let (mut route, now) = (cluster.network.routes.get(key).cloned().unwrap_or_default(), cluster.now);
    while let Some((_, backends)) = route.on_the_way.pop_front_if(|(due, _)| *due <= now) {
        cluster.explain(Reason::Routed { service: key.clone(), before: route.backends.len(), after: backends.len() });
        route.backends = backends;
    }
    if *route.on_the_way.back().map_or(&route.backends, |(_, latest)| latest) != wanted {
        route.on_the_way.push_back((now + PROXY_DELAY, wanted));
        cluster.explain(Reason::Heard { service: key.clone(), seconds: PROXY_DELAY / SECOND });
    }
    if let Some((due, _)) = route.on_the_way.front() {
        cluster.wake_at(Actor::Proxy, key, *due);
    }
    cluster.network.routes.insert(key.clone(), route);
}
