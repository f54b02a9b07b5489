//! Security contexts.

use super::field::{Field, Seen};
use super::go_struct;
use crate::{Value, syntax};

fn identity(id: &Field) {
    id.between(0, i32::MAX.into());
}

pub fn of_pod(spec: &Field) {
    let context = spec.at("securityContext");
    ["fsGroup", "runAsUser", "runAsGroup", "supplementalGroups"].iter().for_each(|id| context.check(id, &identity));
    if spec["shareProcessNamespace"].is_true() && spec["hostPID"].is_true() {
        context
            .at("shareProcessNamespace")
            .invalid_as(&true, "ShareProcessNamespace and HostPID cannot both be enabled");
    }
    let mut names = Seen::new();
    for sysctl in context.at("sysctls").each() {
        if let Some(name) = sysctl.need("name") {
            name.obeys(syntax::sysctl);
            name.unique(&mut names);
        }
    }
    context.one_of("fsGroupChangePolicy", &["Always", "OnRootMismatch"]);
    profiles(&context);
    context.one_of("supplementalGroupsPolicy", &["Merge", "Strict"]);
}

pub fn of_container(context: &Field, pod: &Value) {
    ["runAsUser", "runAsGroup"].iter().for_each(|id| context.check(id, &identity));
    context.one_of("procMount", &["Default", "Unmasked"]);
    if context["procMount"] == "Unmasked" && pod["hostUsers"].as_bool() != Some(false) {
        context.at("procMount").invalid("`hostUsers` must be false to use `Unmasked`");
    }
    profiles(context);
    if context["allowPrivilegeEscalation"].as_bool() == Some(false) {
        let refuse = |what: &str| {
            let detail = format!("cannot set `allowPrivilegeEscalation` to false and {what}");
            context.invalid_as(&go_struct::compact("SecurityContext", context), &detail);
        };
        if context["privileged"].is_true() {
            refuse("`privileged` to true");
        }
        if context["capabilities"]["add"].items().iter().any(|capability| capability == "CAP_SYS_ADMIN") {
            refuse("`capabilities.Add` CAP_SYS_ADMIN");
        }
    }
}

fn profiles(context: &Field) {
    for (field, system) in [("seccompProfile", "seccomp"), ("appArmorProfile", "AppArmor")] {
        let Some(profile) = context.given(field) else { continue };
        match profile["type"].str() {
            "" => profile.at("type").required(&format!("type is required when {field} is set")),
            _ => profile.one_of("type", &["Localhost", "RuntimeDefault", "Unconfined"]),
        }
        let file = profile.at("localhostProfile");
        match (profile["type"] == "Localhost", file.is_set()) {
            (true, false) => file.required(&format!("must be set when {system} type is Localhost")),
            (false, true) => {
                let detail = format!("can only be set when {system} type is Localhost");
                file.invalid_as(&go_struct::compact("SeccompProfile", &profile), &detail);
            }
            _ => {}
        }
    }
}
