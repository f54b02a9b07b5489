//! Every fuzz target in one program, so that it is linked once. `./x fuzz` runs it.
//!
//! `FUZZ_TARGET` names the target; without it the program lists them. It writes the target's seeds into the folder
//! that `FUZZ_SEEDS` names, before libFuzzer reads them.

#![no_main]

mod mutate;
mod parsers;
mod runs;
mod seeds;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, process};

use api::schema::Descriptions;
use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

struct Target {
    name: &'static str,
    run: fn(&str),
    seeds: fn() -> Vec<String>,
    mutate: fn(&str, &mut Rng) -> Option<String>,
}

const TARGETS: &[Target] = &[
    Target { name: "yaml", run: parsers::yaml, seeds: seeds::manifests, mutate: mutate::word },
    Target { name: "jsonpath", run: parsers::jsonpath, seeds: seeds::paths, mutate: mutate::word },
    Target { name: "template", run: runs::template, seeds: seeds::templates, mutate: mutate::word },
    Target { name: "selector", run: parsers::selector, seeds: seeds::selectors, mutate: mutate::word },
    Target { name: "quantity", run: parsers::quantity, seeds: seeds::quantities, mutate: mutate::word },
    Target { name: "schedule", run: parsers::schedule, seeds: seeds::schedules, mutate: mutate::word },
    Target { name: "patch", run: parsers::patch, seeds: seeds::patches, mutate: mutate::word },
    Target { name: "link", run: runs::link, seeds: seeds::records, mutate: mutate::word },
    Target { name: "result", run: runs::result, seeds: seeds::results, mutate: mutate::word },
    Target { name: "exercise", run: runs::exercise, seeds: seeds::exercises, mutate: mutate::word },
    Target { name: "manifest", run: runs::manifest, seeds: seeds::manifests, mutate: mutate::field },
    Target { name: "shell", run: runs::script, seeds: seeds::shell_lines, mutate: mutate::word },
    Target { name: "script", run: runs::script, seeds: seeds::scripts, mutate: mutate::word },
];

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let Ok(name) = env::var("FUZZ_TARGET") else {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        process::exit(0);
    };
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        eprintln!("there is no fuzz target {name}");
        process::exit(2);
    })
});

static SEEDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut seeds = (TARGET.seeds)();
    seeds.sort();
    seeds.dedup();
    assert!(!seeds.is_empty(), "the project's files give {} no seeds", TARGET.name);
    seeds
});

fn prepare() {
    LazyLock::force(&TARGET);
    lab::DESCRIPTIONS.get_or_init(|| Descriptions::new(descriptions::TEXT));
    if let Ok(folder) = env::var("FUZZ_SEEDS") {
        for (number, seed) in SEEDS.iter().enumerate() {
            fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("the folder can be written");
        }
    }
}

fuzz_target!(init: prepare(), |bytes: &[u8]| (TARGET.run)(&String::from_utf8_lossy(bytes)));

// Most changes of a byte only give a syntax error, so two changes in three are to a whole word or field.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let dice = &mut Rng::with_seed(seed.into());
    let text = str::from_utf8(&bytes[..size]).ok().filter(|_| dice.u8(..3) > 0);
    match text.and_then(|text| (TARGET.mutate)(text, dice)).filter(|text| text.len() <= most) {
        Some(text) => {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});
