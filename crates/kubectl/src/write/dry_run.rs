//! `--dry-run`

use crate::Context;
use crate::cli::Args;
use crate::error::{Result, fail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DryRun {
    No,
    Client,
    Server,
}

impl DryRun {
    pub fn new(args: &Args, context: &mut Context) -> Result<Self> {
        Ok(match args.text("dry-run") {
            "" | "none" => Self::No,
            "client" => Self::Client,
            "server" => Self::Server,
            "unchanged" => {
                context.log_warning(
                    "helpers.go:731",
                    "--dry-run is deprecated and can be replaced with --dry-run=client.",
                );
                Self::Client
            }
            value @ ("true" | "false") => {
                let (source, word, choice) = match value {
                    "true" => ("helpers.go:745", "client", Self::Client),
                    _ => ("helpers.go:748", "none", Self::No),
                };
                let advice = format!("can be replaced with --dry-run={word}.");
                context.log_warning(source, &format!("--dry-run={value} is deprecated (boolean value) and {advice}"));
                choice
            }
            other => fail!("Invalid dry-run value ({other}). Must be \"none\", \"server\", or \"client\"."),
        })
    }

    /// What follows `created` or `deleted`.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::No => "",
            Self::Client => " (dry run)",
            Self::Server => " (server dry run)",
        }
    }
}
