//! Small pieces of objects, from the text of flags.

use api::patch::{self, PatchType};
use api::{Kind, Quantity, Value, schema, yaml};

use crate::cli::{Args, Flag};
use crate::error::{Result, fail};

pub const OVERRIDES: &[Flag] = &[
    Flag::text("overrides", "A patch to make to the object before it is created"),
    Flag::text("override-type", "The type of that patch").choices(&["json", "merge", "strategic"]).default("merge"),
];

/// Reads `app=web,tier=front`.
pub fn labels(text: &str) -> Result<Value> {
    let label = |pair: &str| match pair.split('=').collect::<Vec<_>>()[..] {
        ["", _] => fail!("unexpected empty label key"),
        [key, value] => Ok((key.into(), value.into())),
        _ => fail!("unexpected label spec: {pair}"),
    };
    text.split(',').map(label).collect()
}

/// A number if the text is one, as a port or `--min-available` may be.
pub fn number_or_name(text: &str) -> Value {
    text.parse::<i32>().map_or_else(|_| text.into(), Value::from)
}

pub fn integer(text: &str) -> Result<i64> {
    Ok(text.parse().map_err(|_| format!("strconv.Atoi: parsing {text:?}: invalid syntax"))?)
}

/// `None` for no words, so that the field is left out.
pub fn strings(words: &[String]) -> Option<Value> {
    (!words.is_empty()).then(|| words.iter().map(Value::from).collect())
}

pub fn patch_type(name: &str) -> Option<PatchType> {
    match name.to_lowercase().as_str() {
        "json" => Some(PatchType::Json),
        "merge" => Some(PatchType::Merge),
        "strategic" => Some(PatchType::Strategic),
        _ => None,
    }
}

/// The object after [`OVERRIDES`].
pub fn overridden(kind: Kind, object: Value, args: &Args) -> Result<Value> {
    let Some(text) = args.get("overrides") else { return Ok(object) };
    let Some(how) = patch_type(args.text("override-type")) else {
        fail!("invalid override type: {}", args.text("override-type"));
    };
    let overrides = yaml::parse(text).map_err(|_| "Invalid JSON Patch")?.value;
    let patched = patch::apply(kind, how, &object, &overrides).map_err(|error| error.message)?;
    Ok(schema::decode(kind, &patched).map_err(|mistake| mistake.message)?.value)
}

/// Reads `cpu=100m,memory=64Mi`.
pub fn quantities(text: &str) -> Result<Value> {
    let quantity = |pair: &str| match pair.split('=').collect::<Vec<_>>()[..] {
        [name, amount] => Ok((name.into(), Quantity::parse(amount)?.to_string().into())),
        _ => fail!("Invalid argument syntax {pair}, expected <resource>=<value>"),
    };
    text.split(',').map(quantity).collect()
}

/// kubectl's rule is older and stricter than the server's.
pub fn check_variable_name(name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    if name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(is_allowed) {
        return Ok(());
    }
    fail!(
        "{name:?} is not a valid key name: a valid environment variable name must consist of alphabetic characters, \
         digits, '_', '-', or '.', and must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or \
         'MyEnvName1', regex used for validation is '[-._a-zA-Z][-._a-zA-Z0-9]*')"
    )
}
