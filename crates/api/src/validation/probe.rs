//! Probes and lifecycle hooks.

use super::container::{port_number, port_number_or_name};
use super::field::Field;
use crate::syntax;

/// `grace` is the Pod's termination grace period, which a hook's sleep must fit into.
pub fn all(container: &Field, grace: i64) {
    for hook in ["lifecycle.postStart", "lifecycle.preStop"] {
        container.check(hook, &|hook| handler(hook, grace));
    }
    for name in ["livenessProbe", "readinessProbe", "startupProbe"] {
        let Some(probe) = container.given(name) else { continue };
        handler(&probe, grace);
        probe.non_negative(&[
            "initialDelaySeconds",
            "timeoutSeconds",
            "periodSeconds",
            "successThreshold",
            "failureThreshold",
        ]);
        probe.check("terminationGracePeriodSeconds", &|seconds| seconds.positive("must be greater than 0"));
        if name == "readinessProbe" {
            probe.check("terminationGracePeriodSeconds", &|seconds| {
                seconds.invalid("must not be set for readinessProbes")
            });
        } else if probe["successThreshold"].int() != 1 {
            probe.at("successThreshold").invalid("must be 1");
        }
    }
}

fn handler(handler: &Field, grace: i64) {
    let mut given =
        ["exec", "httpGet", "tcpSocket", "grpc", "sleep"].into_iter().filter_map(|it| Some((it, handler.given(it)?)));
    match given.next() {
        None => handler.required("must specify a handler type"),
        Some(("exec", exec)) => exec.require(&["command"]),
        Some(("httpGet", request)) => http_get(&request),
        Some(("tcpSocket", socket)) => port_number_or_name(&socket.at("port")),
        Some(("grpc", grpc)) => port_number(&grpc.at("port")),
        Some((_, sleep)) if !(0..=grace).contains(&sleep["seconds"].int()) => {
            let detail = format!("must be non-negative and less than terminationGracePeriodSeconds ({grace})");
            sleep.invalid_as(&sleep["seconds"], &detail);
        }
        Some(_) => {}
    }
    given.for_each(|(_, extra)| extra.forbidden("may not specify more than 1 handler type"));
}

fn http_get(request: &Field) {
    port_number_or_name(&request.at("port"));
    request.one_of("scheme", &["HTTP", "HTTPS"]);
    let headers = request.at("httpHeaders");
    headers.items().iter().for_each(|header| headers.holding(&header["name"]).obeys(syntax::header_name));
}
