//! What no recording of Kubernetes can show: the simulator's own limits, and what its Pods share.

use api::patch::PatchType;
use api::{Key, Kind, Value, value, yaml};

use super::WriteOptions;
use crate::{Cluster, Setup};

/// A Deployment `web`, with `extra` among the fields of its container.
fn deployment(replicas: i64, extra: &str) -> Value {
    let text = format!(
        "metadata: {{name: web, namespace: default}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec: {{containers: [{{name: web, image: nginx, {extra}}}]}}"
    );
    yaml::parse(&text).unwrap().value
}

fn refusal(kind: Kind, object: Value) -> String {
    let created = Cluster::new(&Setup::default()).create(kind, object, WriteOptions::default());
    created.err().map(|error| error.message).unwrap_or_default()
}

#[test]
fn replicas_are_limited_on_creation_and_on_scaling() {
    const REFUSAL: &str = "deployments.apps \"web\" is forbidden: the simulator's limit is 10000 replicas";
    assert_eq!(refusal(Kind::Deployment, deployment(2_000_000_000, "")), REFUSAL);
    let mut cluster = Cluster::new(&Setup::default());
    let web = cluster.create(Kind::Deployment, deployment(10_000, ""), WriteOptions::default()).unwrap().object;
    let scaled =
        cluster.patch(web.key(), PatchType::Merge, &value!({"spec": {"replicas": 10_001}}), WriteOptions::default());
    assert_eq!(scaled.unwrap_err().message, REFUSAL);
}

#[test]
fn an_object_is_limited_in_bytes_and_in_the_length_of_its_lists() {
    let with_arguments = |count, length| {
        refusal(Kind::Deployment, deployment(1, &format!("args: {:?}", vec!["a".repeat(length); count])))
    };
    assert_eq!(with_arguments(1000, 1), "");
    assert!(with_arguments(1001, 1).ends_with("limit is 1000 entries in a list or a map"));
    let huge = value!({"data": {"a": "a".repeat(2 << 20)}, "metadata": {"name": "a", "namespace": "default"}});
    assert!(refusal(Kind::ConfigMap, huge).ends_with("limit is 1572864 bytes in an object"));
}

#[test]
fn all_objects_together_are_limited_in_bytes_until_one_is_deleted() {
    let (mut cluster, text) = (Cluster::new(&Setup::default()), Value::from("a".repeat(1_000_000)));
    let create = |cluster: &mut Cluster, number: u32| {
        let object = value!({"data": {"a": &text}, "metadata": {"name": number.to_string(), "namespace": "default"}});
        cluster.create(Kind::ConfigMap, object, WriteOptions::default()).err().map(|error| error.message)
    };
    let refusal = (0..70).find_map(|number| create(&mut cluster, number)).unwrap();
    assert_eq!(refusal, "configmaps \"67\" is forbidden: the simulator's limit is 67108864 bytes in all objects");
    cluster.discard(&Key::new(Kind::ConfigMap, "default", "0"));
    assert_eq!(create(&mut cluster, 67), None);
}

#[test]
fn all_pods_together_are_limited_in_containers_until_one_is_deleted() {
    let mut cluster = Cluster::new(&Setup::default());
    let containers: Value = (0..25).map(|number| value!({"image": "a", "name": format!("c{number}")})).collect();
    let submit = |cluster: &mut Cluster, number: u32| {
        let spec = value!({"automountServiceAccountToken": false, "containers": &containers});
        let pod = value!({"metadata": {"name": number.to_string(), "namespace": "default"}, "spec": spec});
        cluster.submit(Kind::Pod, pod).err().map(|error| error.message)
    };
    let refusal = (0..3000).find_map(|number| submit(&mut cluster, number)).unwrap();
    assert_eq!(refusal, "pods \"2000\" is forbidden: the simulator's limit is 50000 containers in all Pods");
    cluster.discard(&Key::new(Kind::Pod, "default", "0"));
    assert_eq!(submit(&mut cluster, 2000), None);
}

#[test]
fn a_generated_name_that_is_taken_is_drawn_again() {
    let create = |cluster: &mut Cluster, field: &str, name: &str| {
        let object = value!({"metadata": {field: name, "namespace": "default"}});
        cluster.create(Kind::ConfigMap, object, WriteOptions::default()).unwrap().object.name().clone()
    };
    let mut cluster = Cluster::new(&Setup::default());
    let first_drawn = create(&mut cluster.clone(), "generateName", "a-");
    create(&mut cluster, "name", &first_drawn);
    assert_ne!(create(&mut cluster, "generateName", "a-"), first_drawn);
}

#[test]
fn pods_share_what_admission_does_not_change() {
    let mut cluster = Cluster::new(&Setup::default());
    let extra = "livenessProbe: {httpGet: {port: 80}}, resources: {requests: {cpu: 1m}}";
    cluster.create(Kind::Deployment, deployment(2, extra), WriteOptions::default()).unwrap();
    cluster.run_until(cluster.now().plus_seconds(1));
    let template = cluster.get(&Key::new(Kind::Deployment, "default", "web")).unwrap().at("spec.template.spec");
    let pods: Vec<_> = cluster.store().all(Kind::Pod).map(|pod| pod.spec()).collect();
    for field in ["livenessProbe", "resources"] {
        assert!(pods[0]["containers"][0][field].is_same(&template["containers"][0][field]), "{field} was copied");
    }
    assert!(pods[0]["volumes"][0]["projected"].is_same(&pods[1]["volumes"][0]["projected"]));
}
