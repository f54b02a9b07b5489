//! The objects in the files of `-f`, each remembering where it was written so that an error can point there.

use std::rc::Rc;

use api::schema::{self, Type};
use api::yaml::{self, Document};
use api::{Cause, Hint, Key, Kind, Selector, Text, Value, value};

use super::{files, types};
use crate::Context;
use crate::cli::Args;
use crate::error::{Error, Result, fail};

#[derive(Clone, Debug)]
pub struct Manifest {
    pub kind: Kind,
    /// With its namespace filled in.
    pub value: Value,
    origin: Origin,
}

#[derive(Clone, Debug)]
struct Origin {
    file: Text,
    document: Rc<Document>,
    /// `items[2].` for an item of a List.
    prefix: String,
}

impl Origin {
    fn hint(&self, path: &str, cause: Cause) -> Hint {
        Hint { cause, at: Some((self.file.clone(), self.document.position(&format!("{}{path}", self.prefix)))) }
    }

    fn point_at(&self, path: &str) -> Hint {
        self.hint(path, Cause::Field { path: path.into() })
    }
}

impl Manifest {
    pub fn key(&self) -> Key {
        Key::new(self.kind, self.value["metadata"]["namespace"].str(), self.value["metadata"]["name"].str())
    }

    /// How errors introduce it.
    pub fn identity(&self) -> String {
        let (key, version) = (self.key(), types::group_version(self.value["apiVersion"].str()));
        format!(
            "Resource: \"{version}, Resource={}\", GroupVersionKind: \"{version}, Kind={}\"\nName: {:?}, Namespace: {:?}",
            key.kind.plural(),
            key.kind,
            key.name,
            key.namespace,
        )
    }

    /// The file's name, or `STDIN`.
    pub fn source(&self) -> &str {
        &self.origin.file
    }

    /// Another value from the same place.
    pub fn with(&self, value: Value) -> Self {
        Self { value, ..self.clone() }
    }

    pub fn point_at(&self, path: &str) -> Hint {
        self.origin.point_at(path)
    }

    /// Adds a hint for each field that the error is about, or else for the object as a whole.
    pub fn locate(&self, error: &Error, hints: &mut Vec<Hint>) {
        let Error::Server(error) = error else { return };
        hints.extend(error.causes.iter().map(|(path, cause)| self.origin.hint(path, cause.clone())));
        let mut paths: Vec<_> = error.fields.iter().map(|field| &field.path).collect();
        paths.dedup();
        // A patch that cannot be decoded is blamed on `patch`, which is no field of the manifest.
        paths.retain(|path| *path != "patch" && error.causes.iter().all(|(explained, _)| explained != *path));
        hints.extend(paths.into_iter().map(|path| self.point_at(path)));
        if error.causes.is_empty() && error.fields.is_empty() {
            let lacks_namespace = error.message.starts_with("namespaces ") && self.kind.is_namespaced();
            let is_stale = error.message.contains("the object has been modified");
            hints.push(self.point_at(match (lacks_namespace, is_stale) {
                (true, _) => "metadata.namespace",
                (_, true) => "metadata.resourceVersion",
                _ => "metadata.name",
            }));
        }
    }

    /// `error when creating "web.yaml": …`, located.
    pub fn blame(&self, doing: &str, error: Error, hints: &mut Vec<Hint>) -> Error {
        self.locate(&error, hints);
        error.prefixed(&format!("error when {doing} {:?}: ", self.source()))
    }
}

/// The objects that pass `-l`, and an error for each document that is no object of a simulated kind.
pub fn read_manifests(args: &Args, context: &mut Context) -> Result<(Vec<Manifest>, Vec<Error>)> {
    let selector = Selector::parse(args.text("selector"))
        .map_err(|why| format!("the provided selector {:?} is not valid: {why}", args.text("selector")))?;
    let files = files::read_all(args, &mut context.io)?;
    let mut reader = Reader::new(args, context);
    for (file, bytes) in files {
        reader.read(&file, &bytes);
    }
    reader.manifests.retain(|manifest| selector.matches(&manifest.value["metadata"]["labels"]));
    Ok((reader.manifests, reader.errors))
}

struct Reader<'a> {
    args: &'a Args,
    namespace: Text,
    hints: &'a mut Vec<Hint>,
    manifests: Vec<Manifest>,
    errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    fn new(args: &'a Args, context: &'a mut Context) -> Self {
        let namespace = context.namespace(args);
        Self { args, namespace, hints: context.hints, manifests: Vec::new(), errors: Vec::new() }
    }

    /// A document that cannot be read, or has no type, ends its file.
    fn read(&mut self, file: &str, bytes: &[u8]) {
        for loaded in yaml::load(bytes) {
            let document = match loaded {
                Ok(document) => Rc::new(document),
                Err(error) => {
                    self.hints.push(Hint { cause: error.cause, at: Some((file.into(), error.position)) });
                    return self.errors.push(format!("error parsing {file}: {}", error.message).into());
                }
            };
            let oddities = document.oddities.iter().cloned();
            self.hints.extend(oddities.map(|(position, cause)| Hint { cause, at: Some((file.into(), position)) }));
            let origin = Origin { file: file.into(), document: document.clone(), prefix: String::new() };
            if let Err(error) = self.add(&document.value, origin) {
                return self.errors.push(error);
            }
        }
    }

    fn check_type(&mut self, value: &Value, origin: &Origin) -> Result<()> {
        if matches!(self.args.text("validate"), "" | "false" | "ignore") {
            return Ok(());
        }
        let mut faults = Vec::new();
        if !value.is_map() {
            faults.push("invalid object to validate".into());
            self.hints.push(origin.hint("", Cause::NotAnObject));
        }
        for field in ["apiVersion", "kind"].into_iter().filter(|field| value.is_map() && value[*field].str().is_empty())
        {
            let fault = if value[field].is_zero() { "not set" } else { "isn't string type" };
            faults.push(Error::Client(format!("{field} {fault}")));
            self.hints.push(origin.point_at(field));
        }
        let Err(fault) = Error::all(faults) else { return Ok(()) };
        fail!(
            "error validating {:?}: error validating data: {}; if you choose to ignore these errors, turn validation \
             off with --validate=false",
            origin.file,
            fault.message(),
        )
    }

    fn add(&mut self, value: &Value, origin: Origin) -> Result<()> {
        self.check_type(value, &origin)?;
        if value["items"].is_list() || value["kind"] == "List" {
            for (at, item) in value["items"].items().iter().enumerate() {
                let mut item = item.clone();
                if let Some(kind) = value["kind"].str().strip_suffix("List").filter(|kind| !kind.is_empty()) {
                    item.set_default("kind", kind);
                    item.set_default("apiVersion", &value["apiVersion"]);
                }
                self.add(&item, Origin { prefix: format!("{}items[{at}].", origin.prefix), ..origin.clone() })?;
            }
            return Ok(());
        }
        match self.manifest(value, origin) {
            Ok(manifest) => self.manifests.push(manifest),
            Err(error) => self.errors.push(error),
        }
        Ok(())
    }

    fn manifest(&mut self, value: &Value, origin: Origin) -> Result<Manifest> {
        let kind = self.kind_of(value, &origin)?;
        // kubectl decodes the metadata itself, so a number among the labels never reaches the server.
        if let Err(mistake) = schema::decode(kind, &value!({"metadata": &value["metadata"]})) {
            self.hints.push(origin.hint(&mistake.path, mistake.cause));
            let message = mistake.message.replace(&format!("{kind}.metadata "), "metadataOnlyObject.metadata ");
            fail!("unable to decode {:?}: {message}", origin.file);
        }
        let value = if self.args.is_on("local") { value.clone() } else { self.placed(kind, value, &origin)? };
        Ok(Manifest { kind, value, origin })
    }

    fn kind_of(&mut self, value: &Value, origin: &Origin) -> Result<Kind> {
        let (version, name, file) = (value["apiVersion"].str(), value["kind"].str(), &origin.file);
        if !value.is_map() {
            self.hints.push(origin.hint("", Cause::NotAnObject));
            let found = api::go::json_type(value);
            fail!(
                "unable to decode {file:?}: json: cannot unmarshal {found} into Go value of type unstructured.detector"
            );
        }
        let served = |kind: &Kind| kind.api_version() == version || Type::served_as(version, name).is_some();
        if let Some(kind) = Kind::named(name).filter(served) {
            return Ok(kind);
        }
        let (object, namespace) = (value["metadata"]["name"].str(), value["metadata"]["namespace"].str());
        if types::is_real_but_not_simulated(version, name) {
            self.hints.push(origin.hint("kind", Cause::NotSimulated { kind: name.into() }));
            fail!("skipped {object:?} from {file:?}: the kind {name} is not simulated");
        }
        self.hints.push(match schema::version_advice(version, name) {
            Some(cause @ Cause::KindSpelling { .. }) => origin.hint("kind", cause),
            Some(cause) => origin.hint("apiVersion", cause),
            None => origin.point_at("kind"),
        });
        if name.is_empty() {
            fail!("unable to decode {file:?}: Object 'Kind' is missing in '{}'", yaml::to_json(value));
        }
        fail!(
            "resource mapping not found for name: {object:?} namespace: {namespace:?} from {file:?}: no matches for \
             kind {name:?} in version {version:?}\nensure CRDs are installed first"
        )
    }

    /// The object in its own namespace, or else in the command's.
    fn placed(&mut self, kind: Kind, value: &Value, origin: &Origin) -> Result<Value> {
        let (mut value, wanted) = (value.clone(), &self.namespace);
        let own = value["metadata"]["namespace"].text();
        if !kind.is_namespaced() {
            value["metadata"].remove("namespace");
        } else if own.is_empty() {
            value["metadata"].set("namespace", wanted);
        } else if own != *wanted && self.args.get("namespace").is_some() {
            self.hints.push(origin.point_at("metadata.namespace"));
            fail!(
                "the namespace from the provided object {own:?} does not match the namespace {wanted:?}. You must \
                 pass '--namespace={own}' to perform this operation."
            );
        }
        Ok(value)
    }
}
