//! What is on each node, kept up to date change by change, so that placing a Pod never reads the other Pods.

use std::collections::BTreeMap;
use std::rc::Rc;

use api::{Object, Quantity, Resources, Text, Value, placement, pod};

use crate::Change;

/// For scoring only, a container that asks for nothing is taken to need this much CPU and memory.
const ASSUMED: [i64; 2] = [100, 200 << 20];

/// What a Pod takes of a node.
#[derive(Clone, Default)]
pub(super) struct Load {
    pub requests: Resources,
    /// CPU in thousandths, and memory in bytes.
    pub asked: [i64; 2],
    pub assumed: [i64; 2],
}

impl Load {
    pub fn of(pod: &Object) -> Self {
        let requests = Resources::requests(pod.spec());
        let asked = cpu_and_memory(&requests);
        let mut assumed = asked;
        for container in pod.spec()["containers"].items() {
            for (at, name) in ["cpu", "memory"].into_iter().enumerate() {
                if container["resources"]["requests"][name].is_null() {
                    assumed[at] = assumed[at].saturating_add(ASSUMED[at]);
                }
            }
        }
        Self { requests, asked, assumed }
    }
}

fn cpu_and_memory(resources: &Resources) -> [i64; 2] {
    [resources.get("cpu").milli(), resources.get("memory").whole()]
}

/// One node's room.
#[derive(Clone)]
pub(super) struct Berth {
    /// Its place in the census, which it keeps.
    pub slot: usize,
    pub node: Object,
    pub allocatable: Resources,
    pub capacity: [i64; 2],
    pub most_pods: i64,
    pub used: Usage,
}

#[derive(Clone, Default)]
pub(super) struct Usage {
    pub pods: i64,
    pub load: Load,
    pub ports: Vec<Value>,
}

/// Pods that look the same to every selector and affinity rule, and how many of them each slot has.
#[derive(Clone)]
pub(super) struct Group {
    pub namespace: Text,
    pub labels: Value,
    pub affinity: Value,
    pub is_terminating: bool,
    pub counts: BTreeMap<usize, i64>,
}

#[derive(Clone)]
enum Slot {
    Node(Berth),
    /// Pods can be bound to a name that no node has.
    Vacant(Usage),
}

#[derive(Clone, Default)]
pub(super) struct Census {
    names: Rc<BTreeMap<Text, usize>>,
    slots: Vec<Rc<Slot>>,
    groups: Vec<Rc<Group>>,
}

/// Whether a Pod takes room on a node. A terminating one still does.
pub(super) fn is_present(pod: &Object) -> bool {
    !pod::node(pod).is_empty() && !pod::is_finished(pod)
}

/// All that can change about a Pod in the census.
pub(super) fn traits(pod: &Object) -> (&Value, bool) {
    (pod.labels(), pod.is_terminating())
}

impl Census {
    pub fn berths(&self) -> impl Iterator<Item = &Berth> {
        self.slots.iter().filter_map(|slot| if let Slot::Node(berth) = &**slot { Some(berth) } else { None })
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().map(|group| &**group)
    }

    /// How many Pods of the chosen groups each slot has.
    pub fn count(&self, chosen: &dyn Fn(&Group) -> bool) -> Vec<i64> {
        let mut counts = vec![0; self.slots.len()];
        self.groups()
            .filter(|it| chosen(it))
            .flat_map(|it| &it.counts)
            .for_each(|(slot, count)| counts[*slot] += count);
        counts
    }

    pub fn update_node(&mut self, change: &Change) {
        let slot = self.slot(&change.key().name);
        let used = std::mem::take(self.usage(slot));
        self.slots[slot] = Rc::new(match change.after() {
            Some(node) => {
                let allocatable = Resources::read(&node.status()["allocatable"]);
                let (capacity, most_pods) = (cpu_and_memory(&allocatable), allocatable.get("pods").whole());
                Slot::Node(Berth { slot, node: node.clone(), allocatable, capacity, most_pods, used })
            }
            None => Slot::Vacant(used),
        });
    }

    pub fn update_pod(&mut self, before: Option<&Object>, after: Option<&Object>) {
        for (pod, sign) in [(before, -1), (after, 1)] {
            let Some(pod) = pod else { continue };
            let slot = self.slot(pod::node(pod));
            self.regroup(pod, slot, sign);
            if before.is_none() || after.is_none() {
                self.usage(slot).change(pod, sign);
            }
        }
    }

    fn regroup(&mut self, pod: &Object, slot: usize, sign: i64) {
        let (labels, affinity, is_terminating) = (pod.labels(), &pod.spec()["affinity"], pod.is_terminating());
        // Node affinity bears on no other Pod, and would put each Pod of a DaemonSet in a group of its own.
        let concerns_others = affinity["podAffinity"].is_set() || affinity["podAntiAffinity"].is_set();
        let affinity = if concerns_others { affinity } else { &Value::Null };
        let is_its = |it: &Rc<Group>| {
            (it.is_terminating, &it.labels, &it.namespace, &it.affinity)
                == (is_terminating, labels, pod.namespace(), affinity)
        };
        let at = self.groups.iter().position(is_its).unwrap_or_else(|| {
            let (namespace, labels, affinity) = (pod.namespace().clone(), labels.clone(), affinity.clone());
            self.groups.push(Rc::new(Group { namespace, labels, affinity, is_terminating, counts: BTreeMap::new() }));
            self.groups.len() - 1
        });
        let counts = &mut Rc::make_mut(&mut self.groups[at]).counts;
        let count = counts.entry(slot).or_default();
        *count += sign;
        if *count == 0 && counts.remove(&slot).is_some() && counts.is_empty() {
            self.groups.swap_remove(at);
        }
    }

    fn slot(&mut self, node: &str) -> usize {
        self.names.get(node).copied().unwrap_or_else(|| {
            Rc::make_mut(&mut self.names).insert(node.into(), self.slots.len());
            self.slots.push(Rc::new(Slot::Vacant(Usage::default())));
            self.slots.len() - 1
        })
    }

    fn usage(&mut self, slot: usize) -> &mut Usage {
        let (Slot::Node(Berth { used, .. }) | Slot::Vacant(used)) = Rc::make_mut(&mut self.slots[slot]);
        used
    }
}

impl Usage {
    fn change(&mut self, pod: &Object, sign: i64) {
        let (load, total) = (Load::of(pod), &mut self.load);
        self.pods += sign;
        for at in 0..2 {
            total.asked[at] = total.asked[at].wrapping_add(load.asked[at].wrapping_mul(sign));
            total.assumed[at] = total.assumed[at].wrapping_add(load.assumed[at].wrapping_mul(sign));
        }
        if sign > 0 {
            total.requests.add(&load.requests);
            return self.ports.extend(placement::host_ports(pod.spec()).cloned());
        }
        total.requests.subtract(&load.requests);
        for port in placement::host_ports(pod.spec()) {
            self.ports.iter().position(|held| held == port).map(|at| self.ports.swap_remove(at));
        }
    }
}

impl Berth {
    pub fn name(&self) -> Text {
        self.node.name().clone()
    }

    pub fn free(&self, resource: &str) -> Quantity {
        self.allocatable.get(resource) - self.used.load.requests.get(resource)
    }

    /// The value of one of its labels, which names a domain such as a zone.
    pub fn domain(&self, topology: &str) -> Option<&str> {
        self.node.labels()[topology].as_str()
    }
}

/// A count for each domain of one topology.
#[derive(Default)]
pub(super) struct Domains<'a> {
    pub topology: &'a str,
    pub totals: BTreeMap<&'a str, i64>,
}

impl<'a> Domains<'a> {
    /// Adds up `counts`, which is by slot, over the domains of `berths`.
    pub fn new(topology: &'a str, berths: &mut dyn Iterator<Item = &'a Berth>, counts: &[i64]) -> Self {
        let mut totals = BTreeMap::new();
        for berth in berths {
            if let Some(domain) = berth.domain(topology) {
                *totals.entry(domain).or_default() += counts[berth.slot];
            }
        }
        Self { topology, totals }
    }

    /// `None` if the node is in no domain.
    pub fn around(&self, berth: &Berth) -> Option<i64> {
        berth.domain(self.topology).map(|domain| self.totals.get(domain).copied().unwrap_or(0))
    }
}
