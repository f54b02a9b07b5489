//! `expr`.

use crate::command::{Failure, Outcome, Step};
use crate::machine::Context;
use crate::{condition, limits, pattern};

/// The operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 6] =
    [&["|"], &["&"], &["=", "==", "!=", "<", "<=", ">", ">="], &["+", "-"], &["*", "/", "%"], &[":"]];

type Value = Result<String, String>;

pub fn expr(cx: &mut Context, mut arguments: &[String]) -> Outcome {
    let value = binary(&mut arguments, 0, 0).map_err(Failure::usage)?;
    if let Some(extra) = arguments.first() {
        return Err(Failure::usage(format!("syntax error: unexpected argument ‘{extra}’")));
    }
    cx.out_line(&value);
    Ok(Step::succeeded(is_true(&value)))
}

fn is_true(value: &str) -> bool {
    !value.is_empty() && value != "0"
}

fn binary(words: &mut &[String], level: usize, depth: usize) -> Value {
    let Some(operators) = LEVELS.get(level) else { return operand(words, depth) };
    let mut left = binary(words, level + 1, depth)?;
    while let [operator, rest @ ..] = *words
        && operators.contains(&operator.as_str())
    {
        *words = rest;
        left = apply(left, operator, binary(words, level + 1, depth)?)?;
    }
    Ok(left)
}

fn operand(words: &mut &[String], depth: usize) -> Value {
    match words.split_off_first().ok_or("syntax error: missing argument")?.as_str() {
        _ if depth > limits::NESTING => Err(limits::too_deep()),
        "length" if !words.is_empty() => Ok(operand(words, depth + 1)?.chars().count().to_string()),
        "(" => {
            let value = binary(words, 0, depth + 1)?;
            words
                .split_off_first()
                .filter(|word| *word == ")")
                .map(|_| value)
                .ok_or("syntax error: expecting ')'".into())
        }
        word => Ok(word.into()),
    }
}

fn apply(left: String, operator: &str, right: String) -> Value {
    let numbers = left.parse::<i64>().ok().zip(right.parse::<i64>().ok());
    let arithmetic = match operator {
        "|" => return Ok([left, right].into_iter().find(|value| is_true(value)).unwrap_or("0".into())),
        "&" => return Ok(if is_true(&left) && is_true(&right) { left } else { "0".into() }),
        ":" => return anchored_match(&left, &right),
        "+" => i64::checked_add,
        "-" => i64::checked_sub,
        "*" => i64::checked_mul,
        "/" => i64::checked_div,
        "%" => i64::checked_rem,
        _ => {
            return Ok(
                u8::from(condition::holds(operator, numbers.map_or(left.cmp(&right), |(a, b)| a.cmp(&b)))).to_string()
            );
        }
    };
    let (a, b) = numbers.ok_or("non-integer argument")?;
    Ok(arithmetic(a, b).ok_or(if b == 0 { "division by zero" } else { "integer overflow" })?.to_string())
}

fn anchored_match(text: &str, source: &str) -> Value {
    let regex = pattern::compile(&format!("^(?:{})", pattern::translate(source, pattern::Syntax::Basic)))?;
    let group = |number| regex.captures(text).and_then(|groups| groups.get(number)).map_or("", |found| found.as_str());
    Ok(if regex.captures_len() > 1 { group(1).into() } else { group(0).chars().count().to_string() })
}
