//! The defaults of a Pod and of a Pod template.

use super::{numbers, round_to_milli, tcp, volume, words};
use crate::{Resources, Value};

const CONTAINER_LISTS: [&str; 2] = ["containers", "initContainers"];

pub fn pod(spec: &mut Value) {
    template_spec(spec);
    replica(spec);
}

/// The defaults that a Pod gets and a template does not, so that they follow later edits to the template.
pub fn replica(spec: &mut Value) {
    spec.set_default("enableServiceLinks", true);
    if spec["terminationGracePeriodSeconds"].int() < 0 {
        spec.set("terminationGracePeriodSeconds", 1);
    }
    for list in CONTAINER_LISTS {
        spec.edit(list, &|container| container.edit("resources", &request_the_limits));
        if spec["hostNetwork"].is_true() {
            spec.edit(list, &|container| {
                container.edit("ports", &|port| port.set_default("hostPort", port["containerPort"].clone()));
            });
        }
    }
    if !spec["resources"]["limits"].is_zero() {
        let asked = Resources::of_containers(spec, "requests");
        for name in ["cpu", "memory"] {
            spec["resources"]["requests"].set_default(name, asked.find(name));
        }
        request_the_limits(&mut spec["resources"]);
    }
}

fn request_the_limits(resources: &mut Value) {
    let limits = resources["limits"].clone();
    resources.set_default("requests", &limits);
    for (name, limit) in limits.entries() {
        resources.edit("requests", &|requests| requests.set_default(name, limit));
    }
}

pub fn template_spec(spec: &mut Value) {
    words(spec, &[("dnsPolicy", "ClusterFirst"), ("restartPolicy", "Always"), ("schedulerName", "default-scheduler")]);
    spec.set_default("terminationGracePeriodSeconds", 30);
    if spec["securityContext"].is_null() {
        spec["securityContext"] = Value::map();
    }
    // `serviceAccount` is the old name of the field. The two are kept equal, and the new one wins.
    spec.set_default("serviceAccountName", spec["serviceAccount"].clone());
    if spec["serviceAccount"] != spec["serviceAccountName"] {
        spec["serviceAccount"] = spec["serviceAccountName"].clone();
    }
    CONTAINER_LISTS.iter().for_each(|list| spec.edit(list, &container));
    spec.edit("volumes", &volume::in_pod);
    spec.edit("resources", &resources);
}

fn container(container: &mut Value) {
    if container["imagePullPolicy"].is_null() {
        container["imagePullPolicy"] = pull_policy(container["image"].str()).into();
    }
    words(container, &[("terminationMessagePath", "/dev/termination-log"), ("terminationMessagePolicy", "File")]);
    container.edit("ports", &tcp);
    container.edit("env.valueFrom.fieldRef", &field_reference);
    container.edit("resources", &resources);
    ["livenessProbe", "readinessProbe", "startupProbe"].iter().for_each(|name| container.edit(name, &probe));
    container.edit("lifecycle", &|hooks| {
        ["postStart.httpGet", "preStop.httpGet"].iter().for_each(|it| hooks.edit(it, &http_get))
    });
}

/// `latest` moves, so it is pulled every time. No tag means `latest`, unless a digest pins the image or the name is
/// not one that could be pulled at all.
fn pull_policy(image: &str) -> &'static str {
    let (reference, digest) = image.split_once('@').unwrap_or((image, ""));
    let last = reference.rsplit('/').next().unwrap_or_default();
    let (name, tag) = last.split_once(':').unwrap_or((last, if digest.is_empty() { "latest" } else { "" }));
    let well_formed = !name.is_empty()
        && !name.contains(|c: char| c.is_ascii_uppercase())
        && reference.chars().all(|c| c.is_ascii_alphanumeric() || "._-/:".contains(c));
    if well_formed && tag == "latest" { "Always" } else { "IfNotPresent" }
}

pub fn resources(resources: &mut Value) {
    ["limits", "requests"].iter().for_each(|side| resources.edit(side, &round_to_milli));
}

pub fn field_reference(reference: &mut Value) {
    reference.set_default("apiVersion", "v1");
}

fn probe(probe: &mut Value) {
    numbers(probe, &[("failureThreshold", 3), ("periodSeconds", 10), ("successThreshold", 1), ("timeoutSeconds", 1)]);
    probe.edit("httpGet", &http_get);
    probe.edit("grpc", &|grpc| grpc.set_default("service", ""));
}

fn http_get(request: &mut Value) {
    words(request, &[("path", "/"), ("scheme", "HTTP")]);
}
