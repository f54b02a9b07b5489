//! `seq` and `yes`, which print a block at a time for as long as something reads.

use crate::command::{Outcome, SUCCESS, Step, Utility};
use crate::flags::Flags;
use crate::format::{self, Arguments};
use crate::machine::Context;

const BLOCK_BYTES: usize = 1024;
const DECIMALS: usize = 18;

/// The numbers are whole multiples of `10^-decimals`, so that `seq 0 0.1 1` ends exactly on 1.
#[derive(Clone)]
struct Sequence {
    next: Option<i64>,
    step: i64,
    last: i64,
    decimals: usize,
    width: usize,
    flags: Flags,
}

pub fn seq(_: &mut Context, arguments: &[String]) -> Outcome {
    // A negative number is no option.
    let is_negative = |word: &String| word.starts_with('-') && word.parse::<f64>().is_ok();
    let (leading, trailing) = arguments.split_at(arguments.iter().position(is_negative).unwrap_or(arguments.len()));
    let mut flags = Flags::parse(leading, "s,separator= w,equal-width f,format=")?;
    flags.operands.extend_from_slice(trailing);
    let texts = match flags.require_operands()? {
        [last] => ["1", "1", last],
        [first, last] => [first, "1", last],
        [first, step, last] => [first.as_str(), step, last],
        _ => return Err("extra operand".into()),
    };
    let fraction = |text: &str| text.split_once('.').map_or(0, |(_, digits)| digits.len());
    let decimals = fraction(texts[0]).max(fraction(texts[1])).min(DECIMALS);
    let [first, step, last] =
        texts.map(|text| scaled(text, decimals).ok_or_else(|| format!("invalid floating point argument: ‘{text}’")));
    let (first, step, last) = (first?, step?, last?);
    if step == 0 {
        return Err("invalid Zero increment value: ‘0’".into());
    }
    let mut sequence = Sequence { next: None, step, last, decimals, width: 0, flags };
    if sequence.flags.has("w") {
        sequence.width = sequence.show(first).len().max(sequence.show(last).len());
    }
    sequence.next = Some(first).filter(|&first| sequence.reaches(first));
    Ok(Step::start(sequence))
}

fn scaled(text: &str, decimals: usize) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    text.parse::<f64>().ok()?;
    format!("{whole}{fraction:0<decimals$.decimals$}").parse().ok()
}

impl Sequence {
    fn reaches(&self, value: i64) -> bool {
        if self.step > 0 { value <= self.last } else { value >= self.last }
    }

    fn show(&self, value: i64) -> String {
        let sign = if value < 0 { "-" } else { "" };
        let width = self.width.saturating_sub(sign.len() + usize::from(self.decimals > 0)).max(self.decimals + 1);
        let mut digits = format!("{sign}{:0width$}", value.unsigned_abs());
        if self.decimals > 0 {
            digits.insert(digits.len() - self.decimals, '.');
        }
        digits
    }
}

struct Number(String);

impl Arguments for Number {
    fn text(&mut self) -> String {
        self.0.clone()
    }

    fn integer(&mut self) -> i64 {
        self.float() as i64
    }

    fn float(&mut self) -> f64 {
        format::leading_number(&self.0).0
    }
}

impl Utility for Sequence {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        let mut block = Vec::new();
        while let Some(value) = self.next.filter(|_| block.len() < BLOCK_BYTES) {
            match self.flags.value("f") {
                Some(template) => _ = format::render(template.as_bytes(), &mut Number(self.show(value)), &mut block)?,
                None => block.extend(self.show(value).bytes()),
            }
            self.next = value.checked_add(self.step).filter(|&next| self.reaches(next));
            block.extend(self.next.and(self.flags.value("s")).unwrap_or("\n").bytes());
            // An empty format and an empty separator would never fill the block.
            if block.is_empty() {
                break;
            }
        }
        cx.charge(2 * block.len());
        cx.out(block);
        if self.next.is_some() { Ok(Step::Again) } else { SUCCESS }
    }
}

#[derive(Clone)]
struct Repeat(String);

pub fn yes(_: &mut Context, arguments: &[String]) -> Outcome {
    let line = if arguments.is_empty() { "y".into() } else { arguments.join(" ") } + "\n";
    Ok(Step::start(Repeat(line.repeat(BLOCK_BYTES.div_ceil(line.len())))))
}

impl Utility for Repeat {
    fn step(&mut self, cx: &mut Context) -> Outcome {
        cx.out(&self.0);
        Ok(Step::Again)
    }
}
