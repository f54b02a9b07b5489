//! Names, labels, annotations, owners, finalizers and label selectors.

use super::field::Field;
use super::go_struct;
use crate::syntax::{self, Rule};
use crate::{Kind, Value};

const ANNOTATION_BYTES: usize = 256 * 1024;

fn name_rule(kind: Kind) -> Rule {
    match kind {
        Kind::Namespace | Kind::StatefulSet => syntax::dns_label,
        Kind::Service => syntax::service_name,
        Kind::Event | Kind::PodDisruptionBudget => syntax::path_segment,
        _ => syntax::dns_subdomain,
    }
}

pub fn check(kind: Kind, object: &Field, old: &Value) {
    let metadata = &object.at("metadata");
    if old.is_null() {
        name(metadata, name_rule(kind));
    }
    // A Job that has borrowed its template's labels is told of their faults there.
    if kind != Kind::Job || !metadata["labels"].is_same(&object.at("spec.template.metadata.labels")) {
        labels(&metadata.at("labels"));
    }
    annotations(&metadata.at("annotations"));
    owners(&metadata.at("ownerReferences"));
    finalizers(&metadata.at("finalizers"), old);
    metadata.optional("finalizers", qualified_finalizer);
    metadata.immutable(old, &["uid", "deletionTimestamp", "deletionGracePeriodSeconds"]);
}

fn name(metadata: &Field, rule: Rule) {
    metadata.check("generateName", &|prefix| {
        // A prefix may end in a dash, as a suffix is to follow.
        let complaints = match prefix.str().strip_suffix('-') {
            Some(stem) if !stem.is_empty() => rule(&[&stem[..stem.floor_char_boundary(stem.len() - 1)], "a"].concat()),
            _ => rule(prefix.str()),
        };
        complaints.iter().for_each(|complaint| prefix.invalid(complaint));
    });
    match metadata.given("name") {
        Some(name) => name.obeys(rule),
        None => metadata.at("name").required("name or generateName is required"),
    }
}

pub fn labels(labels: &Field) {
    for (key, value) in labels.entries() {
        labels.holding(&key.into()).obeys(syntax::qualified_name);
        labels.holding(value).obeys(syntax::label_value);
    }
}

pub fn annotations(annotations: &Field) {
    for (key, _) in annotations.entries() {
        annotations.holding(&key.into()).obeys(|key| syntax::qualified_name(&key.to_ascii_lowercase()));
    }
    if annotations.entries().iter().map(|(key, value)| key.len() + value.str().len()).sum::<usize>() > ANNOTATION_BYTES
    {
        annotations.too_long(ANNOTATION_BYTES);
    }
}

fn owners(references: &Field) {
    let mut controller = None;
    for reference in references.items() {
        for field in ["apiVersion", "kind", "name", "uid"] {
            if reference[field].is_zero() {
                let what = if field == "apiVersion" { "version " } else { "" };
                references.at(field).invalid(&format!("{what}must not be empty"));
            }
        }
        if reference["controller"].is_true()
            && let Some(first) = controller.replace(reference)
        {
            let [first, second] = [first, reference].map(|it| format!("{}/{}", it["kind"].str(), it["name"].str()));
            references.invalid_as(
                &go_struct::compact("Owners", references),
                &format!(
                    "Only one reference can have Controller set to true. Found \"true\" in references for {first} \
                     and {second}"
                ),
            );
        }
    }
}

fn finalizers(finalizers: &Field, old: &Value) {
    finalizers.items().iter().for_each(|name| finalizers.holding(name).obeys(syntax::qualified_name));

    let added = finalizers.items().iter().filter(|name| !old["finalizers"].items().contains(name));
    let added: Vec<_> = added.map(Value::to_string).collect();
    if old["deletionTimestamp"].is_set() && !added.is_empty() {
        finalizers.forbidden(&format!(
            "no new finalizers can be added if the object is being deleted, found new finalizers []string{{{}}}",
            added.join(", ")
        ));
    }
}

fn qualified_finalizer(name: &str) -> Vec<String> {
    if name.contains('/') || matches!(name, "foregroundDeletion" | "kubernetes" | "orphan") {
        return Vec::new();
    }
    vec!["name is neither a standard finalizer name nor is it fully qualified".into()]
}

pub fn selector(selector: &Field) {
    labels(&selector.at("matchLabels"));
    selector.check("matchExpressions", &|expression| {
        if !values_suit_operator(expression) {
            expression.at("operator").invalid("not a valid selector operator");
        }
        expression.at("key").obeys(syntax::qualified_name);
        expression.optional("values", syntax::label_value);
    });
}

/// Checks the values of an expression whose operator is about sets, and tells whether it is.
pub fn values_suit_operator(expression: &Field) -> bool {
    match (expression["operator"].str(), expression["values"].is_zero()) {
        ("In" | "NotIn", true) => {
            expression.at("values").required("must be specified when `operator` is 'In' or 'NotIn'");
        }
        ("Exists" | "DoesNotExist", false) => {
            expression.at("values").forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
        }
        ("In" | "NotIn" | "Exists" | "DoesNotExist", _) => {}
        _ => return false,
    }
    true
}
