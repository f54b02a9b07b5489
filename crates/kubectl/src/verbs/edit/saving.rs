//! What becomes of the text that the editor saved.

use api::patch::{self, PatchType};
use api::yaml::{self, Document};
use api::{Failure, Hint, Object, Value};

use crate::Context;
use crate::error::{Error, Result};
use crate::task::Outcome;
use crate::write::Client;

#[derive(Clone)]
pub struct Draft {
    /// At least one, as they were when the editor opened. Only the reader's changes to these are sent.
    pub objects: Vec<Object>,
    pub original: String,
    /// The text that was last refused.
    pub refused: Option<String>,
    pub path: String,
    pub client: Client,
}

pub enum Saved {
    Ended(Outcome),
    /// The editor opens again, with `comments` above the text.
    Refused {
        comments: String,
        text: String,
    },
}

impl Draft {
    pub fn save(&mut self, saved: &str, context: &mut Context) -> Result<Saved> {
        let text = without_header(saved);
        if self.refused.as_ref().is_some_and(|refused| *refused == text) {
            return Err(self.keep(saved, "Edit cancelled, no valid changes were saved.".into(), context));
        }
        if text == self.original {
            context.complain("Edit cancelled, no changes made.");
            return Ok(Saved::Ended(Outcome::Done));
        }
        let comments = match read(&text, context) {
            Ok(document) => {
                self.send_all(&document.value, context).map_err(|error| self.keep(saved, error, context))?
            }
            Err(why) => {
                let fault = format!("<nil>: Invalid value: \"The edited file failed validation\": {}", why.message());
                refuse(&self.objects[0], &[fault], context)
            }
        };
        if comments.is_empty() {
            return Ok(Saved::Ended(Outcome::Done));
        }
        self.refused = Some(text.clone());
        Ok(Saved::Refused { comments, text })
    }

    /// Gives the comments that explain each object that was invalid.
    fn send_all(&mut self, edited: &Value, context: &mut Context) -> Result<String> {
        let items = if edited["kind"] == "List" { edited["items"].items() } else { std::slice::from_ref(edited) };
        let mut comments = String::new();
        for item in items {
            let names = |it: &Value| ["apiVersion", "kind", "metadata.name"].map(|path| it.at(path).clone());
            let old = self.objects.iter().find(|old| names(old) == names(item)).cloned();
            let old = old.ok_or("At least one of apiVersion, kind and name was changed")?;
            let faults = match self.send(&old, item.clone(), context).inspect_err(|it| it.explain(context.hints)) {
                Ok(()) => continue,
                Err(Error::Server(error)) if error.reason == Failure::Invalid => error.fields,
                Err(error) => {
                    let subject = format!("{} {:?}", old.kind().resource(), old.name());
                    return Err(format!("{subject} could not be patched: {}", error.message()).into());
                }
            };
            comments += &refuse(&old, &faults.iter().map(ToString::to_string).collect::<Vec<_>>(), context);
        }
        Ok(comments)
    }

    fn send(&mut self, old: &Object, new: Value, context: &mut Context) -> Result<()> {
        if new == **old {
            return self.client.report(old, "skipped", context);
        }
        let patch = patch::two_way(old.kind(), old, &self.client.noted(new))?;
        let edited = self.client.patch(old, PatchType::Strategic, &patch, context)?;
        self.client.report(&edited, "edited", context)
    }

    /// Leaves the reader's work in a file before failing.
    fn keep(&self, saved: &str, error: Error, context: &mut Context) -> Error {
        if context.io.write(&self.path, saved.as_bytes()).is_ok() {
            context.complain(&format!("A copy of your changes has been stored to {:?}", self.path));
        }
        error
    }
}

fn without_header(text: &str) -> String {
    text.lines().skip_while(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

fn read(text: &str, context: &mut Context) -> Result<Document> {
    let document = yaml::parse(text).map_err(|error| {
        context.hints.push(Hint { cause: error.cause, at: None });
        error.message
    })?;
    if document.value["kind"].is_null() {
        return Err("[apiVersion not set, kind not set]".into());
    }
    Ok(document)
}

fn refuse(object: &Object, faults: &[String], context: &mut Context) -> String {
    let subject = format!("{} {:?}", object.kind().resource(), object.name());
    context.complain(&format!("error: {subject} is invalid"));
    let faults: String = faults.iter().map(|fault| format!("# * {}\n", fault.replace('\n', "\n# "))).collect();
    format!("# {subject} was not valid:\n{faults}#\n")
}
