//! `sim`: causing what kubectl cannot.

mod arguments;
mod traffic;

use api::{Key, Kind, Object};
use cluster::{Actor, Cluster, DeleteOptions, Fault, NodeSpec};
use shell::Io;

use crate::referee::Permitted;
use arguments::Arguments;

const HELP: &str = "\
Cause what kubectl cannot, in the simulated cluster.

  sim node add NAME [--zone Z] [--cpu 2] [--memory 4Gi] [--pods 110]
  sim node remove NAME               switch the machine off and delete its Node
  sim node disconnect NAME           cut it off; its containers run on
  sim node reconnect NAME

  sim container crash POD [-c NAME]  exit with status 1
  sim container hang POD [-c NAME]   run on, and answer nothing
  sim container oom POD [-c NAME]    be killed for its memory

  sim controller list
  sim controller stop NAME           such as deployment, replicaset or scheduler
  sim controller start NAME

  sim traffic start SERVICE [--rate 20] [--port N] [--path /]
  sim traffic stop SERVICE
  sim traffic status [SERVICE]       answers by revision, and failures by cause
  sim traffic reset [SERVICE]        count from 0 again

-n NAMESPACE picks the namespace of a Pod or a Service.
";

const MOST_NODES: usize = 500;

/// What to print, or why not.
type Outcome = Result<String, Box<dyn std::error::Error>>;

pub(crate) fn run(argv: &[String], permitted: &Permitted, cluster: &mut Cluster, namespace: &str, io: &mut Io) -> i32 {
    let obey = |arguments: Arguments| match permitted.includes(&arguments.words) {
        true => dispatch(&arguments, cluster),
        false => Err(format!("this exercise does not allow `sim {}`", arguments.words.join(" ")).into()),
    };
    match Arguments::parse(argv, namespace).map_err(Into::into).and_then(obey) {
        Ok(text) => {
            io.out(&text);
            0
        }
        Err(error) => {
            io.err(&format!("sim: {error}\n"));
            1
        }
    }
}

/// The words that can follow `given`.
pub(crate) fn complete(given: &[String], cluster: &Cluster, namespace: &str) -> Vec<String> {
    let names = |kind| cluster.store().list(kind, namespace).map(|object| object.name().to_string()).collect();
    let words = match given.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => "container controller node traffic",
        ["container"] => "crash hang oom",
        ["controller"] => "list start stop",
        ["node"] => "add disconnect reconnect remove",
        ["traffic"] => "reset start status stop",
        ["container", _] => return names(Kind::Pod),
        ["controller", _] => return controllers().map(|actor| actor.id().to_owned()).collect(),
        ["node", _] => return names(Kind::Node),
        ["traffic", _] => return names(Kind::Service),
        _ => "",
    };
    words.split_whitespace().map(String::from).collect()
}

fn dispatch(arguments: &Arguments, cluster: &mut Cluster) -> Outcome {
    let words: Vec<_> = arguments.words.iter().map(String::as_str).collect();
    match words[..] {
        [] | ["help"] => Ok(HELP.into()),
        ["node", "add", name] => add_node(cluster, name, arguments),
        ["node", verb @ ("remove" | "disconnect" | "reconnect"), name] => change_node(cluster, verb, name),
        ["container", "crash", pod] => strike(cluster, pod, arguments, (Fault::Crash, "crashed")),
        ["container", "hang", pod] => strike(cluster, pod, arguments, (Fault::Hang, "hangs")),
        ["container", "oom", pod] => strike(cluster, pod, arguments, (Fault::OutOfMemory, "ran out of memory")),
        ["controller", "list"] => Ok(controllers().map(|actor| state(cluster, actor)).collect()),
        ["controller", verb @ ("stop" | "start"), name] => {
            let is_named = |actor: &Actor| actor.id() == name.trim_end_matches("-controller");
            let actor =
                controllers().find(is_named).ok_or(format!("no controller {name:?}; see `sim controller list`"))?;
            if verb == "stop" {
                cluster.stop(actor)
            } else {
                cluster.start(actor)
            }
            Ok(state(cluster, actor))
        }
        ["traffic", verb, ref service @ ..] if service.len() <= 1 => {
            traffic::run(cluster, verb, service.first().map(|name| arguments.key(Kind::Service, name)), arguments)
        }
        _ => Err(format!("no command `sim {}`; see `sim --help`", words.join(" ")).into()),
    }
}

/// A kubelet is stopped by cutting off its node.
fn controllers() -> impl Iterator<Item = Actor> {
    Actor::ALL.iter().copied().filter(|actor| *actor != Actor::Kubelet)
}

fn state(cluster: &Cluster, actor: Actor) -> String {
    format!("controller/{} {}\n", actor.id(), if cluster.is_stopped(actor) { "stopped" } else { "running" })
}

fn add_node(cluster: &mut Cluster, name: &str, arguments: &Arguments) -> Outcome {
    if cluster.store().count(Kind::Node) >= MOST_NODES {
        return Err(format!("the simulator's limit is {MOST_NODES} nodes").into());
    }
    let usual = NodeSpec::worker(1);
    let text = |flag: &str, usual: api::Text| arguments.flag(flag).map_or(usual, Into::into);
    let node = NodeSpec {
        name: name.into(),
        zone: text("zone", usual.zone),
        cpu: text("cpu", usual.cpu),
        memory: text("memory", usual.memory),
        pods: arguments.number("pods", 0..=1000)?.unwrap_or(usual.pods),
    };
    [&node.cpu, &node.memory].into_iter().try_for_each(|amount| api::Quantity::parse(amount).map(drop))?;
    cluster.add_node(&node).map_err(|error| error.message)?;
    Ok(format!("node/{name} added\n"))
}

fn change_node(cluster: &mut Cluster, verb: &str, name: &str) -> Outcome {
    let key = find(cluster, &Key::new(Kind::Node, "", name.trim_start_matches("node/")))?.key().clone();
    if verb == "reconnect" {
        cluster.reconnect(&key.name)
    } else {
        cluster.disconnect(&key.name)
    }
    if verb == "remove" {
        cluster.delete(&key, DeleteOptions::default()).map_err(|error| error.message)?;
    }
    Ok(format!("{key} {}ed\n", verb.trim_end_matches('e')))
}

fn strike(cluster: &mut Cluster, pod: &str, arguments: &Arguments, (fault, done): (Fault, &str)) -> Outcome {
    let pod = find(cluster, &arguments.key(Kind::Pod, pod))?;
    let container = cluster.inject(&pod, arguments.flag("container"), fault);
    let container = container.ok_or(format!("{} has no such container running", pod.key()))?;
    Ok(format!("{} container {container} {done}\n", pod.key()))
}

fn find(cluster: &Cluster, key: &Key) -> Result<Object, String> {
    cluster.get(key).cloned().map_err(|error| error.message)
}
