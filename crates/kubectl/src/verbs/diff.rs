//! `kubectl diff`

use std::collections::BTreeMap;

use api::patch::PatchType;
use api::{Kind, Value, yaml};
use similar::TextDiff;

use super::apply::{SERVER_SIDE, live_object, patch_for};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Error, Result};
use crate::target::{Manifest, check_name, read_manifests};
use crate::task::Outcome;
use crate::write::{Client, DryRun};

pub const COMMAND: Command = Command {
    name: "diff",
    about: "Show what applying a file would change. The status is 1 if anything would",
    usage: "-f FILE",
    examples: "diff -f web.yaml",
    flags: &[
        flags::FILES,
        SERVER_SIDE,
        &[
            flags::FIELD_MANAGER,
            flags::SELECTOR,
            Flag::number("concurrency", "").moot(),
            Flag::not_simulated("prune"),
            Flag::not_simulated("prune-allowlist"),
            Flag::not_simulated("show-managed-fields"),
        ],
    ],
    run,
    ..Command::BLANK
};

fn run(args: &Args, context: &mut Context) -> Result<Outcome> {
    match differences(args, context) {
        Ok(text) => {
            context.io.out(&text);
            Ok(Outcome::Exit((!text.is_empty()).into()))
        }
        Err(error) => {
            context.complain(&error.report());
            Ok(Outcome::Exit(2))
        }
    }
}

fn differences(args: &Args, context: &mut Context) -> Result<String> {
    args.expect_no_words()?;
    let mut client = Client::new(args, context)?;
    client.dry_run = DryRun::Server;
    let (manifests, errors) = read_manifests(args, context)?;
    Error::all(errors)?;
    let mut files = BTreeMap::new();
    for manifest in &manifests {
        let sides = sides(manifest, &client, context).inspect_err(|error| manifest.locate(error, context.hints))?;
        let key = manifest.key();
        let version = manifest.value["apiVersion"].str().replace('/', ".");
        files.insert(format!("{version}.{}.{}.{}", key.kind, key.namespace, key.name), sides);
    }
    let time = context.cluster.now().timestamp().strftime("%Y-%m-%d %H:%M:%S.000000000 +0000").to_string();
    Ok(files.iter().map(|(name, sides)| unified(name, sides, &time)).collect())
}

/// The live object or null, and what a dry run makes of it.
fn sides(manifest: &Manifest, client: &Client, context: &mut Context) -> Result<[Value; 2]> {
    check_name(&manifest.key().name)?;
    let mut wanted = manifest.value.clone();
    let mut sides = match live_object(manifest, context) {
        None => [Value::Null, client.create(manifest.kind, wanted, context)?.to_value()],
        Some(live) => {
            wanted["metadata"].set_default("annotations", Value::map());
            let merged = client.patch(&live, PatchType::Strategic, &patch_for(&live, &wanted)?, context)?;
            [live.to_value(), merged.to_value()]
        }
    };
    if manifest.kind == Kind::Secret {
        mask(&mut sides);
    }
    Ok(sides)
}

fn mask(sides: &mut [Value; 2]) {
    let others = [sides[1]["data"].clone(), sides[0]["data"].clone()];
    for ((side, other), mark) in sides.iter_mut().zip(others).zip(["*** (before)", "*** (after)"]) {
        for (key, value) in side.get_mut("data").into_iter().flat_map(Value::values_mut) {
            *value = if other.get(key).is_some_and(|other| other != value) { mark } else { "***" }.into();
        }
    }
}

fn unified(name: &str, sides: &[Value; 2], time: &str) -> String {
    let [live, merged] = sides.each_ref().map(|side| if side.is_null() { String::new() } else { yaml::to_yaml(side) });
    if live == merged {
        return String::new();
    }
    let (old, new) = (format!("/tmp/LIVE/{name}"), format!("/tmp/MERGED/{name}"));
    let hunks = TextDiff::from_lines(&live, &merged).unified_diff().to_string();
    format!("diff -u -N {old} {new}\n--- {old}\t{time}\n+++ {new}\t{time}\n{hunks}")
}
