//! `kubectl explain`

use api::schema::{Descriptions, Field, Type};
use api::{Kind, Order};
use cluster::TICK;

use super::discovery::SEE_API_RESOURCES;
use crate::Context;
use crate::cli::{Args, Command, Flag};
use crate::error::{Error, Result, fail};
use crate::target::{group_version, kind_named};
use crate::task::{Outcome, Progress, Task, Wait};

/// The characters in a line of description.
const WIDTH: usize = 76;
/// How many values of an enumeration a list of fields shows.
const CHOICES_SHOWN: usize = 4;

pub const COMMAND: Command = Command {
    name: "explain",
    about: "Show the fields of a kind, and what each is for",
    usage: "TYPE[.FIELD...]",
    examples: "explain deployment.spec.strategy
        explain pod.spec.containers --recursive",
    flags: &[&[
        Flag::switch("recursive", "List the fields at every depth, without their descriptions"),
        Flag::text("api-version", "Explain this version of the kind, such as autoscaling/v1"),
        Flag::text("output", "The layout").short('o').default("plaintext").choices(&["plaintext"]),
    ]],
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    let word = match args.words() {
        [] => fail!("You must specify the type of resource to explain. {SEE_API_RESOURCES}"),
        [word] => word.strip_suffix('.').unwrap_or(word),
        _ => fail!("We accept only this format: explain RESOURCE"),
    };
    let (kind, path) = split(word)?;
    match args.text("output") {
        "plaintext" => {}
        "plaintext-openapiv2" => return Err(Error::not_simulated("explain -o plaintext-openapiv2")),
        other => fail!("unrecognized format: {other}"),
    }
    let api_version = args.get("api-version").unwrap_or(kind.api_version());
    let mut page = Page { of: served(kind, api_version)?, field: None, is_recursive: args.is_on("recursive") };
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    if !group.is_empty() {
        context.say(&format!("GROUP:      {group}"));
    }
    context.say(&format!("KIND:       {kind}\nVERSION:    {version}\n"));
    for name in &path {
        let Some(field) = page.of.field(name) else { fail!("field {:?} does not exist", path.last().unwrap_or(name)) };
        page = Page { of: field.of, field: Some((page.of, field)), ..page };
    }
    Ok(Outcome::pending(page))
}

/// `deployments.apps.spec.replicas` is a kind and two fields.
fn split(word: &str) -> Result<(Kind, Vec<&str>)> {
    if word.contains('[') || word.contains("..") {
        fail!("invalid jsonpath syntax, first node must be field node");
    }
    let (name, rest) = word.split_once('.').unwrap_or((word, ""));
    let kind = kind_named(name).map_err(|error| Error::Verbatim(error.message()))?;
    let after_group = rest.strip_prefix(kind.group()).filter(|after| after.is_empty() || after.starts_with('.'));
    Ok((kind, after_group.unwrap_or(rest).split('.').filter(|name| !name.is_empty()).collect()))
}

fn served(kind: Kind, api_version: &str) -> Result<Type> {
    let resource = format!("{}, Resource={}", group_version(api_version), kind.plural());
    match Type::served_as(api_version, kind.name()) {
        Some(of) => Ok(of),
        None if Kind::ALL.iter().any(|other| other.api_version() == api_version) => {
            fail!("GVR ({resource}) not found in OpenAPI schema")
        }
        None => fail!("couldn't find resource for {resource:?}"),
    }
}

/// What is left to print once the descriptions are at hand.
#[derive(Clone)]
struct Page {
    of: Type,
    /// The field that was asked about and the type that has it, unless a whole kind was.
    field: Option<(Type, &'static Field)>,
    is_recursive: bool,
}

impl Task for Page {
    fn poll(&mut self, context: &mut Context) -> Result<Progress> {
        let Some(descriptions) = context.descriptions else {
            return Ok(Progress::Waiting { until: Some(context.cluster.now() + TICK) });
        };
        let mut text = self.introduction(descriptions);
        if !self.of.fields().is_empty() {
            text += "FIELDS:\n";
            self.list_fields(&mut text, self.of, "  ", descriptions);
        }
        context.say(&text);
        Ok(Progress::DONE)
    }

    fn waiting_for(&self) -> Wait {
        Wait::Descriptions
    }
}

impl Page {
    fn introduction(&self, descriptions: &Descriptions) -> String {
        let heading = self.field.map(|(_, field)| match &field.choices()[..] {
            [] => format!("FIELD: {} <{}>\n\n\n", field.name, field.of),
            choices => format!("FIELD: {} <{}>\nENUM:\n    {}\n\n", field.name, field.of, spell(choices, "\n    ")),
        });
        let own = self.field.and_then(|(owner, field)| descriptions.of_field(owner, field.name));
        let parts: String =
            own.into_iter().chain(descriptions.of_type(self.of)).map(|part| format!("{part}\n")).collect();
        format!(
            "{}DESCRIPTION:\n{}",
            heading.unwrap_or_default(),
            paragraphs(if parts.is_empty() { "<empty>" } else { &parts })
        )
    }

    fn list_fields(&self, text: &mut String, owner: Type, indent: &str, descriptions: &Descriptions) {
        let mut fields: Vec<_> = owner.fields().iter().collect();
        fields.order_by_key(|field| field.name);
        for field in fields {
            *text +=
                &format!("{indent}{}\t<{}>{}\n", field.name, field.of, if field.required { " -required-" } else { "" });
            let mut choices = field.choices();
            if choices.len() > CHOICES_SHOWN {
                choices.splice(CHOICES_SHOWN.., ["...."]);
            }
            if !choices.is_empty() {
                *text += &format!("{indent}enum: {}\n", spell(&choices, ", "));
            }
            if self.is_recursive {
                self.list_fields(text, field.of, &format!("{indent}  "), descriptions);
            } else {
                *text += &(paragraphs(descriptions.of_field(owner, field.name).unwrap_or("<no description>")) + "\n");
            }
        }
    }
}

fn spell(choices: &[&str], separator: &str) -> String {
    choices.iter().map(|choice| if choice.is_empty() { "\"\"" } else { choice }).collect::<Vec<_>>().join(separator)
}

fn paragraphs(text: &str) -> String {
    text.split('\n').flat_map(wrap).map(|line| format!("    {line}\n")).collect()
}

/// A word too long for any line still starts a new one.
fn wrap(paragraph: &str) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in paragraph.split_inclusive([' ', '\t']) {
        let length = piece.trim_end().chars().count().min(WIDTH - 1);
        if length > 0 && line.chars().count() + length > WIDTH {
            lines.push(std::mem::take(&mut line).trim_end().to_owned());
        }
        line += piece;
    }
    lines.push(line);
    lines
}
