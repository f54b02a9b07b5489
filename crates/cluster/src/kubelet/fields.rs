//! What a Pod can be told: keys of ConfigMaps and Secrets, and through the downward API its own fields.

use api::{Kind, Object, Quantity, Resources, Text, Value};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::pass::Pass;
use super::{launch, slot};

/// The ConfigMap or Secret that `reference` names. `None` if it is missing and optional.
pub(super) fn source(pass: &mut Pass, kind: Kind, name: &str, reference: &Value) -> Result<Option<Object>, String> {
    let key = pass.pod.key().sibling(kind, name);
    match pass.cluster.store.get(&key) {
        None if !reference["optional"].is_true() => Err(format!("{} {name:?} not found", kind.name().to_lowercase())),
        found => Ok(found.cloned()),
    }
}

/// The keys of a ConfigMap or Secret, with their contents.
pub(super) fn contents(source: &Object) -> impl Iterator<Item = (&Text, Vec<u8>)> {
    let (plain, encoded) = match source.kind() {
        Kind::Secret => (&[][..], source["data"].entries()),
        _ => (source["data"].entries(), source["binaryData"].entries()),
    };
    let decoded = encoded.iter().map(|(key, text)| (key, BASE64_STANDARD.decode(text.str()).unwrap_or_default()));
    plain.iter().map(|(key, text)| (key, text.str().into())).chain(decoded)
}

/// The value of a `fieldRef` or a `resourceFieldRef`. `container` is the one that asks, if one does.
pub(super) fn downward(pass: &Pass, reference: &Value, container: &Value) -> String {
    match reference.get("resourceFieldRef") {
        Some(reference) => resource(pass, reference, container),
        None => field(pass, reference["fieldRef"]["fieldPath"].str()),
    }
}

fn field(pass: &Pass, path: &str) -> String {
    let (path, subscript) = path.split_once("['").map_or((path, None), |(path, key)| (path, key.strip_suffix("']")));
    let value = path.split('.').fold(&*pass.pod, |value, name| &value[name]);
    match (path, subscript) {
        ("status.podIP" | "status.podIPs", _) => pass
            .cluster
            .kubelets
            .runtime
            .sandbox(pass.pod.uid())
            .map(|sandbox| sandbox.ip.to_string())
            .unwrap_or_default(),
        ("status.hostIP" | "status.hostIPs", _) => {
            let node = pass.cluster.store.get(&pass.pod.key().sibling(Kind::Node, pass.node()));
            node.map(api::placement::node_ip).unwrap_or_default().into()
        }
        (_, Some(key)) => value[key].str().into(),
        _ if value.is_map() => {
            value.entries().iter().map(|(key, text)| format!("{key}={:?}", text.str())).collect::<Vec<_>>().join("\n")
        }
        _ => value.str().into(),
    }
}

/// In units of the divisor, rounded up.
fn resource(pass: &Pass, reference: &Value, own: &Value) -> String {
    let mut containers = slot::containers(pass.spec()).map(|(_, container)| container);
    let container = containers.find(|container| container["name"] == reference["containerName"]).unwrap_or(own);
    let (list, name) = reference["resource"].str().split_once('.').unwrap_or_default();
    let amount = match list {
        "limits" => launch::limit(pass, container, name),
        _ => Resources::read(&container["resources"]["requests"]).get(name),
    };
    let divisor = Some(Quantity::read(&reference["divisor"]).milli()).filter(|divisor| *divisor > 0).unwrap_or(1000);
    amount.milli().unsigned_abs().div_ceil(divisor.unsigned_abs()).to_string()
}
