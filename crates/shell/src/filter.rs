//! The one driver of commands that read files or standard input.

use std::rc::Rc;

use crate::command::{Failure, Outcome, SUCCESS, Step, Utility};
use crate::machine::{Amount, Context, Descriptor, Received, Wait};
use crate::syntax::Mode;
use crate::{FileError, limits};

/// What a filter wants next.
#[derive(PartialEq)]
pub enum Flow {
    More,
    NextInput,
    Stop,
}

pub type Fed = Result<Flow, Failure>;

pub trait Filter {
    /// Whether it is fed whole lines, each with its newline, and not blocks of any size.
    fn by_line(&self) -> bool {
        true
    }

    /// Whether its only work is to print as it reads, so that it may as well end once nothing reads what it prints.
    fn streams(&self) -> bool {
        true
    }

    /// Whether an input that cannot be read is worth a message.
    fn complains(&self) -> bool {
        true
    }

    /// Whether it has its answer, so that an input which could not be read no longer changes its status.
    fn is_satisfied(&self) -> bool {
        false
    }

    /// About the memory that it keeps of its input.
    fn bytes(&self) -> usize {
        0
    }

    fn open(&mut self, _cx: &mut Context, _name: &str) -> Fed {
        Ok(Flow::More)
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed;

    fn close(&mut self, _cx: &mut Context, _name: &str) -> Fed {
        Ok(Flow::More)
    }

    fn finish(&mut self, _cx: &mut Context) -> Outcome {
        SUCCESS
    }
}

/// Runs a filter over the named files. `-`, or no name at all, is standard input.
pub fn run(filter: impl Filter + Clone + 'static, names: &[String]) -> Outcome {
    let names = if names.is_empty() { [String::from("-")].into() } else { names.into() };
    Ok(Step::start(Driver { filter, inputs: Inputs { names, ..Inputs::default() } }))
}

#[derive(Clone)]
struct Driver<F> {
    filter: F,
    inputs: Inputs,
}

impl<F: Filter + Clone + 'static> Utility for Driver<F> {
    fn bytes(&self) -> usize {
        self.inputs.partial_line.len() + self.filter.bytes()
    }

    fn step(&mut self, cx: &mut Context) -> Outcome {
        self.inputs.step(cx, &mut self.filter)
    }

    fn descriptor(&self) -> Option<&Descriptor> {
        self.inputs.current.as_ref()
    }
}

#[derive(Clone, Default)]
struct Inputs {
    names: Rc<[String]>,
    place: usize,
    current: Option<Descriptor>,
    partial_line: Vec<u8>,
    /// The status to end with if an input could not be read.
    failed: Option<i32>,
    has_fed: bool,
}

impl Inputs {
    fn step(&mut self, cx: &mut Context, filter: &mut dyn Filter) -> Outcome {
        let names = self.names.clone();
        let Some(name) = names.get(self.place) else {
            return match (filter.finish(cx)?, self.failed) {
                (Step::Done(_), Some(status)) if !filter.is_satisfied() => Ok(Step::Done(status)),
                (step, _) => Ok(step),
            };
        };
        let amount = if filter.by_line() { Amount::Through(b'\n') } else { Amount::Block };
        let flow = match self.current.as_ref().map(|input| cx.read(input, amount)) {
            None => self.open(cx, filter, name)?,
            Some(Received::Pending) => {
                if self.has_fed && filter.streams() {
                    cx.end_if_unread();
                }
                return Ok(Step::Blocked(Wait::Others));
            }
            Some(Received::Data(data)) => self.receive(cx, filter, &data)?,
            Some(Received::End) if self.partial_line.is_empty() => Flow::NextInput,
            Some(Received::End) => filter.feed(cx, &std::mem::take(&mut self.partial_line))?,
        };
        if flow != Flow::More {
            self.current = None;
            let stops = filter.close(cx, name)? == Flow::Stop || flow == Flow::Stop;
            self.place = if stops { names.len() } else { self.place + 1 };
        }
        Ok(Step::Again)
    }

    fn open(&mut self, cx: &mut Context, filter: &mut dyn Filter, name: &str) -> Fed {
        match if name == "-" { Ok(cx.stdin()) } else { cx.open(name, Mode::Read) } {
            Ok(input) => {
                self.current = Some(input);
                filter.open(cx, name)
            }
            Err(error) => {
                let failure = unreadable(cx, name, error);
                if filter.complains() {
                    cx.complain(&failure.message);
                }
                self.failed = Some(failure.status);
                self.place += 1;
                Ok(Flow::More)
            }
        }
    }

    fn receive(&mut self, cx: &mut Context, filter: &mut dyn Filter, data: &[u8]) -> Fed {
        self.has_fed = true;
        if !filter.by_line() {
            return filter.feed(cx, data);
        }
        self.partial_line.extend(data);
        if self.partial_line.len() > limits::VALUE_BYTES {
            return Err(limits::too_large("a line", limits::VALUE_BYTES).into());
        }
        if data.ends_with(b"\n") { filter.feed(cx, &std::mem::take(&mut self.partial_line)) } else { Ok(Flow::More) }
    }
}

/// Each utility has its own words, and its own status, for a file that it cannot read.
fn unreadable(cx: &Context, name: &str, error: FileError) -> Failure {
    let command = cx.command_name();
    let message = match (command, cx.is_busybox()) {
        ("cat", true) if error == FileError::IsADirectory => format!("read error: {error}"),
        ("cat" | "tail" | "uniq", true) => format!("can't open '{name}': {error}"),
        ("head" | "tail", false) => format!("cannot open '{name}' for reading: {error}"),
        ("tac", false) => format!("failed to open '{name}' for reading: {error}"),
        ("sed", false) => format!("can't read {name}: {error}"),
        ("sort", false) => format!("cannot read: {name}: {error}"),
        ("awk", false) => format!("cannot open {name} ({error})"),
        _ => format!("{name}: {error}"),
    };
    let serious = matches!(command, "grep" | "sort" | "diff") || (matches!(command, "sed" | "awk") && !cx.is_busybox());
    Failure::with_status(if serious { 2 } else { 1 }, message)
}

/// A line's text, without its newline.
pub fn text_of(line: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(line))
}

/// The lines of a text. A carriage return is part of its line.
pub fn lines(text: &str) -> std::str::SplitTerminator<'_, char> {
    text.split_terminator('\n')
}

type LineMap = dyn Fn(&str) -> Option<String>;

#[derive(Clone)]
struct MapLines(Rc<LineMap>);

impl Filter for MapLines {
    fn feed(&mut self, cx: &mut Context, line: &[u8]) -> Fed {
        if let Some(mapped) = self.0(&text_of(line)) {
            cx.out_line(&mapped);
        }
        Ok(Flow::More)
    }
}

/// Prints what a function makes of each line.
pub fn map_lines(names: &[String], map: impl Fn(&str) -> Option<String> + 'static) -> Outcome {
    run(MapLines(Rc::new(map)), names)
}

type Consumer = dyn Fn(&mut Context, &[String]) -> Outcome;

#[derive(Clone)]
struct Gather {
    inputs: Vec<Vec<u8>>,
    bytes: usize,
    consume: Rc<Consumer>,
}

impl Filter for Gather {
    fn bytes(&self) -> usize {
        self.bytes
    }

    fn by_line(&self) -> bool {
        false
    }

    fn streams(&self) -> bool {
        false
    }

    fn open(&mut self, _: &mut Context, _: &str) -> Fed {
        self.inputs.push(Vec::new());
        Ok(Flow::More)
    }

    fn feed(&mut self, _: &mut Context, data: &[u8]) -> Fed {
        self.bytes += data.len();
        if self.bytes > limits::INPUT_BYTES {
            return Err(limits::too_large("the input", limits::INPUT_BYTES).into());
        }
        self.inputs.last_mut().into_iter().for_each(|input| input.extend(data));
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        let texts: Vec<String> = self.inputs.iter().map(|input| String::from_utf8_lossy(input).into()).collect();
        (self.consume)(cx, &texts)
    }
}

/// Reads every input to its end, and hands their texts to a function.
pub fn gather(names: &[String], consume: impl Fn(&mut Context, &[String]) -> Outcome + 'static) -> Outcome {
    run(Gather { inputs: Vec::new(), bytes: 0, consume: Rc::new(consume) }, names)
}
