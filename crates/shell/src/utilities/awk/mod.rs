//! `awk`, without user functions, `getline` or redirection.

mod evaluate;
mod expressions;
mod functions;
mod memory;
mod statements;
mod tree;
mod value;

use std::rc::Rc;

use evaluate::{Awk, Executed};
use memory::Slot;
use tree::{Jump, Program, Statement};
use value::Value;

use crate::command::{Failure, Outcome, Step};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::machine::Context;
use crate::{escapes, limits};

const DEFAULTS: [(&str, &str); 5] = [("FS", " "), ("OFS", " "), ("ORS", "\n"), ("SUBSEP", "\x1c"), ("NR", "0")];

#[derive(Clone)]
struct Run {
    program: Rc<Program>,
    awk: Awk,
    /// For each rule, whether its range of lines is open.
    in_range: Vec<bool>,
}

pub fn awk(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags = Flags::parse_leading(arguments, "F= v=")?;
    let program = statements::parse(&flags.shift()?).map_err(Failure::usage)?;
    let mut run = Run { in_range: vec![false; program.rules.len()], program: Rc::new(program), awk: Awk::default() };
    let given = flags
        .values("v")
        .into_iter()
        .map(|text| text.split_once('=').ok_or_else(|| format!("improper assignment: -v {text}")));
    for setting in DEFAULTS.into_iter().chain(flags.value("F").map(|separator| ("FS", separator))).map(Ok).chain(given)
    {
        let (name, value) = setting?;
        run.awk.memory.set_variable(name, Value::Input(escapes::expand_text(value).into()))?;
    }
    let program = run.program.clone();
    let exited = run.section(cx, &program.begin)? == Flow::Stop;
    if exited || (program.rules.is_empty() && program.end.is_empty()) {
        return run.finish(cx);
    }
    filter::run(run, &flags.operands)
}

impl Run {
    fn section(&mut self, cx: &mut Context, statements: &[Statement]) -> Fed {
        let executed = self.awk.block(statements);
        self.flush(cx, executed)
    }

    fn flush(&mut self, cx: &mut Context, executed: Executed) -> Fed {
        cx.out(std::mem::take(&mut self.awk.output));
        cx.charge(std::mem::take(&mut self.awk.steps) * limits::BYTES_PER_FUEL / 4);
        Ok(if executed.map_err(Failure::usage)? == Some(Jump::Exit) { Flow::Stop } else { Flow::More })
    }

    fn apply_rules(&mut self, line: &str) -> Executed {
        let Self { program, awk, in_range } = self;
        for counter in ["NR", "FNR"] {
            awk.memory.set_variable(counter, Value::Number(awk.memory.variable(counter).number() + 1.0))?;
        }
        awk.memory.set(&Slot::Field(0), Value::Input(line.into()))?;
        for (rule, in_range) in program.rules.iter().zip(in_range) {
            if *in_range || rule.from.as_ref().map_or(Ok(true), |from| awk.holds(from))? {
                *in_range = !rule.to.as_ref().map_or(Ok(true), |to| awk.holds(to))?;
                if let Some(jump) = awk.execute(&rule.action)? {
                    return Ok(Some(jump));
                }
            }
        }
        Ok(None)
    }
}

impl Filter for Run {
    fn bytes(&self) -> usize {
        self.awk.memory.bytes()
    }

    fn open(&mut self, _: &mut Context, name: &str) -> Fed {
        self.awk.memory.set_variable("FILENAME", Value::Text(name.into()))?;
        self.awk.memory.set_variable("FNR", Value::count(0))?;
        Ok(Flow::More)
    }

    fn feed(&mut self, cx: &mut Context, line: &[u8]) -> Fed {
        cx.charge(2 * line.len() + limits::BYTES_PER_FUEL);
        let executed = self.apply_rules(&filter::text_of(line));
        self.flush(cx, executed)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        self.section(cx, &self.program.clone().end)?;
        Ok(Step::Done(self.awk.status))
    }
}
