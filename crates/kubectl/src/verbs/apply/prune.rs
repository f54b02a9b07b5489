//! `kubectl apply --prune`

use std::collections::BTreeSet;

use api::annotations::LAST_APPLIED;
use api::{Key, Kind};

use crate::Context;
use crate::cli::Args;
use crate::error::{Result, fail};
use crate::target::{Filter, Manifest};
use crate::write::{Client, Removal};

const KINDS: [Kind; 14] = [
    Kind::ConfigMap,
    Kind::Endpoints,
    Kind::PersistentVolumeClaim,
    Kind::Pod,
    Kind::Secret,
    Kind::Service,
    Kind::Job,
    Kind::CronJob,
    Kind::DaemonSet,
    Kind::Deployment,
    Kind::ReplicaSet,
    Kind::StatefulSet,
    Kind::Namespace,
    Kind::PersistentVolume,
];

/// Looks only in the namespaces that the manifests are in.
pub fn prune(kept: &[Manifest], args: &Args, client: &Client, removal: Removal, context: &mut Context) -> Result<()> {
    let kept: BTreeSet<Key> = kept.iter().map(Manifest::key).collect();
    let namespaces: BTreeSet<&str> =
        kept.iter().map(|key| key.namespace.as_str()).filter(|it| !it.is_empty()).collect();
    let kinds = kinds(args, context)?;
    for namespace in namespaces.into_iter().chain([""]) {
        for kind in kinds.iter().filter(|kind| kind.is_namespaced() != namespace.is_empty()) {
            for object in Filter::new(*kind, args, namespace)?.list(context.cluster) {
                if object.annotations()[LAST_APPLIED].is_set() && !kept.contains(object.key()) {
                    removal.delete(object.key(), context.cluster)?;
                    client.announce(object.key(), "pruned", context);
                }
            }
        }
    }
    Ok(())
}

fn kinds(args: &Args, context: &mut Context) -> Result<Vec<Kind>> {
    if args.has("prune-allowlist") {
        return args.all("prune-allowlist").into_iter().map(allowed_kind).collect();
    }
    context.log_warning(
        "prune.go:71",
        "Deprecated: kubectl apply will no longer prune non-namespaced resources by default when used with the \
             --namespace flag in a future release. To preserve the current behaviour, list the resources you want to \
             target explicitly in the --prune-allowlist flag.",
    );
    Ok(KINDS.to_vec())
}

fn allowed_kind(entry: &str) -> Result<Kind> {
    let [group, version, name] = entry.split('/').collect::<Vec<_>>()[..] else {
        fail!("invalid GroupVersionKind format: {entry}, please follow <group/version/kind>");
    };
    let api_version = if group == "core" { version.to_owned() } else { format!("{group}/{version}") };
    match Kind::named(name).filter(|kind| kind.api_version() == api_version) {
        Some(kind) => Ok(kind),
        None => fail!("no matches for kind {name:?} in version {api_version:?}"),
    }
}
