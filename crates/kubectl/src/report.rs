//! What every verb that writes shares: dry runs, the server's warnings, and the line that says what was done.

use api::{Key, Object};
use cluster::{FieldValidation, WriteOptions, Written};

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
        let mut notice = |line: u32, text: &str| {
            let stamp = context.cluster.now().timestamp().strftime("%m%d %H:%M:%S");
            context.complain(&format!("W{stamp}.000000       1 helpers.go:{line}] {text}"));
        };
        Ok(match args.text("dry-run") {
            "" | "none" => Self::No,
            "client" => Self::Client,
            "server" => Self::Server,
            "unchanged" => {
                notice(731, "--dry-run is deprecated and can be replaced with --dry-run=client.");
                Self::Client
            }
            value @ ("true" | "false") => {
                let (word, choice) = if value == "true" { ("client", Self::Client) } else { ("none", Self::No) };
                let advice = format!("can be replaced with --dry-run={word}.");
                notice(745, &format!("--dry-run={value} is deprecated (boolean value) and {advice}"));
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

/// Reads `--dry-run`, `--validate` and `-o`.
#[derive(Clone)]
pub struct Report {
    pub dry_run: DryRun,
    validation: FieldValidation,
    format: String,
}

impl Report {
    pub fn new(args: &Args, context: &mut Context) -> Result<Self> {
        let validation = match args.text("validate") {
            "strict" | "true" => FieldValidation::Strict,
            "" | "warn" => FieldValidation::Warn,
            "ignore" | "false" => FieldValidation::Ignore,
            other => {
                fail!("invalid - validate option {other:?}; must be one of: strict (or true), warn, ignore (or false)")
            }
        };
        Ok(Self { dry_run: DryRun::new(args, context)?, validation, format: args.text("output").into() })
    }

    pub fn write_options(&self) -> WriteOptions {
        WriteOptions {
            dry_run: self.dry_run != DryRun::No,
            field_validation: self.validation,
            ..WriteOptions::default()
        }
    }

    /// `deployment.apps/web scaled`, or the object as `-o` asks.
    pub fn print(&self, object: &Object, done: &str, context: &mut Context) -> Result<()> {
        let key: &Key = object.key();
        match self.format.as_str() {
            "name" => context.say(&key.to_string()),
            _ => context.say(&format!("{key} {done}{}", self.dry_run.suffix())),
        }
        Ok(())
    }
}

/// Prints the server's warnings about a write, and gives the object.
pub fn heed(written: Written, context: &mut Context) -> Object {
    written.warnings.iter().for_each(|warning| context.warn(warning));
    written.object
}
