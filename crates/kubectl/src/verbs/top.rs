//! `kubectl top`

use std::cmp::Reverse;
use std::collections::BTreeMap;

use api::{Key, Object, Order, Quantity};
use cluster::{Cluster, Usage};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::print::TabWriter;
use crate::target;
use crate::task::Outcome;

const SHARED: &[Flag] =
    &[flags::NO_HEADERS, flags::SELECTOR, Flag::text("sort-by", "The heaviest first").choices(&["cpu", "memory"])];

pub const COMMAND: Command = Command {
    name: "top",
    about: "Show the CPU and memory in use, which follow the simulated traffic",
    subcommands: &[&NODE, &POD],
    run: super::show_help,
    ..Command::BLANK
};

const NODE: Command = Command {
    name: "node",
    aliases: &["nodes", "no"],
    about: "Show what the Pods of each node use",
    usage: "[NAME]",
    examples: "top nodes",
    flags: &[SHARED],
    operands: Operands::Nodes,
    run: nodes,
    ..Command::BLANK
};

const POD: Command = Command {
    name: "pod",
    aliases: &["pods", "po"],
    about: "Show what each Pod uses",
    usage: "[NAME]",
    examples: "top pods -l app=web --sort-by=cpu",
    flags: &[
        SHARED,
        &[
            flags::ALL_NAMESPACES,
            flags::FIELD_SELECTOR,
            Flag::switch("containers", "A row for each container"),
            Flag::not_simulated("sum"),
        ],
    ],
    operands: Operands::Pod,
    run: pods,
    ..Command::BLANK
};

/// Thousandths of a core, and bytes.
#[derive(Clone, Copy, Default)]
struct Load(i64, i64);

impl Load {
    fn of(usages: &[Usage]) -> Self {
        Self(usages.iter().map(|it| it.millicores).sum(), usages.iter().map(|it| it.memory_bytes).sum())
    }

    fn cells(self) -> [String; 2] {
        [format!("{}m", self.0), format!("{}Mi", self.1 >> 20)]
    }
}

fn chosen(kind: &str, args: &Args, context: &mut Context) -> Result<Vec<Object>> {
    if args.words().len() > 1 || (args.has("selector") && !args.words().is_empty()) {
        fail!("only one of NAME or selector can be provided");
    }
    let words = [&[kind.to_owned()], args.words()].concat();
    target::Query::listing(&words, args, context)?.find(context.cluster).all()
}

fn pods(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (pods, loads) = (chosen("pods", args, context)?, context.cluster.loads());
    let (everywhere, by_container) = (args.is_on("all-namespaces"), args.is_on("containers"));
    let mut rows = Vec::new();
    for pod in &pods {
        let usages = context.cluster.metrics(pod, &loads);
        for part in usages.chunks(if by_container { 1 } else { usages.len().max(1) }) {
            let names =
                [everywhere.then(|| pod.namespace()), Some(pod.name()), by_container.then(|| &part[0].container)];
            let names = names.into_iter().flatten().map(ToString::to_string);
            rows.push((Load::of(part), names.chain(Load::of(part).cells()).collect()));
        }
    }
    match pods.first() {
        None => context.note_nothing_found(args),
        Some(_) if rows.is_empty() => fail!("metrics not available yet"),
        Some(_) => {
            let prefix =
                [everywhere.then_some("NAMESPACE\t"), by_container.then_some("POD\t")].map(Option::unwrap_or_default);
            print(&(prefix.concat() + "NAME\tCPU(cores)\tMEMORY(bytes)"), rows, args, context)?;
        }
    }
    Ok(Outcome::Done)
}

fn nodes(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (nodes, loads) = (chosen("nodes", args, context)?, context.cluster.loads());
    let rows = nodes.iter().map(|node| node_row(context.cluster, node, &loads)).collect();
    print("NAME\tCPU(cores)\tCPU(%)\tMEMORY(bytes)\tMEMORY(%)", rows, args, context)?;
    Ok(Outcome::Done)
}

fn node_row(cluster: &Cluster, node: &Object, loads: &BTreeMap<Key, i64>) -> (Load, Vec<String>) {
    let usages: Vec<_> = cluster.store().pods_on(node.name()).flat_map(|pod| cluster.metrics(pod, loads)).collect();
    let (load, room) = (Load::of(&usages), |name: &str| Quantity::read(&node.status()["allocatable"][name]));
    let percent = |used: i64, room: i64| format!("{}%", used.saturating_mul(100) / room.max(1));
    let [cpu, memory] = load.cells();
    let cells = match cluster.is_connected(node.name()) {
        true => [cpu, percent(load.0, room("cpu").milli()), memory, percent(load.1, room("memory").whole())],
        false => ["<unknown>"; 4].map(String::from),
    };
    (load, [node.name().to_string()].into_iter().chain(cells).collect())
}

fn print(heading: &str, mut rows: Vec<(Load, Vec<String>)>, args: &Args, context: &mut Context) -> Result<()> {
    match args.text("sort-by") {
        "" => {}
        "cpu" => rows.order_by_key(|(load, _)| Reverse(load.0)),
        "memory" => rows.order_by_key(|(load, _)| Reverse(load.1)),
        _ => fail!("--sort-by accepts only cpu or memory"),
    }
    let heading = (!args.is_on("no-headers")).then(|| heading.to_owned());
    let text: String =
        heading.into_iter().chain(rows.iter().map(|(_, cells)| cells.join("\t"))).map(|line| line + "\t\n").collect();
    context.io.out(&TabWriter::for_tables().align(&text));
    Ok(())
}
