//! `wc` and `uniq`.

use crate::command::{Failure, Outcome, SUCCESS};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::machine::Context;

/// Lines, words, characters and bytes.
type Counts = [u64; 4];

#[derive(Clone, Default)]
struct WordCount {
    shown: [bool; 4],
    width: usize,
    names: usize,
    counts: Counts,
    totals: Counts,
    in_word: bool,
}

pub fn wc(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "l,lines w,words m,chars c,bytes")?;
    let asked = ["l", "w", "m", "c"].map(|key| flags.has(key));
    let shown = if asked.contains(&true) { asked } else { [true, true, false, true] };
    let names = flags.operands.len();
    let bytes: u64 = flags.operands.iter().map(|name| cx.file_size(name)).sum();
    // GNU makes each column as wide as the total size of the files, which no count can pass.
    let width = match names {
        0 | 1 if shown.iter().filter(|&&shown| shown).count() == 1 => 0,
        _ if cx.is_busybox() => 9,
        0 => 7,
        _ => bytes.to_string().len(),
    };
    filter::run(WordCount { shown, width, names, ..WordCount::default() }, &flags.operands)
}

impl WordCount {
    fn print(&self, cx: &mut Context, counts: Counts, name: &str) {
        let shown = counts.into_iter().zip(self.shown).filter(|(_, shown)| *shown);
        let mut cells: Vec<String> = shown.map(|(count, _)| format!("{count:>0$}", self.width)).collect();
        cells.extend((self.names > 0).then(|| name.into()));
        cx.out_line(&cells.join(" "));
    }
}

impl Filter for WordCount {
    fn by_line(&self) -> bool {
        false
    }

    fn feed(&mut self, _: &mut Context, data: &[u8]) -> Fed {
        for &byte in data {
            let was_in_word = std::mem::replace(&mut self.in_word, !byte.is_ascii_whitespace());
            let found = [byte == b'\n', self.in_word && !was_in_word, byte & 0xc0 != 0x80, true];
            self.counts = std::array::from_fn(|kind| self.counts[kind] + u64::from(found[kind]));
        }
        Ok(Flow::More)
    }

    fn close(&mut self, cx: &mut Context, name: &str) -> Fed {
        self.print(cx, self.counts, name);
        self.totals = std::array::from_fn(|kind| self.totals[kind] + self.counts[kind]);
        (self.counts, self.in_word) = Default::default();
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        if self.names > 1 {
            self.print(cx, self.totals, "total");
        }
        SUCCESS
    }
}

#[derive(Clone)]
struct Unique {
    flags: Flags,
    line: String,
    count: u64,
}

pub fn uniq(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "c,count d,repeated u,unique i,ignore-case")?;
    if flags.operands.len() > 1 {
        return Err(Failure::not_simulated("an output file"));
    }
    filter::run(Unique { flags: flags.clone(), line: String::new(), count: 0 }, &flags.operands)
}

impl Unique {
    /// Without these options a line can be printed as soon as it is seen, which suits `get --watch | uniq`.
    fn needs_count(&self) -> bool {
        ["c", "d", "u"].into_iter().any(|key| self.flags.has(key))
    }

    fn end_run(&mut self, cx: &mut Context) {
        if self.needs_count() && self.count > 0 && !self.flags.has(if self.count == 1 { "d" } else { "u" }) {
            let count = if self.flags.has("c") { format!("{:>7} ", self.count) } else { String::new() };
            cx.out_line(&(count + &self.line));
        }
    }
}

impl Filter for Unique {
    fn bytes(&self) -> usize {
        self.line.len()
    }

    fn feed(&mut self, cx: &mut Context, line: &[u8]) -> Fed {
        let line = filter::text_of(line);
        let same = line == self.line || (self.flags.has("i") && line.eq_ignore_ascii_case(&self.line));
        if self.count == 0 || !same {
            self.end_run(cx);
            (self.line, self.count) = (line.into(), 0);
            if !self.needs_count() {
                cx.out_line(&self.line);
            }
        }
        self.count += 1;
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        self.end_run(cx);
        SUCCESS
    }
}
