use fastrand::Rng;

use super::*;
use crate::value;

fn read(text: &str) -> Value {
    yaml::parse(text).unwrap().value
}

fn patch_pod(how: PatchType, pod: &str, patch: &str) -> String {
    apply(Kind::Pod, how, &read(pod), &read(patch)).map_or_else(|error| error.message, |patched| patched.to_string())
}

#[test]
fn a_strategic_patch_merges_a_list_that_a_merge_patch_replaces() {
    let (pod, patch) = ("spec: {containers: [{name: web}]}", "spec: {containers: [{name: side}]}");
    assert_eq!(
        patch_pod(PatchType::Strategic, pod, patch),
        r#"{"spec":{"containers":[{"name":"side"},{"name":"web"}]}}"#
    );
    assert_eq!(patch_pod(PatchType::Merge, pod, patch), r#"{"spec":{"containers":[{"name":"side"}]}}"#);
}

#[test]
fn a_null_in_a_merge_patch_deletes_and_is_never_stored() {
    let patched = patch_pod(PatchType::Merge, "spec: {a: 1, b: 2}", "spec: {a: null, c: {d: null}}");
    assert_eq!(patched, r#"{"spec":{"b":2,"c":{}}}"#);
}

#[test]
fn a_json_patch_that_doubles_the_object_at_each_step_is_refused() {
    let steps: String = (0..60).map(|n| format!("- {{op: copy, from: /spec, path: /spec/{n}}}\n")).collect();
    assert!(patch_pod(PatchType::Json, "spec: {a: 1}", &steps).starts_with("the simulator's limit"));
}

#[test]
fn apply_deletes_only_what_it_once_set() {
    let [last, wanted, live] =
        ["[{name: a}, {name: b, tty: true}]", "[{name: b}]", "[{name: a}, {name: b, tty: true}, {name: c}]"]
            .map(|containers| value!({"spec": {"containers": read(containers)}}));
    let expected =
        "{$setElementOrder/containers: [{name: b}], containers: [{name: b, tty: null}, {name: a, $patch: delete}]}";
    assert_eq!(three_way(Kind::Pod, &last, &wanted, &live).unwrap()["spec"], read(expected));
}

fn some_of(rng: &mut Rng, mut item: impl FnMut(&mut Rng, &str) -> Value) -> Value {
    let mut names = ["a", "b", "c", "d"];
    rng.shuffle(&mut names);
    names[..rng.usize(1..=4)].iter().map(|name| item(rng, name)).collect()
}

fn random_pod(rng: &mut Rng) -> Value {
    let maybe = |rng: &mut Rng| rng.bool().then(|| rng.u8(..3).to_string());
    let container = |rng: &mut Rng, name: &str| {
        let env = rng.bool().then(|| some_of(rng, |rng, name| value!({"name": name, "value": maybe(rng)})));
        value!({"name": name, "image": maybe(rng), "env": env, "args": some_of(rng, |_, name| name.into())})
    };
    let volume =
        |rng: &mut Rng, name: &str| value!({"name": name, (if rng.bool() { "emptyDir" } else { "secret" }): {}});
    value!({
        "metadata": {"labels": {"x": maybe(rng), "y": maybe(rng)}, "finalizers": some_of(rng, |_, name| name.into())},
        "spec": {"containers": some_of(rng, container), "volumes": some_of(rng, volume)},
    })
}

#[test]
fn a_computed_patch_leads_to_the_wanted_object() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let (old, new) = (random_pod(&mut rng), random_pod(&mut rng));
        for patch in [three_way(Kind::Pod, &old, &new, &old).unwrap(), two_way(Kind::Pod, &old, &new).unwrap()] {
            assert_eq!(
                apply(Kind::Pod, PatchType::Strategic, &old, &patch).unwrap(),
                new,
                "{old} patched with {patch}"
            );
        }
    }
}

#[test]
fn applying_keeps_what_others_set_and_then_has_nothing_more_to_do() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let (last, wanted) = (random_pod(&mut rng), random_pod(&mut rng));
        let mut live = last.clone();
        live["metadata"]["labels"].set("team", "blue");
        let patch = three_way(Kind::Pod, &last, &wanted, &live).unwrap();
        let applied = apply(Kind::Pod, PatchType::Strategic, &live, &patch).unwrap();
        assert_eq!(applied["metadata"]["labels"]["team"], "blue");
        assert_eq!(three_way(Kind::Pod, &wanted, &wanted, &applied).unwrap(), value!({}));
    }
}
