//! From arguments to a command, its words and its flags.

use std::ffi::OsString;

use lexopt::{Arg, Parser};

use super::flag::{Support, parse_bool};
use super::{Args, Command, Flag};
use crate::error::{Error, Result};
use crate::verbs::KUBECTL;

/// `argv` is without the program's name.
pub fn parse(argv: &[String]) -> Result<Args> {
    let (mut args, rest) = find_command(argv);
    if !args.command.is_simulated() {
        return Err(Error::not_simulated(&format!("{:?}", args.path)));
    }
    if let (true, Some(at)) = (args.command.name == KUBECTL.name, first_word(&KUBECTL, &rest)) {
        return Err(match argv.first().filter(|first| first.starts_with('-')) {
            Some(flag) => Error::Verbatim(format!("Error: flags cannot be placed before plugin name: {flag}")),
            None => unknown_command(&rest[at]),
        });
    }
    read_flags(&mut args, &rest).map_err(|why| format!("{why}\nSee '{} --help' for usage.", args.path))?;
    let refused = |(flag, value): &&(&Flag, String)| flag.support == Support::Refused && parse_bool(value) != Ok(false);
    match args.given.iter().find(refused) {
        Some((flag, _)) => Err(Error::not_simulated(&format!("the flag --{}", flag.name))),
        None => Ok(args),
    }
}

/// The deepest command that the words name, and the arguments that are left.
pub(super) fn find_command(argv: &[String]) -> (Args, Vec<String>) {
    let (mut command, mut path, mut rest) = (&KUBECTL, KUBECTL.name.to_owned(), argv.to_vec());
    while let Some((at, inner)) = first_word(command, &rest).and_then(|at| Some((at, command.subcommand(&rest[at])?))) {
        rest.remove(at);
        path = format!("{path} {}", inner.name);
        command = inner;
    }
    (Args { command, path, words: Vec::new(), dashes_at: None, given: Vec::new() }, rest)
}

/// A flag that `command` does not know is taken to have a value. So `kubectl -o wide get pods` works, and in
/// `kubectl -A get pods` the verb is swallowed.
fn first_word(command: &Command, arguments: &[String]) -> Option<usize> {
    let mut at = 0;
    loop {
        let argument = arguments.get(at).filter(|argument| *argument != "--")?;
        let mut letters = argument.chars();
        let flag = match (letters.next(), letters.next(), letters.as_str()) {
            (Some('-'), Some('-'), name) if !name.contains('=') => Some(command.long_flag(name)),
            (Some('-'), Some(letter), "") => Some(command.short_flag(letter)),
            (Some('-') | None, ..) => None,
            _ => return Some(at),
        };
        let stands_alone = |flag: &Flag| flag.implied().is_some() && flag.support != Support::Refused;
        at += if flag.is_some_and(|known| !known.is_some_and(stands_alone)) { 2 } else { 1 };
    }
}

pub(super) fn read_flags(args: &mut Args, arguments: &[String]) -> std::result::Result<(), String> {
    let text = |argument: OsString| argument.to_string_lossy().into_owned();
    let mut parser = Parser::from_args(arguments);
    // What is left of a run of short flags, such as the `t` of `-it`.
    let mut letters = String::new();
    loop {
        if let Some(raw) = parser.try_raw_args() {
            let next = raw.peek().map(|next| next.to_string_lossy().into_owned()).unwrap_or_default();
            if next == "--" {
                args.dashes_at = Some(args.words.len());
                args.words.extend(raw.skip(1).map(text));
                return Ok(());
            }
            if next.starts_with("---") || next.starts_with("--=") {
                return Err(format!("bad flag syntax: {next}"));
            }
            letters = next.chars().skip(1).collect();
        }
        let (flag, place, attached) = match parser.next().map_err(|error| error.to_string())? {
            None => return Ok(()),
            Some(Arg::Value(word)) => {
                args.words.push(text(word));
                continue;
            }
            Some(Arg::Long(name)) => {
                let flag = args.command.long_flag(&name.replace('_', "-"));
                (flag.ok_or_else(|| format!("unknown flag: --{name}"))?, format!("--{name}"), true)
            }
            Some(Arg::Short(letter)) => {
                let place = format!("'{letter}' in -{letters}");
                let flag = args.command.short_flag(letter).ok_or_else(|| format!("unknown shorthand flag: {place}"))?;
                letters = letters.chars().skip(1).collect();
                (flag, place, letters.starts_with('=') || flag.support == Support::Refused)
            }
        };
        let value = match flag.implied() {
            Some(implied) => attached.then(|| parser.optional_value()).flatten().map_or(implied.into(), text),
            None => text(parser.value().map_err(|_| format!("flag needs an argument: {place}"))?),
        };
        if flag.support != Support::Refused {
            flag.check(&value)?;
        }
        args.given.push((flag, value));
    }
}

fn unknown_command(word: &str) -> Error {
    let lower = word.to_lowercase();
    let is_near = |name: &&str| {
        let synonym = matches!((*name, lower.as_str()), ("get", "list" | "ps") | ("delete", "rm"));
        synonym || name.starts_with(&lower) || strsim::levenshtein(name, &lower) <= 2
    };
    let names = KUBECTL.subcommands.iter().map(|command| command.name).filter(|name| *name != "help");
    let near: String = names.filter(is_near).map(|name| format!("\n\t{name}")).collect();
    let advice = if near.is_empty() { "" } else { "\n\nDid you mean this?" };
    Error::Client(format!("unknown command {word:?} for \"kubectl\"{advice}{near}"))
}
