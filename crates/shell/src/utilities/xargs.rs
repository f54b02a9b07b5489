//! `xargs`. It reads all of its input before it runs anything.

use std::rc::Rc;

use crate::command::{Outcome, Step, Utility};
use crate::flags::Flags;
use crate::machine::{Context, Descriptor, Frame, Lookup, Pid, Wait};
use crate::{escapes, filter, limits};

const OPTIONS: &str =
    "n,max-args= L,max-lines= I= i,replace? d,delimiter= 0,null r,no-run-if-empty t,verbose P,max-procs=";
const SOME_FAILED: i32 = 123;

#[derive(Clone)]
struct Batches {
    flags: Rc<Flags>,
    batches: Rc<[Vec<String>]>,
    bytes: usize,
    next: usize,
    running: Vec<Pid>,
    parallel: usize,
    status: i32,
}

pub fn xargs(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Rc::new(Flags::parse_leading(arguments, OPTIONS)?);
    let parallel = match flags.number::<u32>("P")?.unwrap_or(1) {
        0 => limits::PROCESSES / 8,
        asked => (asked as usize).min(limits::PROCESSES / 8),
    };
    filter::gather(&[], move |_, texts| {
        let batches: Rc<[Vec<String>]> = batches(&flags, &texts.concat())?.into();
        let bytes = batches.iter().map(|words| limits::weight(words)).sum();
        Ok(Step::start(Batches {
            flags: flags.clone(),
            batches,
            bytes,
            next: 0,
            running: Vec::new(),
            parallel,
            status: 0,
        }))
    })
}

fn placeholder(flags: &Flags) -> Option<&str> {
    flags.value("I").or(flags.value("i")).map(|text| if text.is_empty() { "{}" } else { text })
}

/// The words for each run of the command.
fn batches(flags: &Flags, text: &str) -> Result<Vec<Vec<String>>, crate::command::Failure> {
    let replaces = placeholder(flags).is_some();
    let records: Vec<Vec<String>> = match flags.value("0").map(|_| "\0").or(flags.value("d")) {
        Some(delimiter) => {
            let delimiter = escapes::expand_text(delimiter).chars().next().unwrap_or('\0');
            text.split_terminator(delimiter).take(limits::WORDS + 1).map(|word| vec![word.into()]).collect()
        }
        None => {
            let lines = filter::lines(text).map(str::trim_start).filter(|line| !line.is_empty());
            lines
                .take(limits::WORDS + 1)
                .map(|line| words(line, if replaces { "" } else { " \t" }))
                .collect::<Result<_, _>>()?
        }
    };
    if records.iter().map(Vec::len).sum::<usize>() > limits::WORDS {
        return Err(limits::too_many_words().into());
    }
    let size = |key| flags.number::<u32>(key).map(|size| size.map(|size| size.max(1) as usize));
    Ok(match (size("n")?, size("L")?) {
        _ if replaces => records,
        _ if records.is_empty() && !flags.has("r") => vec![Vec::new()],
        (Some(words), _) => records.concat().chunks(words).map(<[String]>::to_vec).collect(),
        (_, lines) => records.chunks(lines.unwrap_or(usize::MAX)).map(<[Vec<String>]>::concat).collect(),
    })
}

/// A line's words, with quotes and backslashes taken off.
fn words(line: &str, blanks: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut rest = line.chars();
    while let Some(c) = rest.next().filter(|_| words.len() <= limits::WORDS) {
        match (c, quote) {
            _ if quote == Some(c) => quote = None,
            ('\'' | '"', None) => (quote, word) = (Some(c), word.or(Some(String::new()))),
            ('\\', None) => word.get_or_insert_default().extend(rest.next()),
            (_, None) if blanks.contains(c) => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    if let Some(quote) = quote {
        let kind = if quote == '"' { "double" } else { "single" };
        return Err(format!(
            "unmatched {kind} quote; by default quotes are special to xargs unless you use the -0 option"
        ));
    }
    words.extend(word);
    Ok(words)
}

impl Batches {
    fn command(&self, words: &[String]) -> Result<Vec<String>, String> {
        let command = if self.flags.operands.is_empty() { &["echo".into()][..] } else { &self.flags.operands };
        let Some(placeholder) = placeholder(&self.flags) else { return Ok([command, words].concat()) };
        let (line, uses) =
            (words.concat(), command.iter().map(|word| word.matches(placeholder).count()).sum::<usize>());
        if uses.saturating_mul(line.len()) > limits::VALUE_BYTES {
            return Err(limits::too_large("the command", limits::VALUE_BYTES));
        }
        Ok(command.iter().map(|word| word.replace(placeholder, &line)).collect())
    }
}

impl Utility for Batches {
    fn bytes(&self) -> usize {
        self.bytes
    }

    fn step(&mut self, cx: &mut Context) -> Outcome {
        for pid in std::mem::take(&mut self.running) {
            match cx.reap(pid) {
                None => self.running.push(pid),
                Some(0) => {}
                Some(status @ (126 | 127)) => (self.status, self.next) = (status, usize::MAX),
                Some(128..) => (self.status, self.next) = (125, usize::MAX),
                Some(_) => self.status = SOME_FAILED,
            }
        }
        let Some(words) = self.batches.get(self.next).filter(|_| self.running.len() < self.parallel) else {
            return Ok(if self.running.is_empty() { Step::Done(self.status) } else { Step::Blocked(Wait::Others) });
        };
        let command = self.command(words)?;
        if self.flags.has("t") {
            cx.err(&(escapes::command_line(&command) + "\n"));
        }
        let launch = Frame::Launch(command, Lookup::By("xargs"));
        self.running.push(cx.fork(launch, &|child| drop(child.descriptors.insert(0, Descriptor::Null)))?);
        self.next += 1;
        Ok(Step::Again)
    }
}
