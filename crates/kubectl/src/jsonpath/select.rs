//! Running a template's steps over a value.

use std::slice;

use api::Value;

use super::{Missing, Path, Step};
use crate::print::go;

/// Unions and descents multiply what is found, so a short path could otherwise fill the memory.
const MOST_VALUES: usize = 8_000_000;

pub struct Search {
    missing: Missing,
    groups: Vec<Vec<Value>>,
    visited: usize,
}

impl Search {
    pub fn new(missing: Missing) -> Self {
        Self { missing, groups: Vec::new(), visited: 0 }
    }

    pub fn run(mut self, actions: &[Path], root: &Value) -> Result<Vec<Vec<Value>>, String> {
        self.block(actions, root)?;
        Ok(self.groups)
    }

    fn block(&mut self, mut actions: &[Path], current: &Value) -> Result<(), String> {
        while let [path, rest @ ..] = actions {
            let found = self.follow(path, slice::from_ref(current))?;
            actions = rest;
            if !has_word(path, "range") {
                self.groups.push(found);
                continue;
            }
            // A range without an end repeats the rest of the template, which then runs once more outside it.
            let end = matching_end(rest);
            found.iter().try_for_each(|item| self.block(&rest[..end.unwrap_or(rest.len())], item))?;
            actions = end.map_or(rest, |end| &rest[end + 1..]);
        }
        Ok(())
    }

    fn follow(&mut self, path: &Path, from: &[Value]) -> Result<Vec<Value>, String> {
        path.iter().try_fold(from.to_vec(), |values, step| {
            let found = self.step(step, values)?;
            self.count(found.len() + 1)?;
            Ok(found)
        })
    }

    fn count(&mut self, values: usize) -> Result<(), String> {
        self.visited += values;
        match self.visited {
            0..=MOST_VALUES => Ok(()),
            _ => Err(format!("a search of more than {MOST_VALUES} values is not simulated")),
        }
    }

    fn step(&mut self, step: &Step, values: Vec<Value>) -> Result<Vec<Value>, String> {
        let mut found = Vec::new();
        match step {
            Step::Literal(literal) => found.push(literal.clone()),
            Step::Word(word) if word == "range" => return Ok(values),
            Step::Word(word) if word == "end" => return Err("not in range, nothing to end".into()),
            Step::Word(word) => return Err(format!("unrecognized identifier {word}")),
            Step::Field(name) => {
                found.extend(values.iter().filter_map(|value| value.get(name)).cloned());
                if found.is_empty() && !values.is_empty() && self.missing == Missing::Error {
                    return Err(format!("{name} is not found"));
                }
            }
            Step::Wildcard => found.extend(values.iter().flat_map(children).cloned()),
            Step::Descendants => {
                for value in &values {
                    self.descend(value, &mut found)?;
                }
            }
            Step::Index(at) => return slices(&values, Some(*at), Some(at.saturating_add(1)).filter(|_| *at != -1), 1),
            Step::Slice { start, end, stride } => return slices(&values, *start, *end, stride.unwrap_or(1)),
            Step::Union(choices) => {
                for choice in choices {
                    found.extend(self.follow(choice, &values)?);
                }
            }
            Step::Having(path) => {
                for item in filterable(&values)? {
                    if self.follow(path, slice::from_ref(item)).is_ok_and(|found| !found.is_empty()) {
                        found.push(item.clone());
                    }
                }
            }
            Step::Filter { left, operator, right } => {
                for item in filterable(&values)? {
                    let Some(left) = self.single(left, item)? else { continue };
                    let Some(right) = self.single(right, item)? else { continue };
                    if holds(&left, operator, &right)? {
                        found.push(item.clone());
                    }
                }
            }
        }
        Ok(found)
    }

    fn single(&mut self, path: &Path, item: &Value) -> Result<Option<Value>, String> {
        let mut found = self.follow(path, slice::from_ref(item))?;
        if found.len() > 1 { Err("can only compare one element at a time".into()) } else { Ok(found.pop()) }
    }

    /// The value and all below it that hold something, a string's characters included.
    fn descend(&mut self, value: &Value, found: &mut Vec<Value>) -> Result<(), String> {
        if children(value).next().is_some() || !value.str().is_empty() {
            found.push(value.clone());
            self.count(1)?;
        }
        children(value).try_for_each(|child| self.descend(child, found))
    }
}

fn has_word(path: &Path, wanted: &str) -> bool {
    path.iter().any(|step| matches!(step, Step::Word(word) if word == wanted))
}

fn matching_end(actions: &[Path]) -> Option<usize> {
    let mut depth = 1;
    actions.iter().position(|path| {
        depth += i32::from(has_word(path, "range")) - i32::from(has_word(path, "end"));
        depth == 0
    })
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value.items().iter().chain(value.entries().iter().map(|(_, child)| child))
}

fn filterable(values: &[Value]) -> Result<impl Iterator<Item = &Value>, String> {
    match values.iter().find(|value| !value.is_list()) {
        Some(other) => Err(format!("{} is not array or slice and cannot be filtered", go::plain(other))),
        None => Ok(values.iter().flat_map(Value::items)),
    }
}

fn slices(lists: &[Value], start: Option<i64>, end: Option<i64>, stride: i64) -> Result<Vec<Value>, String> {
    let mut found = Vec::new();
    for list in lists.iter().filter(|list| list.is_set()) {
        if !list.is_list() {
            return Err(format!("{} is not array or slice", go::type_name(list)));
        }
        let length = list.items().len() as i64;
        let from_front = |at: i64| if at < 0 { at + length } else { at };
        let (start, end) = (start.map_or(0, from_front), end.map_or(length, from_front));
        let outside = |at: i64| Err(format!("array index out of bounds: index {at}, length {length}"));
        // As in kubectl, an empty slice of one list ends the search of the lists after it.
        if start == end {
            break;
        } else if !(0..length).contains(&start) {
            return outside(start);
        } else if !(0..=length).contains(&end) {
            return outside(end.saturating_sub(1));
        } else if start > end {
            return Err(format!("starting index {start} is greater than ending index {end}"));
        } else if stride <= 0 {
            return Err("step must be > 0".into());
        }
        found.extend(list.items()[start as usize..end as usize].iter().step_by(stride.min(length) as usize).cloned());
    }
    Ok(found)
}

fn holds(left: &Value, operator: &str, right: &Value) -> Result<bool, String> {
    Ok(match operator {
        "==" => go::equal(left, right)?,
        "!=" => !go::equal(left, right)?,
        "<" => go::compare(left, right)?.is_lt(),
        "<=" => go::compare(left, right)?.is_le(),
        ">" => go::compare(left, right)?.is_gt(),
        ">=" => go::compare(left, right)?.is_ge(),
        _ => return Err(format!("unrecognized filter operator {operator}")),
    })
}
