//! A value as Kubernetes quotes it in an error: its internal Go struct as JSON, with every field in declared order.

use std::rc::Rc;

use similar::TextDiff;

use crate::{Text, Value, yaml};

/// A line names a struct, then lists its fields. A field is null when unset, unless it ends in `'` (the empty string),
/// `#` (zero), `?` (false) or `~` (left out). It holds the struct of its own name, or of the name after its `=`.
/// What has no line here, such as a map or a rare volume source, is printed as it is stored.
const LAYOUTS: &str = include_str!("go_structs.txt");

/// The result is only for printing: its maps are not sorted.
pub fn laid_out(layout: &str, value: &Value) -> Value {
    let fields = LAYOUTS.lines().find_map(|line| line.strip_prefix(layout)?.strip_prefix(": "));
    match (value, fields) {
        (Value::List(items), _) => items.iter().map(|item| laid_out(layout, item)).collect(),
        (Value::Map(_), Some(fields)) => {
            let value = regrouped(layout, value);
            Value::Map(Rc::new(fields.split(' ').filter_map(|field| entry(field, &value)).collect()))
        }
        _ => value.clone(),
    }
}

fn entry(field: &str, holder: &Value) -> Option<(Text, Value)> {
    let declared = field.trim_end_matches(['\'', '#', '?', '~']);
    let (name, layout) = declared.split_once('=').unwrap_or((declared, declared));
    let stored = holder.entries().iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    let value = match (stored, &field[declared.len()..]) {
        (Some((_, value)), _) => laid_out(layout, value),
        (None, "'") => "".into(),
        (None, "#") => 0.into(),
        (None, "?") => false.into(),
        (None, "~") => return None,
        (None, _) => Value::Null,
    };
    Some((name.into(), value))
}

/// The two places where the internal structs are not shaped like the API's.
fn regrouped(layout: &str, value: &Value) -> Value {
    let mut value = value.clone();
    match layout {
        "Template" => value.remove("metadata").entries().iter().for_each(|(key, field)| value.set(key, field)),
        "PodSpec" => {
            for field in ["hostIPC", "hostNetwork", "hostPID", "hostUsers", "shareProcessNamespace"] {
                let setting = value.remove(field);
                value["securityContext"].set(field, setting);
            }
        }
        _ => {}
    }
    value
}

pub fn compact(layout: &str, value: &Value) -> String {
    yaml::to_json(&laid_out(layout, value))
}

/// The unified diff of two versions, indented by one space a level where `-o json` has four.
pub fn difference(layout: &str, before: &Value, after: &Value) -> String {
    let narrowed = |line: &str| [&line[(line.len() - line.trim_start().len()) / 4 * 3..], "\n"].concat();
    let [before, after]: [String; 2] =
        [before, after].map(|value| yaml::to_indented_json(&laid_out(layout, value)).lines().map(narrowed).collect());
    TextDiff::from_lines(&before, &after).unified_diff().to_string()
}
