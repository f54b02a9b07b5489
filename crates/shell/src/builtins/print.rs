//! `echo` and `printf`.

use crate::command::{Failure, Outcome, SUCCESS, Step};
use crate::escapes::{self, Dialect, Expanded};
use crate::format::{self, Arguments};
use crate::machine::Context;

pub fn echo(cx: &mut Context, arguments: &[String]) -> Outcome {
    let is_option = |word: &&String| {
        word.len() > 1 && word.strip_prefix('-').is_some_and(|rest| rest.chars().all(|c| "neE".contains(c)))
    };
    let (options, words) = arguments.split_at(arguments.iter().take_while(is_option).count());
    let (options, text) = (options.concat(), words.join(" "));
    let Expanded { mut bytes, stopped } = if options.rfind('e') > options.rfind('E') {
        escapes::expand(&text, Dialect::Echo)
    } else {
        Expanded { bytes: text.into(), stopped: false }
    };
    if !stopped && !options.contains('n') {
        bytes.push(b'\n');
    }
    cx.out(bytes);
    SUCCESS
}

struct Words<'a> {
    rest: &'a [String],
    invalid: Vec<String>,
}

impl Arguments for Words<'_> {
    fn text(&mut self) -> String {
        self.rest.split_off_first().cloned().unwrap_or_default()
    }

    fn integer(&mut self) -> i64 {
        let word = self.text();
        let text = word.trim();
        let value = match (text.strip_prefix(['\'', '"']), text.strip_prefix("0x"), text.strip_prefix('0')) {
            (Some(quoted), ..) => Ok(quoted.chars().next().map_or(0, |c| u32::from(c).into())),
            (_, Some(digits), _) => i64::from_str_radix(digits, 16),
            (.., Some(_)) => i64::from_str_radix(text, 8),
            _ => text.parse(),
        };
        value.unwrap_or_else(|_| self.salvage(word) as i64)
    }

    fn float(&mut self) -> f64 {
        let word = self.text();
        word.trim().parse().unwrap_or_else(|_| self.salvage(word))
    }
}

impl Words<'_> {
    /// What can be read of a word that is not a number.
    fn salvage(&mut self, word: String) -> f64 {
        let (number, _) = format::leading_number(&word);
        self.invalid.extend((!word.is_empty()).then_some(word));
        number
    }
}

pub fn printf(cx: &mut Context, arguments: &[String]) -> Outcome {
    let (variable, arguments) = match arguments {
        [option, name, rest @ ..] if option == "-v" => (Some(name), rest),
        rest => (None, rest),
    };
    let (template, rest) = match arguments {
        [dashes, template, rest @ ..] if dashes == "--" => (template, rest),
        [template, rest @ ..] => (template, rest),
        [] => return Err(Failure::usage("usage: printf [-v var] format [arguments]")),
    };
    let template = escapes::expand(template, Dialect::Quote).bytes;
    let (mut words, mut out) = (Words { rest, invalid: Vec::new() }, Vec::new());
    // The format is used again for as long as it consumes arguments.
    let rendered = loop {
        let before = words.rest.len();
        let rendered = format::render(&template, &mut words, &mut out);
        if rendered != Ok(false) || words.rest.is_empty() || words.rest.len() == before {
            break rendered;
        }
    };
    for word in &words.invalid {
        cx.complain(&cx.wording(format!("{word}: invalid number"), format!("invalid number '{word}'")));
    }
    rendered?;
    match variable {
        Some(name) => cx.assign(name, &String::from_utf8_lossy(&out))?,
        None => cx.out(out),
    }
    Ok(Step::succeeded(words.invalid.is_empty()))
}
