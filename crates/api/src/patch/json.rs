//! JSON patch (RFC 6902), as leniently as Kubernetes takes it: `replace` may add a field, an absent field reads as
//! null, and a negative index counts from the end.

use crate::yaml::{MAX_BYTES, MAX_DEPTH};
use crate::{ApiError, Cause, Failure, Value};

const MAX_STEPS: usize = 10_000;

pub fn apply(object: &Value, steps: &[Value]) -> Result<Value, ApiError> {
    let mut patcher = Patcher { document: object.clone(), budget: Some(MAX_BYTES) };
    for (number, step) in (1..).zip(steps) {
        if number > MAX_STEPS {
            return Err(past_limit(&format!("{MAX_STEPS} operations")));
        }
        patcher.run(step).ok_or_else(|| match patcher.budget {
            Some(_) => failed_step(number, step),
            None => past_limit(&format!("{MAX_BYTES} bytes and {MAX_DEPTH} levels")),
        })?;
    }
    Ok(patcher.document)
}

fn past_limit(most: &str) -> ApiError {
    ApiError::new(Failure::Invalid, format!("the simulator's limit is {most} in a JSON patch"))
}

fn failed_step(number: usize, step: &Value) -> ApiError {
    let cause = Cause::PatchStep { step: number, action: format!("{} {}", step["op"].str(), step["path"].str()) };
    let message = "the server rejected our request due to an error in our request";
    ApiError { causes: vec![(String::new(), cause)], ..ApiError::new(Failure::Invalid, message) }
}

struct Patcher {
    document: Value,
    /// How many more bytes may be placed. Without it, forty steps that each copy the document into itself would not end.
    budget: Option<usize>,
}

impl Patcher {
    fn run(&mut self, step: &Value) -> Option<()> {
        let (path, from) = (step["path"].as_str()?, step["from"].as_str());
        match step["op"].str() {
            "add" => self.add(path, step["value"].clone()),
            "remove" => self.remove(path).map(drop),
            "replace" => {
                let value = self.weighed(path, step["value"].clone())?;
                self.slot(path).map(|slot| *slot = value)
            }
            "move" => self.remove(from?).and_then(|value| self.add(path, value)),
            "copy" => self.read(from?).and_then(|value| self.add(path, value)),
            "test" => (self.read(path)? == step["value"]).then_some(()),
            _ => None,
        }
    }

    /// The map or list that holds what `path` names, and the last step of the path.
    fn parent(&mut self, path: &str) -> Option<(&mut Value, String)> {
        let mut steps = path.split_once('/')?.1.split('/').map(|step| step.replace("~1", "/").replace("~0", "~"));
        let last = steps.next_back()?;
        let parent = steps.try_fold(&mut self.document, |holder, step| child(holder, &step))?;
        (parent.is_map() || parent.is_list()).then_some((parent, last))
    }

    fn read(&mut self, path: &str) -> Option<Value> {
        let (parent, last) = self.parent(path)?;
        if parent.is_map() { Some(parent[last.as_str()].clone()) } else { child(parent, &last).cloned() }
    }

    fn slot(&mut self, path: &str) -> Option<&mut Value> {
        if path.is_empty() {
            return Some(&mut self.document);
        }
        let (parent, last) = self.parent(path)?;
        if parent.is_map() { Some(&mut parent[last.as_str()]) } else { child(parent, &last) }
    }

    fn add(&mut self, path: &str, value: Value) -> Option<()> {
        let value = self.weighed(path, value)?;
        let (parent, last) = self.parent(path)?;
        if parent.is_map() {
            parent[last.as_str()] = value;
        } else {
            let at = index(if last == "-" { "-1" } else { &last }, parent.items().len() + 1)?;
            parent.items_mut().insert(at, value);
        }
        Some(())
    }

    fn remove(&mut self, path: &str) -> Option<Value> {
        let (parent, last) = self.parent(path)?;
        if parent.is_map() {
            parent.get(&last).is_some().then(|| parent.remove(&last))
        } else {
            index(&last, parent.items().len()).map(|at| parent.items_mut().remove(at))
        }
    }

    fn weighed(&mut self, path: &str, value: Value) -> Option<Value> {
        self.charge(&value, path.matches('/').count()).map(|()| value)
    }

    fn charge(&mut self, value: &Value, depth: usize) -> Option<()> {
        let keys: usize = value.entries().iter().map(|(key, _)| key.len()).sum();
        self.budget = self.budget?.checked_sub(4 + keys + value.str().len()).filter(|_| depth <= MAX_DEPTH);
        self.budget?;
        let mut children = value.items().iter().chain(value.entries().iter().map(|(_, field)| field));
        children.try_for_each(|child| self.charge(child, depth + 1))
    }
}

fn child<'a>(holder: &'a mut Value, step: &str) -> Option<&'a mut Value> {
    if holder.is_list() {
        index(step, holder.items().len()).map(|at| &mut holder.items_mut()[at])
    } else {
        holder.get_mut(step)
    }
}

fn index(step: &str, length: usize) -> Option<usize> {
    let at: i32 = step.parse().ok()?;
    let distance = at.unsigned_abs() as usize;
    if at < 0 { length.checked_sub(distance) } else { (distance < length).then_some(distance) }
}
