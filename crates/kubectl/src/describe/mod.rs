//! The long form of an object, as `kubectl describe` prints it.

mod autoscaler;
mod batch;
mod configuration;
mod container;
mod fields;
mod namespace;
mod network;
mod node;
mod pod;
mod sheet;
mod storage;
mod template;
mod volume;
mod workload;

use std::cell::OnceCell;

use api::{Key, Kind, Object, Value};
use cluster::Cluster;

use crate::print::cell::NONE;
use crate::print::{TabWriter, event};
use sheet::Sheet;

/// A Pod template with its tabs still in it, which is how `rollout history --revision` prints one.
pub fn pod_template(template: &Value) -> String {
    let mut sheet = Sheet::default();
    template::pod_template(&mut sheet, template);
    sheet.into_text()
}

pub struct Describer<'a> {
    cluster: &'a Cluster,
    shows_events: bool,
    /// Worked out once for all the claims described.
    claim_users: OnceCell<storage::ClaimUsers>,
}

impl<'a> Describer<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        Self { cluster, shows_events: true, claim_users: OnceCell::new() }
    }

    pub fn without_events(self) -> Self {
        Self { shows_events: false, ..self }
    }

    pub fn describe(&self, object: &Object) -> String {
        let mut whole = Sheet::default();
        let (sheet, store, now) = (&mut whole, self.cluster.store(), self.cluster.now());
        sheet.identity(object);
        match object.kind() {
            Kind::ConfigMap => configuration::config_map(sheet, object),
            Kind::ControllerRevision | Kind::Event => fields::all(sheet, object),
            Kind::CronJob => batch::cron_job(sheet, object),
            Kind::DaemonSet => workload::daemon_set(sheet, object, store),
            Kind::Deployment => workload::deployment(sheet, object, store),
            Kind::EndpointSlice => network::endpoint_slice(sheet, object),
            Kind::Endpoints => network::endpoints(sheet, object),
            Kind::HorizontalPodAutoscaler => autoscaler::autoscaler(sheet, object),
            Kind::Job => batch::job(sheet, object),
            Kind::Namespace => namespace::namespace(sheet, object, store),
            Kind::Node => node::node(sheet, object, self.cluster),
            Kind::PersistentVolume => storage::volume(sheet, object, now),
            Kind::PersistentVolumeClaim => {
                storage::claim(sheet, object, self.claim_users.get_or_init(|| storage::claim_users(store)), now);
            }
            Kind::Pod => pod::pod(sheet, object, now),
            Kind::PodDisruptionBudget => workload::disruption_budget(sheet, object),
            Kind::ReplicaSet => workload::replica_set(sheet, object, store),
            Kind::ResourceQuota => namespace::quota(sheet, object),
            Kind::Secret => configuration::secret(sheet, object),
            Kind::Service => network::service(sheet, object, store),
            Kind::ServiceAccount => configuration::service_account(sheet, object, store),
            Kind::StatefulSet => workload::stateful_set(sheet, object, store),
            Kind::StorageClass => storage::class(sheet, object),
        }
        if self.shows_events && !matches!(object.kind(), Kind::Namespace | Kind::ResourceQuota | Kind::Secret) {
            self.events(sheet, object);
        }
        TabWriter::for_descriptions().align(&whole.into_text())
    }

    fn events(&self, sheet: &mut Sheet, object: &Object) {
        let namespace = if object.kind().is_namespaced() { object.namespace() } else { "default" };
        let start = Key::new(Kind::Event, namespace, &format!("{}.", object.name()));
        // A kubelet gives its node's name in place of the UID.
        let is_about =
            |event: &&Object| [object.uid().as_str(), object.name()].contains(&event["involvedObject"]["uid"].str());
        let mut events: Vec<_> = self.cluster.store().starting_with(&start).filter(is_about).cloned().collect();
        if events.is_empty() {
            return sheet.text(0, "Events", NONE);
        }
        event::sort(&mut events, |event| &event["lastTimestamp"]);
        sheet.heading(0, "Events");
        sheet.line(1, "Type\tReason\tAge\tFrom\tMessage");
        sheet.line(1, "----\t------\t----\t----\t-------");
        for it in &events {
            let age = event::interval(it, self.cluster.now());
            let cells = [it["type"].str(), it["reason"].str(), &age, event::source(it), it["message"].str().trim()];
            sheet.line(1, &cells.join("\t"));
        }
    }
}
