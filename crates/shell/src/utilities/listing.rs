//! Names of files: `ls`, `find`, `basename` and `dirname`.

use crate::command::{Failure, Outcome, SUCCESS, Step};
use crate::flags::Flags;
use crate::machine::Context;
use crate::{Entry, limits, path, pattern};

/// A path and everything under it, down to `depth` levels, each folder before its contents.
pub fn walk(cx: &mut Context, root: &str, depth: usize) -> Vec<String> {
    let (mut pending, mut found) = (vec![(root.to_owned(), 0)], Vec::new());
    while let Some((name, level)) = pending.pop().filter(|_| found.len() < limits::WORDS) {
        let inside = if level < depth { cx.list(&name).unwrap_or_default() } else { Vec::new() };
        pending.extend(inside.iter().rev().map(|entry| (path::join(&name, entry), level + 1)));
        found.push(name);
    }
    cx.charge(found.len() * limits::BYTES_PER_FUEL);
    found
}

pub fn ls(cx: &mut Context, arguments: &[String]) -> Outcome {
    let known = "l 1 a,all A,almost-all d,directory F,classify p h,human-readable r,reverse R,recursive color?";
    let flags = Flags::parse(arguments, known)?;
    let mut names = if flags.operands.is_empty() { vec![".".into()] } else { flags.operands.clone() };
    names.sort();
    let (mut files, mut folders, mut status) = (Vec::new(), Vec::new(), 0);
    for name in &names {
        match cx.entry(name) {
            Ok(Entry::Directory) if !flags.has("d") => {
                folders.extend(walk(cx, name, if flags.has("R") { usize::MAX } else { 0 }))
            }
            Ok(_) => files.push(name.clone()),
            Err(error) => {
                cx.complain(&cx.wording(format!("cannot access '{name}': {error}"), format!("{name}: {error}")));
                status = cx.wording(2, 1);
            }
        }
    }
    let mut sections = Vec::from_iter((!files.is_empty()).then(|| rows(cx, &flags, "", files)));
    for folder in folders {
        let Ok(mut entries) = cx.list(&folder) else { continue };
        entries.retain(|name| flags.has("a") || flags.has("A") || !name.starts_with('.'));
        if flags.has("a") {
            entries.splice(..0, [".".into(), "..".into()]);
        }
        let title = if names.len() > 1 || flags.has("R") { format!("{folder}:\n") } else { String::new() };
        sections.push(title + &rows(cx, &flags, &folder, entries));
    }
    cx.out(sections.join("\n"));
    Ok(Step::Done(status))
}

fn rows(cx: &mut Context, flags: &Flags, folder: &str, mut names: Vec<String>) -> String {
    if flags.has("r") {
        names.reverse();
    }
    let entry = |name: &String| cx.entry(&path::join(folder, name)).unwrap_or(Entry::Directory);
    let entries: Vec<Entry> = names.iter().map(entry).collect();
    for (name, entry) in names.iter_mut().zip(&entries) {
        name.extend((*entry == Entry::Directory && (flags.has("F") || flags.has("p"))).then_some('/'));
    }
    if flags.has("l") {
        return long_rows(cx, folder, &names, &entries);
    }
    let joint = if cx.is_terminal(1) && !flags.has("1") { "  " } else { "\n" };
    names.join(joint) + if names.is_empty() { "" } else { "\n" }
}

/// Files have no owner or time of their own, so each shows the user and the time at which the shell started.
fn long_rows(cx: &Context, folder: &str, names: &[String], entries: &[Entry]) -> String {
    let facts = |entry: &Entry| match *entry {
        Entry::File { size, mode } => ('-', mode, 1, size),
        Entry::Directory => ('d', 0o755, 2, 4096),
    };
    let sizes = || entries.iter().map(|entry| facts(entry).3);
    let width = sizes().max().unwrap_or(0).to_string().len();
    let time = jiff::Timestamp::from_millisecond(cx.task.scope.started.unwrap_or(0)).unwrap_or_default();
    let (time, user) = (jiff::fmt::strtime::format("%b %e %H:%M", time).unwrap_or_default(), &cx.system.options.user);
    let blocks: u64 = sizes().map(|size| size.div_ceil(4096) * 4).sum();
    let mut rows = if folder.is_empty() { String::new() } else { format!("total {blocks}\n") };
    for (name, (kind, mode, links, size)) in names.iter().zip(entries.iter().map(facts)) {
        let bits: String =
            "rwxrwxrwx".char_indices().map(|(bit, c)| if mode & (0o400 >> bit) != 0 { c } else { '-' }).collect();
        rows.push_str(&format!("{kind}{bits} {links} {user} {user} {size:>width$} {time} {name}\n"));
    }
    rows
}

pub fn find(cx: &mut Context, arguments: &[String]) -> Outcome {
    let (roots, mut rest) =
        arguments.split_at(arguments.iter().take_while(|word| !word.starts_with(['-', '!', '('])).count());
    let (mut depth, mut tests) = (usize::MAX, Vec::new());
    while let Some(word) = rest.split_off_first() {
        let mut value = || rest.split_off_first().ok_or_else(|| format!("missing argument to `{word}'"));
        match word.as_str() {
            "-print" => {}
            "-maxdepth" => depth = value()?.parse::<u16>().map_err(|_| "-maxdepth needs a number")?.into(),
            test @ ("-name" | "-path" | "-type") => tests.push((test, value()?)),
            _ => return Err(Failure::not_simulated(&format!("'{word}'"))),
        }
    }
    let here = [String::from(".")];
    crate::command::each(cx, if roots.is_empty() { &here } else { roots }, &|cx, root| {
        cx.entry(root).map_err(|error| cx.wording(format!("‘{root}’: {error}"), format!("{root}: {error}")))?;
        for name in walk(cx, root, depth) {
            let passes = tests.iter().all(|(test, value)| match *test {
                "-type" => *value == if cx.is_directory(&name) { "d" } else { "f" },
                "-name" => pattern::glob_matches(value, path::name(&name)),
                _ => pattern::glob_matches(value, &name),
            });
            if passes {
                cx.out_line(&name);
            }
        }
        Ok(())
    })
}

pub fn basename(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags = Flags::parse_leading(arguments, "")?;
    let whole = flags.shift()?;
    let name = path::name(&whole);
    let stem = flags.operands.first().and_then(|suffix| name.strip_suffix(suffix)).filter(|stem| !stem.is_empty());
    cx.out_line(stem.unwrap_or(name));
    SUCCESS
}

pub fn dirname(cx: &mut Context, arguments: &[String]) -> Outcome {
    Flags::parse(arguments, "")?.require_operands()?.iter().for_each(|name| cx.out_line(path::parent(name)));
    SUCCESS
}
