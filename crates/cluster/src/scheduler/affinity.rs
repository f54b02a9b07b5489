//! Pod affinity and anti-affinity: placing a Pod near some Pods, or away from them. Both sides' rules count.

use api::{Key, Kind, Object, Selector, Text, Value};

use super::Reason;
use super::census::{Berth, Census, Domains, Group};
use super::filters::Refusal;
use crate::Store;

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

/// Each rule that bears on the Pod, as the count of the Pods that it is about in each domain.
#[derive(Default)]
pub(super) struct Affinity<'a> {
    needed: Vec<Domains<'a>>,
    /// The first Pod of a group that wants its own company may go anywhere.
    is_founder: bool,
    avoided: Vec<Domains<'a>>,
    hostile: Vec<Domains<'a>>,
    /// With weights, negative for anti-affinity.
    preferred: Vec<(i64, Domains<'a>)>,
}

/// A rule's test of other Pods. `home` is the namespace of the Pod whose rule it is.
struct Term<'a> {
    term: &'a Value,
    selector: Selector,
    home: &'a Text,
}

impl<'a> Term<'a> {
    fn new(term: &'a Value, home: &'a Text) -> Self {
        Self { term, selector: Selector::from_label_selector(&term["labelSelector"]), home }
    }

    fn covers(&self, store: &Store, namespace: &Text, labels: &Value) -> bool {
        let (named, selected) = (self.term["namespaces"].items(), &self.term["namespaceSelector"]);
        let is_selected = |it: &Object| Selector::from_label_selector(selected).matches(it.labels());
        let is_in_scope = named.iter().any(|name| name == namespace.as_str())
            || match selected {
                Value::Null => named.is_empty() && namespace == self.home,
                _ => store.get(&Key::new(Kind::Namespace, "", namespace)).is_some_and(is_selected),
            };
        is_in_scope && self.term["labelSelector"].is_set() && self.selector.matches(labels)
    }
}

fn preferences(affinity: &Value) -> impl Iterator<Item = (i64, &Value)> {
    [("podAffinity", 1), ("podAntiAffinity", -1)].into_iter().flat_map(|(side, sign)| {
        affinity[side][PREFERRED].items().iter().map(move |it| (sign * it["weight"].int(), &it["podAffinityTerm"]))
    })
}

impl<'a> Affinity<'a> {
    pub fn new(store: &Store, census: &'a Census, pod: &'a Object) -> Self {
        let (own, home) = (&pod.spec()["affinity"], pod.namespace());
        let domains = |term: &'a Value, chosen: &dyn Fn(&Group) -> bool| {
            Domains::new(term["topologyKey"].str(), &mut census.berths(), &census.count(chosen))
        };
        let about = |term: &'a Value| {
            let test = Term::new(term, home);
            domains(term, &|group| test.covers(store, &group.namespace, &group.labels))
        };

        // A neighbour must meet all of the Pod's affinity terms at once.
        let wants: Vec<_> = own["podAffinity"][REQUIRED].items().iter().map(|term| Term::new(term, home)).collect();
        let is_wanted = |namespace: &Text, labels: &Value| wants.iter().all(|it| it.covers(store, namespace, labels));
        let needed: Vec<_> =
            wants.iter().map(|it| domains(it.term, &|it| is_wanted(&it.namespace, &it.labels))).collect();
        let is_alone = needed.iter().flat_map(|domains| domains.totals.values()).all(|count| *count == 0);
        let mut affinity = Self {
            is_founder: is_alone && is_wanted(home, pod.labels()),
            needed,
            avoided: own["podAntiAffinity"][REQUIRED].items().iter().map(about).collect(),
            hostile: Vec::new(),
            preferred: preferences(own).map(|(weight, term)| (weight, about(term))).collect(),
        };

        for group in census.groups().filter(|group| group.affinity.is_set()) {
            let holders = |term: &'a Value| {
                let applies = Term::new(term, &group.namespace).covers(store, home, pod.labels());
                applies.then(|| domains(term, &|other| std::ptr::eq(other, group)))
            };
            affinity.hostile.extend(group.affinity["podAntiAffinity"][REQUIRED].items().iter().filter_map(holders));
            let demands = group.affinity["podAffinity"][REQUIRED].items().iter().map(|term| (1, term));
            let wishes = preferences(&group.affinity).chain(demands);
            affinity.preferred.extend(wishes.filter_map(|(weight, term)| Some((weight, holders(term)?))));
        }
        affinity
    }

    pub fn check(&self, berth: &Berth) -> Result<(), Refusal> {
        let is_lonely = |it: &&Domains| it.around(berth).is_none_or(|count| count == 0 && !self.is_founder);
        let is_occupied = |it: &&Domains| it.around(berth).is_some_and(|count| count > 0);
        let reason = if let Some(domains) = self.needed.iter().find(is_lonely) {
            Reason::NoCompany { node: berth.name(), topology: domains.topology.into() }
        } else if let Some(domains) = self.avoided.iter().find(is_occupied) {
            Reason::Avoided { node: berth.name(), topology: domains.topology.into() }
        } else if let Some(domains) = self.hostile.iter().find(is_occupied) {
            Reason::Unwelcome { node: berth.name(), topology: domains.topology.into() }
        } else {
            return Ok(());
        };
        Err(reason.into())
    }

    /// How strongly the preferences draw the Pod to a node.
    pub fn pull(&self, berth: &Berth) -> i64 {
        self.preferred.iter().map(|(weight, domains)| weight * domains.around(berth).unwrap_or(0)).sum()
    }
}
