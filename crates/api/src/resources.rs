//! Amounts of several resources, and what a Pod asks for in all.

use crate::{Quantity, Text, Value};

/// An amount for each resource, in order of name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resources(Vec<(Text, Quantity)>);

impl Resources {
    /// Reads a map such as `resources.requests` or `status.allocatable`.
    pub fn read(list: &Value) -> Self {
        Self(list.entries().iter().map(|(name, amount)| (name.clone(), Quantity::read(amount))).collect())
    }

    /// What the scheduler sets aside for a Pod with this spec.
    pub fn requests(spec: &Value) -> Self {
        let mut total = Self::of_pod(spec, "requests");
        total.add(&Self::read(&spec["overhead"]));
        total
    }

    /// The most that a Pod with this spec may use. Overhead counts only towards what has a limit.
    pub fn limits(spec: &Value) -> Self {
        let mut total = Self::of_pod(spec, "limits");
        total.0.iter_mut().for_each(|(name, amount)| *amount += Quantity::read(&spec["overhead"][name.as_str()]));
        total
    }

    fn of_pod(spec: &Value, side: &str) -> Self {
        let mut total = Self::of_containers(spec, side);
        total.merge(&Self::read(&spec["resources"][side]), |_, whole_pod| whole_pod);
        total
    }

    /// Init containers run one at a time, beside the sidecars started before them. So a Pod needs the larger of its
    /// hungriest such moment and of all its containers and sidecars together.
    pub(crate) fn of_containers(spec: &Value, side: &str) -> Self {
        let of = |container: &Value| Self::read(&container["resources"][side]);
        let (mut running, mut sidecars, mut starting) = <(Self, Self, Self)>::default();
        spec["containers"].items().iter().for_each(|container| running.add(&of(container)));
        for container in spec["initContainers"].items() {
            let mut moment = of(container);
            moment.add(&sidecars);
            starting.merge(&moment, Ord::max);
            if container["restartPolicy"] == "Always" {
                sidecars = moment;
            }
        }
        running.add(&sidecars);
        running.merge(&starting, Ord::max);
        running
    }

    /// The amount of one resource, or zero.
    pub fn get(&self, name: &str) -> Quantity {
        self.find(name).unwrap_or_default()
    }

    pub fn find(&self, name: &str) -> Option<Quantity> {
        self.iter().find(|(known, _)| *known == name).map(|(_, amount)| amount)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Text, Quantity)> {
        self.0.iter().map(|(name, amount)| (name, *amount))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, other: &Self) {
        self.merge(other, |mine, theirs| mine + theirs);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.merge(other, |mine, theirs| mine - theirs);
    }

    pub fn add_one(&mut self, name: &str, amount: Quantity) {
        *self.entry(name) += amount;
    }

    pub fn retain(&mut self, keep: impl Fn(&str, Quantity) -> bool) {
        self.0.retain(|(name, amount)| keep(name, *amount));
    }

    fn merge(&mut self, other: &Self, combine: fn(Quantity, Quantity) -> Quantity) {
        for (name, theirs) in other.iter() {
            let mine = self.entry(name);
            *mine = combine(*mine, theirs);
        }
    }

    fn entry(&mut self, name: &str) -> &mut Quantity {
        let at = self.0.binary_search_by(|(known, _)| known.as_str().cmp(name)).unwrap_or_else(|at| {
            self.0.insert(at, (name.into(), Quantity::default()));
            at
        });
        &mut self.0[at].1
    }
}

impl From<&Resources> for Value {
    fn from(resources: &Resources) -> Self {
        resources.iter().map(|(name, amount)| (name.clone(), amount.into())).collect()
    }
}

/// `Guaranteed` if every container's CPU and memory requests equal its limits, `BestEffort` if none has any, and
/// otherwise `Burstable`. Resources set on the whole Pod take the place of its containers'.
pub fn qos_class(spec: &Value) -> &'static str {
    let whole_pod = std::slice::from_ref(spec);
    let holders = match spec["resources"].is_null() {
        true => [spec["containers"].items(), spec["initContainers"].items()],
        false => [whole_pod, &[]],
    };
    let (mut asks, mut exact) = (false, true);
    for holder in holders.into_iter().flatten() {
        for name in ["cpu", "memory"] {
            let [request, limit] = ["requests", "limits"].map(|side| Quantity::read(&holder["resources"][side][name]));
            asks |= !request.is_zero() || !limit.is_zero();
            exact &= !limit.is_zero() && request == limit;
        }
    }
    match (asks, exact) {
        (false, _) => "BestEffort",
        (true, true) => "Guaranteed",
        (true, false) => "Burstable",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value;

    #[test]
    fn an_init_container_counts_beside_the_sidecars_before_it() {
        let asking = |cpu: &str, restart: Option<&str>| {
            let resources = value!({"requests": {"cpu": cpu}});
            value!({"resources": resources, "restartPolicy": restart})
        };
        let spec = |init: &str| {
            let init = value!([asking("100m", Some("Always")), asking(init, None), asking("50m", Some("Always"))]);
            value!({"containers": [asking("200m", None)], "initContainers": init, "overhead": {"cpu": "1m"}})
        };
        assert_eq!(Resources::requests(&spec("1")).get("cpu").to_string(), "1101m");
        assert_eq!(Resources::requests(&spec("10m")).get("cpu").to_string(), "351m");
        assert_eq!(qos_class(&spec("1")), "Burstable");
    }
}
