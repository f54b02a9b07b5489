//! `tr` and `rev`.

use crate::command::{Failure, Outcome};
use crate::escapes::{self, Dialect};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::machine::Context;

#[derive(Clone)]
struct Translate {
    /// What each byte becomes. `None` deletes it.
    table: Vec<Option<u8>>,
    squeezed: Vec<u8>,
    last: Option<u8>,
}

pub fn tr(_: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags = Flags::parse_leading(arguments, "d,delete s,squeeze-repeats c,C,complement")?;
    let written = flags.shift()?;
    let mut from = members(&written)?;
    if flags.has("c") {
        from = (0..=255).filter(|byte| !from.contains(byte)).collect();
    }
    let to = flags.operands.first().map(|text| members(text)).transpose()?;
    if to.is_none() && !flags.has("d") && !flags.has("s") {
        return Err(format!("missing operand after ‘{written}’").into());
    }
    let mut table: Vec<Option<u8>> = (0..=255).map(Some).collect();
    for (place, &byte) in from.iter().enumerate() {
        table[usize::from(byte)] = match &to {
            _ if flags.has("d") => None,
            Some(to) => {
                Some(*to.get(place).or(to.last()).ok_or("when not truncating set1, string2 must be non-empty")?)
            }
            None => Some(byte),
        };
    }
    let squeezed = if flags.has("s") { to.unwrap_or(from) } else { Vec::new() };
    filter::run(Translate { table, squeezed, last: None }, &[])
}

/// The bytes of a set such as `a-z[:digit:]\n`, in order.
fn members(set: &str) -> Result<Vec<u8>, Failure> {
    let bytes = escapes::expand(set, Dialect::Quote).bytes;
    let (mut rest, mut members) = (bytes.as_slice(), Vec::new());
    loop {
        rest = match rest {
            _ if members.len() > 4096 => return Err("the set is too long".into()),
            [b'[', b':', after @ ..] if let Some(end) = after.windows(2).position(|pair| pair == b":]") => {
                members.extend((0..=255).filter(class(&after[..end]).ok_or("invalid character class")?));
                &after[end + 2..]
            }
            [from, b'-', to, ..] if from > to => {
                return Err("range-endpoints are in reverse collating sequence order".into());
            }
            [from, b'-', to, after @ ..] => {
                members.extend(*from..=*to);
                after
            }
            [byte, after @ ..] => {
                members.push(*byte);
                after
            }
            [] => return Ok(members),
        };
    }
}

fn class(name: &[u8]) -> Option<fn(&u8) -> bool> {
    Some(match name {
        b"alnum" => u8::is_ascii_alphanumeric,
        b"alpha" => u8::is_ascii_alphabetic,
        b"blank" => |byte| b" \t".contains(byte),
        b"cntrl" => u8::is_ascii_control,
        b"digit" => u8::is_ascii_digit,
        b"graph" => u8::is_ascii_graphic,
        b"lower" => u8::is_ascii_lowercase,
        b"print" => |byte| (b' '..=b'~').contains(byte),
        b"punct" => u8::is_ascii_punctuation,
        b"space" => |byte| b" \t\n\x0b\x0c\r".contains(byte),
        b"upper" => u8::is_ascii_uppercase,
        b"xdigit" => u8::is_ascii_hexdigit,
        _ => return None,
    })
}

impl Filter for Translate {
    fn by_line(&self) -> bool {
        false
    }

    fn feed(&mut self, cx: &mut Context, data: &[u8]) -> Fed {
        let mut bytes: Vec<u8> = data.iter().filter_map(|&byte| self.table[usize::from(byte)]).collect();
        bytes.retain(|&byte| self.last.replace(byte) != Some(byte) || !self.squeezed.contains(&byte));
        cx.out(bytes);
        Ok(Flow::More)
    }
}

pub fn rev(_: &mut Context, arguments: &[String]) -> Outcome {
    filter::map_lines(&Flags::parse(arguments, "")?.operands, |line| Some(line.chars().rev().collect()))
}
