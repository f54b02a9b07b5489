//! Making, copying and removing files: `touch`, `mkdir`, `mktemp`, `cp`, `mv`, `rm`, `rmdir` and `chmod`.

use super::listing::walk;
use crate::command::{self, Failure, Outcome, SUCCESS};
use crate::flags::Flags;
use crate::machine::Context;
use crate::syntax::Mode;
use crate::{Entry, FileError, FileSystem, filter, path};

fn change(
    cx: &mut Context,
    name: &str,
    act: &dyn Fn(&mut dyn FileSystem, &str) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let path = cx.resolve(name);
    cx.charge(8 * path.len());
    if name.is_empty() { Err(FileError::NotFound) } else { act(cx.files(), &path) }
}

fn cannot(cx: &Context, verb: &str, name: &str, error: FileError) -> String {
    format!("{} {verb} '{name}': {error}", cx.wording("cannot", "can't"))
}

pub fn touch(cx: &mut Context, arguments: &[String]) -> Outcome {
    command::each(cx, Flags::parse(arguments, "")?.require_operands()?, &|cx, name| match cx.open(name, Mode::Append) {
        Ok(_) | Err(FileError::IsADirectory) => Ok(()),
        Err(error) => Err(cx.wording(cannot(cx, "touch", name, error), format!("{name}: {error}"))),
    })
}

pub fn mkdir(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "p,parents")?;
    command::each(cx, flags.require_operands()?, &|cx, name| {
        change(cx, name, &|files, path| {
            if flags.has("p") { files.make_directories(path) } else { files.make_directory(path) }
        })
        .map_err(|error| {
            cx.wording(
                format!("cannot create directory ‘{name}’: {error}"),
                cannot(cx, "create directory", name, error),
            )
        })
    })
}

pub fn mktemp(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "d,directory")?;
    let template = flags.operands.first().map_or("/tmp/tmp.XXXXXXXXXX", String::as_str);
    let start = template.find("XXX").ok_or_else(|| format!("too few X's in template ‘{template}’"))?;
    let random = |(place, c)| if place >= start && c == 'X' { char::from(cx.system.random.u8(b'a'..=b'z')) } else { c };
    let name: String = template.char_indices().map(random).collect();
    change(cx, &name, &|files, path| if flags.has("d") { files.make_directory(path) } else { files.write(path, b"") })
        .map_err(|error| cannot(cx, "create", &name, error))?;
    cx.out_line(&name);
    SUCCESS
}

fn remove_tree(cx: &mut Context, root: &str) -> Result<(), String> {
    walk(cx, root, usize::MAX).iter().rev().try_for_each(|name| {
        change(cx, name, &|files, path| files.remove(path)).map_err(|error| cannot(cx, "remove", name, error))
    })
}

pub fn rm(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "f,force r,R,recursive")?;
    let names = if flags.has("f") { &flags.operands } else { flags.require_operands()? };
    command::each(cx, names, &|cx, name| match cx.entry(name) {
        Err(FileError::NotFound) if flags.has("f") => Ok(()),
        Err(error) => Err(cannot(cx, "remove", name, error)),
        Ok(Entry::Directory) if !flags.has("r") => {
            Err(cx.wording(cannot(cx, "remove", name, FileError::IsADirectory), format!("'{name}' is a directory")))
        }
        Ok(_) if matches!(path::name(name), "." | "..") => {
            Err(format!("refusing to remove '.' or '..' directory: skipping '{name}'"))
        }
        Ok(_) if cx.resolve(name) == "/" => Err("it is dangerous to operate recursively on '/'".into()),
        Ok(_) => remove_tree(cx, name),
    })
}

pub fn rmdir(cx: &mut Context, arguments: &[String]) -> Outcome {
    command::each(cx, Flags::parse(arguments, "")?.require_operands()?, &|cx, name| {
        change(cx, name, &|files, path| files.list(path).and_then(|_| files.remove(path)))
            .map_err(|error| format!("{}'{name}': {error}", cx.wording("failed to remove ", "")))
    })
}

/// Does something for each source and the path that it is to have.
fn transfer(cx: &mut Context, flags: &Flags, act: &dyn Fn(&mut Context, &str, &str) -> Result<(), String>) -> Outcome {
    let (destination, sources) = flags.operands.split_last().ok_or("missing file operand")?;
    let into_folder = cx.is_directory(destination);
    match sources {
        [] => return Err(format!("missing destination file operand after '{destination}'").into()),
        [_, _, ..] if !into_folder => {
            return Err(format!("target '{destination}': {}", FileError::NotADirectory).into());
        }
        _ => {}
    }
    command::each(cx, sources, &|cx, source| {
        let verb = if cx.is_busybox() && cx.command_name() == "mv" { "rename" } else { "stat" };
        cx.entry(source).map_err(|error| cannot(cx, verb, source, error))?;
        let target = if into_folder { path::join(destination, path::name(source)) } else { destination.clone() };
        let (from, to) = (cx.resolve(source), cx.resolve(&target));
        if from == to {
            return Err(format!("'{source}' and '{target}' are the same file"));
        }
        if to.starts_with(&path::join(&from, "")) {
            return Err(format!("cannot copy a directory, '{source}', into itself, '{target}'"));
        }
        if flags.has("n") && cx.entry(&target).is_ok() { Ok(()) } else { act(cx, source, &target) }
    })
}

fn copy_tree(cx: &mut Context, source: &str, target: &str) -> Result<(), String> {
    for name in walk(cx, source, usize::MAX) {
        let (from, inside) = (cx.resolve(&name), name[source.len()..].trim_start_matches('/'));
        let copy = if inside.is_empty() { target.into() } else { path::join(target, inside) };
        if let Ok(Entry::File { size, .. }) = cx.files().entry(&from) {
            cx.charge(size as usize / 16);
        }
        let copied = change(cx, &copy, &|files, to| match files.entry(&from)? {
            Entry::Directory if files.entry(to) == Ok(Entry::Directory) => Ok(()),
            Entry::Directory => files.make_directory(to),
            Entry::File { .. } if copy.ends_with('/') => Err(FileError::NotADirectory),
            Entry::File { mode, .. } => files.write(to, &files.read(&from)?).and_then(|()| files.set_mode(to, mode)),
        });
        copied.map_err(|error| cannot(cx, cx.wording("create regular file", "create"), &copy, error))?;
    }
    Ok(())
}

pub fn cp(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse(arguments, "r,R,a,recursive,archive f,force n,no-clobber p L")?;
    if let [source, target] = &flags.operands[..]
        && (cx.device(source).is_some() || cx.device(target).is_some())
    {
        let output = cx.open(target, Mode::Write).map_err(|error| cannot(cx, "create", target, error))?;
        return filter::gather(&flags.operands[..1], move |cx, texts| {
            cx.write(&output, texts.concat().as_bytes()).map_err(|error| error.to_string())?;
            SUCCESS
        });
    }
    transfer(cx, &flags, &|cx, source, target| {
        if cx.is_directory(source) && !flags.has("r") {
            return Err(format!("{}omitting directory '{source}'", cx.wording("-r not specified; ", "")));
        }
        copy_tree(cx, source, target)
    })
}

pub fn mv(cx: &mut Context, arguments: &[String]) -> Outcome {
    transfer(cx, &Flags::parse(arguments, "f,force n,no-clobber")?, &|cx, source, target| {
        copy_tree(cx, source, target)?;
        remove_tree(cx, source)
    })
}

pub fn chmod(cx: &mut Context, arguments: &[String]) -> Outcome {
    // `-x` is a mode, so the arguments cannot go through the parser of options.
    let (depth, mode, names) = match arguments {
        [option, mode, names @ ..] if option == "-R" => (usize::MAX, mode, names),
        [mode, names @ ..] if !names.is_empty() => (0, mode, names),
        _ => return Err("missing operand".into()),
    };
    changed_mode(0, mode).ok_or_else(|| Failure::new(format!("invalid mode: ‘{mode}’")))?;
    command::each(cx, names, &|cx, root| {
        walk(cx, root, depth).iter().try_for_each(|name| {
            let changed = change(cx, name, &|files, path| match files.entry(path)? {
                Entry::File { mode: old, .. } => files.set_mode(path, changed_mode(old, mode).unwrap_or(old)),
                Entry::Directory => Ok(()),
            });
            changed.map_err(|error| cx.wording(cannot(cx, "access", name, error), format!("{name}: {error}")))
        })
    })
}

/// Applies `755` or `u+x,go-w` to a mode.
fn changed_mode(mode: u16, change: &str) -> Option<u16> {
    let bits = |letters: &str, known: &str, values: &[u16]| {
        letters.chars().try_fold(0, |sum, c| Some(sum | values[known.find(c)?]))
    };
    let apply = |mode: u16, clause: &str| {
        let (who, what) = clause.split_once(['+', '-', '='])?;
        let mask = bits(if who.is_empty() { "a" } else { who }, "ugoa", &[0o700, 0o070, 0o007, 0o777])?;
        let given = bits(what, "rwx", &[0o444, 0o222, 0o111])? & mask;
        Some(match clause.as_bytes()[who.len()] {
            b'+' => mode | given,
            b'-' => mode & !given,
            _ => mode & !mask | given,
        })
    };
    u16::from_str_radix(change, 8).ok().or_else(|| change.split(',').try_fold(mode, apply))
}
