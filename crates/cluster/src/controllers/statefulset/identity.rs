//! What an ordinal stands for: a Pod's name, its hostname, and its claims.

use std::ops::ControlFlow;

use api::{Key, Kind, Object, Value, value};

use super::{Member, Members, Reason, SOURCE};
use crate::Actor;
use crate::controllers::{pods, revisions};
use crate::events::Report;

/// The 2 of `db-2`.
pub(super) fn ordinal(set: &Object, pod: &Object) -> Option<i64> {
    let digits = pod.name().strip_prefix(set.name().as_str())?.strip_prefix('-')?;
    digits.parse::<u32>().ok().map(i64::from)
}

impl Members<'_> {
    /// Each of the set's claim templates, with the key of its claim for one Pod.
    fn claims(&self, pod: &str) -> Vec<(Value, Key)> {
        let key = |template: &Value| {
            self.set.key().sibling(Kind::PersistentVolumeClaim, format!("{}-{pod}", template["metadata"]["name"].str()))
        };
        self.set.spec()["volumeClaimTemplates"]
            .items()
            .iter()
            .map(|template| (template.clone(), key(template)))
            .collect()
    }

    /// Breaks if the API server refuses.
    pub fn create(&mut self, ordinal: i64, revision: &Object, ordered: bool) -> ControlFlow<()> {
        let name = format!("{}-{ordinal}", self.set.name());
        let pod = self.pod(&name, ordinal, revision);
        let result =
            self.create_claims(&name).and_then(|()| self.cluster.submit(Kind::Pod, pod).map_err(|it| it.message));
        let doing = format!("create Pod {name} in StatefulSet {}", self.set.name());
        match result {
            Ok(pod) => {
                self.enrol(ordinal, pod);
                self.cluster
                    .record(&self.set, Report::normal(SOURCE, "SuccessfulCreate", format!("{doing} successful")));
                self.cluster.explain(Reason::Created {
                    name: name.into(),
                    revision: revisions::number(revision),
                    ordered,
                });
                ControlFlow::Continue(())
            }
            Err(error) => {
                let message = format!("{doing} failed error: {error}");
                self.cluster.record(&self.set, Report::warning(SOURCE, "FailedCreate", message));
                self.cluster.explain(Reason::Refused { name: name.into(), error });
                self.cluster.retry(Actor::StatefulSet, self.set.key());
                ControlFlow::Break(())
            }
        }
    }

    fn pod(&self, name: &str, ordinal: i64, revision: &Object) -> Value {
        let mut pod = pods::from_template(&self.set, &revisions::template(revision));
        pod["metadata"].set("name", name);
        let labels = &mut pod["metadata"]["labels"];
        labels.set("apps.kubernetes.io/pod-index", ordinal.to_string());
        labels.set("statefulset.kubernetes.io/pod-name", name);
        labels.set(revisions::POD_LABEL, revision.name());

        let spec = &mut pod["spec"];
        spec.set("hostname", name);
        spec.set_nonzero("subdomain", &self.set.spec()["serviceName"]);
        let volume = |(template, claim): &(Value, Key)| value!({"name": &template["metadata"]["name"], "persistentVolumeClaim": {"claimName": &claim.name}});
        let claimed: Value = self.claims(name).iter().map(volume).collect();
        let own = spec["volumes"].items().iter().filter(|it| claimed.find("name", it["name"].str()).is_null());
        spec.set_nonzero("volumes", claimed.items().iter().chain(own).cloned().collect::<Value>());
        pod
    }

    /// A claim that exists is used as it is. That is how a new Pod finds the data of the last.
    fn create_claims(&mut self, pod: &str) -> Result<(), String> {
        for (template, key) in self.claims(pod) {
            match self.cluster.store.get(&key) {
                Some(claim) if claim.is_terminating() => return Err(format!("pvc {} is being deleted", key.name)),
                Some(_) => continue,
                None => {}
            }
            let mut claim = value!({"metadata": &template["metadata"], "spec": &template["spec"]});
            let labels = [&template["metadata"]["labels"], &self.set.spec()["selector"]["matchLabels"]];
            claim["metadata"]
                .set_nonzero("labels", labels.into_iter().flat_map(Value::entries).cloned().collect::<Value>());
            claim["metadata"].set("name", &key.name);
            claim["metadata"].set("namespace", &key.namespace);
            let refusal = |error| format!("failed to create PVC {}: {error}", key.name);
            self.cluster.submit(Kind::PersistentVolumeClaim, claim).map_err(refusal)?;
            let message = format!("create Claim {} Pod {pod} in StatefulSet {} success", key.name, self.set.name());
            self.cluster.record(&self.set, Report::normal(SOURCE, "SuccessfulCreate", message));
        }
        Ok(())
    }

    pub fn delete(&mut self, ordinal: i64) {
        let Some(Member { pod, .. }) = self.pods.remove(&ordinal) else { return };
        self.cluster.discard(pod.key());
        if let Some(terminating) = self.cluster.store.get(pod.key()) {
            self.enrol(ordinal, terminating.clone());
        }
        let message = format!("delete Pod {} in StatefulSet {} successful", pod.name(), self.set.name());
        self.cluster.record(&self.set, Report::normal(SOURCE, "SuccessfulDelete", message));
    }

    /// The retention policy works through owner references: a claim that is to go with the set, or with a Pod that
    /// is scaled away, gets that as its owner, and the garbage collector does the rest.
    pub fn settle_claims(&mut self, is_due: &dyn Fn(&i64) -> bool) {
        let (policy, mut claims) = (&self.set.spec()["persistentVolumeClaimRetentionPolicy"], Vec::new());
        let deletes = (policy["whenScaled"] == "Delete", policy["whenDeleted"] == "Delete");
        let owns_claims = self.cluster.store.owns(&self.set, Kind::PersistentVolumeClaim);
        for (ordinal, Member { pod, .. }) in self.pods.iter().filter(|(ordinal, _)| is_due(ordinal)) {
            let owner = match deletes {
                (true, _) if !self.ordinals.contains(ordinal) => Some(pod),
                (_, true) => Some(&self.set),
                _ if owns_claims || self.cluster.store.count_dependents(pod.uid()) > 0 => None,
                _ => continue,
            };
            for (_, key) in self.claims(pod.name()) {
                let Some(claim) = self.cluster.store.get(&key).cloned() else { continue };
                let others =
                    claim.owner_references().iter().filter(|it| it["uid"] != pod.uid() && it["uid"] != self.set.uid());
                let owners: Value = others.cloned().chain(owner.map(Object::as_controller)).collect();
                if owners.items() != claim.owner_references() {
                    let mut value = claim.to_value();
                    value["metadata"].set_nonzero("ownerReferences", owners);
                    self.cluster.write(&claim, value);
                    claims.push(key);
                }
            }
        }
        if !claims.is_empty() {
            self.cluster.explain(Reason::Reowned { claims });
        }
    }
}
