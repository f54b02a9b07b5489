//! What a kubelet knows of its own node: its images, its Pods' addresses, and whether it can reach the API server.

use std::net::Ipv4Addr;
use std::rc::Rc;

use api::placement::node_ip;
use api::{ApiError, Failure, Key, Kind, Object, Text, Time, pod};

use super::images::Image;
use crate::table::Table;
use crate::{Actor, Cluster, Sorted};

/// The hosts of a node's /24 that Pods get.
const FIRST_HOST: u8 = 3;
const LAST_HOST: u8 = 254;

#[derive(Clone, Default)]
pub(super) struct Node {
    is_connected: bool,
    silent_since: Option<Time>,
    /// By repository and tag.
    pub images: Sorted<Text, Local>,
    last_host: u8,
}

/// An image on a node.
#[derive(Clone)]
pub(super) struct Local {
    pub image: Rc<Image>,
    pub id: Text,
    /// When its pull ends, and the UID of the Pod that it is for.
    pub arrives: Time,
    pub pulled_for: Text,
}

/// The Pod addresses in use, within 10.244.0.0/16, and the UID of the Pod that has each.
#[derive(Clone, Default)]
pub(super) struct Addresses {
    taken: Table<[u8; 2], Text>,
    /// Where the search goes on for a node whose own block is full.
    spare: u16,
}

impl Addresses {
    /// Hands a block's addresses out in turn, so that a replacement Pod gets a new one.
    fn take(&mut self, block: u8, last_host: &mut u8, uid: Text) -> Text {
        let own = (FIRST_HOST.max(*last_host + 1)..=LAST_HOST).chain(FIRST_HOST..=*last_host).map(|host| [block, host]);
        let spare = (1..=u16::MAX).map(|back| self.spare.wrapping_sub(back).to_be_bytes());
        let is_free = |it: &[u8; 2]| (FIRST_HOST..=LAST_HOST).contains(&it[1]) && self.taken.get(it).is_none();
        let Some(address @ [third, fourth]) = own.chain(spare).find(is_free) else { return Text::default() };
        if third == block {
            *last_host = fourth;
        } else {
            self.spare = u16::from_be_bytes(address);
        }
        self.taken.insert(address, uid);
        format!("10.244.{third}.{fourth}").into()
    }

    pub fn release(&mut self, ip: &str) {
        if let Some(address) = within_range(ip) {
            self.taken.remove(&address);
        }
    }
}

fn within_range(ip: &str) -> Option<[u8; 2]> {
    let [10, 244, third, fourth] = ip.parse::<Ipv4Addr>().ok()?.octets() else { return None };
    Some([third, fourth])
}

impl Cluster {
    /// Cuts a kubelet off from the API server. Its containers run on, and it goes on restarting them.
    pub fn disconnect(&mut self, node: &str) {
        if self.is_connected(node) {
            let (now, state) = (self.now, self.node_state(node));
            (state.is_connected, state.silent_since) = (false, Some(now));
            self.enqueue(Actor::Node, &Key::new(Kind::Node, "", node));
        }
    }

    pub fn reconnect(&mut self, node: &str) {
        let state = self.node_state(node);
        (state.is_connected, state.silent_since) = (true, None);
        self.report_health(node);
        self.enqueue(Actor::Node, &Key::new(Kind::Node, "", node));
        self.catch_up(node);
    }

    /// A Node object that was made by hand has no kubelet, and so never is.
    pub fn is_connected(&self, node: &str) -> bool {
        self.kubelets.nodes.get(node).is_some_and(|node| node.is_connected)
    }

    /// When a kubelet that is cut off was last heard from.
    pub fn silent_since(&self, node: &str) -> Option<Time> {
        self.kubelets.nodes.get(node)?.silent_since
    }

    /// The Pod that has an address now, and its UID. After a deletion by force, the store no longer has that Pod.
    pub(crate) fn pod_at(&self, ip: &str) -> Option<(&Key, &Text)> {
        let uid = self.kubelets.addresses.taken.get(&within_range(ip)?)?;
        Some((&self.kubelets.runtime.sandbox(uid)?.pod, uid))
    }

    /// Queues the Pods that are bound to a node, and those that it still runs.
    pub(super) fn catch_up(&mut self, node: &str) {
        let run_here = self.kubelets.workers.keys_where(|workers| workers.iter().any(|it| pod::node(&it.pod) == node));
        for key in self.store.pods_on(node).map(Object::key).chain(&run_here) {
            self.agenda.enqueue(Actor::Kubelet, key);
        }
    }

    /// The API server calls the kubelet for a Pod's logs, and to run a command in it.
    pub(super) fn reach_kubelet(&self, pod: &Object) -> Result<(), ApiError> {
        // The API server words a missing node as a missing Pod.
        let missing = || ApiError::not_found(&pod.key().sibling(Kind::Pod, pod::node(pod)));
        let node = self.store.get(&Key::new(Kind::Node, "", pod::node(pod))).ok_or_else(missing)?;
        let message = format!("error dialing backend: dial tcp {}:10250: connect: no route to host", node_ip(node));
        if self.is_connected(node.name()) { Ok(()) } else { Err(ApiError::new(Failure::InternalError, message)) }
    }

    pub(super) fn node_state(&mut self, node: &str) -> &mut Node {
        if self.kubelets.nodes.get(node).is_none() {
            self.kubelets.nodes.insert(node.into(), Node::default());
        }
        self.kubelets.nodes.get_mut(node).expect("it was just added")
    }

    /// The node at 172.18.0.12 has the block 10.244.2.0/24.
    pub(super) fn assign_address(&mut self, pod: &Object, host_ip: &str) -> Text {
        let number = host_ip.rsplit('.').next().and_then(|number| number.parse::<u32>().ok()).unwrap_or_default();
        let mut last_host = self.node_state(pod::node(pod)).last_host;
        let ip = self.kubelets.addresses.take(number.wrapping_sub(10) as u8, &mut last_host, pod.uid().clone());
        self.node_state(pod::node(pod)).last_host = last_host;
        ip
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_node_with_more_pods_than_its_block_holds_still_gives_each_its_own_address() {
        let (mut addresses, mut last_host) = (Addresses::default(), 0);
        let given: Vec<Text> = (0..1000).map(|_| addresses.take(2, &mut last_host, "uid".into())).collect();
        assert_eq!((given[0].as_str(), BTreeSet::from_iter(&given).len()), ("10.244.2.3", 1000));
        addresses.release("10.244.2.9");
        assert_eq!(addresses.take(2, &mut last_host, "uid".into()), "10.244.2.9");
    }
}
