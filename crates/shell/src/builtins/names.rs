//! What a name means: `alias`, `unalias`, `type`, `command` and `which`.

use std::rc::Rc;

use crate::command::{self, Outcome, SUCCESS, Step};
use crate::flags::Flags;
use crate::machine::{Context, Frame, Lookup};
use crate::{builtins, escapes, limits, syntax, utilities};

pub fn alias(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut words = Flags::parse_leading(arguments, "p")?.operands;
    if words.is_empty() {
        words.extend(cx.task.scope.aliases.keys().cloned());
    }
    command::each(cx, &words, &|cx, word| {
        let aliases = &mut cx.task.scope.aliases;
        let Some((name, value)) = word.split_once('=').filter(|(name, _)| !name.is_empty()) else {
            let line = definition(word, aliases.get(word).ok_or_else(|| format!("{word}: not found"))?);
            cx.out_line(&line);
            return Ok(());
        };
        if aliases.iter().map(|(name, value)| name.len() + value.len()).sum::<usize>() > limits::VALUE_BYTES {
            return Err(limits::too_large("the sum of the aliases", limits::VALUE_BYTES));
        }
        Rc::make_mut(aliases).insert(name.into(), value.into());
        Ok(())
    })
}

fn definition(name: &str, value: &str) -> String {
    format!("alias {name}={}", escapes::single_quoted(value))
}

pub fn unalias(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "a")?;
    if flags.has("a") {
        cx.task.scope.aliases = Rc::default();
    }
    command::each(cx, &flags.operands, &|cx, name| {
        Rc::make_mut(&mut cx.task.scope.aliases).remove(name).map(drop).ok_or_else(|| format!("{name}: not found"))
    })
}

/// Where a utility or a program would be on a real system.
fn location(cx: &mut Context, name: &str) -> Option<String> {
    if name.contains('/') && crate::condition::unary(cx, "-x", name) {
        return Some(name.into());
    }
    let name = command::without_bin_folder(name);
    if command::find(utilities::ALL, name).is_some()
        || ["echo", "printf", "test", "true", "false", "kill", "pwd"].contains(&name)
    {
        return Some(format!("{}/{name}", cx.wording("/usr/bin", "/bin")));
    }
    cx.host.has_program(name).then(|| format!("/usr/local/bin/{name}"))
}

/// A name's meaning as `type -t`, `command -v` and `type` give it.
struct Meaning {
    kind: &'static str,
    brief: String,
    full: String,
}

fn meaning(cx: &mut Context, name: &str) -> Option<Meaning> {
    let scope = &cx.task.scope;
    let (kind, brief, description) = if let Some(value) = scope.aliases.get(name) {
        ("alias", definition(name, value), format!("aliased to `{value}'"))
    } else if syntax::is_keyword(name) {
        ("keyword", name.into(), "a shell keyword".into())
    } else if scope.functions.contains_key(name) {
        ("function", name.into(), "a function".into())
    } else if command::find(builtins::ALL, name).is_some() {
        ("builtin", name.into(), "a shell builtin".into())
    } else {
        location(cx, name).map(|path| ("file", path.clone(), path))?
    };
    Some(Meaning { kind, brief, full: format!("{name} is {description}") })
}

/// Prints a line for each name that has one, and fails if any has none.
fn print_found(cx: &mut Context, names: &[String], line: fn(&mut Context, &str) -> Option<String>) -> Outcome {
    let lines: Vec<String> = names.iter().filter_map(|name| line(cx, name)).collect();
    lines.iter().for_each(|line| cx.out_line(line));
    Ok(Step::succeeded(lines.len() == names.len()))
}

pub fn describe(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "t p,P")?;
    if flags.has("p") {
        return print_found(cx, &flags.operands, location);
    }
    if flags.has("t") {
        return print_found(cx, &flags.operands, |cx, name| Some(meaning(cx, name)?.kind.into()));
    }
    command::each(cx, &flags.operands, &|cx, name| {
        meaning(cx, name).map(|meaning| cx.out_line(&meaning.full)).ok_or_else(|| format!("{name}: not found"))
    })
}

pub fn command(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "v V p")?;
    if flags.has("V") {
        describe(cx, &flags.operands)
    } else if flags.has("v") {
        print_found(cx, &flags.operands, |cx, name| Some(meaning(cx, name)?.brief))
    } else if flags.operands.is_empty() {
        SUCCESS
    } else {
        cx.push(Frame::Launch(flags.operands, Lookup::NoFunctions));
        Ok(Step::Handed)
    }
}

pub fn which(cx: &mut Context, arguments: &[String]) -> Outcome {
    print_found(cx, Flags::parse(arguments, "a")?.require_operands()?, location)
}
