//! `cut`, `paste` and `column`.

use std::ops::RangeInclusive;

use crate::command::{Failure, Outcome, SUCCESS};
use crate::flags::Flags;
use crate::machine::Context;
use crate::{escapes, filter, limits};

/// A list such as `1,3-5,8-`.
fn ranges(list: &str) -> Result<Vec<RangeInclusive<u64>>, String> {
    let range = |text: &str| {
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        let end =
            |number: &str, open| if number.is_empty() && text.len() > 1 { Some(open) } else { number.parse().ok() };
        Some(end(from, 1)?..=end(to, u64::MAX)?).filter(|range| *range.start() > 0 && !range.is_empty())
    };
    list.split(',').map(|text| range(text).ok_or_else(|| format!("invalid field range ‘{text}’"))).collect()
}

pub fn cut(_: &mut Context, arguments: &[String]) -> Outcome {
    let known = "f,fields= c,b,characters,bytes= d,delimiter= s,only-delimited complement output-delimiter=";
    let flags = Flags::parse(arguments, known)?;
    let list =
        flags.value("f").or(flags.value("c")).ok_or("you must specify a list of bytes, characters, or fields")?;
    let ranges = ranges(list)?;
    let delimiter = flags.value("d").unwrap_or("\t").to_owned();
    if delimiter.chars().count() != 1 {
        return Err("the delimiter must be a single character".into());
    }
    filter::map_lines(&flags.operands.clone(), move |line| {
        let wanted = |place: &u64| ranges.iter().any(|range| range.contains(place)) != flags.has("complement");
        if flags.has("c") {
            let bytes: Vec<u8> =
                (1..).zip(line.bytes()).filter(|(place, _)| wanted(place)).map(|(_, byte)| byte).collect();
            return Some(String::from_utf8_lossy(&bytes).into());
        }
        if !line.contains(&delimiter) {
            return (!flags.has("s")).then(|| line.into());
        }
        let fields = (1..).zip(line.split(&delimiter)).filter(|(place, _)| wanted(place)).map(|(_, field)| field);
        Some(fields.collect::<Vec<_>>().join(flags.value("output-delimiter").unwrap_or(&delimiter)))
    })
}

pub fn paste(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "s,serial d,delimiters=")?;
    filter::gather(&flags.operands.clone(), move |cx, texts| {
        let delimiters = escapes::expand_text(flags.value("d").unwrap_or("\t"));
        let mut print = |cells: &mut dyn Iterator<Item = &str>| {
            let mut joints = delimiters.chars().cycle();
            let mut line = String::from(cells.next().unwrap_or(""));
            cells.for_each(|cell| line.extend(joints.next().into_iter().chain(cell.chars())));
            cx.out_line(&line);
        };
        let mut inputs: Vec<_> = texts.iter().map(|text| filter::lines(text)).collect();
        if flags.has("s") {
            inputs.iter_mut().for_each(|lines| print(lines));
            return SUCCESS;
        }
        // Every `-` draws in turn on the one standard input, which the first of them has read.
        let stdin = flags.operands.iter().position(|name| name == "-");
        let source = |place: usize| stdin.filter(|_| flags.operands[place] == "-").unwrap_or(place);
        loop {
            let row: Vec<_> = (0..inputs.len()).map(|place| inputs[source(place)].next()).collect();
            if row.iter().all(Option::is_none) {
                return SUCCESS;
            }
            print(&mut row.into_iter().map(Option::unwrap_or_default));
        }
    })
}

pub fn column(_: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "t,table s,separator= o,output-separator=")?;
    if !flags.has("t") {
        return Err(Failure::not_simulated("column without '-t'"));
    }
    filter::gather(&flags.operands.clone(), move |cx, texts| {
        let lines = texts.iter().flat_map(|text| filter::lines(text)).filter(|line| !line.trim().is_empty());
        let cells = |line| match flags.value("s") {
            Some(separators) => str::split(line, |c| separators.contains(c)).collect(),
            None => line.split_whitespace().collect(),
        };
        let rows: Vec<Vec<&str>> = lines.map(cells).collect();
        let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (place, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            widths[place] = cell.chars().count().max(widths[place]);
        }
        let joint = flags.value("o").unwrap_or("  ");
        let row_bytes = widths.iter().fold(0_usize, |sum, width| sum.saturating_add(width + joint.len()));
        if row_bytes.saturating_mul(rows.len()) > limits::INPUT_BYTES {
            return Err(limits::too_large("the table", limits::INPUT_BYTES).into());
        }
        for row in rows {
            let pad = |(cell, width): (&&str, &usize)| cell.to_string() + &" ".repeat(width - cell.chars().count());
            cx.out_line(row.iter().zip(&widths).map(pad).collect::<Vec<_>>().join(joint).trim_end());
        }
        SUCCESS
    })
}
