//! From what the formula proposes to what is done: stabilisation against flapping, then limits on the rate of change.

use api::{SECOND, Time, Value};

use super::{Autoscaler, Reason};

const DOWN_WINDOW: i64 = 300;

/// No window or period may be longer.
const REMEMBERED: i64 = 3600 * SECOND;

#[derive(Clone, Default)]
pub(crate) struct Memory {
    proposals: Vec<(Time, i64)>,
    pub(super) changes: Vec<(Time, i64)>,
    has_begun: bool,
}

impl Memory {
    /// The count that an autoscaler finds is its first proposal, so even its first scale-down waits out the window.
    pub(super) fn begin(&mut self, now: Time, replicas: i64) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.proposals.push((now, replicas));
        }
        [&mut self.proposals, &mut self.changes]
            .iter_mut()
            .for_each(|past| past.retain(|(at, _)| now - *at <= REMEMBERED));
    }
}

fn within(past: &[(Time, i64)], now: Time, seconds: i64) -> impl Iterator<Item = i64> {
    past.iter().filter(move |(at, _)| now - *at < seconds * SECOND).map(|(_, count)| *count)
}

impl Autoscaler<'_> {
    pub(super) fn temper(&mut self, current: i64, proposed: i64) -> i64 {
        let steady = self.stabilise(current, proposed);
        self.limit(current, steady)
    }

    /// It goes down only to the highest recent proposal, and up only to the lowest.
    fn stabilise(&mut self, current: i64, proposed: i64) -> i64 {
        let (behavior, now) = (&self.object.spec()["behavior"], self.cluster.now);
        let up = behavior["scaleUp"]["stabilizationWindowSeconds"].int();
        let down = behavior["scaleDown"]["stabilizationWindowSeconds"].as_int().unwrap_or(DOWN_WINDOW);
        let lowest = within(&self.memory.proposals, now, up).fold(proposed, i64::min);
        let highest = within(&self.memory.proposals, now, down).fold(proposed, i64::max);
        let held = if behavior.is_null() { highest } else { current.clamp(lowest, highest) };
        self.memory.proposals.push((now, proposed));
        let (reason, recent, pick, seconds) = match held.cmp(&proposed) {
            std::cmp::Ordering::Greater => ("ScaleDownStabilized", "higher", "highest", down),
            std::cmp::Ordering::Less => ("ScaleUpStabilized", "lower", "lowest", up),
            std::cmp::Ordering::Equal => {
                self.note("AbleToScale", true, "ReadyForNewScale", "recommended size matches current size");
                return held;
            }
        };
        let message =
            format!("recent recommendations were {recent} than current one, applying the {pick} recent recommendation");
        self.note("AbleToScale", true, reason, &message);
        self.cluster.explain(Reason::Stabilised { proposed, seconds, held });
        held
    }

    fn limit(&mut self, current: i64, wanted: i64) -> i64 {
        let (behavior, (least, most)) = (&self.object.spec()["behavior"], self.bounds());
        let (floor, ceiling) = match behavior {
            Value::Null => (0, (current * 2).max(4)),
            _ => (self.reach(&behavior["scaleDown"], current, -1), self.reach(&behavior["scaleUp"], current, 1)),
        };
        let allowed = wanted.clamp(floor.max(least), ceiling.min(most));
        let (reason, how) = match allowed {
            _ if allowed == wanted => {
                self.note(
                    "ScalingLimited",
                    false,
                    "DesiredWithinRange",
                    "the desired count is within the acceptable range",
                );
                return allowed;
            }
            _ if wanted > allowed && allowed == most => ("TooManyReplicas", "more than the maximum replica count"),
            _ if wanted > allowed => ("ScaleUpLimit", "increasing faster than the maximum scale rate"),
            _ if allowed == least => ("TooFewReplicas", "less than the minimum replica count"),
            _ => ("ScaleDownLimit", "decreasing faster than the maximum scale rate"),
        };
        self.note("ScalingLimited", true, reason, &format!("the desired replica count is {how}"));
        let is_bound = reason.starts_with("Too");
        self.cluster.explain(if is_bound {
            Reason::Bounded { wanted, least, most, allowed }
        } else {
            Reason::Limited { wanted, allowed }
        });
        allowed
    }

    /// How far one direction's policies let the count go. Each counts from where its period began.
    fn reach(&self, rules: &Value, current: i64, direction: i64) -> i64 {
        let distance = |policy: &Value| {
            let start =
                current - within(&self.memory.changes, self.cluster.now, policy["periodSeconds"].int()).sum::<i64>();
            let step = if policy["type"] == "Pods" {
                policy["value"].int()
            } else {
                (start * policy["value"].int() + 99) / 100
            };
            (start - current) * direction + step
        };
        let distances = rules["policies"].items().iter().map(distance);
        let distance = match rules["selectPolicy"].str() {
            "Disabled" => None,
            "Min" => distances.min(),
            _ => distances.max(),
        };
        current + direction * distance.unwrap_or(0).max(0)
    }
}
