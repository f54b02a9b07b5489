use std::collections::BTreeSet;

use api::{Cause, Value, value};
use cluster::{Actor, Reason};

use crate::{Language, TABLES};

fn blanks(text: &str) -> BTreeSet<&str> {
    let inside = text.split('{').skip(1).filter_map(|piece| piece.split(['}', '|']).next());
    inside.filter(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')).collect()
}

fn assert_fillable(language: Language, id: &str, facts: &[&str]) {
    let text = language.find(id).unwrap_or_else(|| panic!("{id} has no wording in {language:?}"));
    let unknown: Vec<_> = blanks(text).into_iter().filter(|blank| !facts.contains(blank)).collect();
    assert!(unknown.is_empty(), "{id} in {language:?} has blanks with no fact: {unknown:?}");
}

#[test]
fn the_languages_define_the_same_ids() {
    let [en, zh] = TABLES.each_ref().map(|table| table.iter().map(|(id, _)| *id).collect::<BTreeSet<_>>());
    assert_eq!(en.symmetric_difference(&zh).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn every_reason_says_what_was_seen_worked_out_and_done() {
    for language in Language::ALL {
        for (id, facts) in Reason::catalogue() {
            let parts = ["saw", "did", "math", "rule"].map(|part| format!("{id}.{part}"));
            let working: Vec<_> = parts[2..].iter().filter(|part| language.find(part).is_some()).collect();
            assert!(!working.is_empty(), "{id} has neither math nor a rule in {language:?}");
            parts[..2].iter().chain(working).for_each(|part| assert_fillable(language, part, facts));
        }
    }
}

#[test]
fn every_actor_has_a_name_and_a_role() {
    for actor in Actor::ALL {
        ["name", "role"]
            .iter()
            .for_each(|part| assert_fillable(Language::En, &format!("actor.{part}.{}", actor.id()), &[]));
    }
}

#[test]
fn every_hint_is_worded() {
    for language in Language::ALL {
        Cause::CATALOGUE.iter().for_each(|(id, facts)| assert_fillable(language, id, facts));
    }
}

#[test]
fn facts_fill_blanks_once_and_choose_plurals() {
    let facts = [("n", Value::from(1)), ("m", 2.into()), ("who", value!(["{n}", "b"]))];
    let text = "{n} {n|Pod|Pods}, {m} {m|Pod|Pods}: {who} {other}";
    assert_eq!(Language::En.fill(text, &facts), "1 Pod, 2 Pods: {n}, b {other}");
    assert_eq!(Language::Zh.fill("{who}", &facts), "{n}、b");
}
