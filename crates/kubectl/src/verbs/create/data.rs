//! `kubectl create configmap` and `secret generic`: keys from literals, files and env files.

use api::{Kind, Value, syntax};
use base64::prelude::{BASE64_STANDARD, Engine};
use shell::{Entry, Io, path};

use super::{CREATION, generate_object};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::target::read_file;
use crate::verbs::generate;

pub const APPEND_HASH: Flag = Flag::not_simulated("append-hash");
pub const FROM_FILE: Flag =
    Flag::text("from-file", "A key from a file, as PATH or KEY=PATH, or one for each file of a folder");

pub const SOURCES: &[Flag] = &[
    APPEND_HASH,
    FROM_FILE,
    Flag::text("from-literal", "A key, as KEY=VALUE"),
    Flag::text("from-env-file", "A key for each KEY=VALUE line of this file"),
];

pub const CONFIG_MAP: Command = Command {
    name: "configmap",
    aliases: &["cm"],
    about: "Create a ConfigMap",
    usage: "NAME [--from-literal=KEY=VALUE]... [--from-file=[KEY=]PATH]...",
    examples: "create configmap settings --from-literal=mode=fast --from-file=nginx.conf",
    flags: &[flags::OUTPUT, CREATION, SOURCES],
    run: |args, context| generate_object(Kind::ConfigMap, config_map, args, context),
    ..Command::BLANK
};

type Entries = Vec<(String, Vec<u8>)>;

fn config_map(map: &mut Value, args: &Args, context: &mut Context) -> Result<()> {
    for (key, bytes) in entries(args, &mut context.io)? {
        if let faults @ [_, ..] = &syntax::config_key(&key)[..] {
            fail!("{key:?} is not a valid key name for a ConfigMap: {}", faults.join(","));
        }
        for (field, name) in [("data", "Data"), ("binaryData", "BinaryData")] {
            if map[field].get(&key).is_some() {
                let owner = map["metadata"]["name"].str();
                fail!(
                    "cannot add key {key:?}, another key by that name already exists in {name} for ConfigMap {owner:?}"
                );
            }
        }
        match String::from_utf8(bytes) {
            Ok(text) => map["data"].set(&key, text),
            Err(binary) => map["binaryData"].set(&key, BASE64_STANDARD.encode(binary.as_bytes())),
        }
    }
    Ok(())
}

pub fn fill_secret(secret: &mut Value, args: &Args, context: &mut Context) -> Result<()> {
    for (key, bytes) in entries(args, &mut context.io)? {
        if let faults @ [_, ..] = &syntax::config_key(&key)[..] {
            fail!("{key:?} is not valid key name for a Secret {}", faults.join(";"));
        }
        if secret["data"].get(&key).is_some() {
            fail!("cannot add key {key}, another key by that name already exists");
        }
        secret["data"].set(&key, BASE64_STANDARD.encode(bytes));
    }
    secret.set("type", args.get("type"));
    Ok(())
}

fn entries(args: &Args, io: &mut Io) -> Result<Entries> {
    if args.has("from-env-file") && (args.has("from-file") || args.has("from-literal")) {
        fail!("from-env-file cannot be combined with from-file or from-literal");
    }
    let mut entries = Vec::new();
    for source in args.list("from-file") {
        entries.extend(from_file(source, io)?);
    }
    for literal in args.all("from-literal") {
        let Some((key, value)) = literal.split_once('=').filter(|(key, _)| !key.is_empty()) else {
            fail!("invalid literal source {literal}, expected key=value");
        };
        entries.push((key.into(), value.into()));
    }
    for path in args.list("from-env-file") {
        entries.extend(from_env_file(path, io)?);
    }
    Ok(entries)
}

fn read(path: &str, io: &mut Io) -> Result<Vec<u8>> {
    match io.entry(path) {
        Err(error) if path != "/dev/stdin" => fail!("error reading {path}: {}", error.to_string().to_lowercase()),
        _ => Ok(read_file(path, io)?.to_vec()),
    }
}

fn from_file(source: &str, io: &mut Io) -> Result<Entries> {
    let (key, file) = match source.split_once('=') {
        Some(("", file)) => fail!("key name for file path {file} missing"),
        Some((key, "")) => fail!("file path for key name {key} missing"),
        Some((_, file)) if file.contains('=') => fail!("key names or file paths cannot contain '='"),
        Some(named) => named,
        None => (path::name(source), source),
    };
    let Ok(mut names) = io.list(file) else { return Ok(vec![(key.into(), read(file, io)?)]) };
    if file != source {
        fail!("cannot give a key name for a directory path");
    }
    names.retain(|name| io.entry(&path::join(file, name)) != Ok(Entry::Directory));
    names.into_iter().map(|name| read(&path::join(file, &name), io).map(|bytes| (name, bytes))).collect()
}

/// A line with no `=` takes its value from the environment.
fn from_env_file(path: &str, io: &mut Io) -> Result<Entries> {
    let bytes = read(path, io)?;
    let text = str::from_utf8(&bytes).map_err(|_| format!("env file {path} contains invalid utf8 bytes"))?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_start);
    let entry = |line: &str| {
        let (name, value) = line.split_once('=').unwrap_or_else(|| (line, io.env(line).unwrap_or_default()));
        generate::check_variable_name(name).map(|()| (name.into(), value.into()))
    };
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(entry).collect()
}
