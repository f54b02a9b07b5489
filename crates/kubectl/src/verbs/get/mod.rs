//! `kubectl get`

mod output;
mod watch;

use api::{Kind, Object, Version};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::print::table::Table;
use crate::print::{self, Unsorted};
use crate::target::{Found, Query, Target};
use crate::task::Outcome;
use output::{Format, Output};

pub const COMMAND: Command = Command {
    name: "get",
    about: "List objects, or print them whole",
    usage: "(TYPE[,TYPE…] [NAME…] | TYPE/NAME… | -f FILE)",
    examples: "get pods -o wide
        get deployments,replicasets,pods -l app=web
        get deployment web -o yaml
        get pods --watch
        get pods -o jsonpath='{.items[*].metadata.name}'",
    flags: &[
        &[Flag::text("output", "Print the objects in this format").short('o').choices(&[
            "custom-columns=",
            "go-template=",
            "json",
            "jsonpath=",
            "name",
            "wide",
            "yaml",
        ])],
        flags::TEMPLATE,
        flags::FILES,
        &[
            flags::ALL_NAMESPACES,
            flags::SELECTOR,
            flags::FIELD_SELECTOR,
            flags::CHUNK_SIZE,
            flags::NO_HEADERS,
            Flag::switch("watch", "After the list, print each change until you press Ctrl-C").short('w'),
            Flag::switch("watch-only", "Print each change, without the list"),
            Flag::switch("output-watch-events", "Mark each change as ADDED, MODIFIED or DELETED"),
            Flag::text("label-columns", "Add a column for each of these labels").short('L'),
            Flag::switch("show-labels", "Add a column with all the labels"),
            Flag::switch("show-kind", "Put the kind before each name"),
            Flag::text("sort-by", "Order by this field, such as .metadata.creationTimestamp"),
            Flag::switch("ignore-not-found", "Say nothing of an object that does not exist"),
            Flag::switch("server-print", "Let the server choose the columns").default("true"),
            Flag::not_simulated("raw"),
            Flag::not_simulated("subresource"),
        ],
    ],
    operands: Operands::Objects,
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let is_watching = args.is_on("watch") || args.is_on("watch-only");
    check(args, context)?;
    if args.is_on("output-watch-events") && !is_watching {
        fail!("--output-watch-events option can only be used with --watch or --watch-only");
    }
    let query = Query::listing(args.words(), args, context)?;
    query.warn_of_types(args.words(), context);
    let mut found = query.find(context.cluster);
    if args.is_on("ignore-not-found") {
        found.errors.retain(|error| !error.is_not_found());
    }
    if is_watching {
        return watch::start(query, found, args, context);
    }
    match Format::parse(args, &mut context.io)? {
        None => print_tables(&query, &found, args, context)?,
        Some(_) if found.objects.is_empty() && (query.is_single() || args.is_on("ignore-not-found")) => {}
        Some(format) => print_as(format, &query, found.objects, args, context)?,
    }
    Error::all(found.errors).map(|()| Outcome::Done)
}

fn check(args: &Args, context: &mut Context) -> Result<()> {
    if args.words().is_empty() && !args.has("filename") && !args.is_on("watch") {
        context.complain(&format!(
            "You must specify the type of resource to get. {}\n",
            super::discovery::SEE_API_RESOURCES
        ));
        return Err(args.usage_error(
            "Required resource not specified.\nUse \"kubectl explain <resource>\" for a detailed description of that \
             resource (e.g. kubectl explain pods).",
        ));
    }
    match args.get("output") {
        Some(output) if output != "wide" && args.is_on("show-labels") => {
            fail!("--show-labels option cannot be used with {output} printer")
        }
        _ => Ok(()),
    }
}

fn print_as(format: Format, query: &Query, mut objects: Vec<Object>, args: &Args, context: &mut Context) -> Result<()> {
    if let Some(path) = args.get("sort-by").filter(|_| !query.is_single()) {
        print::sort_by(&mut objects, path)?;
    }
    let Format::Whole(mut printer) = format else { return Output::new(format, args).print(&objects, context) };
    let asks_for_v1 = args.words().iter().any(|word| word.contains(".v1.autoscaling"));
    let present = |object: &Object| match object.kind() {
        Kind::HorizontalPodAutoscaler if asks_for_v1 => Version::AutoscalingV1.present(object),
        _ => object.to_value(),
    };
    let whole = match &objects[..] {
        [object] if query.is_single() && !args.list("filename").contains(&"-") => present(object),
        _ => print::list(objects.iter().map(present).collect()),
    };
    context.io.out(&printer.print(&whole)?);
    Ok(())
}

/// A table for each run of objects of one kind.
fn print_tables(query: &Query, found: &Found, args: &Args, context: &mut Context) -> Result<()> {
    let listed = query.targets.iter().filter(|target| matches!(target, Target::Matching(_))).map(Target::kind);
    let named = found.objects.iter().filter(|_| !query.is_listing()).map(Object::kind);
    let mut kinds: Vec<_> = listed.chain(named).collect();
    if let Some(path) = args.get("sort-by").filter(|_| kinds.len() > 1) {
        return Err(print::refuse_to_sort_tables(path));
    }
    kinds.dedup();
    let mut has_printed = false;
    for run in found.objects.chunk_by(|a, b| a.kind() == b.kind()) {
        let mut objects = run.to_vec();
        if let Some(path) = args.get("sort-by").filter(|_| run.len() > 1) {
            match print::sort_by(&mut objects, path) {
                // kubectl drops this error, and the table with it.
                Err(Unsorted::Path(_)) => continue,
                sorted => sorted?,
            }
        }
        if std::mem::replace(&mut has_printed, true) && !args.is_on("no-headers") {
            context.say("");
        }
        let table = Table::new(run[0].kind(), args);
        let table = if kinds.len() > 1 { table.among_others() } else { table };
        Output::new(Format::Table(table), args).print(&objects, context)?;
    }
    if !has_printed && found.errors.is_empty() && !args.is_on("ignore-not-found") {
        match kinds.iter().all(|kind| kind.is_namespaced()) {
            true => context.note_nothing_found(args),
            false => context.complain("No resources found"),
        }
    }
    Ok(())
}
