//! The files that `-f` names.

use std::rc::Rc;

use shell::{Entry, FileError, Io, path};

use crate::cli::Args;
use crate::error::{Error, Result, fail};

const EXTENSIONS: [&str; 3] = [".json", ".yaml", ".yml"];

/// The name by which errors call standard input.
const STDIN: &str = "STDIN";

/// Each file's name and contents. A path that is wrong stops the command before any file is used.
pub fn read_all(args: &Args, io: &mut Io) -> Result<Vec<(String, Rc<[u8]>)>> {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    let given = args.list("filename");
    if given.is_empty() {
        fail!("must specify one of -f and -k");
    }
    if given.iter().filter(|name| **name == "-").count() > 1 {
        fail!("standard input cannot be used for multiple arguments");
    }
    for name in given.iter().copied() {
        let paths = match io.entry(name) {
            _ if name == "-" => {
                files.push((STDIN.to_owned(), io.stdin().unwrap_or_default()));
                continue;
            }
            _ if name.starts_with("http://") || name.starts_with("https://") => {
                fail!("cannot fetch {name:?}: the simulator has no network. Paste the manifest into a file instead")
            }
            Ok(Entry::Directory) => manifests_in(name, args, io),
            Err(FileError::NotFound) if name != "/dev/stdin" => {
                errors.push(Error::Client(format!("the path {name:?} does not exist")));
                continue;
            }
            _ => vec![name.to_owned()],
        };
        for path in paths {
            let contents = read_file(&path, io)?;
            files.push((path, contents));
        }
    }
    Error::all(errors)?;
    if files.is_empty() {
        fail!("error reading [{}]: recognized file extensions are [{}]", given.join(" "), EXTENSIONS.join(" "));
    }
    Ok(files)
}

/// The error reads as Go's: `open web.yaml: no such file or directory`.
pub fn read_file(path: &str, io: &mut Io) -> Result<Rc<[u8]>> {
    if path == "/dev/stdin" {
        return Ok(io.stdin().unwrap_or_default());
    }
    io.read(path).map_err(|error| {
        let call = if error == FileError::IsADirectory { "read" } else { "open" };
        Error::Client(format!("{call} {path}: {}", error.to_string().to_lowercase()))
    })
}

fn manifests_in(folder: &str, args: &Args, io: &Io) -> Vec<String> {
    let inside = |folder: &str| {
        let folder = if folder == "." { "" } else { folder.trim_start_matches("./") };
        let names = io.list(if folder.is_empty() { "." } else { folder }).unwrap_or_default();
        names.iter().rev().map(|name| path::join(folder, name)).collect::<Vec<_>>()
    };
    let (mut found, mut pending) = (Vec::new(), inside(folder));
    while let Some(path) = pending.pop() {
        match io.entry(&path) {
            Ok(Entry::Directory) if args.is_on("recursive") => pending.extend(inside(&path)),
            Ok(Entry::File { .. }) if EXTENSIONS.iter().any(|extension| path.ends_with(extension)) => found.push(path),
            _ => {}
        }
    }
    found
}
