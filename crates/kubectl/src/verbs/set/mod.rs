//! `kubectl set`: changes to a Pod or to a Pod template.

mod env;
mod image;
mod resources;
mod selector;
mod service_account;

use api::{Kind, Object, Value, schema};

use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result, fail};
use crate::target::{self, Found};
use crate::task::Outcome;
use crate::write::Client;

pub const COMMAND: Command = Command {
    name: "set",
    about: "Change one part of an object",
    subcommands: &[
        &env::COMMAND,
        &image::COMMAND,
        &resources::COMMAND,
        &selector::COMMAND,
        &service_account::COMMAND,
        &Command::not_simulated("subject"),
    ],
    ..Command::BLANK
};

const SHARED: &[Flag] = &[flags::ALL, flags::DRY_RUN, flags::FIELD_MANAGER, flags::LOCAL, flags::SELECTOR];

const CONTAINERS: Flag =
    Flag::text("containers", "Only containers with this name, which may hold a *").short('c').default("*");

/// Changes a Pod spec. What it pushes onto the list is reported at the end, and does not stop the change.
type Change<'a> = &'a mut dyn FnMut(&Object, &mut Value, &mut Vec<Error>) -> Result<()>;

/// One of the subcommands, once it has read its own flags.
struct Setting<'a> {
    /// `image updated`
    done: &'a str,
    /// Goes before the server's refusal.
    failed: &'a str,
    change: Change<'a>,
}

impl Setting<'_> {
    /// An object that would not change is passed over in silence.
    fn apply(self, words: &[String], args: &Args, context: &mut Context) -> Result<Outcome> {
        let mut client = Client::typed(args, context)?;
        let mut errors = Vec::new();
        let found = Found { objects: subjects(words, args, context)?, errors: Vec::new() };
        let outcome = found.each(&mut |object| {
            let mut value = object.to_value();
            (self.change)(object, pod_spec(object, &mut value)?, &mut errors)?;
            if client.recorded(value.clone()) == **object {
                return Ok(());
            }
            let updated = client.amend(object.kind(), value, context);
            let updated = updated.map_err(|error| format!("{} {}", self.failed, error.message()))?;
            client.report(&updated, self.done, context)
        });
        errors.extend(outcome.err());
        Error::all(errors).map(|()| Outcome::Done)
    }
}

/// These verbs decode a file's objects, as the server would.
fn subjects(words: &[String], args: &Args, context: &mut Context) -> Result<Vec<Object>> {
    let decode = |object: Object| match schema::decode(object.kind(), &object) {
        Ok(decoded) => Ok(Object::new(object.kind(), decoded.value)),
        Err(mistake) => Err(Error::Client(mistake.message)),
    };
    let objects = target::find(words, args, context)?.all()?;
    if args.is_on("local") { objects.into_iter().map(decode).collect() } else { Ok(objects) }
}

fn pod_spec<'a>(object: &Object, value: &'a mut Value) -> Result<&'a mut Value> {
    Ok(match object.kind() {
        Kind::Pod => &mut value["spec"],
        Kind::DaemonSet | Kind::Deployment | Kind::Job | Kind::ReplicaSet | Kind::StatefulSet => {
            &mut value["spec"]["template"]["spec"]
        }
        Kind::CronJob => &mut value["spec"]["jobTemplate"]["spec"]["template"]["spec"],
        kind => fail!(
            "error: {}/{} the object is not a pod or does not have a pod template: *v1.{kind}\n",
            kind.plural(),
            object.name()
        ),
    })
}

/// The containers and init containers whose names match a pattern such as `side*`.
fn containers<'a>(spec: &'a mut Value, pattern: &str) -> Vec<&'a mut Value> {
    let lists = spec.values_mut().filter(|(field, _)| matches!(field.as_str(), "containers" | "initContainers"));
    lists.flat_map(|(_, list)| list.items_mut()).filter(|container| matches(pattern, container["name"].str())).collect()
}

fn matches(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or_default(), pieces.next_back());
    let Some(last) = last else { return pattern == name };
    let middle = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    middle
        .and_then(|middle| pieces.try_fold(middle, |rest, piece| Some(&rest[rest.find(piece)? + piece.len()..])))
        .is_some()
}

fn no_container(name: &str) -> Error {
    Error::Client(format!("error: unable to find container named {name}"))
}
