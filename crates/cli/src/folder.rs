//! A folder on disk, as the simulated shell's home folder. It is only ever read.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use shell::{Entry, FileError, Underlay};

const LARGEST_FILE: u64 = 32 << 20;

pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder's real path names it too, so that a path pasted from another terminal works.
    fn on_disk(&self, path: &str) -> Result<PathBuf, FileError> {
        let inside = Path::new(path).strip_prefix(lab::HOME).or_else(|_| Path::new(path).strip_prefix(&self.0));
        inside.map(|inside| self.0.join(inside)).map_err(|_| FileError::NotFound)
    }
}

fn file_error(error: io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::PermissionDenied => FileError::PermissionDenied,
        io::ErrorKind::IsADirectory => FileError::IsADirectory,
        io::ErrorKind::NotADirectory => FileError::NotADirectory,
        _ => FileError::NotFound,
    }
}

impl Underlay for Folder {
    fn entry(&self, path: &str) -> Result<Entry, FileError> {
        let metadata = fs::metadata(self.on_disk(path)?).map_err(file_error)?;
        match metadata.file_type() {
            kind if kind.is_dir() => Ok(Entry::Directory),
            kind if kind.is_file() => Ok(Entry::File { size: metadata.len(), mode: 0o644 }),
            _ => Err(FileError::PermissionDenied),
        }
    }

    fn read(&self, path: &str) -> Result<Rc<[u8]>, FileError> {
        match self.entry(path)? {
            Entry::File { size, .. } if size > LARGEST_FILE => Err(FileError::TooLarge),
            _ => fs::read(self.on_disk(path)?).map(Rc::from).map_err(file_error),
        }
    }

    fn list(&self, path: &str) -> Result<Vec<String>, FileError> {
        let entries = fs::read_dir(self.on_disk(path)?).map_err(file_error)?;
        Ok(entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
    }
}
