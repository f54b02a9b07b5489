//! ConfigMaps and Secrets.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::field::Field;
use crate::{Value, syntax, yaml};

const DATA_BYTES: usize = 1024 * 1024;

pub fn config_map(map: &Field, old: &Value) {
    frozen(map, old, &["data", "binaryData"]);
    let (text, binary) = (map.at("data"), map.at("binaryData"));
    keys(&text);
    for (key, _) in text.entries().iter().filter(|(key, _)| binary.get(key).is_some()) {
        text.key(key).invalid_as(&Value::from(key), "duplicate of key present in binaryData");
    }
    keys(&binary);
    if text.entries().iter().map(|(_, text)| text.str().len()).sum::<usize>() + size(&binary) > DATA_BYTES {
        map.moved_to("[]").too_long(DATA_BYTES);
    }
}

pub fn secret(secret: &Field, old: &Value) {
    secret.immutable(old, &["type"]);
    frozen(secret, old, &["data"]);
    let data = secret.at("data");
    keys(&data);
    if size(&data) > DATA_BYTES {
        data.too_long(DATA_BYTES);
    }
    let needed: &[&str] = match secret["type"].str().strip_prefix("kubernetes.io/") {
        Some("basic-auth") if data["username"].is_null() && data["password"].is_null() => &["username", "password"],
        Some("dockercfg") => &[".dockercfg"],
        Some("dockerconfigjson") => &[".dockerconfigjson"],
        Some("ssh-auth") => &["ssh-privatekey"],
        Some("tls") => &["tls.crt", "tls.key"],
        Some("service-account-token") => {
            let annotations = secret.at("metadata.annotations");
            let account = annotations.key("kubernetes.io/service-account.name");
            if account.is_zero() {
                account.required("");
            }
            &[]
        }
        _ => &[],
    };
    for key in needed {
        let entry = data.key(key);
        if entry.is_null() {
            entry.required("");
        } else if key.starts_with(".docker") {
            registry_credentials(&entry);
        }
    }
}

pub fn decoded(entry: &Value) -> String {
    String::from_utf8_lossy(&BASE64_STANDARD.decode(entry.str()).unwrap_or_default()).into()
}

fn registry_credentials(entry: &Field) {
    if let Err(why) = yaml::parse_json(&decoded(entry)) {
        entry.invalid_as(&"\"<secret contents redacted>\"", &why);
    }
}

fn keys(data: &Field) {
    data.entries().iter().for_each(|(key, _)| data.key(key).holding(&key.into()).obeys(syntax::config_key));
}

fn size(encoded: &Value) -> usize {
    encoded.entries().iter().map(|(_, text)| text.str().trim_end_matches('=').len() * 3 / 4).sum()
}

fn frozen(object: &Field, old: &Value, contents: &[&str]) {
    for field in ["immutable"].iter().chain(contents) {
        if old["immutable"].is_true() && object[*field] != old[*field] {
            object.at(field).forbidden("field is immutable when `immutable` is set");
        }
    }
}
