//! Namespaces and their quotas.

use api::{Kind, Object, Order};
use cluster::Store;

use super::{Sheet, sheet};
use crate::print::cell;

pub fn namespace(sheet: &mut Sheet, namespace: &Object, store: &Store) {
    sheet.marks(namespace.metadata());
    sheet.field(0, "Status", &namespace.status()["phase"]);
    sheet.conditions(namespace.status(), "Type\tStatus\tLastTransitionTime\tReason\tMessage", |it| {
        let since = sheet::date(&it["lastTransitionTime"]);
        [it["type"].str(), it["status"].str(), &since, it["reason"].str(), it["message"].str()].join("\t")
    });
    let mut quotas = store.list(Kind::ResourceQuota, namespace.name()).peekable();
    sheet.line(0, if quotas.peek().is_some() { "\nResource Quotas" } else { "\nNo resource quota." });
    for quota in quotas {
        sheet.text(1, "Name", quota.name());
        scopes(sheet, 1, "* ", quota);
        usage(sheet, 1, "---", quota);
    }
    sheet.line(0, "\nNo LimitRange resource.");
}

pub fn quota(sheet: &mut Sheet, quota: &Object) {
    scopes(sheet, 0, " * ", quota);
    usage(sheet, 0, "----", quota);
}

fn scopes(sheet: &mut Sheet, level: usize, bullet: &str, quota: &Object) {
    let mut scopes: Vec<_> = quota.spec()["scopes"].items().iter().map(|scope| scope.str()).collect();
    scopes.order();
    if !scopes.is_empty() {
        sheet.text(level, "Scopes", &scopes.join(", "));
    }
    for meaning in scopes.into_iter().filter_map(meaning) {
        sheet.line(level, &format!("{bullet}Matches all pods that {meaning}."));
    }
}

fn meaning(scope: &str) -> Option<&'static str> {
    Some(match scope {
        "Terminating" => {
            "have an active deadline. These pods have a limited lifespan on a node before being actively terminated by \
             the system"
        }
        "NotTerminating" => {
            "do not have an active deadline. These pods usually include long running pods whose container command is \
             not expected to terminate"
        }
        "BestEffort" => "do not have resource requirements set. These pods have a best effort quality of service",
        "NotBestEffort" => {
            "have at least one resource requirement set. These pods have a burstable or guaranteed quality of service"
        }
        _ => return None,
    })
}

fn usage(sheet: &mut Sheet, level: usize, dashes: &str, quota: &Object) {
    sheet.line(level, "Resource\tUsed\tHard");
    sheet.line(level, &["--------", dashes, dashes].join("\t"));
    for (resource, hard) in quota.status()["hard"].entries() {
        let used = cell::text_or(&quota.status()["used"][resource.as_str()], "0");
        sheet.line(level, &[resource, used.as_str(), hard.str()].join("\t"));
    }
}
