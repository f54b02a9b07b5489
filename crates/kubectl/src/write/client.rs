//! Writing to the server as the command's flags ask, and saying what was done.

use std::cell::RefCell;
use std::collections::BTreeSet;

use api::patch::PatchType;
use api::schema::Type;
use api::validation::ENDPOINTS_DEPRECATED;
use api::{ApiError, Key, Kind, Object, Text, Value, Version, rollout, yaml};
use cluster::{FieldValidation, WriteOptions, Written};

use super::{DryRun, last_applied};
use crate::Context;
use crate::cli::Args;
use crate::error::{Result, fail};
use crate::print::{self, Printer};

type Answer = std::result::Result<Written, ApiError>;

/// Reads `--dry-run`, `--local`, `--validate`, `--record`, `--save-config` and `-o`.
#[derive(Clone)]
pub struct Client {
    pub dry_run: DryRun,
    args: Args,
    namespace: Text,
    field_validation: FieldValidation,
    printer: Option<Printer>,
    is_typed: bool,
    warned: RefCell<BTreeSet<Text>>,
}

impl Client {
    pub fn new(args: &Args, context: &mut Context) -> Result<Self> {
        let dry_run = DryRun::new(args, context)?;
        if args.is_on("local") && dry_run == DryRun::Server {
            fail!("cannot specify --local and --dry-run=server - did you mean --dry-run=client?");
        }
        let field_validation = match args.text("validate") {
            "strict" | "true" => FieldValidation::Strict,
            "" | "warn" => FieldValidation::Warn,
            "ignore" | "false" => FieldValidation::Ignore,
            other => {
                fail!("invalid - validate option {other:?}; must be one of: strict (or true), warn, ignore (or false)")
            }
        };
        let printer = Printer::new(args, &mut context.io)?;
        Ok(Self {
            dry_run,
            args: args.clone(),
            namespace: context.namespace(args),
            field_validation,
            printer,
            is_typed: false,
            warned: RefCell::default(),
        })
    }

    /// For a verb that holds its objects as Go structs, which shows in the order of fields in `-o json`.
    pub fn typed(args: &Args, context: &mut Context) -> Result<Self> {
        Ok(Self { is_typed: true, ..Self::new(args, context)? })
    }

    /// Whether writes stop short of the server.
    pub fn is_offline(&self) -> bool {
        self.dry_run == DryRun::Client || self.args.is_on("local")
    }

    /// Whether `-o` asks for whole objects.
    pub fn prints_objects(&self) -> bool {
        self.printer.as_ref().is_some_and(|printer| !printer.is_name())
    }

    pub fn prints_names(&self) -> bool {
        self.printer.as_ref().is_some_and(Printer::is_name)
    }

    pub fn create(&self, kind: Kind, value: Value, context: &mut Context) -> Result<Object> {
        let mut value = self.noted(value);
        if self.is_offline() {
            return Ok(Object::new(kind, value));
        }
        if kind.is_namespaced() {
            value["metadata"].set_default("namespace", &self.namespace);
        }
        let options = self.options(&value);
        self.heed(kind, context.cluster.create(kind, value, options), options, context)
    }

    pub fn update(&self, kind: Kind, value: Value, context: &mut Context) -> Result<Object> {
        let value = self.noted(value);
        if self.is_offline() {
            return Ok(Object::new(kind, value));
        }
        let options = self.options(&value);
        self.heed(kind, context.cluster.update(kind, value, options), options, context)
    }

    /// Sends a change to an object that was just read. Like the patch that kubectl sends, it does not insist on the
    /// version that was read, but only on any `--resource-version`.
    pub fn amend(&self, kind: Kind, mut value: Value, context: &mut Context) -> Result<Object> {
        if !self.is_offline() {
            value["metadata"].set("resourceVersion", self.args.get("resource-version"));
        }
        self.update(kind, value, context)
    }

    /// `like` is an object in the API version that the patch is written against.
    pub fn patch(&self, like: &Object, how: PatchType, patch: &Value, context: &mut Context) -> Result<Object> {
        let options = self.options(like);
        self.heed(like.kind(), context.cluster.patch(like.key(), how, patch, options), options, context)
    }

    /// With the annotation of `--record`, if that is on.
    pub fn recorded(&self, mut value: Value) -> Value {
        if self.args.is_on("record") {
            value["metadata"]["annotations"].set(rollout::CHANGE_CAUSE, self.args.recorded());
        }
        value
    }

    /// With the annotations of `--record` and `--save-config`.
    pub fn noted(&self, value: Value) -> Value {
        let value = self.recorded(value);
        if self.args.is_on("save-config") { last_applied::noted(value) } else { value }
    }

    fn options(&self, value: &Value) -> WriteOptions {
        let version = Version::named(value["apiVersion"].str());
        WriteOptions { dry_run: self.dry_run == DryRun::Server, field_validation: self.field_validation, version }
    }

    /// `deployment.apps/web scaled`, or the object as `-o` asks.
    pub fn report(&mut self, object: &Object, done: &str, context: &mut Context) -> Result<()> {
        match &mut self.printer {
            Some(_) if self.is_typed && self.args.text("output") == "json" => {
                context.say(&yaml::to_typed_json(object, Type::of(object.kind())));
            }
            Some(printer) => context.io.out(&printer.print(object)?),
            None => self.announce(object.key(), done, context),
        }
        Ok(())
    }

    pub fn announce(&self, key: &Key, done: &str, context: &mut Context) {
        let unnamed = if key.name.is_empty() { "<unknown>" } else { "" };
        match self.printer {
            Some(_) => context.say(&format!("{key}{unnamed}")),
            None => context.say(&format!("{key}{unnamed} {done}{}", self.dry_run.suffix())),
        }
    }

    /// Prints one object as `-o` asks, or several as one List.
    pub fn print_together(&mut self, objects: &[Object], context: &mut Context) -> Result<()> {
        let whole = match objects {
            [] => return Ok(()),
            [only] => only.to_value(),
            _ => {
                let mut list = print::list(objects.iter().map(Object::to_value).collect());
                list["metadata"].remove("resourceVersion");
                list
            }
        };
        if let Some(printer) = &mut self.printer {
            context.io.out(&printer.print(&whole)?);
        }
        Ok(())
    }

    /// Prints the server's warnings, each once a command, and gives the object in the version of the request.
    fn heed(&self, kind: Kind, answer: Answer, options: WriteOptions, context: &mut Context) -> Result<Object> {
        let deprecation = (kind == Kind::Endpoints).then_some(ENDPOINTS_DEPRECATED);
        let others = answer.iter().flat_map(|written| &written.warnings).map(String::as_str);
        for warning in deprecation.into_iter().chain(others) {
            if self.warned.borrow_mut().insert(warning.into()) {
                context.warn(warning);
            }
        }
        Ok(Object::new(kind, options.version.present(&answer?.object)))
    }
}
