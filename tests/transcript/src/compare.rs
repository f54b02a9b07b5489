//! `./x compare`: random scripts, on a real cluster and on the simulator.

use std::fs;
use std::process::ExitCode;

use anyhow::Result;
use transcript::Transcript;

use crate::real;

/// Each real run is left here, as a transcript that `check` takes.
const KEPT: &str = "target/compare";

/// As many as a cluster on two cores keeps up with.
const AT_ONCE: usize = 20;

/// A real cluster has races, and the simulator takes one way through each. So a script that differs is run again, and
/// passes if any real run is the simulated one from start to end.
pub fn run(mut seeds: Vec<u64>, tries: u8) -> Result<ExitCode> {
    fs::create_dir_all(KEPT)?;
    for attempt in 1..=tries {
        let mut differing = Vec::new();
        for batch in seeds.chunks(AT_ONCE) {
            let scripts: Vec<_> = batch.iter().copied().map(Transcript::random).collect();
            for (&seed, real) in batch.iter().zip(real::run(&scripts)?) {
                let file = format!("{KEPT}/{seed}-{attempt}.t");
                fs::write(&file, real.to_string())?;
                match real.first_difference(&real.simulate(0)) {
                    None => println!("ok {file}"),
                    Some(difference) => {
                        println!("DIFFERS {file} {difference}");
                        differing.push(seed);
                    }
                }
            }
        }
        println!("run {attempt}: {} agree, {} differ {differing:?}", seeds.len() - differing.len(), differing.len());
        seeds = differing;
        if seeds.is_empty() {
            return Ok(ExitCode::SUCCESS);
        }
    }
    Ok(ExitCode::FAILURE)
}
