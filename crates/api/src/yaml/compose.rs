//! One YAML document as a JSON value: anchors, merge keys, and keys that are not strings.

use std::collections::{BTreeMap, BTreeSet};

use libyaml_safer::{Event, EventData, ScalarStyle};

use super::events::Events;
use super::place::Place;
use super::{Document, LoadError, MAX_DEPTH, diagnose, scalar};
use crate::{Cause, Position, Text, Value, go};

const MAX_ODDITIES: usize = 20;

/// Reads the first document of `text`. What its aliases expand to is taken from `alias_budget`.
pub fn compose(text: &str, first_line: usize, alias_budget: &mut usize) -> Result<Document, LoadError> {
    let events = Events::new(text, first_line)?;
    let mut composer = Composer { events, anchors: BTreeMap::new(), alias_budget, oddities: Vec::new(), fault: None };
    composer.events.next()?;
    if composer.events.next()?.data == EventData::StreamEnd {
        let root = Place::at(Position { line: first_line, column: 1 });
        return Ok(Document { value: Value::Null, oddities: Vec::new(), root });
    }
    let first = composer.events.next()?;
    let (node, root) = composer.node(first, 0)?;
    composer.events.next()?;
    composer.fault.map_or(Ok(Document { value: node.value, oddities: composer.oddities, root }), Err)
}

#[derive(Clone, Default)]
struct Node {
    value: Value,
    /// About how many bytes it takes with its aliases expanded.
    weight: usize,
    height: usize,
}

impl Node {
    fn include(&mut self, child: &Node) {
        self.weight += child.weight;
        self.height = self.height.max(child.height + 1);
    }
}

struct Composer<'a> {
    events: Events,
    /// An anchor holds nothing while its own value is being read.
    anchors: BTreeMap<String, Option<Node>>,
    alias_budget: &'a mut usize,
    oddities: Vec<(Position, Cause)>,
    /// The first error of meaning. An error of syntax further down is reported before it.
    fault: Option<LoadError>,
}

impl Composer<'_> {
    fn node(&mut self, event: Event, depth: usize) -> Result<(Node, Place), LoadError> {
        let position = self.events.position(event.start_mark);
        let mut place = Place::at(position);
        let (anchor, mut node) = match event.data {
            EventData::Alias { anchor } => (None, self.alias(&anchor, position)?),
            EventData::Scalar { anchor, tag, value, style, .. } => (anchor, self.scalar(&value, tag, style, position)),
            EventData::SequenceStart { anchor, .. } if depth < MAX_DEPTH => {
                (self.open(anchor), self.list(&mut place, depth)?)
            }
            EventData::MappingStart { anchor, .. } if depth < MAX_DEPTH => {
                (self.open(anchor), self.map(&mut place, depth)?)
            }
            _ => return Err(too_deep(position)),
        };
        if depth + node.height > MAX_DEPTH {
            return Err(too_deep(position));
        }
        node.weight += 4;
        self.anchors.extend(anchor.map(|name| (name, Some(node.clone()))));
        Ok((node, place))
    }

    fn open(&mut self, anchor: Option<String>) -> Option<String> {
        self.anchors.extend(anchor.clone().map(|name| (name, None)));
        anchor
    }

    fn alias(&mut self, name: &str, position: Position) -> Result<Node, LoadError> {
        let refuse = |problem: &str, cause| LoadError { message: format!("yaml: {problem}"), position, cause };
        let star = || Cause::SpecialCharacter { character: "*".into() };
        let anchor =
            self.anchors.get(name).ok_or_else(|| refuse(&format!("unknown anchor '{name}' referenced"), star()))?;
        let node =
            anchor.as_ref().ok_or_else(|| refuse(&format!("anchor '{name}' value contains itself"), Cause::Syntax))?;
        let left = self.alias_budget.checked_sub(node.weight);
        *self.alias_budget =
            left.ok_or_else(|| refuse("document contains excessive aliasing", Cause::TooManyAliases))?;
        Ok(node.clone())
    }

    fn scalar(&mut self, text: &str, tag: Option<String>, style: ScalarStyle, position: Position) -> Node {
        let is_plain = style == ScalarStyle::Plain;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.remark(position, Cause::NotUtf8);
        } else if is_plain && !text.is_ascii() {
            let lookalike =
                diagnose::lookalike(text).or_else(|| diagnose::in_list(text).filter(|_| self.events.in_brackets()));
            if let Some((column, cause)) = lookalike {
                self.remark(Position { column: position.column + column, ..position }, cause);
            }
        }
        let value = match tag {
            Some(tag) => scalar::tagged(&tag, text),
            None if is_plain => Ok(scalar::resolve(text)),
            None => Ok(text.into()),
        };
        let value = value.and_then(scalar::finite).unwrap_or_else(|message| {
            self.fail(message, position, Cause::Syntax);
            Value::Null
        });
        Node { value, weight: text.len(), height: 0 }
    }

    fn list(&mut self, place: &mut Place, depth: usize) -> Result<Node, LoadError> {
        let (mut list, mut items) = (Node::default(), Vec::new());
        while let Some((item, item_place)) = self.child(depth)? {
            list.include(&item);
            place.inside.push((items.len().to_string().into(), item_place));
            items.push(item.value);
        }
        Ok(Node { value: items.into(), ..list })
    }

    fn map(&mut self, place: &mut Place, depth: usize) -> Result<Node, LoadError> {
        let (mut map, mut entries, mut written) = (Node::default(), Vec::new(), BTreeSet::new());
        while let Some((key, Place { position, .. })) = self.child(depth)? {
            let Some((field, Place { inside, .. })) = self.child(depth)? else { break };
            map.include(&key);
            map.include(&field);
            if key.value == "<<" {
                self.merge(&mut entries, &field.value, position);
                continue;
            }
            let key = self.key(&key.value, &field.value, position);
            if !written.insert(key.clone()) {
                // Two objects without `---` between them repeat every key, and one remark is enough.
                written.clear();
                self.remark(position, Cause::DuplicateKey { key: key.clone() });
            }
            place.inside.push((key.clone(), Place { position, inside }));
            entries.push((key, field.value));
        }
        Ok(Node { value: Value::from_entries(entries), ..map })
    }

    fn child(&mut self, depth: usize) -> Result<Option<(Node, Place)>, LoadError> {
        let event = self.events.next()?;
        match event.data {
            EventData::SequenceEnd | EventData::MappingEnd => Ok(None),
            _ => self.node(event, depth + 1).map(Some),
        }
    }

    /// In go-yaml, against the specification, merged fields override those written above the `<<`.
    fn merge(&mut self, entries: &mut Vec<(Text, Value)>, merged: &Value, position: Position) {
        let maps = if merged.is_list() { merged.items() } else { std::slice::from_ref(merged) };
        if !maps.iter().all(Value::is_map) {
            self.fail("yaml: map merge requires map or sequence of maps as the value".into(), position, Cause::Syntax);
        }
        entries.extend(maps.iter().rev().flat_map(Value::entries).cloned());
    }

    fn key(&mut self, key: &Value, field: &Value, position: Position) -> Text {
        let (message, cause) = match key {
            Value::Str(text) => return text.clone(),
            Value::Bool(_) | Value::Int(_) | Value::Float(_) => return go::plain(key).into(),
            Value::Null => (
                format!("unsupported map key of type: %!s(<nil>), key: <nil>, value: {}", go::source(field)),
                Cause::Syntax,
            ),
            Value::List(_) | Value::Map(_) => {
                let key = go::source(key).replace("map[string]", "map[interface {}]");
                (format!("yaml: invalid map key: {key}"), Cause::Template)
            }
        };
        self.fail(message, position, cause);
        Text::default()
    }

    fn remark(&mut self, position: Position, cause: Cause) {
        if self.oddities.len() < MAX_ODDITIES {
            self.oddities.push((position, cause));
        }
    }

    fn fail(&mut self, message: String, position: Position, cause: Cause) {
        self.fault.get_or_insert(LoadError { message, position, cause });
    }
}

fn too_deep(position: Position) -> LoadError {
    let message = format!("yaml: exceeded max depth of {MAX_DEPTH}");
    LoadError { message, position, cause: Cause::TooDeep { levels: MAX_DEPTH } }
}
