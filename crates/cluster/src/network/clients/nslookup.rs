//! `nslookup`. It follows the search list quietly, as BIND's does.

use lexopt::{Arg, Parser, ValueExt};
use shell::Io;

use super::{Ending, Origin, Outcome, not_simulated};
use crate::Cluster;
use crate::network::dns::{Answer, SERVER};

pub(super) fn run(parser: &mut Parser, cluster: &mut Cluster, origin: &Origin, io: &mut Io) -> Outcome {
    let name = match parser.next()?.ok_or("no name to look up")? {
        Arg::Value(name) => name.string()?,
        other => return Err(not_simulated(other)),
    };
    if let Some(more) = parser.next()? {
        return Err(not_simulated(more));
    }
    io.out(&format!("Server:\t\t{SERVER}\nAddress:\t{SERVER}#53\n\n"));
    let found = cluster.search(&name, &origin.namespace);
    let lines = match &found {
        Some((name, Answer::Addresses(all))) => {
            all.iter().map(|ip| format!("Name:\t{name}\nAddress: {ip}\n")).collect()
        }
        Some((name, Answer::Alias(alias))) => format!("{name}\tcanonical name = {}.\n", alias.trim_end_matches('.')),
        None => format!("** server can't find {name}: NXDOMAIN\n"),
    };
    io.out(&(lines + "\n"));
    Ok(Ending { status: found.is_none().into(), ..Ending::default() })
}
