//! What a click can do to a cluster. Each is a command, which the reader sees run in the terminal.

use api::{Key, Kind, Object, Text, messages, pod};
use cluster::Actor;

use crate::{HOME, World};

/// A tag that the registry's nginx does not have.
const BAD_IMAGE: &str = "nginx:no-such-tag";

/// How many objects of one kind the menu of faults offers.
const MOST_VICTIMS: usize = 2;

messages! {
    pub enum Verb in "action" {
        Delete,
        Crash,
        Hang,
        Starve,
        Relabel { label: Text },
        BadImage,
        Restart,
        Undo,
        Disconnect,
        Reconnect,
        Cordon,
        Uncordon,
        Drain,
        Send,
        StopSending,
        Stop,
        Start,
    }
}

/// What an action is done to, and what the page can inspect.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Object(Key),
    Actor(Actor),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub verb: Verb,
    pub command: String,
}

impl World {
    /// The command that applies a file of the home folder from a terminal, wherever that has changed to.
    pub fn application(&self, terminal: usize, path: &str) -> String {
        let is_plain = path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
        let word = if is_plain { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) };
        let is_away = self.terminals.get(terminal).is_some_and(|terminal| terminal.shell().cwd() != HOME);
        format!("kubectl apply -f {}{word}", if is_away { "~/" } else { "" })
    }

    /// An object's name, and its namespace if a command would look in another.
    fn address(&self, key: &Key) -> String {
        let is_elsewhere = key.kind.is_namespaced() && key.namespace != self.config().namespace();
        if is_elsewhere { format!("{} -n {}", key.name, key.namespace) } else { key.name.to_string() }
    }

    /// `pod web`
    fn target(&self, key: &Key) -> String {
        format!("{} {}", key.kind.name().to_ascii_lowercase(), self.address(key))
    }

    /// It does not wait, so that the prompt is free while a paused lab steps through what follows.
    pub fn deletion(&self, key: &Key) -> String {
        format!("kubectl delete {} --wait=false", self.target(key))
    }

    /// The last lines that a Pod's containers have logged.
    pub fn logs(&self, pod: &Key) -> String {
        let logs = self.preview(&format!("kubectl logs {} --all-containers --tail=100", self.address(pod)));
        logs.output + &logs.errors
    }

    /// What can be done to one object or actor as it stands.
    pub fn actions(&self, subject: &Subject) -> Vec<Action> {
        let actions = match subject {
            Subject::Actor(actor) => self.actor_actions(*actor),
            Subject::Object(key) => self.cluster().store().get(key).map_or(Vec::new(), |it| self.object_actions(it)),
        };
        actions.into_iter().map(|(verb, command)| Action { verb, command }).collect()
    }

    fn actor_actions(&self, actor: Actor) -> Vec<(Verb, String)> {
        match self.cluster().is_stopped(actor) {
            _ if actor == Actor::Kubelet => Vec::new(),
            true => vec![(Verb::Start, format!("sim controller start {}", actor.id()))],
            false => vec![(Verb::Stop, format!("sim controller stop {}", actor.id()))],
        }
    }

    fn object_actions(&self, object: &Object) -> Vec<(Verb, String)> {
        let mut actions = match object.kind() {
            Kind::Node => return self.node_actions(object),
            Kind::Pod => self.pod_actions(object),
            Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => self.rollout_actions(object),
            Kind::Service => vec![self.traffic_action(object.key())],
            _ => Vec::new(),
        };
        actions.push((Verb::Delete, self.deletion(object.key())));
        actions
    }

    fn pod_actions(&self, pod: &Object) -> Vec<(Verb, String)> {
        let address = self.address(pod.key());
        let is_running = pod.status()["containerStatuses"].items().iter().any(|it| it["state"]["running"].is_set());
        let faults = [(Verb::Crash, "crash"), (Verb::Hang, "hang"), (Verb::Starve, "oom")].into_iter();
        let faults =
            faults.filter(|_| is_running).map(|(verb, word)| (verb, format!("sim container {word} {address}")));
        let owner = self.cluster().store().controller_of(pod);
        let selected_by = owner.and_then(|owner| owner.spec()["selector"]["matchLabels"].entries().first());
        let relabel = selected_by.map(|(label, _)| {
            (Verb::Relabel { label: label.clone() }, format!("kubectl label pod {address} {label}-"))
        });
        faults.chain(relabel).collect()
    }

    fn rollout_actions(&self, workload: &Object) -> Vec<(Verb, String)> {
        let target = self.target(workload.key());
        let container = workload.spec()["template"]["spec"]["containers"][0]["name"].str();
        vec![
            (Verb::BadImage, format!("kubectl set image {target} {container}={BAD_IMAGE}")),
            (Verb::Restart, format!("kubectl rollout restart {target}")),
            (Verb::Undo, format!("kubectl rollout undo {target}")),
        ]
    }

    fn traffic_action(&self, service: &Key) -> (Verb, String) {
        match self.cluster().flows().get(service).is_some_and(|flow| flow.rate > 0) {
            true => (Verb::StopSending, format!("sim traffic stop {}", self.address(service))),
            false => (Verb::Send, format!("sim traffic start {}", self.address(service))),
        }
    }

    fn node_actions(&self, node: &Object) -> Vec<(Verb, String)> {
        let name = node.name();
        let link = match self.cluster().is_connected(name) {
            true => (Verb::Disconnect, format!("sim node disconnect {name}")),
            false => (Verb::Reconnect, format!("sim node reconnect {name}")),
        };
        let cordon = match node.spec()["unschedulable"].is_true() {
            true => (Verb::Uncordon, format!("kubectl uncordon {name}")),
            false => (Verb::Cordon, format!("kubectl cordon {name}")),
        };
        vec![link, cordon, (Verb::Drain, format!("kubectl drain {name} --ignore-daemonsets --delete-emptydir-data"))]
    }

    /// Things to break in this cluster as it stands, and the repairs of what is broken.
    pub fn faults(&self) -> Vec<(Subject, Vec<Action>)> {
        let faults = |subject: Subject| {
            let is_pod = matches!(&subject, Subject::Object(key) if key.kind == Kind::Pod);
            let mut actions = self.actions(&subject);
            actions.retain(|action| match action.verb {
                Verb::Restart | Verb::Undo | Verb::Cordon => false,
                Verb::Delete => is_pod,
                _ => true,
            });
            (subject, actions)
        };
        self.victims().into_iter().map(faults).collect()
    }

    /// A ready Pod and its node, some workloads, the actors that replace it, and whatever is already broken.
    fn victims(&self) -> Vec<Subject> {
        let (cluster, store) = (self.cluster(), self.cluster().store());
        let pods = || store.all(Kind::Pod).filter(|pod| pod::is_active(pod));
        let victim = pods().find(|pod| pod::is_ready(pod) && pod.controller().is_some()).or_else(|| pods().next());
        let nodes = store.all(Kind::Node).filter(|node| {
            victim.is_some_and(|pod| pod::node(pod) == node.name())
                || !cluster.is_connected(node.name())
                || node.spec()["unschedulable"].is_true()
        });
        let workloads = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet];
        let workloads = workloads.into_iter().flat_map(|kind| store.all(kind).take(MOST_VICTIMS));
        let objects = victim.into_iter().chain(workloads).chain(nodes).map(|it| Subject::Object(it.key().clone()));
        let is_offered =
            |actor: &Actor| matches!(actor, Actor::ReplicaSet | Actor::Scheduler) || cluster.is_stopped(*actor);
        objects.chain(Actor::ALL.iter().copied().filter(is_offered).map(Subject::Actor)).collect()
    }
}
