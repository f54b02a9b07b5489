//! Reaching deep inside a value, and changing it there while the rest stays shared.

use std::rc::Rc;

use super::Value;

impl Value {
    /// What is at a dotted path, or null.
    pub fn at(&self, path: &str) -> &Value {
        path.split_terminator('.').fold(self, |value, name| &value[name])
    }

    /// Whether two maps are one shared copy, and not merely equal.
    pub fn is_same(&self, other: &Value) -> bool {
        matches!((self, other), (Self::Map(a), Self::Map(b)) if Rc::ptr_eq(a, b))
    }

    /// Changes what is at a dotted path, if it exists. A list on the way, or at the end, stands for each of its items.
    /// Only what really changes is copied.
    pub fn edit(&mut self, path: &str, change: &dyn Fn(&mut Value)) {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let changed = |old: &Value| {
            let mut new = old.clone();
            if rest.is_empty() {
                change(&mut new)
            } else {
                new.edit(rest, change)
            }
            (new != *old).then_some(new)
        };
        match &self[name] {
            Self::Null => {}
            Self::List(items) => {
                for at in 0..items.len() {
                    if let Some(item) = changed(&self[name][at]) {
                        self[name].items_mut()[at] = item;
                    }
                }
            }
            field => {
                if let Some(field) = changed(field) {
                    self[name] = field;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::value;

    #[test]
    fn an_edit_reaches_each_item_and_creates_nothing() {
        let mut spec = value!({"containers": [{"ports": [{}, {"protocol": "UDP"}]}, {}]});
        spec.edit("containers.ports", &|port| port.set_default("protocol", "TCP"));
        assert_eq!(spec.to_string(), r#"{"containers":[{"ports":[{"protocol":"TCP"},{"protocol":"UDP"}]},{}]}"#);
    }
}
