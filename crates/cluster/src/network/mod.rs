//! The cluster's network: Service addresses, names, and the requests that travel to them. Nothing leaves it.

mod clients;
mod dns;
pub(crate) mod proxy;
mod routing;
mod traffic;

use std::collections::BTreeMap;

use api::{Key, Text};

use crate::Sorted;

pub use clients::{CLIENTS, Client};
pub use proxy::Backend;
pub use routing::Loss;
pub use traffic::{Flow, Outage, Served};

/// The label that ties an EndpointSlice to its Service.
pub(crate) const SERVICE_NAME: &str = "kubernetes.io/service-name";

#[derive(Clone, Default)]
pub(crate) struct Network {
    routes: Sorted<Key, proxy::Route>,
    flows: BTreeMap<Key, Flow>,
    /// Single requests so far, which picks the endpoint of the next.
    requests: u64,
}

/// Where a request comes from. The reader's terminal is inside the cluster, as a Pod of its namespace would be.
#[derive(Clone, Debug)]
pub struct Origin {
    pub namespace: Text,
    /// The address of the Pod, if it is one.
    pub ip: Option<Text>,
}
