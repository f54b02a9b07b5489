//! The shell's options and arguments: `set`, `shopt`, `shift` and `getopts`.

use crate::command::{self, Failure, Outcome, SUCCESS, Step};
use crate::escapes;
use crate::flags::Flags;
use crate::machine::{Context, SETTINGS, Scope};

/// Where `getopts` is inside a word such as `-abc`. No script can name this variable.
const LETTER_PLACE: &str = "OPTIND letter";

/// Applies the leading options, such as `-euo pipefail`, and gives the words after them. The letters in `extra` are
/// the caller's own: those that were given are added to `seen`.
pub fn apply_settings<'a>(
    scope: &mut Scope,
    mut words: &'a [String],
    extra: &str,
    seen: &mut String,
) -> Result<&'a [String], Failure> {
    while let [word, rest @ ..] = words
        && word.len() > 1
        && word != "--"
        && let Some(letters) = word.strip_prefix(['-', '+'])
    {
        words = rest;
        for letter in letters.chars() {
            let long = if letter == 'o' { words.split_off_first().map(String::as_str) } else { None };
            match SETTINGS.into_iter().find(|(name, short)| *short == Some(letter) || Some(*name) == long) {
                Some((name, _)) => scope.switch(name, word.starts_with('-')),
                None if extra.contains(letter) => seen.push(letter),
                None if letter == '-' => return Err(Failure::not_simulated(&format!("option '{word}'"))),
                None => {
                    return Err(Failure::not_simulated(&format!("option '{}'", long.unwrap_or(&format!("-{letter}")))));
                }
            }
        }
    }
    Ok(words)
}

pub fn set(cx: &mut Context, arguments: &[String]) -> Outcome {
    if arguments.is_empty() {
        for (name, variable) in cx.task.scope.variables.clone().iter().filter(|(name, _)| ***name != *LETTER_PLACE) {
            cx.out_line(&format!("{name}={}", escapes::quoted(&variable.scalar().unwrap_or_default())));
        }
    }
    match apply_settings(&mut cx.task.scope, arguments, "", &mut String::new())? {
        [] => {}
        [dashes, rest @ ..] if dashes == "--" => cx.task.scope.arguments = rest.into(),
        rest => cx.task.scope.arguments = rest.into(),
    }
    SUCCESS
}

pub fn shopt(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "s u")?;
    command::each(cx, flags.require_operands()?, &|cx, name| match name {
        "expand_aliases" if flags.has("s") => Ok(()),
        "nullglob" if flags.has("s") || flags.has("u") => {
            cx.task.scope.switch("nullglob", flags.has("s"));
            Ok(())
        }
        _ => Err(Failure::not_simulated(name).message),
    })
}

pub fn shift(cx: &mut Context, arguments: &[String]) -> Outcome {
    let text = arguments.first().map_or("1", String::as_str);
    let count = text.parse::<u32>().map_err(|_| format!("{text}: numeric argument required"))?;
    let Some(rest) = cx.task.scope.arguments.get(count as usize..) else { return Ok(Step::Done(1)) };
    cx.task.scope.arguments = rest.into();
    cx.charge(cx.task.scope.arguments.len() * 8);
    SUCCESS
}

pub fn getopts(cx: &mut Context, arguments: &[String]) -> Outcome {
    let [known, name, given @ ..] = arguments else {
        return Err(Failure::usage("usage: getopts optstring name [arg ...]"));
    };
    let words = if given.is_empty() { cx.task.scope.arguments.clone() } else { given.into() };
    let mut number =
        |name| usize::from(cx.variable(name).and_then(|text| text.parse::<u16>().ok()).unwrap_or(1).max(1));
    let (mut next, place) = (number("OPTIND"), number(LETTER_PLACE));
    let word = words.get(next - 1).map_or("", String::as_str);
    let mut letters = word.get(place..).filter(|_| word.starts_with('-') && word != "--").unwrap_or("").chars();
    let Some(letter) = letters.next() else {
        cx.assign("OPTIND", &(next + usize::from(word == "--")).to_string())?;
        cx.assign(name, "?")?;
        return Ok(Step::Done(1));
    };
    let (mut rest, mut value) = (letters.as_str(), None);
    let takes_value = known.contains(&format!("{letter}:"));
    if takes_value {
        next += usize::from(rest.is_empty());
        value = if rest.is_empty() { words.get(next - 1).cloned() } else { Some(std::mem::take(&mut rest).into()) };
    }
    let problem = match value {
        _ if letter == ':' || !known.contains(letter) => Some(('?', "illegal option")),
        None if takes_value => Some((':', "option requires an argument")),
        _ => None,
    };
    let found = match problem {
        None => letter,
        Some((sign, _)) if known.starts_with(':') => {
            value = Some(letter.into());
            sign
        }
        Some((_, message)) => {
            cx.err(&format!("{}: {message} -- {letter}\n", cx.task.scope.name));
            '?'
        }
    };
    cx.assign("OPTIND", &(next + usize::from(rest.is_empty())).to_string())?;
    cx.assign(LETTER_PLACE, &if rest.is_empty() { 1 } else { word.len() - rest.len() }.to_string())?;
    cx.assign("OPTARG", &value.unwrap_or_default())?;
    cx.assign(name, &found.to_string())?;
    SUCCESS
}
