//! `kubectl api-resources` and `kubectl api-versions`, which list what is simulated.

use api::{Kind, Order};

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::print::{Printer, TabWriter};
use crate::target::kinds_named;
use crate::task::Outcome;

pub const SEE_API_RESOURCES: &str = "Use \"kubectl api-resources\" for a complete list of supported resources.";

pub const API_RESOURCES: Command = Command {
    name: "api-resources",
    about: "List the kinds of object that this cluster has",
    examples: "api-resources --api-group=apps
        api-resources --namespaced=false",
    flags: &[&[
        Flag::text("output", "Print more columns, or only the names").short('o').choices(&["name", "wide"]),
        Flag::text("api-group", "Only the kinds of this group, such as apps"),
        Flag::switch("namespaced", "Only the kinds that live in a namespace, or with =false the others"),
        Flag::text("verbs", "Only the kinds that take all these verbs"),
        Flag::text("categories", "Only the kinds in this category").choices(&["all"]),
        Flag::text("sort-by", "Order by this column").choices(&["kind", "name"]),
        Flag::switch("cached", "").moot(),
        flags::NO_HEADERS,
    ]],
    run: list_resources,
    ..Command::BLANK
};

pub const API_VERSIONS: Command = Command {
    name: "api-versions",
    about: "List the API versions that this cluster serves",
    run: list_versions,
    ..Command::BLANK
};

fn list_resources(args: &Args, context: &mut Context) -> Result<Outcome> {
    expect_no_words(args)?;
    let in_all = kinds_named("all")?;
    let category = |kind: Kind| if in_all.contains(&kind) { "all" } else { "" };
    let mut kinds = Kind::ALL.to_vec();
    kinds.retain(|kind| {
        (!args.has("api-group") || kind.group() == args.text("api-group"))
            && (!args.has("namespaced") || kind.is_namespaced() == args.is_on("namespaced"))
            && args.list("verbs").iter().all(|wanted| verbs(*kind).split(',').any(|verb| verb == *wanted))
            && args.list("categories").iter().all(|wanted| *wanted == category(*kind))
    });
    let order = match args.text("sort-by") {
        "" => Kind::group,
        "name" => Kind::plural,
        "kind" => Kind::name,
        _ => fail!("--sort-by accepts only name or kind"),
    };
    kinds.order_by_key(|kind| order(*kind));
    let width = match args.text("output") {
        "" => 5,
        "wide" => 7,
        "name" => {
            kinds.iter().for_each(|kind| context.say(&kind.resource()));
            return Ok(Outcome::Done);
        }
        output @ ("json" | "yaml") => return Err(Error::not_simulated(&format!("api-resources -o {output}"))),
        output => return Err(Printer::unknown(output, "json,name,wide,yaml")),
    };
    let mut text = String::new();
    if !args.is_on("no-headers") {
        text = ["NAME", "SHORTNAMES", "APIVERSION", "NAMESPACED", "KIND", "VERBS", "CATEGORIES"][..width].join("\t")
            + "\n";
    }
    for kind in kinds {
        let (short, namespaced) = (kind.short_names().join(","), kind.is_namespaced().to_string());
        let cells = [kind.plural(), &short, kind.api_version(), &namespaced, kind.name(), verbs(kind), category(kind)];
        text += &(cells[..width].join("\t") + "\n");
    }
    context.io.out(&TabWriter::for_tables().align(&text));
    Ok(Outcome::Done)
}

fn list_versions(args: &Args, context: &mut Context) -> Result<Outcome> {
    expect_no_words(args)?;
    let mut versions: Vec<_> = Kind::ALL.iter().map(|kind| kind.api_version()).chain(["autoscaling/v1"]).collect();
    versions.order();
    versions.dedup();
    context.say(&versions.join("\n"));
    Ok(Outcome::Done)
}

fn expect_no_words(args: &Args) -> Result<()> {
    match args.words() {
        [] => Ok(()),
        words => Err(args.usage_error(&format!("unexpected arguments: [{}]", words.join(" ")))),
    }
}

fn verbs(kind: Kind) -> &'static str {
    match kind {
        Kind::Namespace => "create,delete,get,list,patch,update,watch",
        _ => "create,delete,deletecollection,get,list,patch,update,watch",
    }
}
