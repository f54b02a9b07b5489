//! Cluster DNS: the names of Services, and of the Pods behind a headless one.

use std::net::Ipv4Addr;

use api::{Key, Kind, Text, service};

use super::proxy;
use crate::Cluster;

pub(super) const SERVER: &str = "10.96.0.10";

pub(super) enum Answer {
    Addresses(Vec<Text>),
    /// An ExternalName Service.
    Alias(Text),
}

/// The names that a resolver in `namespace` tries for `name`, in order.
pub(super) fn candidates(name: &str, namespace: &str) -> Vec<String> {
    let name = name.to_ascii_lowercase();
    if let Some(absolute) = name.strip_suffix('.') {
        return vec![absolute.to_owned()];
    }
    let searched = [&format!("{namespace}.svc.cluster.local"), "svc.cluster.local", "cluster.local"];
    searched.iter().map(|domain| format!("{name}.{domain}")).chain([name.clone()]).collect()
}

impl Cluster {
    /// The first of the names tried that has an answer.
    pub(super) fn search(&self, name: &str, namespace: &str) -> Option<(String, Answer)> {
        candidates(name, namespace).into_iter().find_map(|name| self.look_up(&name).map(|answer| (name, answer)))
    }

    fn look_up(&self, name: &str) -> Option<Answer> {
        let labels: Vec<_> = name.strip_suffix(".cluster.local")?.split('.').collect();
        let (host, service) = match labels[..] {
            [address, _, "pod"] => {
                let address: Ipv4Addr = address.replace('-', ".").parse().ok()?;
                return Some(Answer::Addresses(vec![address.to_string().into()]));
            }
            [service, namespace, "svc"] => (None, Key::new(Kind::Service, namespace, service)),
            [host, service, namespace, "svc"] => (Some(host), Key::new(Kind::Service, namespace, service)),
            _ => return None,
        };
        let spec = self.store.get(&service)?.spec();
        if host.is_none() && !service::is_headless(spec) {
            let alias = spec.get("externalName").map(|name| Answer::Alias(name.text()));
            return alias.or_else(|| Some(Answer::Addresses(vec![spec["clusterIP"].text()])));
        }
        let mut ready = proxy::endpoints(&self.store, &service, "ready");
        ready.retain(|it| host.is_none_or(|host| it.hostname == host || it.ip.replace('.', "-") == host));
        (!ready.is_empty()).then(|| Answer::Addresses(ready.into_iter().map(|backend| backend.ip).collect()))
    }
}
