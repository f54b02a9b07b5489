//! The `conditions` list of a status.

use crate::Value;

/// The condition of one type, or null.
pub fn get<'a>(status: &'a Value, kind: &str) -> &'a Value {
    status["conditions"].find("type", kind)
}

pub fn is_true(status: &Value, kind: &str) -> bool {
    get(status, kind)["status"] == "True"
}

/// `"True"` or `"False"`.
pub fn word(holds: bool) -> &'static str {
    if holds { "True" } else { "False" }
}

/// Puts a condition in place of the one of its type, or last. While its status stays, so does its
/// `lastTransitionTime`.
pub fn set(status: &mut Value, mut condition: Value) {
    let at = status["conditions"].items().iter().position(|old| old["type"] == condition["type"]);
    let Some(at) = at else { return status["conditions"].push(condition) };
    let old = &status["conditions"][at];
    if old["status"] == condition["status"] {
        condition.set("lastTransitionTime", &old["lastTransitionTime"]);
    }
    if *old != condition {
        status["conditions"].items_mut()[at] = condition;
    }
}

pub fn remove(status: &mut Value, kind: &str) {
    if get(status, kind).is_set() {
        let rest: Value = status["conditions"].items().iter().filter(|old| old["type"] != kind).cloned().collect();
        status.set_nonzero("conditions", rest);
    }
}
