//! A Pod's volumes: setting them up, keeping them up to date, and mounting them in containers.

use api::{Key, Kind, Object, SECOND, Text, Time, Value};
use shell::{FileSystem, Files, path};

use super::backoff::next_beat;
use super::env::Environment;
use super::pass::Pass;
use super::runtime::{Mount, Tree};
use super::{Reason, fields};
use crate::events::Report;
use crate::server::TOKEN_VOLUME;
use crate::{Actor, Cluster};

const FIRST_RETRY: i64 = 500;
const LONGEST_RETRY: i64 = 122 * SECOND;

/// The kubelet looks over a healthy Pod this often, and only then rewrites its volumes. A real one draws each wait
/// from 60 to 90 s.
const RESYNC: i64 = 75 * SECOND;

#[derive(Clone, Default)]
pub(super) struct Volumes {
    /// Each volume's name, and where the runtime keeps its files.
    mounted: Vec<(Text, Text)>,
    /// The last wait after a failed mount, and its end.
    pub retry: Option<(i64, Time)>,
    pub refresh_at: Option<Time>,
}

/// All but the service account's, which is the same for every Pod: a container gets its files only if it looks for them.
fn declared(pod: &Object) -> impl Iterator<Item = &Value> {
    pod.spec()["volumes"].items().iter().filter(|volume| !volume["name"].str().starts_with(TOKEN_VOLUME))
}

/// Whether the kubelet writes its contents.
fn is_generated(volume: &Value) -> bool {
    ["configMap", "secret", "downwardAPI", "projected"].iter().any(|kind| volume[*kind].is_set())
}

/// A claim's files belong to the claim, a host path's to the node, and all others to the Pod.
fn home(cluster: &Cluster, pod: &Object, volume: &Value) -> Result<Text, String> {
    if let Some(source) = volume.get("persistentVolumeClaim") {
        let claim = cluster.get(&pod.key().sibling(Kind::PersistentVolumeClaim, source["claimName"].str()));
        return claim.map(|claim| claim.uid().into()).map_err(|error| error.message);
    }
    Ok(match volume.get("hostPath") {
        Some(source) => format!("{}:{}", api::pod::node(pod), source["path"].str()).into(),
        None => format!("{}/{}", pod.uid(), volume["name"].str()).into(),
    })
}

impl Volumes {
    /// Sets every volume up, if that is due, and says whether they all are.
    pub fn mount(&mut self, pass: &mut Pass) -> bool {
        if self.retry.is_none_or(|(_, at)| at <= pass.now) {
            let (pod, wait) =
                (pass.pod.clone(), self.retry.map_or(FIRST_RETRY, |(wait, _)| LONGEST_RETRY.min(wait * 2)));
            let mut has_failed = false;
            for volume in declared(&pod) {
                if let Err(error) = self.set_up(pass, volume) {
                    let (volume, retry) = (volume["name"].text(), wait as f64 / SECOND as f64);
                    let message = format!("MountVolume.SetUp failed for volume {volume:?} : {error}");
                    pass.record(Report::warning("kubelet", "FailedMount", message));
                    pass.explain(Reason::MountFailed { volume, error, retry });
                    has_failed = true;
                }
            }
            if !has_failed && self.retry.is_some() {
                pass.explain(Reason::Mounted);
            }
            self.retry = has_failed.then_some((wait, pass.now + wait));
            self.refresh_at = None;
        }
        match self.retry {
            Some((_, at)) if self.refresh_at.is_some() => pass.wake_at(at),
            Some((_, at)) => pass.revisit_at(at),
            None => return true,
        }
        false
    }

    fn set_up(&mut self, pass: &mut Pass, volume: &Value) -> Result<(), String> {
        if self.mounted.iter().all(|(name, _)| volume["name"] != name.as_str()) {
            let home = home(pass.cluster, &pass.pod, volume)?;
            if pass.cluster.kubelets.runtime.volumes.get(&home).is_none() {
                let files = generate(pass, volume)?;
                pass.cluster.kubelets.runtime.fill_volume(&home, Tree::weighed(files));
            }
            if let Some(kept) = pass.cluster.kubelets.runtime.volumes.get_mut(&home) {
                kept.users.push(pass.pod.uid().clone());
            }
            self.mounted.push((volume["name"].text(), home));
        }
        Ok(())
    }

    /// A volume whose source has gone keeps what it had.
    pub fn refresh_if_due(&mut self, pass: &mut Pass) {
        match self.refresh_at {
            Some(at) if at <= pass.now && pass.is_connected => self.refresh_at = None,
            Some(at) if pass.is_connected => return pass.wake_at(at),
            _ => return,
        }
        let pod = pass.pod.clone();
        for volume in declared(&pod).filter(|volume| is_generated(volume)) {
            if let (Ok(home), Ok(files)) = (home(pass.cluster, &pod, volume), generate(pass, volume))
                && pass.cluster.kubelets.runtime.volumes.get(&home).is_some_and(|kept| kept.tree.files != files)
            {
                pass.cluster.kubelets.runtime.fill_volume(&home, Tree::weighed(files));
                pass.cluster.touch(pod.uid());
                pass.explain(Reason::VolumeRefreshed { volume: volume["name"].text() });
            }
        }
    }

    pub fn unmount(&mut self, pass: &mut Pass) {
        let (runtime, uid) = (&mut pass.cluster.kubelets.runtime, pass.pod.uid());
        for (_, home) in self.mounted.drain(..) {
            if home.starts_with(uid.as_str()) {
                runtime.remove_volume(&home);
            } else if let Some(kept) = runtime.volumes.get_mut(&home) {
                kept.users.retain(|user| user != uid);
            }
        }
    }
}

fn generate(pass: &mut Pass, volume: &Value) -> Result<Files, String> {
    pass.cluster.kubelets.runtime.check_room()?;
    let (mut files, projected) = (Files::default(), &volume["projected"]);
    for part in projected["sources"].items().iter().chain([volume]) {
        for (kind, field) in [(Kind::ConfigMap, "configMap"), (Kind::Secret, "secret")] {
            let Some(reference) = part.get(field) else { continue };
            let name = reference["secretName"].as_str().unwrap_or(reference["name"].str());
            let Some(source) = fields::source(pass, kind, name, reference)? else { continue };
            let mode = reference.get("defaultMode").unwrap_or(&projected["defaultMode"]);
            project(&mut files, &source, reference, mode)?;
        }
        for item in part["downwardAPI"]["items"].items() {
            put(&mut files, item["path"].str(), fields::downward(pass, item, &Value::Null).as_bytes(), &item["mode"])?;
        }
        if let Some(token) = part.get("serviceAccountToken") {
            put(&mut files, token["path"].str(), b"simulated", &Value::Null)?;
        }
    }
    Ok(files)
}

/// Writes the keys that `items` lists, or else all of them.
fn project(files: &mut Files, source: &Object, reference: &Value, mode: &Value) -> Result<(), String> {
    if reference["items"].is_zero() {
        return fields::contents(source).try_for_each(|(key, bytes)| put(files, key, &bytes, mode));
    }
    for item in reference["items"].items() {
        let key = item["key"].str();
        match fields::contents(source).find(|(name, _)| *name == key) {
            Some((_, bytes)) => put(files, item["path"].str(), &bytes, item.get("mode").unwrap_or(mode))?,
            None if reference["optional"].is_true() => {}
            None if source.kind() == Kind::Secret => return Err(format!("references non-existent secret key: {key}")),
            None => return Err(format!("configmap references non-existent config key: {key}")),
        }
    }
    Ok(())
}

fn put(files: &mut Files, name: &str, bytes: &[u8], mode: &Value) -> Result<(), String> {
    let mode = mode.as_int().unwrap_or(0o644) as u16;
    let written = files.put(name, bytes).and_then(|()| files.set_mode(&path::resolve("/", name), mode));
    written.map_err(|error| format!("{name}: {error}"))
}

pub(super) fn mounts(pass: &mut Pass, container: &Value, env: &Environment) -> Vec<Mount> {
    let pod = pass.pod.clone();
    let mount = |mount: &Value| {
        let volume = declared(&pod).find(|volume| volume["name"] == mount["name"])?;
        let home = home(pass.cluster, &pod, volume).ok()?;
        let inside = mount["subPath"].as_str().map_or_else(|| env.expand(mount["subPathExpr"].str()), String::from);
        let (inside, tree) =
            (path::resolve("/", &inside), &mut pass.cluster.kubelets.runtime.volumes.get_mut(&home)?.tree);
        if tree.files.entry(&inside).is_err() {
            tree.files.make_directories(&inside).ok()?;
        }
        Some(Mount {
            at: path::resolve("/", mount["mountPath"].str()),
            read_only: is_generated(volume)
                || mount["readOnly"].is_true()
                || volume["persistentVolumeClaim"]["readOnly"].is_true(),
            frozen: (is_generated(volume) && inside != "/").then(|| tree.clone()),
            volume: home,
            inside,
        })
    };
    container["volumeMounts"].items().iter().filter_map(mount).collect()
}

pub(super) fn token_folder(container: &Value) -> Text {
    let mount = container["volumeMounts"].items().iter().find(|mount| mount["name"].str().starts_with(TOKEN_VOLUME));
    mount.map(|mount| mount["mountPath"].text()).unwrap_or_default()
}

/// A claim's files go with the claim.
pub(super) fn erase(cluster: &mut Cluster, claim: &Object) {
    cluster.kubelets.runtime.remove_volume(claim.uid());
}

/// Has each Pod that may use a ConfigMap or Secret pick the change up at the kubelet's next look.
pub(super) fn source_changed(cluster: &mut Cluster, source: &Key) {
    let mentions = |pod: &&Object| {
        let is_waiting = api::pod::phase(pod) == "Pending";
        (is_waiting || declared(pod).any(is_generated)) && names(pod.spec(), &source.name)
    };
    let users: Vec<Key> =
        cluster.store.list(Kind::Pod, &source.namespace).filter(mentions).map(|pod| pod.key().clone()).collect();
    for key in &users {
        for worker in cluster.kubelets.workers.get_mut(key).into_iter().flatten() {
            worker.volumes.refresh_at.get_or_insert(next_beat(worker.admitted, RESYNC, cluster.now + 1));
            cluster.agenda.enqueue(Actor::Kubelet, key);
        }
    }
}

fn names(value: &Value, name: &str) -> bool {
    let mut inside = value.items().iter().chain(value.entries().iter().map(|(_, value)| value));
    value == name || inside.any(|value| names(value, name))
}
