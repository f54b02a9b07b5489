//! `kubectl rollout history`

use api::{Kind, Object, rollout};

use super::revisions::{Revision, revisions};
use super::{SHARED, USAGE, workloads};
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Result, fail};
use crate::print::TabWriter;
use crate::task::Outcome;
use crate::write::Client;
use crate::{Context, describe};

pub const COMMAND: Command = Command {
    name: "history",
    about: "List the revisions that are kept",
    usage: USAGE,
    examples: "rollout history deployment/web
        rollout history deployment/web --revision=2",
    flags: &[flags::FILES, flags::OUTPUT, SHARED, &[Flag::number("revision", "Show this revision's template")]],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::typed(args, context)?;
    let wanted = args.number("revision").unwrap_or(0);
    if wanted < 0 {
        fail!("revision must be a positive integer: {wanted}");
    }
    workloads(args, context)?.each(&mut |workload| {
        let mut revisions = revisions(workload, "history", context.cluster)?;
        let is_empty = revisions.is_empty();
        revisions.retain(|revision| wanted == 0 || revision.number == wanted);
        let text = match &revisions[..] {
            [] if !is_empty => fail!("unable to find the specified revision"),
            _ if args.has("output") => {
                return revisions.iter().try_for_each(|it| client.report(&it.holder, "", context));
            }
            [] => "No rollout history found.".into(),
            [revision] if wanted > 0 => detail(workload, revision),
            _ => table(&revisions),
        };
        let heading = if wanted > 0 { format!("with revision #{wanted}") } else { String::new() };
        context.say(&format!("{} {heading}\n{text}", workload.key()));
        Ok(())
    })
}

fn change_cause(revision: &Revision) -> Option<&str> {
    revision.holder.annotations()[rollout::CHANGE_CAUSE].as_str().filter(|cause| !cause.is_empty())
}

fn table(revisions: &[Revision]) -> String {
    let row = |it: &Revision| format!("{}\t{}\n", it.number, change_cause(it).unwrap_or("<none>"));
    let rows: String = revisions.iter().map(row).collect();
    TabWriter::for_descriptions().align(&format!("REVISION\tCHANGE-CAUSE\n{rows}"))
}

fn detail(workload: &Object, revision: &Revision) -> String {
    let mut template = revision.template.clone();
    if let (Kind::Deployment, Some(cause)) = (workload.kind(), change_cause(revision)) {
        template["metadata"]["annotations"].set(rollout::CHANGE_CAUSE, cause);
    }
    describe::pod_template(&template)
}
