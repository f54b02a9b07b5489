//! `kubectl events`

use api::{Key, Kind, Object, Text, Time, value};
use cluster::{Change, Cluster, WatchId};

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::print::{Printer, TabWriter, cell, event};
use crate::target::parse_reference;
use crate::task::{Outcome, Progress, Task, Wait};

pub const COMMAND: Command = Command {
    name: "events",
    about: "List what has happened, oldest first",
    usage: "[--for TYPE/NAME] [--watch]",
    examples: "events --for deployment/web
        events --types=Warning --watch",
    flags: &[
        flags::OUTPUT,
        &[
            Flag::text("for", "Only the events of this object, as TYPE/NAME"),
            Flag::text("types", "Only events of these types").choices(&["Normal", "Warning"]),
            Flag::switch("watch", "After the list, print each new event until you press Ctrl-C").short('w'),
            flags::ALL_NAMESPACES,
            flags::NO_HEADERS,
            flags::CHUNK_SIZE,
        ],
    ],
    run,
    ..Command::BLANK
};

#[derive(Clone)]
struct Listing {
    /// `None` for every namespace.
    namespace: Option<Text>,
    about: Option<Key>,
    types: Vec<String>,
    printer: Option<Printer>,
    tabs: TabWriter,
    owes_heading: bool,
}

#[derive(Clone)]
struct Watch(WatchId, Listing);

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut listing = Listing::new(args, context)?;
    let mut events: Vec<_> = context.cluster.store().all(Kind::Event).filter(|it| listing.wants(it)).cloned().collect();
    if args.is_on("watch") {
        events.iter().try_for_each(|event| listing.print_one(event, context))?;
        return Ok(Outcome::pending(Watch(context.cluster.open_watch(Kind::Event), listing)));
    }
    event::sort(&mut events, event::last_seen);
    match (&listing.namespace, &mut listing.printer) {
        (None, _) if events.is_empty() => context.complain("No events found."),
        (Some(namespace), _) if events.is_empty() => {
            context.complain(&format!("No events found in {namespace} namespace."))
        }
        (_, Some(printer)) if printer.is_name() => {}
        (_, Some(printer)) => {
            let items: Vec<_> = events.iter().map(Object::to_value).collect();
            let list = value!({"apiVersion": "v1", "items": items, "kind": "EventList", "metadata": {}});
            context.io.out(&printer.print(&list)?);
        }
        (_, None) => listing.print_rows(&events, context),
    }
    Ok(Outcome::Done)
}

impl Listing {
    fn new(args: &Args, context: &mut Context) -> Result<Self> {
        let about = match args.get("for") {
            Some(word) if !word.contains('/') => fail!("--for must be in resource/name form"),
            Some(word) => Some(parse_reference(word, "").map_err(|error| Error::Verbatim(error.message()))?),
            None => None,
        };
        let types: Vec<_> = args.list("types").iter().map(|kind| kind.to_ascii_lowercase()).collect();
        if types.iter().any(|kind| kind != "normal" && kind != "warning") {
            fail!("valid --types are Normal or Warning");
        }
        Ok(Self {
            namespace: (!args.is_on("all-namespaces")).then(|| context.namespace(args)),
            about,
            types,
            printer: Printer::new(args, &mut context.io)?,
            tabs: TabWriter::for_tables(),
            owes_heading: !args.is_on("no-headers"),
        })
    }

    fn wants(&self, event: &Object) -> bool {
        let subject = &event["involvedObject"];
        self.namespace.as_ref().is_none_or(|namespace| namespace == event.namespace())
            && self.about.as_ref().is_none_or(|key| subject["kind"] == key.kind.name() && subject["name"] == *key.name)
            && (self.types.is_empty() || self.types.contains(&event["type"].str().to_ascii_lowercase()))
    }

    fn print_one(&mut self, event: &Object, context: &mut Context) -> Result<()> {
        match &mut self.printer {
            Some(printer) => context.io.out(&printer.print(event)?),
            None => self.print_rows(std::slice::from_ref(event), context),
        }
        Ok(())
    }

    fn print_rows(&mut self, events: &[Object], context: &mut Context) {
        let skipped = usize::from(self.namespace.is_some());
        let mut text = String::new();
        if std::mem::take(&mut self.owes_heading) {
            text = ["NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE\n"][skipped..].join("\t");
        }
        text.extend(events.iter().map(|event| row(event, context.cluster.now())[skipped..].join("\t") + "\n"));
        context.io.out(&self.tabs.align(&text));
    }
}

fn row(event: &Object, now: Time) -> [String; 6] {
    [
        event.namespace().as_str().into(),
        event::interval(event, now),
        cell::text(&event["type"]),
        cell::text(&event["reason"]),
        cell::reference(&event["involvedObject"]),
        event["message"].str().trim().into(),
    ]
}

impl Task for Watch {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        let Self(id, listing) = self;
        for event in context.cluster.read_watch(*id).iter().filter_map(Change::after) {
            if listing.wants(event) {
                listing.print_one(event, context)?;
            }
        }
        Ok(Progress::Waiting { until: None })
    }

    fn waiting_for(&self) -> Wait {
        Wait::Changes { resource: Kind::Event.plural().into() }
    }

    fn close(&mut self, cluster: &mut Cluster) {
        cluster.close_watch(self.0);
    }
}
