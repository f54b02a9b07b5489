//! Finding and reading files on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::Error;

/// A file's bytes, up to one more than a limit, so that whatever reads them can refuse a huge file quickly.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's text, without the byte order mark and carriage returns that some editors add.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let text = fs::read_to_string(path).map_err(|error| Error::in_file(path, error))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The file itself, or every file with one of these extensions in a folder and below it.
pub fn files_at(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_wanted = |file: &PathBuf| file.extension().is_some_and(|it| extensions.iter().any(|wanted| it == *wanted));
    Ok(files_under(path)?.into_iter().filter(is_wanted).collect())
}

/// Every file in a folder and below it, sorted. A link to a file counts as that file.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(|error| Error::in_file(folder, error))?;
    Ok(entries.into_iter().filter(|entry| entry.path().is_file()).map(|entry| entry.into_path()).collect())
}
