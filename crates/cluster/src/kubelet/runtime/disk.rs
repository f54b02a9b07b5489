//! A container's view of files: its own root, with volumes mounted over it.

use std::rc::Rc;

use api::Text;
use shell::{Entry, FileError, FileSystem, Files, path};

use super::held::weight;
use super::{Address, Container, Runtime, Sandbox, Tree};
use crate::Cluster;

const FOLDERS: [&str; 10] = ["bin", "dev", "etc", "home", "proc", "root", "sys", "tmp", "usr", "var/tmp"];

/// Where a user other than root may write, outside volumes.
const OPEN_TO_ALL: [&str; 2] = ["/tmp", "/var/tmp"];

#[derive(Clone)]
pub(crate) struct Mount {
    pub at: String,
    pub volume: Text,
    /// The `subPath`, from the volume's root.
    pub inside: String,
    pub read_only: bool,
    /// A part of a ConfigMap or Secret, which stays as it was when the container started.
    pub frozen: Option<Tree>,
}

/// A working copy of a container's files. [`Cluster::save_disk`] puts back what has changed.
pub(crate) struct Disk {
    /// The root first.
    layers: Vec<Layer>,
    is_superuser: bool,
    /// The `terminationMessagePath`, which anyone may write.
    message_file: Text,
    /// The bytes that the cluster's containers may still store, and whether a write has failed for want of them.
    room: usize,
    pub(super) was_full: bool,
}

struct Layer {
    mount: Mount,
    tree: Tree,
    changed: bool,
}

/// The rest of `path`, if it is `folder` or lies in it.
fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(folder.trim_end_matches('/')).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Disk {
    fn locate(&self, path: &str) -> (usize, String) {
        let covering = self.layers.iter().enumerate().filter_map(|(at, it)| Some((at, below(&it.mount.at, path)?)));
        let (at, rest) = covering.rev().min_by_key(|(_, rest)| rest.len()).unwrap_or((0, path));
        (at, path::resolve("/", &format!("{}/{rest}", self.layers[at].mount.inside)))
    }

    fn look<T>(&self, path: &str, read: fn(&Files, &str) -> Result<T, FileError>) -> Result<T, FileError> {
        let (at, inside) = self.locate(path);
        read(&self.layers[at].tree.files, &inside)
    }

    fn change(
        &mut self,
        path: &str,
        write: &dyn Fn(&mut Files, &str) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let (at, inside) = self.locate(path);
        let is_open = at > 0 || self.is_superuser || OPEN_TO_ALL.iter().any(|folder| below(folder, path).is_some());
        let layer = &mut self.layers[at];
        layer.tree.files.entry(path::parent(&inside))?;
        match () {
            () if path == self.message_file => {}
            () if layer.mount.read_only => return Err(FileError::ReadOnly),
            () if !is_open => return Err(FileError::PermissionDenied),
            () => {}
        }
        let (before, tree) = (weight(&layer.tree.files, &inside), &mut layer.tree);
        let earlier = (self.room == 0).then(|| tree.files.clone());
        write(&mut tree.files, &inside)?;
        let after = weight(&tree.files, &inside);
        if let Some(earlier) = earlier.filter(|_| after > before) {
            (tree.files, self.was_full) = (earlier, true);
            return Err(FileError::NoSpace);
        }
        // The image's own files are not counted, and can be removed.
        tree.bytes = (tree.bytes + after).saturating_sub(before);
        self.room = (self.room + before).saturating_sub(after);
        layer.changed = true;
        self.share(at);
        Ok(())
    }

    /// One volume can be mounted in several places, and each sees what is written through another.
    fn share(&mut self, written: usize) {
        for at in (1..self.layers.len()).filter(|at| *at != written) {
            if self.layers[at].mount.volume == self.layers[written].mount.volume {
                self.layers[at].tree = self.layers[written].tree.clone();
            }
        }
    }
}

impl FileSystem for Disk {
    fn entry(&self, path: &str) -> Result<Entry, FileError> {
        self.look(path, Files::entry)
    }

    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError> {
        self.look(path, Files::read)
    }

    fn list(&self, path: &str) -> Result<Vec<String>, FileError> {
        let mut names = self.look(path, Files::list)?;
        let mounted =
            self.layers[1..].iter().map(|layer| &layer.mount.at).filter(|at| *at != path && path::parent(at) == path);
        for name in mounted.map(|at| path::name(at).to_owned()) {
            if let Err(place) = names.binary_search(&name) {
                names.insert(place, name);
            }
        }
        Ok(names)
    }

    fn write(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        self.change(path, &|files, path| files.write(path, contents))
    }

    fn append(&mut self, path: &str, contents: &[u8]) -> Result<(), FileError> {
        self.change(path, &|files, path| files.append(path, contents))
    }

    fn make_directory(&mut self, path: &str) -> Result<(), FileError> {
        if self.entry(path).is_ok() { Err(FileError::Exists) } else { self.change(path, &Files::make_directory) }
    }

    fn remove(&mut self, path: &str) -> Result<(), FileError> {
        if self.layers.iter().any(|layer| layer.mount.at == path) {
            return Err(FileError::PermissionDenied);
        }
        self.change(path, &Files::remove)
    }

    fn set_mode(&mut self, path: &str, mode: u16) -> Result<(), FileError> {
        self.change(path, &|files, path| files.set_mode(path, mode))
    }
}

/// The image's files, and those that the kubelet adds.
fn furnish(sandbox: &Sandbox, container: &Container) -> Files {
    let (plan, Sandbox { hostname, ip, .. }, namespace) = (&container.plan, sandbox, &sandbox.pod.namespace);
    let mut root = Files::default();
    let mut put = |path: &str, text: &str| root.put(path, text.as_bytes()).is_ok();
    put("/etc/hostname", &format!("{hostname}\n"));
    put("/etc/hosts", &format!("# Kubernetes-managed hosts file.\n127.0.0.1\tlocalhost\n{ip}\t{hostname}\n"));
    let search = format!("search {namespace}.svc.cluster.local svc.cluster.local cluster.local");
    put("/etc/resolv.conf", &format!("{search}\nnameserver 10.96.0.10\noptions ndots:5\n"));
    if !plan.token_folder.is_empty() {
        for (name, text) in [("ca.crt", "simulated\n"), ("namespace", namespace), ("token", "simulated")] {
            put(&path::join(&plan.token_folder, name), text);
        }
    }
    for file in &plan.image.files {
        put(&file.path, &file.text);
    }
    let above_mounts = plan.mounts.iter().map(|mount| path::parent(&mount.at));
    for folder in FOLDERS.into_iter().chain(above_mounts).chain([plan.spec["workingDir"].str()]) {
        // A folder that cannot be made is simply not there when a program looks for it.
        root.make_directories(&path::resolve("/", folder)).ok();
    }
    root
}

impl Runtime {
    fn disk(&self, container: &Container, root: Tree) -> Disk {
        let plan = &container.plan;
        let read_only = plan.spec["securityContext"]["readOnlyRootFilesystem"].is_true();
        let mount = Mount { at: "/".into(), volume: Text::default(), inside: String::new(), read_only, frozen: None };
        let volumes = plan.mounts.iter().map(|mount| {
            let tree = mount.frozen.as_ref().or(self.volumes.get(&mount.volume).map(|volume| &volume.tree));
            Layer { mount: mount.clone(), tree: tree.cloned().unwrap_or_default(), changed: false }
        });
        Disk {
            layers: [Layer { mount, tree: root, changed: false }].into_iter().chain(volumes).collect(),
            is_superuser: plan.uid == 0,
            message_file: plan.spec["terminationMessagePath"].text(),
            room: self.room(),
            was_full: false,
        }
    }

    /// One file as text. An image's file shows through a volume that lacks it, so nginx always has a home page.
    pub(super) fn read(&self, container: &Container, path: &str) -> Option<String> {
        let text = |bytes: Rc<[u8]>| String::from_utf8_lossy(&bytes).into_owned();
        let is_mounted = container.plan.mounts.iter().any(|mount| below(&mount.at, path).is_some());
        if is_mounted && let Ok(bytes) = self.disk(container, Tree::default()).read(path) {
            return Some(text(bytes));
        }
        match &container.root {
            Some(root) => root.files.read(path).ok().map(text),
            None => container.plan.image.files.iter().find(|file| file.path == path).map(|file| file.text.clone()),
        }
    }
}

impl Cluster {
    pub(super) fn open_disk(&mut self, at: &Address) -> Option<Disk> {
        let runtime = &mut self.kubelets.runtime;
        if runtime.container(at)?.root.is_none() {
            let root = furnish(runtime.sandbox(&at.sandbox)?, runtime.container(at)?);
            runtime.container_mut(at)?.root = Some(Tree { files: root, bytes: 0 });
        }
        let container = runtime.container(at)?;
        Some(runtime.disk(container, container.root.clone()?))
    }

    pub(super) fn save_disk(&mut self, at: &Address, disk: &mut Disk) {
        for Layer { mount, tree, changed } in disk.layers.iter_mut().filter(|layer| layer.changed) {
            *changed = false;
            if let Some(users) = self.kubelets.runtime.volumes.get(&mount.volume).map(|volume| volume.users.clone()) {
                self.kubelets.runtime.fill_volume(&mount.volume, tree.clone());
                users.iter().for_each(|uid| self.touch(uid));
            } else if mount.volume.is_empty() {
                self.alter(at, |container| container.root = Some(tree.clone()));
                self.kubelets.runtime.recount(at, self.now);
            }
        }
    }
}
