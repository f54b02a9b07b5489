//! One test for each recording in `tests/transcripts`.

use std::fs;
use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};
use transcript::Transcript;

/// More than one, so that no transcript passes by the luck of a name.
const SEEDS: [u64; 2] = [0, 1];

fn check(path: &Path) -> Result<(), Failed> {
    let recorded: Transcript = fs::read_to_string(path)?.parse()?;
    match SEEDS.iter().find_map(|seed| Some((seed, recorded.differences(&recorded.simulate(*seed))?))) {
        Some((seed, differences)) => Err(format!("with seed {seed}:\n{differences}").into()),
        None => Ok(()),
    }
}

fn main() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../transcripts")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let trials = paths.into_iter().map(|path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        Trial::test(name, move || check(&path))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}
