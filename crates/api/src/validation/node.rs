//! A Node's taints, and what it is given only once.

use super::field::{Field, Seen};
use super::{go_struct, placement};
use crate::{Value, syntax};

pub fn check(spec: &Field, old: &Value) {
    let (taints, mut seen) = (spec.at("taints"), Seen::new());
    for taint in taints.moved_to("metadata.taints").each() {
        taint.at("key").obeys(syntax::qualified_name);
        taint.optional("value", syntax::label_value);
        if taint.need("effect").is_some() {
            taint.one_of("effect", placement::EFFECTS);
        }
        if !seen.insert(format!("{}:{}", taint["key"], taint["effect"]).into()) {
            let shown = go_struct::compact("Taint", &taint);
            taint.report(&format!("Duplicate value: {shown}: taints must be unique by key and effect pair"));
        }
    }
    for (field, called) in [("podCIDRs", "podCIDR"), ("providerID", "providerID")] {
        if old[field].is_set() && spec[field] != old[field] {
            spec.at(field).forbidden(&format!("node updates may not change {called} except from \"\" to valid"));
        }
    }
}
