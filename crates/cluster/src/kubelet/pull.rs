//! Getting a container's image onto the node.

use api::{Kind, Object, SECOND, Text};

use super::Reason;
use super::backoff::RETRY;
use super::images::Reference;
use super::node::Local;
use super::pass::Pass;
use super::slot::{Hold, Slot};
use crate::events::Report;

/// How a container's image is being come by.
#[derive(Clone)]
pub(super) enum Fetch {
    Present(Local),
    Pulling(Local),
    /// A pull that will end in this error.
    Failing(String),
}

impl Slot {
    /// Finds the image on the node or starts to pull it.
    pub fn fetch(&mut self, pass: &mut Pass) -> Result<Fetch, Hold> {
        let (container, image, policy) = (self.name(), self.spec["image"].text(), self.spec["imagePullPolicy"].text());
        let reference = Reference::parse(&image).map_err(|error| {
            let cause = format!("couldn't parse image name {image:?}: {error}");
            let message = format!("Failed to apply default image tag {image:?}: {cause}");
            self.refuse_image(pass, "InspectFailed", "InvalidImageName", message)
        })?;
        let (node, name) = (pass.node(), format!("{}:{}", reference.repository, reference.tag));
        let local = pass.cluster.kubelets.nodes.get(&node).and_then(|node| node.images.get(name.as_str()));
        let local = local.filter(|local| local.arrives <= pass.now || local.pulled_for == pass.pod.uid()).cloned();
        match local {
            Some(local) if policy != "Always" => {
                pass.explain(Reason::Cached { container, image, node, policy });
                Ok(Fetch::Present(local))
            }
            None if policy == "Never" => {
                let message = format!("Container image {image:?} is not present with pull policy of Never");
                Err(self.refuse_image(pass, "ErrImageNeverPull", "ErrImageNeverPull", message))
            }
            _ if pass.now < self.pulls.end(self.pulls.last_attempt) => Err(self.back_off_pulling(pass)),
            _ => {
                pass.explain(match local {
                    Some(_) => Reason::PullAlways { container, image: image.clone() },
                    None => Reason::Pull { container, image: image.clone(), node },
                });
                pass.normal(self, "Pulling", format!("Pulling image {image:?}"));
                Ok(pull(pass, &reference, name.into()))
            }
        }
    }

    /// Reports how a fetch has ended.
    pub fn finish_fetch(&mut self, pass: &mut Pass, fetch: Fetch) -> Result<Local, Hold> {
        let image = self.spec["image"].text();
        let (local, message) = match fetch {
            Fetch::Present(local) => (local, format!("Container image {image:?} already present on machine")),
            Fetch::Pulling(local) => {
                let took = format!("{0}s ({0}s including waiting)", local.image.pull_seconds);
                (local, format!("Successfully pulled image {image:?} in {took}. Image size: 1000000 bytes."))
            }
            Fetch::Failing(error) => return Err(self.fail_pull(pass, error)),
        };
        self.pulls = Default::default();
        pass.normal(self, "Pulled", message);
        Ok(local)
    }

    fn fail_pull(&mut self, pass: &mut Pass, error: String) -> Hold {
        let (image, is_first) = (self.spec["image"].text(), self.pulls.length == 0);
        self.pulls.attempt(pass.now, pass.now);
        pass.warn(self, "Failed", format!("Failed to pull image {image:?}: {error}"));
        pass.warn(self, "Failed", "Error: ErrImagePull");
        if is_first {
            // The Pod's new sandbox makes a real kubelet look again at once, and find the back-off in force.
            self.report_back_off(pass);
        }
        let hold = Hold { reason: "ErrImagePull", message: error.as_str().into() };
        pass.explain(Reason::PullFailed { image, error, back_off: self.pulls.length / SECOND, retry: RETRY / SECOND });
        hold
    }

    fn back_off_pulling(&self, pass: &mut Pass) -> Hold {
        let (image, waited) = (self.spec["image"].text(), (pass.now - self.pulls.last_attempt) / SECOND);
        self.report_back_off(pass);
        pass.explain(Reason::PullBackOff { image, back_off: self.pulls.length / SECOND, waited });
        self.pull_back_off()
    }

    /// What `ErrImagePull` turns into when the kubelet next looks.
    pub fn pull_back_off(&self) -> Hold {
        match &self.hold {
            Some(hold) if hold.reason == "ImagePullBackOff" => hold.clone(),
            hold => {
                let cause = hold.as_ref().map(|hold| format!(": ErrImagePull: {}", hold.message)).unwrap_or_default();
                let message = format!("Back-off pulling image {:?}{cause}", self.spec["image"].str());
                Hold { reason: "ImagePullBackOff", message: message.into() }
            }
        }
    }

    fn report_back_off(&self, pass: &mut Pass) {
        pass.normal(self, "BackOff", format!("Back-off pulling image {:?}", self.spec["image"].str()));
        pass.warn(self, "Failed", "Error: ImagePullBackOff");
    }

    fn refuse_image(&self, pass: &mut Pass, event: &'static str, reason: &'static str, message: String) -> Hold {
        pass.warn(self, event, &message);
        pass.warn(self, "Failed", format!("Error: {reason}"));
        self.cannot_create(pass, reason, message)
    }
}

/// A kubelet pulls for a Pod's containers one after another, and for different Pods at once.
fn pull(pass: &mut Pass, reference: &Reference, name: Text) -> Fetch {
    let (image, has_secret) = (pass.cluster.kubelets.images.find(reference), has_pull_secret(pass));
    pass.pulling += image.as_ref().map_or(1, |image| image.pull_seconds.into());
    let Some(image) = image else {
        return Fetch::Failing(format!("rpc error: code = NotFound desc = {}: not found", reference.in_full()));
    };
    if image.needs_pull_secret && !has_secret {
        let cause = "pull access denied, repository does not exist or may require authorization";
        return Fetch::Failing(format!("failed to resolve reference {:?}: {cause}", reference.in_full()));
    }
    let mut digest = fastrand::Rng::with_seed(crate::names::hash(&[&name]));
    let id = format!("sha256:{:032x}{:032x}", digest.u128(..), digest.u128(..)).into();
    let pulled_for = pass.pod.uid().clone();
    let local = Local { image, id, arrives: pass.now.plus_seconds(pass.pulling), pulled_for };
    let images = &mut pass.cluster.node_state(&pass.node()).images;
    if images.get(&name).is_none() {
        images.insert(name, local.clone());
    }
    Fetch::Pulling(local)
}

/// Any Secret of a registry's type will do: its contents are not checked.
fn has_pull_secret(pass: &mut Pass) -> bool {
    let pod = pass.pod.clone();
    let find = |name: &str| pass.cluster.store.get(&pod.key().sibling(Kind::Secret, name));
    let names = pod.spec()["imagePullSecrets"].items().iter().map(|reference| reference["name"].str());
    let is_login = |secret: &Object| secret["type"].str().starts_with("kubernetes.io/docker");
    let has_login = names.clone().filter_map(find).any(is_login);
    let missing = names.filter(|name| find(name).is_none()).collect::<Vec<_>>().join(", ");
    if !missing.is_empty() {
        let message = format!(
            "Unable to retrieve some image pull secrets ({missing}); attempting to pull the image may not succeed."
        );
        pass.record(Report::warning("kubelet", "FailedToRetrieveImagePullSecret", message));
    }
    has_login
}
