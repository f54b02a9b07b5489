//! ConfigMaps, Secrets and ServiceAccounts.

use api::{Kind, Object, Value};
use base64::prelude::{BASE64_STANDARD, Engine};
use cluster::Store;

use super::Sheet;

const TOKEN: &str = "kubernetes.io/service-account-token";

pub fn config_map(sheet: &mut Sheet, map: &Object) {
    sheet.marks(map.metadata());
    sheet.line(0, "\nData\n====");
    for (key, text) in map["data"].entries() {
        sheet.line(0, &format!("{key}:\n----\n{}\n", text.str()));
    }
    sheet.line(0, "\nBinaryData\n====");
    for (key, encoded) in map["binaryData"].entries() {
        sheet.line(0, &format!("{key}: {}", size(encoded)));
    }
    sheet.line(0, "");
}

pub fn secret(sheet: &mut Sheet, secret: &Object) {
    sheet.marks(secret.metadata());
    sheet.field(0, "\nType", &secret["type"]);
    sheet.line(0, "\nData\n====");
    for (key, encoded) in secret["data"].entries() {
        match key == "token" && secret["type"] == TOKEN {
            true => sheet.text(0, key, &String::from_utf8_lossy(&decoded(encoded))),
            false => sheet.text(0, key, &size(encoded)),
        }
    }
}

fn decoded(encoded: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(encoded.str()).unwrap_or_default()
}

fn size(encoded: &Value) -> String {
    format!("{} bytes", decoded(encoded).len())
}

pub fn service_account(sheet: &mut Sheet, account: &Object, store: &Store) {
    sheet.marks(account.metadata());
    let named = |secret: &Value| {
        let key = account.key().sibling(Kind::Secret, secret["name"].str());
        [key.name.as_str(), if store.get(&key).is_some() { "" } else { " (not found)" }].concat()
    };
    for (label, field) in [("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")] {
        sheet.stack(0, label, &account[field].items().iter().map(named).collect::<Vec<_>>());
    }
    let tokens = store.list(Kind::Secret, account.namespace()).filter(|secret| {
        secret["type"] == TOKEN && secret.annotations()["kubernetes.io/service-account.name"] == **account.name()
    });
    sheet.stack(0, "Tokens", &tokens.map(|token| token.name().to_string()).collect::<Vec<_>>());
}
