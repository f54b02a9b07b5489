//! What a click can do to a cluster. Each is a command, which the reader sees run in the terminal.

use api::{Key, Kind, Object, Text, messages, pod};

use crate::World;

/// A tag that the registry's nginx does not have.
const BAD_IMAGE: &str = "nginx:no-such-tag";

/// How many objects of one kind the menu of faults offers.
const MOST_VICTIMS: usize = 3;

messages! {
    pub enum Verb in "action" {
        Delete,
        Relabel { label: Text },
        BadImage,
        Restart,
        Undo,
        Cordon,
        Uncordon,
        Drain,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub object: Key,
    pub verb: Verb,
    pub command: String,
}

impl Action {
    fn new(object: &Key, verb: Verb, command: String) -> Self {
        Self { object: object.clone(), verb, command }
    }

    /// The command that the editor's Apply runs.
    pub fn apply(path: &str) -> String {
        let is_plain = path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
        let word = if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) };
        format!("kubectl apply -f {word}")
    }

    fn is_fault(&self) -> bool {
        !matches!(self.verb, Verb::Restart | Verb::Undo | Verb::Cordon)
            && (self.verb != Verb::Delete || self.object.kind == Kind::Pod)
    }
}

impl World {
    /// `pod web`, and its namespace if kubectl would look in another.
    fn target(&self, key: &Key) -> String {
        format!("{} {}{}", key.kind.name().to_ascii_lowercase(), key.name, self.namespace_flag(key))
    }

    fn namespace_flag(&self, key: &Key) -> String {
        let is_elsewhere = key.kind.is_namespaced() && key.namespace != self.config().namespace();
        if is_elsewhere { format!(" -n {}", key.namespace) } else { String::new() }
    }

    /// It does not wait, so that the prompt is free while a paused lab steps through what follows.
    pub fn deletion(&self, key: &Key) -> Action {
        let command = format!("kubectl delete {} --wait=false", self.target(key));
        Action::new(key, Verb::Delete, command)
    }

    /// The last lines that a Pod's containers have logged.
    pub fn logs(&self, pod: &Key) -> String {
        let command = format!("kubectl logs {}{} --all-containers --tail=100", pod.name, self.namespace_flag(pod));
        let logs = self.preview(&command);
        logs.output + &logs.errors
    }

    /// What can be done to one object.
    pub fn actions(&self, object: &Object) -> Vec<Action> {
        let mut actions = match object.kind() {
            Kind::Node => return self.node_actions(object),
            Kind::Pod => self.pod_actions(object),
            Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => self.rollout_actions(object),
            _ => Vec::new(),
        };
        actions.push(self.deletion(object.key()));
        actions
    }

    fn pod_actions(&self, pod: &Object) -> Vec<Action> {
        let owner = self.cluster().store().controller_of(pod);
        let selected_by = owner.and_then(|owner| owner.spec()["selector"]["matchLabels"].entries().first());
        let relabel = selected_by.map(|(label, _)| {
            let command = format!("kubectl label {} {label}-", self.target(pod.key()));
            Action::new(pod.key(), Verb::Relabel { label: label.clone() }, command)
        });
        relabel.into_iter().collect()
    }

    fn rollout_actions(&self, workload: &Object) -> Vec<Action> {
        let target = self.target(workload.key());
        let container = workload.spec()["template"]["spec"]["containers"][0]["name"].str();
        let action = |verb, command| Action::new(workload.key(), verb, command);
        vec![
            action(Verb::BadImage, format!("kubectl set image {target} {container}={BAD_IMAGE}")),
            action(Verb::Restart, format!("kubectl rollout restart {target}")),
            action(Verb::Undo, format!("kubectl rollout undo {target}")),
        ]
    }

    fn node_actions(&self, node: &Object) -> Vec<Action> {
        let name = node.name();
        let action = |verb, command| Action::new(node.key(), verb, command);
        if node.spec()["unschedulable"].is_true() {
            return vec![action(Verb::Uncordon, format!("kubectl uncordon {name}"))];
        }
        let drain = format!("kubectl drain {name} --ignore-daemonsets --delete-emptydir-data");
        vec![action(Verb::Cordon, format!("kubectl cordon {name}")), action(Verb::Drain, drain)]
    }

    /// Things to break in this cluster as it stands, and the repairs of what is broken.
    pub fn faults(&self) -> Vec<Action> {
        let store = self.cluster().store();
        let pods = || store.all(Kind::Pod).filter(|pod| pod::is_active(pod));
        let victim = pods().find(|pod| pod::is_ready(pod) && pod.controller().is_some()).or_else(|| pods().next());
        let host = victim.and_then(|pod| store.get(&Key::new(Kind::Node, "", pod::node(pod))));
        let host = host.or_else(|| store.all(Kind::Node).next());
        let workloads = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet];
        let workloads = workloads.into_iter().flat_map(|kind| store.all(kind).take(MOST_VICTIMS));
        let actions = victim.into_iter().chain(workloads).chain(host).flat_map(|object| self.actions(object));
        actions.filter(Action::is_fault).collect()
    }
}
