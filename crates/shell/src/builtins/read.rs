//! `read` and `mapfile`.

use crate::command::{Outcome, SUCCESS, Step, Utility};
use crate::expand::{split_line, unescaped};
use crate::flags::Flags;
use crate::machine::{Amount, Context, Descriptor, Received, Wait};
use crate::variables::{Key, Variable};
use crate::{filter, limits, syntax, utilities};

const TIMED_OUT: i32 = 142;

#[derive(Clone)]
struct Read {
    flags: Flags,
    input: Descriptor,
    delimiter: u8,
    characters_left: Option<u64>,
    deadline: Option<i64>,
    line: Vec<u8>,
}

pub fn read(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "r s a= d= n= p= t= u=")?;
    if let Some(name) = flags.operands.iter().find(|name| !syntax::is_name(name)) {
        return Err(format!("`{name}': not a valid identifier").into());
    }
    let number = flags.number("u")?.unwrap_or(0);
    Ok(Step::start(Read {
        input: cx
            .descriptor(number)
            .ok_or_else(|| format!("{number}: invalid file descriptor: Bad file descriptor"))?,
        delimiter: flags.value("d").map_or(b'\n', |text| text.bytes().next().unwrap_or(0)),
        characters_left: flags.number("n")?,
        deadline: flags.value("t").map(|text| utilities::deadline(cx, text)).transpose()?.flatten(),
        line: Vec::new(),
        flags,
    }))
}

impl Utility for Read {
    fn bytes(&self) -> usize {
        self.line.len()
    }

    fn step(&mut self, cx: &mut Context) -> Outcome {
        let amount = if self.characters_left.is_some() { Amount::Character } else { Amount::Through(self.delimiter) };
        let status = match cx.read(&self.input, amount) {
            Received::End => 1,
            Received::Pending if self.deadline.is_some_and(|deadline| cx.host.now() >= deadline) => TIMED_OUT,
            Received::Pending => return Ok(Step::Blocked(self.deadline.map_or(Wait::Others, Wait::Until))),
            Received::Data(_) if self.line.len() > limits::VALUE_BYTES => {
                return Err(limits::too_large("a line", limits::VALUE_BYTES).into());
            }
            Received::Data(data) if self.add(&data) => 0,
            Received::Data(_) => return Ok(Step::Again),
        };
        self.assign(cx)?;
        Ok(Step::Done(status))
    }
}

impl Read {
    /// Says whether the line is complete.
    fn add(&mut self, data: &[u8]) -> bool {
        self.line.extend(data);
        self.characters_left = self.characters_left.map(|left| left.saturating_sub(1));
        if self.line.pop_if(|last| *last == self.delimiter).is_none() {
            return self.characters_left == Some(0);
        }
        let backslashes = self.line.iter().rev().take_while(|&&byte| byte == b'\\').count();
        self.flags.has("r") || backslashes % 2 == 0 || self.line.pop().is_none()
    }

    fn assign(&self, cx: &mut Context) -> Result<(), String> {
        let (line, escape) = (String::from_utf8_lossy(&self.line), (!self.flags.has("r")).then_some('\\'));
        let (names, separators) = (&self.flags.operands, cx.separators());
        if let Some(array) = self.flags.value("a") {
            return fill(
                cx,
                array,
                &mut split_line(&line, &separators, escape, limits::WORDS).iter().map(String::as_str),
            );
        }
        if names.is_empty() {
            return cx.assign("REPLY", &unescaped(&line, escape));
        }
        let mut fields = split_line(&line, &separators, escape, names.len()).into_iter();
        names.iter().try_for_each(|name| cx.assign(name, &fields.next().unwrap_or_default()))
    }
}

fn fill(cx: &mut Context, name: &str, values: &mut dyn Iterator<Item = &str>) -> Result<(), String> {
    cx.check_writable(name)?;
    let mut array = Variable::default();
    for (index, value) in (0..).zip(values) {
        if index == limits::WORDS as i64 {
            return Err(limits::too_many_words());
        }
        array.insert(Key::Index(index), value);
    }
    cx.store_variable(name, array)
}

pub fn mapfile(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "t")?;
    filter::gather(&[], move |cx, texts| {
        let text = texts.concat();
        let mut lines =
            text.split_inclusive('\n').map(|line| if flags.has("t") { line.trim_end_matches('\n') } else { line });
        fill(cx, flags.operands.first().map_or("MAPFILE", String::as_str), &mut lines)?;
        SUCCESS
    })
}
