//! The referee of the goals that must hold throughout. It looks only at what each write changed.

use std::rc::Rc;

use api::{Object, Text, Time};
use cluster::{Change, Cluster};
use lab::{Referee, World};

use super::finding::{Seen, Shortfall};
use super::objects::value_at;
use super::{Goal, Measure};

#[derive(Clone)]
pub(crate) struct Watch {
    /// Each goal that it watches, with its place among the exercise's goals and its namespace.
    goals: Rc<[(usize, Goal, Text)]>,
    since: Time,
    standings: Vec<Standing>,
}

#[derive(Clone, PartialEq)]
enum Standing {
    /// It holds how many objects the goal looks at.
    Holding(usize),
    Broken(Shortfall),
}

impl Watch {
    /// Begins in `world`. `start` says which namespace a goal means when it names none.
    pub fn new<'g>(goals: impl Iterator<Item = (usize, &'g Goal)>, world: &World, start: &World) -> Self {
        let goals: Rc<[_]> = goals.map(|(at, goal)| (at, goal.clone(), Text::from(goal.namespace(start)))).collect();
        let standings = goals.iter().map(|(_, goal, namespace)| goal.first_standing(world, namespace)).collect();
        Self { goals, since: world.now(), standings }
    }

    /// How the goal in this place was broken, if it was.
    pub(super) fn breach(&self, place: usize) -> Option<&Shortfall> {
        let standing = &self.standings[self.goals.iter().position(|(at, ..)| *at == place)?];
        if let Standing::Broken(shortfall) = standing { Some(shortfall) } else { None }
    }
}

impl Referee for Watch {
    fn follow(&self, cluster: &Cluster, writes: &[Change]) -> Option<Rc<dyn Referee>> {
        let mut changed = None;
        for (at, (_, goal, namespace)) in self.goals.iter().enumerate() {
            let Standing::Holding(count) = self.standings[at] else { continue };
            let standing = match writes.iter().try_fold(count, |count, write| goal.follow(count, write, namespace)) {
                Ok(count) => Standing::Holding(count),
                Err(shortfall) => Standing::Broken(Shortfall { after: Some(cluster.now() - self.since), ..*shortfall }),
            };
            if standing != self.standings[at] {
                changed.get_or_insert_with(|| self.clone()).standings[at] = standing;
            }
        }
        Some(Rc::new(changed?))
    }
}

impl Goal {
    fn first_standing(&self, world: &World, namespace: &str) -> Standing {
        let (Measure::Field(objects, _) | Measure::Count(objects)) = &self.measure else { return Standing::Holding(0) };
        let found = objects.find(world.cluster().store(), namespace);
        let shortfall = match &self.measure {
            Measure::Field(_, path) if !found.is_empty() => {
                found.iter().find_map(|object| self.compare(&value_at(path, object), Some(object)).err())
            }
            Measure::Field(..) => objects.key(namespace).map(|key| Seen::Missing { object: key.to_string() }.into()),
            _ => self.compare(&found.len().to_string(), None).err(),
        };
        shortfall.map_or(Standing::Holding(found.len()), |it| Standing::Broken(Shortfall { after: Some(0), ..*it }))
    }

    /// How many objects the goal looks at after one write, unless that breaks it.
    fn follow(&self, count: usize, write: &Change, namespace: &str) -> Result<usize, Box<Shortfall>> {
        let (Measure::Field(objects, _) | Measure::Count(objects)) = &self.measure else { return Ok(count) };
        let included = |object: &&Object| objects.includes(object, namespace);
        let (before, after) = (write.before().filter(included), write.after().filter(included));
        let new_count = (count + usize::from(after.is_some())).saturating_sub(before.is_some().into());
        let Measure::Field(_, path) = &self.measure else {
            if new_count != count {
                self.compare_with(&count.to_string(), &new_count.to_string(), None)?;
            }
            return Ok(new_count);
        };
        let earlier = before.map(|object| value_at(path, object));
        match after {
            Some(object) => self.compare_with(&earlier.unwrap_or_default(), &value_at(path, object), Some(object))?,
            None if before.is_some() && (objects.key(namespace).is_some() || self.must_not_change()) => {
                return Err(Seen::Missing { object: write.key().to_string() }.into());
            }
            None => {}
        }
        Ok(new_count)
    }
}
