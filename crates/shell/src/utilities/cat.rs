//! `cat` and `tee`.

use crate::command::{Outcome, Step};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::machine::{Context, Descriptor};
use crate::syntax::Mode;

#[derive(Clone)]
struct Cat {
    flags: Flags,
    lines: u64,
}

pub fn cat(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "n,number A,show-all E,show-ends T,show-tabs")?;
    filter::run(Cat { flags: flags.clone(), lines: 0 }, &flags.operands)
}

impl Filter for Cat {
    fn by_line(&self) -> bool {
        ["n", "A", "E", "T"].into_iter().any(|key| self.flags.has(key))
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        if !self.by_line() {
            cx.out(data);
            return Ok(Flow::More);
        }
        self.lines += 1;
        let mut shown = if self.flags.has("n") { format!("{:>6}\t", self.lines).into() } else { Vec::new() };
        let [all, ends, tabs] = ["A", "E", "T"].map(|key| self.flags.has(key));
        for &byte in data {
            match byte {
                b'\n' if all || ends => shown.extend(b"$\n"),
                b'\t' if tabs => shown.extend(b"^I"),
                _ if all => shown.extend(visible(byte).bytes()),
                _ => shown.push(byte),
            }
        }
        cx.out(shown);
        Ok(Flow::More)
    }
}

/// A byte in caret and `M-` notation, which is how a reader finds a carriage return or a full-width space.
fn visible(byte: u8) -> String {
    let (meta, low) = (if byte > 127 { "M-" } else { "" }, byte & 127);
    if low.is_ascii_control() {
        format!("{meta}^{}", char::from(low ^ 64))
    } else {
        format!("{meta}{}", char::from(low))
    }
}

#[derive(Clone)]
struct Tee {
    outputs: Vec<(String, Descriptor)>,
    success: bool,
}

pub fn tee(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "a,append")?;
    let mut tee = Tee { outputs: Vec::new(), success: true };
    for name in &flags.operands {
        match cx.open(name, if flags.has("a") { Mode::Append } else { Mode::Write }) {
            Ok(output) => tee.outputs.push((name.clone(), output)),
            Err(error) => {
                cx.complain(&format!("{name}: {error}"));
                tee.success = false;
            }
        }
    }
    filter::run(tee, &[])
}

impl Filter for Tee {
    fn by_line(&self) -> bool {
        false
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        cx.out(data);
        for (name, output) in &self.outputs {
            cx.write(output, data).map_err(|error| format!("{name}: {error}"))?;
        }
        Ok(Flow::More)
    }

    fn finish(&mut self, _: &mut Context) -> Outcome {
        Ok(Step::succeeded(self.success))
    }
}
