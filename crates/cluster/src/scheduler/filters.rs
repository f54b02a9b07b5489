//! The tests that a node must pass to take a Pod, in Kubernetes' order. The first that fails is the one reported.

use std::collections::BTreeMap;

use api::{Object, Order, Text, Value, placement, value};

use super::affinity::Affinity;
use super::census::{Berth, Census, Load};
use super::spread::Spread;
use super::{Reason, volumes};
use crate::Store;

/// A Pod to place, with all that can be worked out before looking at any one node.
pub(super) struct Candidate<'a> {
    pub pod: &'a Object,
    pub load: Load,
    pub spread: Spread<'a>,
    pub affinity: Affinity<'a>,
    store: &'a Store,
    claims: &'a [Object],
    ports: Vec<&'a Value>,
    is_choosy: bool,
    /// The only nodes allowed, if the Pod's affinity gives them by name, as a DaemonSet's Pod's does.
    named: Option<Vec<&'a Value>>,
}

/// Why one node cannot take the Pod.
pub(super) struct Refusal {
    /// Several only when several resources are short.
    pub reasons: Vec<Reason>,
    /// Whether evicting other Pods could help.
    is_about_room: bool,
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        use Reason::{Avoided, PortTaken, Skewed, Unwelcome};
        let is_about_room = matches!(reason, PortTaken { .. } | Skewed { .. } | Avoided { .. } | Unwelcome { .. });
        Self { reasons: vec![reason], is_about_room }
    }
}

impl<'a> Candidate<'a> {
    pub fn new(store: &'a Store, census: &'a Census, pod: &'a Object, claims: &'a [Object]) -> Self {
        let terms = placement::required_node_terms(pod.spec());
        let names = |term: &'a Value| term["matchFields"].find("operator", "In").get("values").map(Value::items);
        let named: Option<Vec<_>> = terms["nodeSelectorTerms"].items().iter().map(names).collect();
        Self {
            pod,
            load: Load::of(pod),
            spread: Spread::new(store, census, pod),
            affinity: Affinity::new(store, census, pod),
            store,
            claims,
            ports: placement::host_ports(pod.spec()).collect(),
            is_choosy: placement::is_choosy(pod.spec()),
            named: named.filter(|lists| !lists.is_empty()).map(|lists| lists.into_iter().flatten().collect()),
        }
    }

    pub fn check(&self, berth: &Berth) -> Result<(), Refusal> {
        self.check_node(berth)?;
        self.check_room(berth)?;
        volumes::check(self.store, self.claims, berth)?;
        self.spread.check(berth)?;
        self.affinity.check(berth)
    }

    fn check_node(&self, berth: &Berth) -> Result<(), Refusal> {
        let (spec, node) = (self.pod.spec(), &berth.node);
        let cordon = || value!({"effect": "NoSchedule", "key": placement::CORDON});
        let clashes = |port: &&&Value| berth.used.ports.iter().any(|held| placement::host_ports_clash(held, port));
        let reason =
            if self.named.as_ref().is_some_and(|names| !names.iter().any(|name| **name == node.name().as_str())) {
                Reason::NotNamed { node: berth.name() }
            } else if node.spec()["unschedulable"].is_true() && placement::toleration(spec, &cordon()).is_none() {
                Reason::Cordoned { node: berth.name() }
            } else if let Some(taint) = placement::repelling_taint(spec, node) {
                Reason::Tainted { node: berth.name(), taint: placement::taint_text(taint) }
            } else if self.is_choosy && !placement::selects(spec, node) {
                Reason::NotSelected { node: berth.name() }
            } else if let Some(port) = self.ports.iter().find(clashes) {
                Reason::PortTaken { node: berth.name(), port: port["hostPort"].int() }
            } else {
                return Ok(());
            };
        Err(reason.into())
    }

    /// Only requests count here, never what the Pods really use.
    fn check_room(&self, berth: &Berth) -> Result<(), Refusal> {
        let mut refusal = Refusal { reasons: Vec::new(), is_about_room: true };
        if berth.used.pods >= berth.most_pods {
            refusal.reasons.push(Reason::Full { node: berth.name(), most: berth.most_pods });
        }
        for (resource, asked) in
            self.load.requests.iter().filter(|(it, asked)| !asked.is_zero() && *asked > berth.free(it))
        {
            let allocatable = berth.allocatable.get(resource);
            refusal.is_about_room &= asked <= allocatable;
            let amounts = [allocatable, berth.used.load.requests.get(resource), berth.free(resource), asked];
            let [allocatable, taken, free, asked] = amounts.map(|amount| amount.to_string());
            let (node, resource) = (berth.name(), resource.clone());
            refusal.reasons.push(Reason::Insufficient { node, resource, allocatable, taken, free, asked });
        }
        if refusal.reasons.is_empty() { Ok(()) } else { Err(refusal) }
    }
}

/// The message of a Pod that fits nowhere.
pub(super) fn summary(refusals: &[Refusal]) -> String {
    if refusals.is_empty() {
        return "no nodes available to schedule pods".into();
    }
    let causes = tally(&mut refusals.iter().flat_map(|refusal| &refusal.reasons).map(phrase));
    let preemption = tally(&mut refusals.iter().map(|refusal| match refusal.is_about_room {
        true => "No preemption victims found for incoming pod".into(),
        false => "Preemption is not helpful for scheduling".into(),
    }));
    let none = format!("0/{} nodes are available", refusals.len());
    format!("{none}: {causes}. no new claims to deallocate, preemption: {none}: {preemption}.")
}

fn tally(phrases: &mut dyn Iterator<Item = Text>) -> String {
    let mut counts = BTreeMap::<Text, i64>::new();
    phrases.for_each(|phrase| *counts.entry(phrase).or_default() += 1);
    let mut parts: Vec<_> = counts.iter().map(|(phrase, count)| format!("{count} {phrase}")).collect();
    parts.order();
    parts.join(", ")
}

fn phrase(reason: &Reason) -> Text {
    Text::from(match reason {
        Reason::Insufficient { resource, .. } => return format!("Insufficient {resource}").into(),
        Reason::Full { .. } => "Too many pods",
        Reason::NotNamed { .. } => "node(s) didn't satisfy plugin(s) [NodeAffinity]",
        Reason::Cordoned { .. } => "node(s) were unschedulable",
        Reason::Tainted { .. } => "node(s) had untolerated taint(s)",
        Reason::PortTaken { .. } => "node(s) didn't have free ports for the requested pod ports",
        Reason::VolumeElsewhere { .. } => "node(s) didn't match PersistentVolume's node affinity",
        Reason::NoTopology { .. } => "node(s) didn't match pod topology spread constraints (missing required label)",
        Reason::Skewed { .. } => "node(s) didn't match pod topology spread constraints",
        Reason::NoCompany { .. } => "node(s) didn't match pod affinity rules",
        Reason::Avoided { .. } => "node(s) didn't match pod anti-affinity rules",
        Reason::Unwelcome { .. } => "node(s) didn't satisfy existing pods anti-affinity rules",
        _ => "node(s) didn't match Pod's node affinity/selector",
    })
}
