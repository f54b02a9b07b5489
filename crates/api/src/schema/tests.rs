use super::*;
use crate::yaml;

/// The canonical form of a Deployment's Pod spec, or the hint for its first mistake.
fn decode_pod(spec: &str) -> String {
    let deployment = yaml::parse(&format!("spec: {{template: {{spec: {spec}}}}}")).unwrap().value;
    match decode(Kind::Deployment, &deployment) {
        Ok(Decoded { value, unknown }) if unknown.is_empty() => value["spec"]["template"]["spec"].to_string(),
        Ok(Decoded { unknown, .. }) => format!("{:?}", unknown[0].cause),
        Err(mistake) => format!("{:?}", mistake.cause),
    }
}

#[test]
fn a_zero_stays_only_where_go_keeps_it() {
    assert_eq!(
        decode_pod(
            "{hostPID: false, enableServiceLinks: false, affinity: null, volumes: [], containers: [{tty: false}]}"
        ),
        r#"{"containers":[{"name":"","resources":{}}],"enableServiceLinks":false}"#
    );
    assert_eq!(
        decode_pod("{overhead: {cpu: 0.5, memory: 1024Mi}}"),
        r#"{"containers":null,"overhead":{"cpu":"500m","memory":"1Gi"}}"#
    );
}

#[test]
fn decoding_twice_changes_nothing_for_any_kind() {
    for kind in Kind::ALL {
        let once = decode(*kind, &crate::value!({"kind": kind.name()})).unwrap();
        assert!(once.unknown.is_empty() && once.value["metadata"].is_map(), "{kind}");
        assert_eq!(decode(*kind, &once.value).unwrap().value, once.value);
    }
}

#[test]
fn a_mistake_comes_with_what_was_probably_meant() {
    for (spec, expected) in [
        ("{contianers: []}", r#"Misspelt { field: "contianers", nearest: "containers" }"#),
        ("{containers: [{volumes: []}]}", r#"BelongsHigher { field: "volumes", beside: "containers" }"#),
        ("{replicas: 3}", r#"BelongsHigher { field: "replicas", beside: "template" }"#),
        ("{containers: [{limits: {}}]}", r#"BelongsLower { field: "limits", under: "resources" }"#),
        ("{image: nginx}", r#"BelongsLower { field: "image", under: "containers" }"#),
        ("{banana: 1}", r#"UnknownField { field: "banana", owner: "PodSpec" }"#),
        ("{hostname: no}", "UnquotedBoolean"),
        ("{nodeSelector: {version: 1.0}}", "UnquotedNumber"),
        ("{priority: '3'}", "NeedlessQuotes { value: 3 }"),
        ("{overhead: {memory: 128MB}}", r#"SizeUnit { found: "128MB", meant: "128Mi" }"#),
        ("{overhead: {cpu: lots}}", "NotQuantity"),
        ("{containers: {name: a}}", r#"WantsList { field: "containers" }"#),
        ("{nodeSelector: 'disk:ssd'}", r#"MissingSpace { after: "disk:" }"#),
    ] {
        assert_eq!(decode_pod(spec), expected);
    }
}

#[test]
fn an_old_version_names_its_replacement() {
    let advice = |version, kind| format!("{:?}", version_advice(version, kind));
    assert!(advice("batch/v1beta1", "CronJob").contains(r#"release: "1.25", current: "batch/v1""#));
    assert_eq!(advice("v1", "Deployment"), r#"Some(WrongVersion { kind: "Deployment", current: "apps/v1" })"#);
    assert_eq!(advice("v1", "pod"), r#"Some(KindSpelling { kind: "Pod" })"#);
    assert_eq!(advice("apps/v1", "Deploymnet"), r#"Some(KindSpelling { kind: "Deployment" })"#);
    assert_eq!(advice("extensions/v1beta1", "Ingress"), "None");
}

#[test]
fn an_editor_can_look_up_a_field_by_its_path() {
    let field = |path| Type::of(Kind::Pod).field_at(path).unwrap();
    assert_eq!(field("spec.containers[0].imagePullPolicy").choices(), ["Always", "IfNotPresent", "Never"]);
    assert_eq!(field("spec.containers").of.to_string(), "[]Container");
    assert!(field("spec.containers.name").required);
}
