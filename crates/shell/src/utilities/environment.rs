//! The environment, the user and the machine: `env`, `printenv`, `envsubst`, `id`, `hostname` and the like.

use crate::command::{Failure, Outcome, SUCCESS, Step};
use crate::flags::Flags;
use crate::machine::{Context, Frame, Lookup};
use crate::variables::Variables;
use crate::{filter, syntax};

pub fn env(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "i,ignore-environment u,unset=")?;
    let mut environment = if flags.has("i") { Default::default() } else { cx.task.scope.variables.environment() };
    for name in flags.values("u") {
        environment.remove(name);
    }
    let mut command = flags.operands.as_slice();
    while let [word, rest @ ..] = command
        && let Some((name, value)) = word.split_once('=')
    {
        environment.insert(name.into(), value.into());
        command = rest;
    }
    if command.is_empty() {
        environment.iter().for_each(|(name, value)| cx.out_line(&format!("{name}={value}")));
        return SUCCESS;
    }
    let seed = cx.system.random.u64(..);
    cx.hand_over(Frame::Launch(command.into(), Lookup::By("env")), &|task| {
        task.scope.variables = Variables::from_environment(&environment, seed);
    })
}

/// There is no hang-up to survive, so the command simply runs, and its output is not moved to `nohup.out`.
pub fn nohup(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "")?;
    cx.hand_over(Frame::Launch(flags.require_operands()?.into(), Lookup::By("nohup")), &|_| {})
}

pub fn printenv(cx: &mut Context, arguments: &[String]) -> Outcome {
    let names = Flags::parse(arguments, "")?.operands;
    if names.is_empty() {
        return env(cx, &[]);
    }
    let environment = cx.task.scope.variables.environment();
    names.iter().filter_map(|name| environment.get(name)).for_each(|value| cx.out_line(value));
    Ok(Step::succeeded(names.iter().all(|name| environment.contains_key(name))))
}

/// The name in the `$name` or `${name}` that starts just after a dollar sign, and the text after it.
fn reference(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = match text.strip_prefix('{') {
        Some(braced) => braced.split_once('}')?,
        None => text.split_at(syntax::name_length(text)),
    };
    syntax::is_name(name).then_some((name, rest))
}

pub fn envsubst(cx: &mut Context, arguments: &[String]) -> Outcome {
    let only = Flags::parse(arguments, "")?.operands.pop();
    let environment = cx.task.scope.variables.environment();
    filter::gather(&[], move |cx, texts| {
        let is_listed = |name, list: &String| list.split('$').filter_map(reference).any(|(listed, _)| listed == name);
        let text = texts.concat();
        let mut pieces = text.split('$');
        let mut result = String::from(pieces.next().unwrap_or(""));
        for piece in pieces {
            match reference(piece).filter(|(name, _)| only.as_ref().is_none_or(|list| is_listed(*name, list))) {
                Some((name, rest)) => result.extend([environment.get(name).map_or("", String::as_str), rest]),
                None => result.extend(["$", piece]),
            }
            if result.len() > crate::limits::INPUT_BYTES {
                return Err(crate::limits::too_large("the result", crate::limits::INPUT_BYTES).into());
            }
        }
        cx.out(result);
        SUCCESS
    })
}

pub fn hostname(cx: &mut Context, arguments: &[String]) -> Outcome {
    if !Flags::parse(arguments, "s,short")?.operands.is_empty() {
        return Err(Failure::not_simulated("setting the host name"));
    }
    cx.out_line(&cx.system.options.hostname.clone());
    SUCCESS
}

pub fn uname(cx: &mut Context, arguments: &[String]) -> Outcome {
    if Flags::parse(arguments, "s,kernel-name n,nodename")?.has("n") {
        return hostname(cx, &[]);
    }
    cx.out_line("Linux");
    SUCCESS
}

pub fn whoami(cx: &mut Context, arguments: &[String]) -> Outcome {
    Flags::parse(arguments, "")?;
    id(cx, &["-un".into()])
}

pub fn id(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "u,user g,group n,name")?;
    let options = cx.system.options.clone();
    let (user, group) = (options.user.as_str(), if options.gid == 0 { "root" } else { &options.user });
    let named =
        |number: u32, name: &str| if name.is_empty() { number.to_string() } else { format!("{number}({name})") };
    let (number, name) = if flags.has("g") { (options.gid, group) } else { (options.uid, user) };
    cx.out_line(&match (flags.has("u") || flags.has("g"), flags.has("n")) {
        (true, true) if name.is_empty() => return Err(format!("unknown uid {number}").into()),
        (true, true) => name.into(),
        (true, false) => number.to_string(),
        (false, _) => format!("uid={} gid={1} groups={1}", named(options.uid, user), named(options.gid, group)),
    });
    SUCCESS
}

pub fn clear(cx: &mut Context, arguments: &[String]) -> Outcome {
    Flags::parse(arguments, "")?;
    cx.out(crate::CLEAR_SCREEN);
    SUCCESS
}
