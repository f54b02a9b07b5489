//! The tests that `test`, `[` and `[[` share.

use std::cmp::Ordering;

use crate::Entry;
use crate::machine::Context;
use crate::syntax::split_element;

pub fn is_unary(word: &str) -> bool {
    matches!(word.as_bytes(), [b'-', letter] if b"nzefdrwxsLhpSbctv".contains(letter))
}

pub fn is_numeric(word: &str) -> bool {
    matches!(word, "-eq" | "-ne" | "-lt" | "-le" | "-gt" | "-ge")
}

pub fn is_binary(word: &str) -> bool {
    is_numeric(word) || matches!(word, "=" | "==" | "!=" | "<" | ">")
}

/// Whether an ordering satisfies a comparison, in the spelling of `test` or of C.
pub fn holds(operator: &str, ordering: Ordering) -> bool {
    match operator {
        "-ne" | "!=" => ordering.is_ne(),
        "-lt" | "<" => ordering.is_lt(),
        "-le" | "<=" => ordering.is_le(),
        "-gt" | ">" => ordering.is_gt(),
        "-ge" | ">=" => ordering.is_ge(),
        _ => ordering.is_eq(),
    }
}

pub fn unary(cx: &mut Context, operator: &str, operand: &str) -> bool {
    match operator {
        "-n" => !operand.is_empty(),
        "-z" => operand.is_empty(),
        "-v" if let Some((name, index)) = split_element(operand) => {
            cx.key(name, index).is_ok_and(|key| cx.element(name, &key).is_some())
        }
        "-v" => cx.variable(operand).is_some(),
        "-t" => operand.parse().is_ok_and(|number| cx.is_terminal(number)),
        _ if cx.device(operand).is_some() => matches!(operator, "-e" | "-c" | "-r" | "-w"),
        _ => match (operator, cx.entry(operand)) {
            ("-e" | "-r" | "-w", Ok(_)) | ("-f", Ok(Entry::File { .. })) => true,
            ("-d" | "-s" | "-x", Ok(Entry::Directory)) => true,
            ("-s", Ok(Entry::File { size, .. })) => size > 0,
            ("-x", Ok(Entry::File { mode, .. })) => mode & 0o111 != 0,
            _ => false,
        },
    }
}
