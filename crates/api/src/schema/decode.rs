//! An object's trip into its Go struct and back.

use super::leaf::{self, Fault};
use super::table::{Field, Shape, Type};
use super::{Decoded, Mistake, advice};
use crate::{Text, Value, go, value};

/// The API server stops listing unknown fields here.
const MAX_UNKNOWN: usize = 100;

impl Type {
    /// See [`decode`](super::decode).
    pub fn decode(self, value: &Value) -> Result<Decoded, Box<Mistake>> {
        let mut decoder = Decoder::default();
        let value = decoder.value(self, value)?;
        decoder.mismatch.map_or(Ok(Decoded { value, unknown: decoder.unknown }), Err)
    }
}

enum Step<'a> {
    Field { owner: Type, name: &'a str },
    Key(&'a str),
    Index(usize),
}

#[derive(Default)]
struct Decoder<'a> {
    path: Vec<Step<'a>>,
    unknown: Vec<Mistake>,
    /// Go notes the first value of the wrong type and reads on. A bad quantity or time after it is reported instead.
    mismatch: Option<Box<Mistake>>,
}

type Outcome = Result<Value, Box<Mistake>>;

impl<'a> Decoder<'a> {
    fn value(&mut self, of: Type, value: &'a Value) -> Outcome {
        match (of.shape(), value) {
            (_, Value::Null) => Ok(zero(of)),
            (Shape::Struct, Value::Map(entries)) => self.fields(of, entries),
            (Shape::List(of), Value::List(items)) => {
                items.iter().enumerate().map(|(at, item)| self.below(Step::Index(at), of, item)).collect()
            }
            (Shape::Map(of), Value::Map(entries)) => {
                entries.iter().map(|(key, field)| Ok((key.clone(), self.below(Step::Key(key), of, field)?))).collect()
            }
            (shape, _) => leaf::decode(shape, value).or_else(|fault| {
                let mistake = self.mistake(of, value, fault);
                if leaf::decodes_itself(shape) {
                    return Err(mistake);
                }
                self.mismatch.get_or_insert(mistake);
                Ok(Value::Null)
            }),
        }
    }

    fn below(&mut self, step: Step<'a>, of: Type, value: &'a Value) -> Outcome {
        self.path.push(step);
        let outcome = self.value(of, value);
        self.path.pop();
        outcome
    }

    fn fields(&mut self, owner: Type, entries: &'a [(Text, Value)]) -> Outcome {
        let mut kept = Vec::with_capacity(entries.len());
        for (name, given) in entries {
            let Some(field) = owner.field(name) else {
                self.note_unknown(owner, name);
                continue;
            };
            let value = self.below(Step::Field { owner, name }, field.of, given)?;
            kept.extend(is_printed(field, &value).then(|| (name.clone(), value)));
        }
        Ok(complete(owner, Value::from_entries(kept)))
    }

    fn note_unknown(&mut self, owner: Type, name: &'a str) {
        if self.unknown.len() == MAX_UNKNOWN {
            return;
        }
        let ancestors: Vec<_> = self.structs().collect();
        let cause = advice::for_unknown_field(name, owner, &ancestors);
        self.path.push(Step::Key(name));
        let path = self.written_path();
        self.path.pop();
        let message = format!("unknown field {}", go::quote(&path));
        self.unknown.push(Mistake { conversion_message: message.clone(), message, path, cause });
    }

    /// The structs on the way here, each with the field that was followed.
    fn structs(&self) -> impl Iterator<Item = (Type, &'a str)> {
        self.path
            .iter()
            .filter_map(|step| if let Step::Field { owner, name } = step { Some((*owner, *name)) } else { None })
    }

    fn written_path(&self) -> String {
        let steps = self.path.iter().map(|step| match step {
            Step::Field { name, .. } | Step::Key(name) => format!(".{name}"),
            Step::Index(at) => format!("[{at}]"),
        });
        steps.collect::<String>().replacen('.', "", 1)
    }

    fn mistake(&self, of: Type, value: &Value, fault: Fault) -> Box<Mistake> {
        let shape = of.shape();
        let message = match fault {
            Fault::Content(message) => message,
            Fault::Range => self.cannot_unmarshal(&format!("number {}", crate::yaml::to_json(value)), of),
            Fault::Type => self.cannot_unmarshal(go::json_type(value), of),
        };
        let conversion_message = leaf::conversion_message(of, value).unwrap_or_else(|| message.clone());
        let field = self.structs().last().map_or("", |(_, name)| name);
        let cause = advice::for_value(field, shape, value);
        Box::new(Mistake { message, conversion_message, path: self.written_path(), cause })
    }

    /// Go names the innermost struct, and then the fields from the top, without indices or keys.
    fn cannot_unmarshal(&self, found: &str, of: Type) -> String {
        let target = match self.structs().last() {
            Some((owner, _)) => {
                let names: Vec<_> = self.structs().map(|(_, name)| name).collect();
                format!("struct field {}.{}", owner.bare_name(), names.join("."))
            }
            None => "value".to_owned(),
        };
        format!("json: cannot unmarshal {found} into Go {target} of type {}", leaf::target_name(of))
    }
}

fn zero(of: Type) -> Value {
    if of.is_pointer() {
        return Value::Null;
    }
    match of.shape() {
        Shape::Bool => false.into(),
        Shape::Int32 | Shape::Int64 | Shape::IntOrString => 0.into(),
        Shape::Text => "".into(),
        Shape::Quantity => "0".into(),
        Shape::Struct => complete(of, value!({})),
        _ => Value::Null,
    }
}

/// Adds the absent fields that Go prints all the same.
fn complete(of: Type, mut fields: Value) -> Value {
    for field in of.fields() {
        if fields.get(field.name).is_none() {
            let value = zero(field.of);
            if is_printed(field, &value) {
                fields[field.name] = value;
            }
        }
    }
    fields
}

/// `omitempty` has no effect on a struct, and a quantity or a time is one: hence `resources: {}` and `lastProbeTime: null`.
fn is_printed(field: &Field, value: &Value) -> bool {
    if field.is_marked("always") || !value.is_zero() {
        true
    } else if field.of.is_pointer() || field.is_marked("omitzero") {
        value.is_set()
    } else {
        let shape = field.of.shape();
        shape == Shape::Struct || leaf::decodes_itself(shape)
    }
}
