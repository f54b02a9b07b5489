//! `kubectl label` and `kubectl annotate`

use api::{Object, Value, rollout, syntax};

use crate::Context;
use crate::cli::{Args, Command, Flag, Operands, flags};
use crate::error::{Error, Result, fail};
use crate::target::{self, Query, split_changes};
use crate::task::Outcome;
use crate::write::Client;

const BASE: Command = Command {
    usage: "(TYPE NAME | -f FILE) [KEY=VALUE | KEY-]...",
    flags: &[
        flags::FILES,
        flags::OUTPUT,
        &[
            flags::ALL,
            flags::ALL_NAMESPACES,
            flags::DRY_RUN,
            flags::FIELD_MANAGER,
            flags::FIELD_SELECTOR,
            flags::LOCAL,
            flags::RECORD,
            flags::SELECTOR,
            Flag::switch("list", "Print them, and change nothing"),
            Flag::switch("overwrite", "Change a key that already has a value"),
            Flag::text("resource-version", "Only if this is the object's version now"),
        ],
    ],
    operands: Operands::Objects,
    ..Command::BLANK
};

pub const LABEL: Command = Command {
    name: "label",
    about: "Add, change or remove labels",
    examples: "label pod web tier=front
        label pod web tier=back --overwrite
        label pod web tier-",
    run: |args, context| run(Mark::Label, args, context),
    ..BASE
};

pub const ANNOTATE: Command = Command {
    name: "annotate",
    about: "Add, change or remove annotations",
    examples: "annotate deployment web kubernetes.io/change-cause='move to 1.26'
        annotate deployment web owner-",
    run: |args, context| run(Mark::Annotation, args, context),
    ..BASE
};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Label,
    Annotation,
}

impl Mark {
    fn noun(self) -> &'static str {
        if self == Self::Label { "label" } else { "annotation" }
    }

    fn field(self) -> &'static str {
        if self == Self::Label { "labels" } else { "annotations" }
    }
}

struct Changes<'a> {
    mark: Mark,
    added: Vec<(&'a str, &'a str)>,
    removed: Vec<&'a str>,
}

fn run(mark: Mark, args: &Args, context: &mut Context) -> Result<Outcome> {
    let mut client = Client::new(args, context)?;
    let (words, changes) = split_changes(args.words(), mark.noun())?;
    let changes = Changes::parse(mark, changes)?;
    if words.is_empty() && !args.has("filename") {
        fail!("one or more resources must be specified as <resource> <name> or <resource>/<name>");
    }
    if changes.added.is_empty() && changes.removed.is_empty() && !args.is_on("list") {
        fail!("at least one {} update is required", mark.noun());
    }
    let is_single = args.has("filename") || Query::new(words, args, context)?.is_single();
    if args.has("resource-version") && !is_single {
        fail!("--resource-version may only be used with a single resource");
    }
    target::find(words, args, context)?.each(&mut |object| {
        let value = changes.made_to(object, args)?;
        if args.is_on("list") {
            list(mark, &Object::new(object.kind(), value), if is_single { "" } else { " " }, context);
            return Ok(());
        }
        let done = changes.verdict(object, &value, args);
        if mark == Mark::Label && !client.is_offline() {
            let absent = changes.removed.iter().filter(|key| object.labels()[**key].is_null());
            absent.for_each(|key| context.say(&format!("label {key:?} not found.")));
        }
        let updated = client.amend(object.kind(), value, context)?;
        client.report(&updated, done, context)
    })
}

/// An indented list gets a heading.
fn list(mark: Mark, object: &Object, indent: &str, context: &mut Context) {
    if !indent.is_empty() {
        let kind = object.kind();
        context.say(&format!("Listing {} for {kind}.{}/{}:", mark.field(), kind.group(), object.name()));
    }
    for (key, value) in object.metadata()[mark.field()].entries() {
        context.say(&format!("{indent}{key}={}", value.str()));
    }
}

impl<'a> Changes<'a> {
    fn parse(mark: Mark, words: &'a [String]) -> Result<Self> {
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for word in words {
            match (word.split_once('='), mark) {
                (None, _) => removed.push(word.strip_suffix('-').unwrap_or(word)),
                (Some((_, value)), Mark::Label) if value.contains('=') => fail!("invalid label spec: {word}"),
                (Some((_, value)), Mark::Label) if !syntax::label_value(value).is_empty() => {
                    fail!("invalid label value: {word:?}: {}", syntax::label_value(value).join(";"))
                }
                (Some(pair), _) => added.push(pair),
            }
        }
        let both: Vec<_> = added.iter().map(|(key, _)| *key).filter(|key| removed.contains(key)).collect();
        match mark {
            _ if both.is_empty() => Ok(Self { mark, added, removed }),
            Mark::Label => fail!("can not both modify and remove a label in the same command"),
            Mark::Annotation => {
                fail!(
                    "can not both modify and remove the following annotation(s) in the same command: {}",
                    both.join(", ")
                )
            }
        }
    }

    fn made_to(&self, object: &Object, args: &Args) -> Result<Value> {
        let mut marks = object.metadata()[self.mark.field()].clone();
        if !args.is_on("overwrite") {
            self.check_for_clashes(&marks)?;
        }
        self.added.iter().for_each(|(key, value)| marks.set(key, *value));
        self.removed.iter().for_each(|key| drop(marks.remove(key)));
        let mut value = object.to_value();
        value["metadata"].set_nonzero(self.mark.field(), marks);
        Ok(value)
    }

    fn check_for_clashes(&self, marks: &Value) -> Result<()> {
        let clash = |(key, value): &(&str, &str)| {
            let old = marks[*key].as_str().filter(|old| old != value && *key != rollout::CHANGE_CAUSE)?;
            Some(format!("'{key}' already has a value ({old})"))
        };
        let clashes: Vec<_> = self.added.iter().filter_map(clash).collect();
        match (self.mark, &clashes[..]) {
            (_, []) => Ok(()),
            (Mark::Label, _) => {
                Error::all(clashes.iter().map(|it| format!("{it}, and --overwrite is false").into()).collect())
            }
            (Mark::Annotation, _) => {
                fail!("--overwrite is false but found the following declared annotation(s): {}", clashes.join("; "))
            }
        }
    }

    /// kubectl says `unlabeled` when the object's text has become shorter.
    fn verdict(&self, old: &Object, new: &Value, args: &Args) -> &'static str {
        let [old, new] = [old, new].map(|object: &Value| object["metadata"].to_string());
        match self.mark {
            Mark::Annotation => "annotated",
            Mark::Label if new == old => "not labeled",
            Mark::Label if new.len() < old.len() && !args.is_on("overwrite") => "unlabeled",
            Mark::Label => "labeled",
        }
    }
}
