//! `diff`.

use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag};

use crate::command::{Failure, Outcome, Step};
use crate::filter;
use crate::flags::Flags;
use crate::machine::Context;

/// The comparison can take time in the square of this.
const LINES: usize = 5_000;

pub fn diff(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "u,unified U= q,brief")?;
    if flags.operands.len() != 2 {
        return Err(Failure::usage("two files are needed"));
    }
    let context = flags.number::<u16>("U")?.or((flags.has("u") || cx.is_busybox()).then_some(3));
    filter::gather(&flags.operands.clone(), move |cx, texts| {
        let ([old, new], [old_name, new_name]) = (texts, &flags.operands[..]) else { return Ok(Step::Done(2)) };
        if old == new {
            return Ok(Step::Done(0));
        }
        if flags.has("q") {
            cx.out_line(&format!("Files {old_name} and {new_name} differ"));
            return Ok(Step::Done(1));
        }
        let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        if old.len().max(new.len()) > LINES {
            return Err(Failure::usage(format!("a file is longer than the simulator's limit of {LINES} lines")));
        }
        let changes = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
        match context {
            None => changes.iter().for_each(|change| print_change(cx, change, &old, &new)),
            Some(context) => {
                cx.out(format!("--- {old_name}\n+++ {new_name}\n"));
                similar::group_diff_ops(changes, context.into())
                    .iter()
                    .for_each(|hunk| print_hunk(cx, hunk, &old, &new));
            }
        }
        Ok(Step::Done(1))
    })
}

fn print_lines(cx: &mut Context, mark: &str, lines: &[&str]) {
    for line in lines {
        cx.out([mark, line, if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" }].concat());
    }
}

fn print_change(cx: &mut Context, change: &DiffOp, old: &[&str], new: &[&str]) {
    let (tag, removed, added) = change.as_tag_tuple();
    let (letter, rule) = match tag {
        DiffTag::Equal => return,
        DiffTag::Delete => ('d', ""),
        DiffTag::Insert => ('a', ""),
        DiffTag::Replace => ('c', "---\n"),
    };
    let span = |lines: &Range<usize>| {
        if lines.len() > 1 { format!("{},{}", lines.start + 1, lines.end) } else { lines.end.to_string() }
    };
    cx.out_line(&format!("{}{letter}{}", span(&removed), span(&added)));
    print_lines(cx, "< ", &old[removed]);
    cx.out(rule);
    print_lines(cx, "> ", &new[added]);
}

fn print_hunk(cx: &mut Context, hunk: &[DiffOp], old: &[&str], new: &[&str]) {
    let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { return };
    let span =
        |side: fn(&DiffOp) -> Range<usize>| match (side(first).start, side(last).end.saturating_sub(side(first).start))
        {
            (start, 0) => format!("{start},0"),
            (start, 1) => (start + 1).to_string(),
            (start, length) => format!("{},{length}", start + 1),
        };
    cx.out_line(&format!("@@ -{} +{} @@", span(DiffOp::old_range), span(DiffOp::new_range)));
    for (tag, removed, added) in hunk.iter().map(DiffOp::as_tag_tuple) {
        print_lines(cx, if tag == DiffTag::Equal { " " } else { "-" }, &old[removed]);
        if tag != DiffTag::Equal {
            print_lines(cx, "+", &new[added]);
        }
    }
}
