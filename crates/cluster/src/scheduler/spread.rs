//! Topology spread: keeping Pods of one kind even across nodes or zones.

use api::{Kind, Object, Selector, Value, placement, value};

use super::Reason;
use super::census::{Berth, Census, Domains, Group};
use super::filters::Refusal;
use crate::Store;
use crate::kubelet::HOSTNAME;

/// The preferences of a Pod that states none, with their `maxSkew`. This is why replicas spread by themselves.
const DEFAULTS: [(&str, i64); 2] = [(HOSTNAME, 3), (placement::ZONE, 5)];

/// A constraint that is `DoNotSchedule`.
struct Limit<'a> {
    domains: Domains<'a>,
    most: i64,
    least: i64,
    /// 1 if the Pod counts towards its own constraint.
    own: i64,
}

/// A constraint that is `ScheduleAnyway`.
struct Wish<'a> {
    topology: &'a str,
    most: i64,
    /// Matching Pods by slot, and for any topology but the hostname, by domain.
    counts: Vec<i64>,
    domains: Option<Domains<'a>>,
}

#[derive(Default)]
pub(super) struct Spread<'a> {
    limits: Vec<Limit<'a>>,
    wishes: Vec<Wish<'a>>,
    is_stated: bool,
}

impl<'a> Spread<'a> {
    pub fn new(store: &Store, census: &'a Census, pod: &'a Object) -> Self {
        let stated = pod.spec()["topologySpreadConstraints"].items();
        let mut spread = Self { is_stated: !stated.is_empty(), ..Self::default() };
        let count = |selector: &Selector| {
            let is_peer =
                |it: &Group| !it.is_terminating && it.namespace == *pod.namespace() && selector.matches(&it.labels);
            census.count(&|it| !selector.requirements.is_empty() && is_peer(it))
        };
        for constraint in stated {
            let (topology, most) = (constraint["topologyKey"].str(), constraint["maxSkew"].int());
            let selector = with_own_labels(constraint, pod);
            let (counts, mut berths) = (count(&selector), census.berths().filter(|it| is_counted(constraint, pod, it)));
            if constraint["whenUnsatisfiable"] == "ScheduleAnyway" {
                spread.wishes.push(Wish::new(topology, most, counts, &mut berths));
                continue;
            }
            let domains = Domains::new(topology, &mut berths, &counts);
            let has_enough = domains.totals.len() as i64 >= constraint["minDomains"].int();
            let least = domains.totals.values().copied().min().filter(|_| has_enough).unwrap_or(0);
            let own = (constraint["labelSelector"].is_set() && selector.matches(pod.labels())).into();
            spread.limits.push(Limit { domains, most, least, own });
        }
        let selector = if stated.is_empty() { peers(store, pod) } else { Selector::default() };
        if !selector.requirements.is_empty() {
            let counts = count(&selector);
            let is_choosy = placement::is_choosy(pod.spec());
            let berths = || census.berths().filter(|it| !is_choosy || placement::selects(pod.spec(), &it.node));
            spread
                .wishes
                .extend(DEFAULTS.map(|(topology, most)| Wish::new(topology, most, counts.clone(), &mut berths())));
        }
        spread
    }

    pub fn check(&self, berth: &Berth) -> Result<(), Refusal> {
        for Limit { domains, most, least, own } in &self.limits {
            let topology = || domains.topology.into();
            let Some(here) = domains.around(berth).map(|count| count + own) else {
                return Err(Reason::NoTopology { node: berth.name(), topology: topology() }.into());
            };
            let (skew, least, most) = (here - least, *least, *most);
            if skew > most {
                return Err(Reason::Skewed { node: berth.name(), topology: topology(), here, least, skew, most }.into());
            }
        }
        Ok(())
    }

    /// 100 for the least crowded of the nodes. A Pod weighs more in a topology of many domains.
    pub fn scores(&self, fitting: &[&Berth]) -> Vec<i64> {
        let mut crowding = vec![Some(0.0); fitting.len()];
        for wish in &self.wishes {
            let weight = (wish.domains_among(fitting) as f64 + 2.0).ln();
            for (berth, crowding) in fitting.iter().zip(&mut crowding) {
                *crowding = match wish.around(berth) {
                    Some(count) => crowding.map(|sum| sum + count as f64 * weight + (wish.most - 1) as f64),
                    None => crowding.filter(|_| !self.is_stated),
                };
            }
        }
        let rounded = || crowding.iter().map(|crowding| crowding.map(|sum| sum.round() as i64));
        let (least, most) = (rounded().flatten().min().unwrap_or(0), rounded().flatten().max().unwrap_or(0));
        let score = |crowding: i64| if most == 0 { 100 } else { 100 * (most + least - crowding) / most };
        rounded().map(|crowding| crowding.map_or(0, score)).collect()
    }
}

impl<'a> Wish<'a> {
    fn new(topology: &'a str, most: i64, counts: Vec<i64>, berths: &mut dyn Iterator<Item = &'a Berth>) -> Self {
        Self {
            topology,
            most,
            domains: (topology != HOSTNAME).then(|| Domains::new(topology, berths, &counts)),
            counts,
        }
    }

    fn around(&self, berth: &Berth) -> Option<i64> {
        self.domains.as_ref().map_or(Some(self.counts[berth.slot]), |domains| domains.around(berth))
    }

    fn domains_among(&self, berths: &[&Berth]) -> usize {
        match &self.domains {
            Some(all) => all
                .totals
                .keys()
                .filter(|it| berths.iter().any(|berth| berth.domain(self.topology) == Some(it)))
                .count(),
            None => berths.len(),
        }
    }
}

/// Whether a node's Pods count towards a constraint.
fn is_counted(constraint: &Value, pod: &Object, berth: &Berth) -> bool {
    (constraint["nodeAffinityPolicy"] == "Ignore" || placement::selects(pod.spec(), &berth.node))
        && (constraint["nodeTaintsPolicy"] != "Honor" || placement::repelling_taint(pod.spec(), &berth.node).is_none())
}

/// A term's selector, narrowed to the Pod's own value for each of its `matchLabelKeys`.
fn with_own_labels(term: &Value, pod: &Object) -> Selector {
    let mut selector = Selector::from_label_selector(&term["labelSelector"]);
    for key in term["matchLabelKeys"].items().iter().map(Value::str) {
        selector.requirements.extend(Selector::from_labels(&value!({key: &pod.labels()[key]})).requirements);
    }
    selector
}

/// What a Pod is spread from by default: the Pods that its Services and its controller all select.
fn peers(store: &Store, pod: &Object) -> Selector {
    let services = store.list(Kind::Service, pod.namespace()).map(|it| Selector::from_labels(&it.spec()["selector"]));
    let owner = store.controller_of(pod).filter(|it| matches!(it.kind(), Kind::ReplicaSet | Kind::StatefulSet));
    let owner = owner.map(|it| Selector::from_label_selector(&it.spec()["selector"]));
    let selectors = services.filter(|it| it.matches(pod.labels())).chain(owner);
    Selector { requirements: selectors.flat_map(|it| it.requirements).collect() }
}
