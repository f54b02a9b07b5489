//! Which objects a command is about: `TYPE NAME…`, `TYPE/NAME…`, selectors and files.

pub mod containers;
mod fields;
mod files;
mod filter;
mod manifests;
mod types;

use api::{Key, Kind, Object, syntax};
use cluster::Cluster;

pub use files::read_file;
pub use filter::Filter;
pub use manifests::{Manifest, read_manifests};
pub use types::{group_version, kind_named, kinds_named, resource_name};

use crate::Context;
use crate::cli::Args;
use crate::error::{Error, Result, fail};
use crate::task::Outcome;

#[derive(Clone, Debug)]
pub enum Target {
    Named(Key),
    Matching(Filter),
}

impl Target {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Named(key) => key.kind,
            Self::Matching(filter) => filter.kind,
        }
    }

    pub fn matches(&self, object: &Object) -> bool {
        match self {
            Self::Named(key) => object.key() == key,
            Self::Matching(filter) => filter.matches(object),
        }
    }
}

/// What a command line asks for. It reads `-f`, `-R`, `-l`, `--field-selector`, `--all`, `-n` and `-A`.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub targets: Vec<Target>,
    /// From documents of `-f` that name no object. The other documents still count.
    pub errors: Vec<Error>,
}

/// What a query found. A verb acts on the objects, and then fails with the errors.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub objects: Vec<Object>,
    pub errors: Vec<Error>,
}

impl Found {
    fn in_files((manifests, errors): (Vec<Manifest>, Vec<Error>)) -> Self {
        Self { objects: manifests.into_iter().map(|it| Object::new(it.kind, it.value)).collect(), errors }
    }

    /// For a verb that does nothing unless everything was found.
    pub fn all(self) -> Result<Vec<Object>> {
        Error::all(self.errors).map(|()| self.objects)
    }

    /// Acts on every object, whatever becomes of the others.
    pub fn each(self, act: &mut dyn FnMut(&Object) -> Result<()>) -> Result<Outcome> {
        let failures = self.objects.iter().filter_map(|object| act(object).err());
        Error::all(failures.chain(self.errors).collect()).map(|()| Outcome::Done)
    }
}

impl Query {
    /// For a verb that changes things: a type alone is refused, unless `--all` or a selector comes with it.
    pub fn new(words: &[String], args: &Args, context: &mut Context) -> Result<Self> {
        let query = Self::listing(words, args, context)?;
        if !selects(args) && !args.is_on("all") && query.is_listing() {
            fail!("resource(s) were provided, but no name was specified");
        }
        Ok(query)
    }

    /// For a verb that reads: a type alone stands for all of its objects.
    pub fn listing(words: &[String], args: &Args, context: &mut Context) -> Result<Self> {
        if args.has("filename") {
            return Self::from_files(words, args, context);
        }
        let Some((first, names)) = words.split_first() else { fail!("{NOTHING_NAMED}") };
        let namespace = context.namespace(args);
        let mut keys = Vec::new();
        if words.iter().any(|word| word.contains('/')) {
            if !words.iter().all(|word| word.contains('/')) {
                fail!("{TYPE_GIVEN_TWICE}");
            }
            if selects(args) {
                fail!("selectors and the all flag cannot be used when passing resource/name arguments");
            }
            for word in words {
                keys.push(parse_reference(word, &namespace)?);
            }
        } else if names.is_empty() {
            let filter = |kind| Ok(Target::Matching(Filter::new(kind, args, &namespace)?));
            let targets = kinds_named(first)?.into_iter().map(filter).collect::<Result<_>>()?;
            return Ok(Self { targets, errors: Vec::new() });
        } else if selects(args) {
            fail!("name cannot be provided when a selector is specified");
        } else if first == "all" {
            fail!("you must specify only one resource");
        } else if first.split(',').any(str::is_empty) {
            fail!("{INCOMPLETE_REFERENCE}");
        } else {
            for kind in kinds_named(first)? {
                keys.extend(names.iter().map(|name| Key::new(kind, &namespace, name)));
            }
        }
        if args.is_on("all-namespaces") && keys.iter().any(|key| key.kind.is_namespaced()) {
            fail!("a resource cannot be retrieved by name across all namespaces");
        }
        Ok(Self { targets: keys.into_iter().map(Target::Named).collect(), errors: Vec::new() })
    }

    fn from_files(words: &[String], args: &Args, context: &mut Context) -> Result<Self> {
        let (manifests, errors) = read_manifests(args, context)?;
        if !words.is_empty() {
            fail!("when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well");
        }
        Ok(Self { targets: manifests.iter().map(|manifest| Target::Named(manifest.key())).collect(), errors })
    }

    /// What reading these types is warned of.
    pub fn warn_of_types(&self, words: &[String], context: &mut Context) {
        if words.first().is_some_and(|types| types.split([',', '/']).any(|name| name == "ev")) {
            context.warn("short name \"ev\" could also match lower priority resource events.events.k8s.io");
        }
        if self.targets.iter().any(|target| target.kind() == Kind::Endpoints) {
            context.warn(api::validation::ENDPOINTS_DEPRECATED);
        }
    }

    /// Whether it asks for whatever matches, and not for objects by name.
    pub fn is_listing(&self) -> bool {
        self.targets.iter().any(|target| matches!(target, Target::Matching(_)))
    }

    /// Whether it names exactly one object, so that `-o yaml` prints that object and not a List.
    pub fn is_single(&self) -> bool {
        matches!(self.targets[..], [Target::Named(_)])
    }

    /// The objects in the order in which they were asked for.
    pub fn find(&self, cluster: &Cluster) -> Found {
        let mut found = Found { objects: Vec::new(), errors: self.errors.clone() };
        for target in &self.targets {
            match target {
                Target::Matching(filter) => found.objects.extend(filter.list(cluster)),
                Target::Named(key) => match get(cluster, key) {
                    Ok(object) => found.objects.push(object),
                    Err(error) => found.errors.push(error),
                },
            }
        }
        found
    }
}

/// The objects that a verb is to change: the live ones, or with `--local` those in the files.
pub fn find(words: &[String], args: &Args, context: &mut Context) -> Result<Found> {
    args.expect_one_way_of_selecting()?;
    if !args.is_on("local") {
        return Ok(Query::new(words, args, context)?.find(context.cluster));
    }
    if !words.is_empty() || !args.has("filename") {
        fail!("{LOCAL_NEEDS_FILES}");
    }
    Ok(Found::in_files(read_manifests(args, context)?))
}

/// The objects that `expose` or `autoscale` builds on. One in a file need not exist yet, and `--selector` is about
/// what is built.
pub fn subjects_of_generator(args: &Args, context: &mut Context) -> Result<Found> {
    let args = args.without("selector");
    if !args.has("filename") {
        return find(args.words(), &args, context);
    }
    Ok(Found::in_files(read_manifests(&args, context)?))
}

/// Splits `deploy web a=1 b-` into the words that name objects and the changes, which `subject` names in an error.
pub fn split_changes<'a>(words: &'a [String], subject: &str) -> Result<(&'a [String], &'a [String])> {
    split_before(words, subject, |word| word.find('=').is_some_and(|at| at > 0) || (word.ends_with('-') && word != "-"))
}

/// [`split_changes`], for a verb whose changes have another form.
pub fn split_before<'a>(
    words: &'a [String],
    subject: &str,
    is_change: fn(&String) -> bool,
) -> Result<(&'a [String], &'a [String])> {
    let (names, changes) = words.split_at(words.iter().position(is_change).unwrap_or(words.len()));
    match changes.iter().find(|word| !is_change(word)) {
        Some(late) => fail!("all resources must be specified before {subject} changes: {late}"),
        None => Ok((names, changes)),
    }
}

/// One object. When its namespace is missing too, the error is about that.
pub fn get(cluster: &Cluster, key: &Key) -> Result<Object> {
    check_name(&key.name)?;
    if matches!(key.name.as_str(), "." | "..") {
        fail!("invalid resource name {:?}: [may not be '{}']", key.name, key.name);
    }
    if key.name.contains('%') {
        fail!("invalid resource name {:?}: [may not contain '%']", key.name);
    }
    if key.kind.is_namespaced() && cluster.store().get(key).is_none() {
        cluster.get(&Key::new(Kind::Namespace, "", &key.namespace))?;
    }
    Ok(cluster.get(key)?.clone())
}

/// Whether a name can go in a request's URL.
pub fn check_name(name: &str) -> Result<()> {
    match &syntax::path_segment(name)[..] {
        _ if name.is_empty() => fail!("resource name may not be empty"),
        [] => Ok(()),
        faults => fail!("invalid resource name {name:?}: [{}]", faults.join(" ")),
    }
}

/// Reads `TYPE/NAME`.
pub fn parse_reference(word: &str, namespace: &str) -> Result<Key> {
    let (kind, name) = word.split_once('/').unwrap_or((word, ""));
    if name.contains('/') {
        fail!("arguments in resource/name form may not have more than one slash");
    }
    if kind.is_empty() || name.is_empty() || kind.contains(',') {
        fail!("{INCOMPLETE_REFERENCE}");
    }
    Ok(Key::new(kind_named(kind)?, namespace, name))
}

fn selects(args: &Args) -> bool {
    // To the other verbs `--all` is only leave to name nothing.
    let selects_all = args.is_on("all") && args.command().name == "delete";
    selects_all || args.get("selector").is_some() || args.get("field-selector").is_some()
}

const INCOMPLETE_REFERENCE: &str = "arguments in resource/name form must have a single resource and name";

const NOTHING_NAMED: &str = "You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'";

const LOCAL_NEEDS_FILES: &str = "you must specify resources by --filename when --local is set.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'";

const TYPE_GIVEN_TWICE: &str = "there is no need to specify a resource type as a separate argument when passing \
    arguments in resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource \
    resource/<resource_name>'";
