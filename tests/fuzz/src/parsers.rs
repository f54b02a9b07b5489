//! Targets that read a text and use what they have read, with no cluster running.

use api::patch::{self, PatchType};
use api::{Kind, Quantity, Schedule, Selector, Time, Value, schema, value, yaml};
use kubectl::jsonpath::{JsonPath, Missing};

use crate::runs::stored;

pub fn yaml(text: &str) {
    for document in yaml::load(text.as_bytes()).into_iter().flatten() {
        document.position("spec.containers[0].image");
        yaml::parse_json(&yaml::to_indented_json(&document.value)).expect("what is printed as JSON can be read");
        yaml::parse(&yaml::to_yaml(&document.value)).ok();
        Kind::named(document.value["kind"].str()).map(|kind| schema::decode(kind, &document.value));
    }
    lab::suggest(text, text.lines().count(), text.len() % 20 + 1);
}

pub fn jsonpath(text: &str) {
    let list = kubectl::print::list(vec![stored(Kind::Deployment), stored(Kind::Pod)]);
    for path in [JsonPath::parse(text), JsonPath::parse_relaxed(text)].into_iter().flatten() {
        path.render(&list).ok();
        path.on_missing(Missing::Error).render(&list["items"][1]).ok();
    }
}

pub fn selector(text: &str) {
    let Ok(selector) = Selector::parse(text) else { return };
    let (labels, printed) = (value!({"app": "web", "tier": "1"}), selector.to_string());
    assert_eq!(Selector::parse(&printed).map(|again| again.matches(&labels)), Ok(selector.matches(&labels)));
}

pub fn quantity(text: &str) {
    api::parse_duration(text).ok();
    let Ok(quantity) = Quantity::parse(text) else { return };
    assert_eq!(Quantity::parse(&quantity.to_string()), Ok(quantity));
    for result in [quantity + quantity, Quantity::default() - quantity - quantity, quantity.rounded_to_milli()] {
        assert!(!result.to_string().is_empty());
        assert_eq!(result.milli().signum(), result.whole().signum());
    }
}

pub fn schedule(text: &str) {
    let Some(schedule) = Schedule::of(&value!({"schedule": text, "timeZone": "America/New_York"})) else { return };
    let eve_of_summer_time = Time::read(&"2026-03-08T06:00:00Z".into()).expect("it is a timestamp");
    assert!(schedule.next(eve_of_summer_time).is_none_or(|next| next > eve_of_summer_time));
}

pub fn patch(text: &str) {
    let Ok(yaml::Document { value: change, .. }) = yaml::parse(text) else { return };
    for kind in [Kind::Deployment, Kind::Pod, Kind::Service] {
        let old = stored(kind);
        patch::three_way(kind, &change, &old, &change).ok();
        patch::three_way(kind, &Value::Null, &change, &old).ok();
        for how in [PatchType::Strategic, PatchType::Merge, PatchType::Json] {
            let Ok(new) = patch::apply(kind, how, &old, &change) else { continue };
            patch::two_way(kind, &old, &new).ok();
            patch::refusal(how, &change, &new, "");
        }
    }
}
