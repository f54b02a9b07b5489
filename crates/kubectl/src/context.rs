//! Everything that a running command can reach.

use api::schema::Descriptions;
use api::{Hint, Text};
use cluster::Cluster;
use shell::Io;

use crate::cli::Args;
use crate::{Config, Editor};

pub struct Context<'a> {
    pub cluster: &'a mut Cluster,
    pub config: &'a mut Config,
    pub io: Io<'a>,
    /// Help for the reader, to be shown beside the output.
    pub hints: &'a mut Vec<Hint>,
    pub editor: &'a mut Editor,
    /// Nothing until the page has fetched them.
    pub descriptions: Option<&'a Descriptions>,
}

impl Context<'_> {
    /// Prints a line on standard output.
    pub(crate) fn say(&mut self, line: &str) {
        self.io.out(line);
        self.io.out("\n");
    }

    /// Prints a line on standard error.
    pub(crate) fn complain(&mut self, line: &str) {
        self.io.err(line);
        self.io.err("\n");
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        self.complain(&format!("Warning: {warning}"));
    }

    pub(crate) fn note_nothing_found(&mut self, args: &Args) {
        self.complain(&match args.is_on("all-namespaces") {
            true => "No resources found".into(),
            false => format!("No resources found in {} namespace.", self.namespace(args)),
        });
    }

    /// A warning in the form of kubectl's logger, which names the line of Go that it came from.
    pub(crate) fn log_warning(&mut self, source: &str, warning: &str) {
        let stamp = self.cluster.now().timestamp().strftime("%m%d %H:%M:%S");
        self.complain(&format!("W{stamp}.000000       1 {source}] {warning}"));
    }

    /// From `-n`, or else from the context.
    pub(crate) fn namespace(&self, args: &Args) -> Text {
        args.namespace(self.config).into()
    }
}
