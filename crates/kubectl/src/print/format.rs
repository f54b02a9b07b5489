//! The formats of `-o` that every verb shares.

use api::{Value, value, yaml};
use shell::Io;

use super::go;
use super::template::Template;
use crate::cli::Args;
use crate::error::{Error, Result};
use crate::jsonpath::{JsonPath, Missing};
use crate::target::read_file;

#[derive(Clone, Debug)]
enum Format {
    Name,
    Yaml,
    Json,
    JsonPath(JsonPath),
    JsonPathAsJson(JsonPath),
    GoTemplate(Template),
}

/// Prints objects one after another.
#[derive(Clone, Debug)]
pub struct Printer {
    format: Format,
    /// The template as it was typed, which errors quote.
    source: String,
    has_printed: bool,
}

impl Printer {
    pub const FORMATS: &str =
        "go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,yaml";

    /// Reads `-o`, `--template` and `--allow-missing-template-keys`. `None` if they ask for no format.
    pub fn new(args: &Args, io: &mut Io) -> Result<Option<Self>> {
        match (Self::recognize(args, io)?, args.get("output")) {
            (None, Some(output)) => Err(Self::unknown(output, Self::FORMATS)),
            (printer, _) => Ok(printer),
        }
    }

    /// For a verb with formats of its own: `None` for any that is not among [`Printer::FORMATS`].
    pub fn recognize(args: &Args, io: &mut Io) -> Result<Option<Self>> {
        let (output, template) = (args.text("output"), args.text("template"));
        let missing = if args.is_on("allow-missing-template-keys") { Missing::Nothing } else { Missing::Error };
        let printer = |format, source| Ok(Some(Self { format, source, has_printed: false }));
        match output.to_ascii_lowercase().as_str() {
            "name" => return printer(Format::Name, String::new()),
            "yaml" => return printer(Format::Yaml, String::new()),
            "json" => return printer(Format::Json, String::new()),
            _ => {}
        }
        let (name, argument) = match (output, template) {
            (_, "") => output.split_once('=').unwrap_or((output, "")),
            ("", _) => ("go-template", template),
            both => both,
        };
        let source = match name {
            _ if !name.contains("template") && !name.starts_with("jsonpath") => return Ok(None),
            _ if !Self::FORMATS.split(',').any(|known| known == name) => return Ok(None),
            _ if argument.is_empty() => return Err("template format specified but no template given".into()),
            _ if name.ends_with("file") => read_template(argument, "--template", io)?,
            _ => argument.to_owned(),
        };
        if name.contains("template") {
            let template = Template::parse(&source, missing);
            let template = template.map_err(|error| format!("error parsing template {source}, {error}"))?;
            return printer(Format::GoTemplate(template), source);
        }
        let path = JsonPath::parse(&source).map_err(|error| format!("error parsing jsonpath {source}, {error}"))?;
        let path = path.on_missing(missing);
        printer(if name == "jsonpath-as-json" { Format::JsonPathAsJson(path) } else { Format::JsonPath(path) }, source)
    }

    /// The error for a format that is not among the comma-separated `allowed`.
    pub fn unknown(output: &str, allowed: &str) -> Error {
        let output = go::quote(output);
        format!("unable to match a printer suitable for the output format {output}, allowed formats are: {allowed}")
            .into()
    }

    pub fn is_name(&self) -> bool {
        matches!(self.format, Format::Name)
    }

    /// One object, or a [`list`] of them.
    pub fn print(&mut self, object: &Value) -> Result<String> {
        let follows_another = std::mem::replace(&mut self.has_printed, true);
        match &self.format {
            Format::Name if object["items"].is_list() => Ok(object["items"].items().iter().map(name_line).collect()),
            Format::Name => Ok(name_line(object)),
            Format::Yaml if follows_another => Ok(format!("---\n{}", yaml::to_yaml(object))),
            Format::Yaml => Ok(yaml::to_yaml(object)),
            Format::Json => Ok(json_lines(object)),
            Format::JsonPath(path) => path.render(object).map_err(|error| self.path_failure(&error, object)),
            Format::JsonPathAsJson(path) => {
                let groups = path.find_groups(object).map_err(|error| self.path_failure(&error, object))?;
                groups.into_iter().try_fold(String::new(), |text, group| {
                    check_length(&text)?;
                    Ok(text + &json_lines(&group.into()))
                })
            }
            Format::GoTemplate(template) => {
                let mut output = String::new();
                match template.render(object, &mut output) {
                    Ok(()) => Ok(output),
                    Err(error) => Err(self.template_failure(&output, &error, object)),
                }
            }
        }
    }

    /// One change that a watch saw, as `--output-watch-events` shows it.
    pub(crate) fn print_event(&mut self, event: &str, object: &Value) -> Result<String> {
        match self.format {
            Format::Name => self.print(object),
            Format::Json => Ok(format!("{{\"type\":\"{event}\",\"object\":{}}}\n", yaml::to_json(object))),
            _ => self.print(&value!({"object": object, "type": event})),
        }
    }

    fn debugging(&self, error: &str) -> String {
        let opening =
            format!("Error executing template: {error}. Printing more information for debugging the template");
        format!("{opening}:\n\ttemplate was:\n\t\t{}\n", self.source)
    }

    fn path_failure(&self, error: &str, object: &Value) -> Error {
        let (template, debugging, object) = (go::quote(&self.source), self.debugging(error), go::source(object));
        Error::Client(format!(
            "error executing jsonpath {template}: {debugging}\tobject given to jsonpath engine was:\n\t\t{object}\n\n\n"
        ))
    }

    fn template_failure(&self, output: &str, error: &str, object: &Value) -> Error {
        let (template, debugging) = (go::quote(&self.source), self.debugging(error));
        let (json, object) = (yaml::to_json(object), go::plain(object));
        Error::Verbatim(format!(
            "{output}{debugging}\traw data was:\n\t\t{json}\n\tobject given to template engine was:\n\t\t{object}\n\n\
             error: error executing template {template}: {error}"
        ))
    }
}

/// The `List` that kubectl wraps several objects in.
pub fn list(items: Vec<Value>) -> Value {
    value!({"apiVersion": "v1", "items": items, "kind": "List", "metadata": {"resourceVersion": ""}})
}

/// A short template can repeat a large object without end.
pub(crate) fn check_length(output: &str) -> std::result::Result<(), String> {
    const MOST_MEBIBYTES: usize = 64;
    match output.len() >> 20 {
        ..MOST_MEBIBYTES => Ok(()),
        _ => Err(format!("more than {MOST_MEBIBYTES} MiB of output from a template is not simulated")),
    }
}

pub(super) fn read_template(path: &str, called: &str, io: &mut Io) -> Result<String> {
    let bytes = read_file(path, io).map_err(|error| error.prefixed(&format!("error reading {called} {path}, ")))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn json_lines(value: &Value) -> String {
    yaml::to_indented_json(value) + "\n"
}

/// Indented by two spaces, where `-o json` has four.
pub(crate) fn narrow_json(value: &Value) -> String {
    let halved = |line: &str| format!("{}\n", &line[(line.len() - line.trim_start().len()) / 2..]);
    yaml::to_indented_json(value).lines().map(halved).collect()
}

/// `deployment.apps/web`
fn name_line(object: &Value) -> String {
    let kind = object["kind"].str().to_ascii_lowercase();
    let name = object["metadata"]["name"].as_str().unwrap_or("<unknown>");
    match object["apiVersion"].str().split_once('/') {
        Some((group, _)) => format!("{kind}.{group}/{name}\n"),
        None => format!("{kind}/{name}\n"),
    }
}
