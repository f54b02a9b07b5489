//! `head` and `tail`.

use std::collections::VecDeque;

use crate::command::{Failure, Outcome, SUCCESS, Step, Utility};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::limits;
use crate::machine::{Context, Wait};

/// Which part of the input is printed.
#[derive(Clone, Copy, PartialEq)]
enum Portion {
    First,
    AllButLast,
    Last,
    FromOn,
}

#[derive(Clone)]
struct Ends {
    portion: Portion,
    count: u64,
    flags: Flags,
    seen: u64,
    /// The last `count` lines or bytes so far.
    held: VecDeque<u8>,
    opened: usize,
    followed: Vec<(String, u64)>,
}

pub fn head(_: &mut Context, arguments: &[String]) -> Outcome {
    start(arguments, "n,lines= c,bytes= q,quiet v,verbose", |count| {
        if count.starts_with('-') { Portion::AllButLast } else { Portion::First }
    })
}

pub fn tail(_: &mut Context, arguments: &[String]) -> Outcome {
    start(arguments, "n,lines= c,bytes= q,quiet v,verbose f,follow F", |count| {
        if count.starts_with('+') { Portion::FromOn } else { Portion::Last }
    })
}

fn start(arguments: &[String], known: &'static str, portion: fn(&str) -> Portion) -> Outcome {
    let flags = Flags::parse(&crate::flags::with_bare_count(arguments, "-n"), known)?;
    let text = flags.value("c").or(flags.value("n")).unwrap_or("10");
    let unit = if flags.has("c") { "bytes" } else { "lines" };
    let count =
        size(text.trim_start_matches(['+', '-'])).ok_or_else(|| format!("invalid number of {unit}: ‘{text}’"))?;
    let (portion, held, followed) = (portion(text), VecDeque::new(), Vec::new());
    filter::run(Ends { portion, count, flags: flags.clone(), seen: 0, held, opened: 0, followed }, &flags.operands)
}

fn size(text: &str) -> Option<u64> {
    let (digits, suffix) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let power = ["", "k", "m", "g"].into_iter().position(|known| known.eq_ignore_ascii_case(suffix))?;
    digits.parse::<u64>().ok()?.checked_mul(1 << (10 * power))
}

impl Ends {
    /// Holds back the data, and gives what is now too far from the end to be among the last `count` units.
    fn hold(&mut self, data: &[u8]) -> Result<Vec<u8>, Failure> {
        self.held.extend(data);
        let surplus = match self.by_line() {
            false => (self.held.len() as u64).saturating_sub(self.count) as usize,
            true if self.seen <= self.count => 0,
            true => self.held.iter().position(|&byte| byte == b'\n').map_or(self.held.len(), |end| end + 1),
        };
        if self.held.len() > limits::INPUT_BYTES {
            return Err(limits::too_large("the input", limits::INPUT_BYTES).into());
        }
        Ok(self.held.drain(..surplus).collect())
    }
}

impl Filter for Ends {
    fn bytes(&self) -> usize {
        self.held.len()
    }

    fn by_line(&self) -> bool {
        !self.flags.has("c")
    }

    fn open(&mut self, cx: &mut Context, name: &str) -> Fed {
        if self.flags.has("v") || (self.flags.operands.len() > 1 && !self.flags.has("q")) {
            cx.out(format!("{}==> {name} <==\n", if self.opened > 0 { "\n" } else { "" }));
        }
        (self.opened, self.seen) = (self.opened + 1, 0);
        self.followed.push((name.into(), cx.file_size(name)));
        Ok(if self.portion == Portion::First && self.count == 0 { Flow::NextInput } else { Flow::More })
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        let (before, by_line) = (self.seen, self.by_line());
        self.seen += if by_line { 1 } else { data.len() as u64 };
        // How many bytes of this data lie among the first `count` units.
        let within = |count: u64| match count.saturating_sub(before) {
            left if left > 0 && by_line => data.len(),
            left => left.min(data.len() as u64) as usize,
        };
        match self.portion {
            Portion::First => cx.out(&data[..within(self.count)]),
            Portion::FromOn => cx.out(&data[within(self.count.saturating_sub(1))..]),
            Portion::AllButLast => cx.out(self.hold(data)?),
            Portion::Last => drop(self.hold(data)?),
        }
        Ok(if self.portion == Portion::First && self.seen >= self.count { Flow::NextInput } else { Flow::More })
    }

    fn close(&mut self, cx: &mut Context, _: &str) -> Fed {
        let held = Vec::from(std::mem::take(&mut self.held));
        if self.portion == Portion::Last {
            cx.out(held);
        }
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        let mut files = std::mem::take(&mut self.followed);
        if self.flags.has("F") {
            let missing = self.flags.operands.iter().filter(|name| files.iter().all(|(opened, _)| opened != *name));
            files.extend(missing.map(|name| (name.clone(), 0)).collect::<Vec<_>>());
        }
        files.retain(|(name, _)| name != "-");
        if files.is_empty() || !(self.flags.has("f") || self.flags.has("F")) {
            if self.opened == 0 && cx.command_name() == "tail" && (cx.is_busybox() || self.flags.has("f")) {
                cx.complain(cx.wording("no files remaining", "no files"));
            }
            return SUCCESS;
        }
        // `tail -f /dev/null` keeps a container alive, and has nothing to watch.
        files.retain(|(name, _)| cx.device(name).is_none());
        Ok(Step::start(Follow { files }))
    }
}

#[derive(Clone)]
struct Follow {
    /// Each with how much of it has been printed.
    files: Vec<(String, u64)>,
}

impl Utility for Follow {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        cx.end_if_unread();
        for (name, printed) in &mut self.files {
            if cx.file_size(name) != *printed {
                let contents = cx.read_file(name).unwrap_or_default();
                cx.out(contents.get(*printed as usize..).unwrap_or(&contents));
                *printed = contents.len() as u64;
            }
        }
        Ok(Step::Blocked(if self.files.is_empty() { Wait::Others } else { Wait::Outside(None) }))
    }
}
