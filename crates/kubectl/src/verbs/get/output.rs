//! The formats of `kubectl get`, printed a batch of objects at a time.

use api::{Object, Time, value};
use shell::Io;

use crate::Context;
use crate::cli::Args;
use crate::error::Result;
use crate::print::table::Table;
use crate::print::{CustomColumns, Printer, TabWriter};

#[derive(Clone)]
pub enum Format {
    Table(Table),
    Columns(CustomColumns),
    Whole(Printer),
}

impl Format {
    /// `None` for a table, whose columns depend on the kind.
    pub fn parse(args: &Args, io: &mut Io) -> Result<Option<Self>> {
        let output = args.text("output");
        if let Some(columns) = CustomColumns::parse(args, io)? {
            return Ok(Some(Self::Columns(columns)));
        }
        match (Printer::recognize(args, io)?, output) {
            (Some(printer), _) => Ok(Some(Self::Whole(printer))),
            (None, "" | "wide") => Ok(None),
            (None, _) => {
                let allowed = format!("custom-columns,custom-columns-file,{}", Printer::FORMATS);
                Err(Printer::unknown(output, &allowed.replace("yaml", "wide,yaml")))
            }
        }
    }
}

#[derive(Clone)]
pub struct Output {
    format: Format,
    tabs: TabWriter,
    owes_heading: bool,
    shows_events: bool,
}

impl Output {
    pub fn new(format: Format, args: &Args) -> Self {
        let (owes_heading, shows_events) = (!args.is_on("no-headers"), args.is_on("output-watch-events"));
        Self { format, tabs: TabWriter::for_tables(), owes_heading, shows_events }
    }

    /// To a watch, the objects that are there at its start are added.
    pub fn print(&mut self, objects: &[Object], context: &mut Context) -> Result<()> {
        self.print_event("ADDED", objects, context)
    }

    pub fn print_event(&mut self, event: &str, objects: &[Object], context: &mut Context) -> Result<()> {
        let (mut text, now) = (self.take_heading(), context.cluster.now());
        let printed = objects.iter().try_for_each(|object| self.entry(event, object, now).map(|entry| text += &entry));
        context.io.out(&if matches!(self.format, Format::Whole(_)) { text } else { self.tabs.align(&text) });
        printed
    }

    fn take_heading(&mut self) -> String {
        match &self.format {
            _ if !std::mem::take(&mut self.owes_heading) => String::new(),
            Format::Table(table) if self.shows_events => format!("EVENT\t{}", table.heading()),
            Format::Table(table) => table.heading(),
            Format::Columns(columns) => columns.heading(),
            Format::Whole(_) => String::new(),
        }
    }

    fn entry(&mut self, event: &str, object: &Object, now: Time) -> Result<String> {
        match (&mut self.format, self.shows_events) {
            (Format::Table(table), true) => Ok(format!("{event:8}\t{}", table.row(object, now))),
            (Format::Table(table), false) => Ok(table.row(object, now)),
            (Format::Columns(columns), true) => columns.row(&value!({"object": object.to_value(), "type": event})),
            (Format::Columns(columns), false) => columns.row(object),
            (Format::Whole(printer), true) => printer.print_event(event, object),
            (Format::Whole(printer), false) => printer.print(object),
        }
    }
}
