//! `test` and `[`.

use crate::command::{Failure, Outcome, Step};
use crate::machine::Context;
use crate::{condition, limits};

type Verdict = Result<bool, String>;

pub fn bracket(cx: &mut Context, arguments: &[String]) -> Outcome {
    match arguments {
        [words @ .., last] if last == "]" => test(cx, words),
        _ => Err(Failure::usage(cx.wording("missing `]'", "missing ]"))),
    }
}

pub fn test(cx: &mut Context, arguments: &[String]) -> Outcome {
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let is_busybox = cx.is_busybox();
    let mut test = Test { cx, rest: &words };
    let verdict = match words[..] {
        [] => Ok(false),
        _ => test.any(0),
    };
    let message = match (verdict, test.rest, &words[..]) {
        (Ok(verdict), [], _) => return Ok(Step::succeeded(verdict)),
        (Err(message), ..) => message,
        (_, [extra, ..], _) if is_busybox => format!("{extra}: unknown operand"),
        (.., [first, _]) => format!("{first}: unary operator expected"),
        (.., [_, second, _]) => format!("{second}: binary operator expected"),
        _ => "too many arguments".into(),
    };
    Err(Failure::usage(message))
}

struct Test<'a, 'b> {
    cx: &'a mut Context<'b>,
    rest: &'a [&'a str],
}

impl Test<'_, '_> {
    fn eat(&mut self, word: &str) -> bool {
        self.rest.first() == Some(&word) && self.rest.split_off_first().is_some()
    }

    /// Tests joined by `-a`, which binds more tightly, and `-o`.
    fn any(&mut self, depth: usize) -> Verdict {
        let (mut any, mut all) = (false, self.one(depth)?);
        loop {
            if self.eat("-a") {
                all &= self.one(depth)?;
            } else if self.eat("-o") {
                (any, all) = (any || all, self.one(depth)?);
            } else {
                return Ok(any || all);
            }
        }
    }

    fn one(&mut self, depth: usize) -> Verdict {
        let (verdict, rest) = match self.rest {
            _ if depth > limits::NESTING => return Err(limits::too_deep()),
            [] => return Err("argument expected".into()),
            [left, operator, right, rest @ ..] if condition::is_binary(operator) => {
                (self.compare(left, operator, right)?, rest)
            }
            ["!", _, ..] => {
                self.eat("!");
                return Ok(!self.one(depth + 1)?);
            }
            ["(", _, ..] => {
                self.eat("(");
                let verdict = self.any(depth + 1)?;
                return if self.eat(")") { Ok(verdict) } else { Err("`)' expected".into()) };
            }
            [operator, operand, rest @ ..] if condition::is_unary(operator) => {
                (condition::unary(self.cx, operator, operand), rest)
            }
            [word, rest @ ..] => (!word.is_empty(), rest),
        };
        self.rest = rest;
        Ok(verdict)
    }

    fn compare(&self, left: &str, operator: &str, right: &str) -> Verdict {
        let problem = self.cx.wording("integer expression expected", "bad number");
        let number = |word: &str| word.trim().parse::<i64>().map_err(|_| format!("{word}: {problem}"));
        let ordering =
            if condition::is_numeric(operator) { number(left)?.cmp(&number(right)?) } else { left.cmp(right) };
        Ok(condition::holds(operator, ordering))
    }
}
