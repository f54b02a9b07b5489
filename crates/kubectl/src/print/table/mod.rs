//! The tables of `kubectl get`.

pub(crate) mod cells;
mod columns;

use api::{Kind, Object, Time};

use super::cell;
use crate::cli::Args;
use columns::Column;

/// Which columns a table of one kind has. Its lines come with tabs, for a [`super::TabWriter`] to align.
#[derive(Clone)]
pub struct Table {
    kind: Kind,
    columns: Vec<Column>,
    label_columns: Vec<String>,
    shows_namespace: bool,
    shows_kind: bool,
    shows_labels: bool,
}

impl Table {
    pub fn new(kind: Kind, args: &Args) -> Self {
        let is_wide = args.text("output") == "wide";
        let columns = if args.is_on("server-print") { columns::of(kind) } else { columns::PLAIN };
        Self {
            kind,
            columns: columns.iter().copied().filter(|column| is_wide || !column.is_wide).collect(),
            label_columns: args.list("label-columns").into_iter().map(String::from).collect(),
            shows_namespace: kind.is_namespaced() && args.is_on("all-namespaces"),
            shows_kind: args.is_on("show-kind"),
            shows_labels: args.is_on("show-labels"),
        }
    }

    /// Among tables of other kinds, each name has its kind before it.
    pub fn among_others(self) -> Self {
        Self { shows_kind: true, ..self }
    }

    pub fn heading(&self) -> String {
        let label = |key: &String| key.rsplit('/').next().unwrap_or_default().to_uppercase();
        let own = self.columns.iter().map(|column| column.heading.into());
        let namespace = self.shows_namespace.then(|| "NAMESPACE".into());
        let labels = self.label_columns.iter().map(label).chain(self.shows_labels.then(|| "LABELS".into()));
        line(&namespace.into_iter().chain(own).chain(labels).collect::<Vec<_>>())
    }

    pub fn row(&self, object: &Object, now: Time) -> String {
        let own = self.columns.iter().map(|column| match column.read(object, now) {
            name if self.shows_kind && column.heading == "NAME" => format!("{}/{name}", self.kind.qualified()),
            text => text,
        });
        let namespace = self.shows_namespace.then(|| object.namespace().as_str().into());
        let labels = self.label_columns.iter().map(|key| cell::text(&object.labels()[key.as_str()]));
        let labels = labels.chain(self.shows_labels.then(|| cell::labels(object.labels())));
        line(&namespace.into_iter().chain(own).chain(labels).collect::<Vec<_>>())
    }
}

/// A cell ends at its first line break.
fn line(cells: &[String]) -> String {
    let mut line = String::new();
    for text in cells {
        match text.split_once(['\n', '\r', '\x0c']) {
            Some((first, _)) => line.extend([first, "...\t"]),
            None => line.extend([text, "\t"]),
        }
    }
    line.pop();
    line + "\n"
}
