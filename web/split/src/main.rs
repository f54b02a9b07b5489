//! Splits the app's wasm in two, so that the first lab waits only for the functions that it runs.
//!
//! `trace` makes a module that notes which functions run, `rehearse.mjs` takes the first lab through it, and `split`
//! moves the others to a second module. A call to one of those before it has arrived loads it on the spot.

mod source;
mod split;
mod trace;

use std::{env, fs};

use anyhow::{Result, bail};

use source::Source;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["trace", whole, traced] => fs::write(traced, trace::module(&Source::read(&fs::read(whole)?)?)?)?,
        ["split", whole, ran, first, rest] => {
            let ran = fs::read_to_string(ran)?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
            let halves = split::modules(&Source::read(&fs::read(whole)?)?, &ran)?;
            [first, rest].into_iter().zip(halves).try_for_each(|(path, half)| fs::write(path, half))?;
        }
        _ => bail!("usage: reconcile-split trace WHOLE TRACED, or split WHOLE RAN FIRST REST"),
    }
    Ok(())
}
